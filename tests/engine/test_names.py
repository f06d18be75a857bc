"""One way to compare people's names."""

import pytest

from snowtutor.engine.names import name_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("\xc9mile", "E\u0301MILE"),
        ("Ana B", " ana\xa0 b "),
        ("Ana", "A\u200dna"),
        ("Ana", "\uff21na"),
        ("Strau\xdf", "STRAUSS"),
        ("O'Neil", "O\u2019Neil"),
    ],
)
def test_names_that_read_alike_are_one_name(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(("one", "other"), [("Emile", "\xc9mile"), ("Ana B", "Anab"), ("🙂", "🙁")])
def test_names_that_read_differently_are_two(one, other):
    assert name_key(one) != name_key(other)
