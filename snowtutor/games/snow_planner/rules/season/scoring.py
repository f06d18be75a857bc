"""Final scoring and its tie-breaks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from snowtutor.engine import Result, ScoreLine

from ..base.scoring import base_lines
from ..base.windows import hotel_windows
from ..effects import COLOURS
from . import rules
from .projects import houses_of
from .public_works import public_works_points
from .tracks import track_value

if TYPE_CHECKING:
    from .state import SeasonState

FULL_GRID_POINTS = 5


class Standing(NamedTuple):
    """A Hotel's total and its tie-breaks, in the order in which they count."""

    total: int
    hotel_windows: int
    total_windows: int
    guests: int
    opening_guest: int


_TIE_BREAKS = (
    "",
    "The tie went to the most Hotel Windows.",
    "The tie went to the most Windows in all.",
    "The tie went to the most Guests.",
    "The tie went to the higher Opening Guest number.",
)


def multiplier(track: int) -> int:
    """From the value at a cube, which is 0 where the cube has not moved."""
    return track or 1


def season_lines(
    tracks: Mapping[str, int], houses: Mapping[str, int], public_works: int, full_grid: bool
) -> list[ScoreLine]:
    """What New Season adds to the points of the base game."""
    lines = []
    for colour in COLOURS:
        value, icons = multiplier(tracks[colour]), houses[colour]
        rule = rules.SCORE_TRACKS if tracks[colour] else rules.UNADVANCED
        lines.append(ScoreLine(colour.title(), value * icons, rule, f"{value} × {icons}"))
    return [
        *lines,
        ScoreLine("Public Works", public_works, rules.SCORE_RANKS),
        ScoreLine("Full Window grid", FULL_GRID_POINTS if full_grid else 0, rules.FULL_GRID),
    ]


def winners(standings: Sequence[Standing]) -> tuple[list[int], str]:
    """The winning seats, and the tie-break that decided, if one did."""
    seats = list(range(len(standings)))
    for column, verdict in enumerate(_TIE_BREAKS):
        best = max(standings[seat][column] for seat in seats)
        seats = [seat for seat in seats if standings[seat][column] == best]
        if len(seats) == 1:
            return seats, verdict
    return seats, "No tie-break tells them apart."


def score_lines(state: SeasonState, seat: int) -> list[ScoreLine]:
    return base_lines(state, seat) + season_lines(
        {colour: track_value(state, seat, colour) for colour in COLOURS},
        houses_of(state, seat),
        public_works_points(state, seat),
        hotel_windows(state, seat) == len(state.pack.grid),
    )


def final_score(state: SeasonState, seat: int) -> int:
    return sum(line.points for line in score_lines(state, seat))


def standings_of(state: SeasonState, totals: Sequence[int]) -> list[Standing]:
    return [
        Standing(totals[n], hotel_windows(state, n), len(h.windows), len(h.guests()), h.opening)
        for n, h in enumerate(state.hotels)
    ]


def result(state: SeasonState) -> Result:
    lines = [score_lines(state, seat) for seat in range(len(state.hotels))]
    totals = [sum(line.points for line in sheet) for sheet in lines]
    seats, verdict = winners(standings_of(state, totals))
    return Result(totals, seats, lines, verdict)


def tell_scores(state: SeasonState) -> None:
    for seat in range(len(state.hotels)):
        for line in score_lines(state, seat):
            if line.points:
                text = "{who} scored {points:point} ({label})."
                state.tell(line.rule, "score", seat, text, points=line.points, label=line.text)
