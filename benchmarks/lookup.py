"""How often the lookup gives the right rule, or rightly says that the sources are silent."""

import argparse
import csv
from pathlib import Path
from typing import NamedTuple

from snowtutor.companion.lookup import look_up
from snowtutor.shelf import title_of

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
SETS = {"tuning": "lookup-questions.tsv", "held-out": "lookup-held-out.tsv"}


class Question(NamedTuple):
    game: str
    answerable: bool  # from the sources
    text: str
    right: list[str]  # rule ids


class Figures(NamedTuple):
    answerable: int
    first: int
    top_three: int
    wrongly_silent: int
    unanswerable: int
    said_silent: int


def questions(name: str) -> list[Question]:
    lines = (FIXTURES / SETS[name]).read_text("utf-8").splitlines()
    return [
        Question(row["game"], row["answerable"] == "yes", row["question"], row["rules"].split())
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    ]


def places(question: Question) -> list[str | None]:
    """The rule ids as a player meets them. A silence, which is None, takes a place of its own."""
    answers = look_up(question.text, title_of(question.game).rulesets)
    silent = not answers or answers[0].silence
    return [*([None] if silent else []), *(answer.rule.id for answer in answers)]


def is_answered(question: Question, top: int) -> bool:
    found = places(question)[:top]
    return bool(set(found) & set(question.right)) if question.answerable else found[0] is None


def measure(asked: list[Question]) -> Figures:
    answerable = [question for question in asked if question.answerable]
    others = [question for question in asked if not question.answerable]
    return Figures(
        answerable=len(answerable),
        first=sum(is_answered(question, 1) for question in answerable),
        top_three=sum(is_answered(question, 3) for question in answerable),
        wrongly_silent=sum(places(question)[0] is None for question in answerable),
        unanswerable=len(others),
        said_silent=sum(is_answered(question, 1) for question in others),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true", help="measure the held-out set")
    name = "held-out" if parser.parse_args().held_out else "tuning"
    got = measure(questions(name))
    for what, hits, of in (
        ("right rule first", got.first, got.answerable),
        ("right rule in the top three", got.top_three, got.answerable),
        ("silence said of an answerable question", got.wrongly_silent, got.answerable),
        ("silence said of an unanswerable question", got.said_silent, got.unanswerable),
    ):
        print(f"{name}, {what}: {hits} of {of} ({hits / of:.1%})")
    if name == "tuning":  # held-out misses are never shown, so that nothing is tuned on them
        for question in questions(name):
            if not is_answered(question, 1):
                print("missed:", question.text)


if __name__ == "__main__":
    main()
