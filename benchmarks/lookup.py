"""How often the lookup has a right rule in its top three: `python -m benchmarks.lookup`."""

import argparse
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from snowtutor.companion.lookup import look_up
from snowtutor.games import title_of

QUESTIONS = Path(__file__).parents[1] / "tests" / "fixtures" / "lookup-questions.tsv"


class Question(NamedTuple):
    game: str
    text: str
    right: list[str]  # rule ids, without their first word


def halves() -> dict[str, list[Question]]:
    """In the order of their SHA-256, the first half is for tuning and the second is held out."""
    rows = [line.split("\t") for line in QUESTIONS.read_text("utf-8").splitlines()[1:]]
    questions = [Question(game, text, right.split()) for game, text, right in rows]
    questions.sort(key=lambda question: sha256(question.text.encode()).digest())
    middle = len(questions) // 2
    return {"tuning": questions[:middle], "held-out": questions[middle:]}


def is_answered(question: Question, top: int = 3, *, game_known: bool = True) -> bool:
    title = title_of(question.game)
    right = {rule for rule in title.rules() if rule.id.partition(".")[2] in question.right}
    found = look_up(question.text, title.rulesets if game_known else ())
    return bool(right.intersection(found[:top]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true", help="measure the held-out half")
    half = "held-out" if parser.parse_args().held_out else "tuning"
    questions = halves()[half]
    for measure, top, known in (
        ("top 3", 3, True),
        ("first", 1, True),
        ("top 3, any game", 3, False),
    ):
        hits = sum(is_answered(question, top, game_known=known) for question in questions)
        print(f"{half}, {measure}: {hits} of {len(questions)} ({hits / len(questions):.1%})")
    if half == "tuning":  # held-out misses are never shown, so that nothing is tuned on them
        for question in questions:
            if not is_answered(question):
                print("missed:", question.text)


if __name__ == "__main__":
    main()
