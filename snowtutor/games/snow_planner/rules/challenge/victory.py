"""The three tests of victory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from snowtutor.engine import Result, capital, listing

from ..season.scoring import score_lines, tell_scores
from ..words import count
from . import rules
from .pyramid import back_at, spaces

if TYPE_CHECKING:
    from .state import ChallengeState

AVERAGE_TO_BEAT = 50
TESTS = {
    "projects": rules.TEST_PROJECTS,
    "windows": rules.TEST_WINDOWS,
    "average": rules.TEST_AVERAGE,
}


def points_short(scores: Sequence[int]) -> int:
    """How many more points, in all, would put the average over the mark."""
    return max(AVERAGE_TO_BEAT * len(scores) + 1 - sum(scores), 0)


def failed_tests(scores: Sequence[int], empty_spaces: int, missing_windows: int) -> list[str]:
    """Which of `TESTS` the group fails. It wins if there are none."""
    fails = (empty_spaces, missing_windows, points_short(scores))
    return [test for test, failed in zip(TESTS, fails, strict=True) if failed]


def average(scores: Sequence[int]) -> float:
    """For showing only: the test itself never divides."""
    return round(sum(scores) / len(scores), 2)


def findings(scores: Sequence[int], empty_spaces: int, missing_windows: int) -> dict[str, str]:
    """How each test stands, as a clause."""
    over = "not over" if "average" in failed_tests(scores, 0, 0) else "over"
    return {
        "projects": f"the Co-op board has {count(empty_spaces, 'empty space')}",
        "windows": f"the Projects on the Co-op board lack {count(missing_windows, 'Window')}",
        "average": f"the average of {average(scores):g} is {over} {AVERAGE_TO_BEAT}",
    } | {
        test: clause
        for test, clause, missing in (
            ("projects", "the Co-op board is full", empty_spaces),
            ("windows", "every Project on the Co-op board has a Window", missing_windows),
        )
        if not missing
    }


def verdict(scores: Sequence[int], empty_spaces: int, missing_windows: int) -> str:
    failed = failed_tests(scores, empty_spaces, missing_windows)
    found = findings(scores, empty_spaces, missing_windows)
    why = listing(found[test] for test in failed or TESTS)
    return f"Everyone {'loses' if failed else 'wins'}: {why}."


def board_gaps(state: ChallengeState) -> tuple[int, int]:
    """The empty spaces, and the Projects without a Window."""
    backs = [back_at(state, space) for space in spaces(state)]
    return backs.count(None), sum(not back.window for back in backs if back)


def result(state: ChallengeState) -> Result:
    seats = list(range(len(state.hotels)))
    lines = [score_lines(state, seat) for seat in seats]
    scores = [sum(line.points for line in sheet) for sheet in lines]
    gaps = board_gaps(state)
    return Result(
        scores, [] if failed_tests(scores, *gaps) else seats, lines, verdict(scores, *gaps)
    )


def tell_verdict(state: ChallengeState) -> None:
    tell_scores(state)
    outcome, gaps = result(state), board_gaps(state)
    failed = failed_tests(outcome.scores, *gaps)
    for test, clause in findings(outcome.scores, *gaps).items():
        passed = test not in failed
        state.tell(TESTS[test], "test", None, f"{capital(clause)}.", test=test, passed=passed)
    state.cite(rules.EXACT_AVERAGE, "average", None)
    text = "Everyone lost." if failed else "Everyone won."
    state.tell(rules.VICTORY, "verdict", None, text, won=not failed)
