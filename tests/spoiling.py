"""Seeded ways to spoil good input, for the tests of everything that we parse."""

import copy

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st


def seeded(examples):
    """The same examples on every run, and no clock."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


_WORDS = st.sampled_from(["", " ", "a1", "-1", "²", "{x}", "\x00", "\ud800", "9" * 5000])
_NUMBERS = st.sampled_from([-1, 0, 1, 2, 7, 99, 10**6, 2**63, 10**30, 1.5])
JUNK = st.recursive(
    st.none() | st.booleans() | _NUMBERS | _WORDS | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_WORDS, inner, max_size=2),
    max_leaves=4,
)


@st.composite
def spoiled(draw, data):
    """A copy of JSON data with one value, at any depth, replaced, removed or repeated."""
    holder = [copy.deepcopy(data)]
    parent, key = holder, 0
    while isinstance(child := parent[key], dict | list) and child:
        keys = list(child) if isinstance(child, dict) else range(len(child))
        parent, key = child, draw(st.sampled_from(keys))
        if draw(st.integers(0, 5)) == 5:
            break
    how = draw(st.sampled_from(["junk", "junk", "like", "remove", "repeat"]))
    value = parent[key]
    if how == "remove" and parent is not holder:
        del parent[key]
    elif how == "repeat" and isinstance(parent, list):
        parent.append(value)
    elif how == "like" and isinstance(value, str):
        cut = draw(st.integers(0, len(value)))
        parent[key] = value[:cut] + draw(_WORDS) + value[cut + draw(st.integers(0, 3)) :]
    else:
        parent[key] = draw(_NUMBERS if how == "like" else JUNK)
    return holder[0]


@st.composite
def mangled(draw, data):
    """A file's bytes, cut short, or with a stretch replaced, removed or repeated."""
    start = draw(st.integers(0, len(data)))
    end = start + draw(st.integers(0, 12))
    marks = st.sampled_from([b'"', b",", b";", b"\n", b"\r", b"\0", b"\xff", b"-", b"9" * 5000])
    middle = draw(marks | st.binary(max_size=4) | st.just(data[start:end] * 2))
    return data[:start] + middle + data[end:] * (draw(st.integers(0, 7)) < 7)
