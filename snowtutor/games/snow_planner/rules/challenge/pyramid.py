"""Projects on the Co-op board."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from snowtutor.engine import Move, Refusal, count, listing

from ..base.state import HotelDecision
from ..effects import amount_of
from ..pack import PyramidSpace
from ..season.projects import flip_project
from . import rules

if TYPE_CHECKING:
    from .state import ChallengeState

FOUR_HOTEL_THRESHOLDS = {2: 15, 3: 35, 4: 45}
CONDITIONS = {
    "support": rules.SUPPORT,
    "colour": rules.COLOUR,
    "cost": rules.COST,
    "points": rules.POINTS,
}
AT_HOME = Move("site", "hotel")


class Back(NamedTuple):
    """A Project's colour, and that of its Window or "" for none."""

    colour: str
    window: str = ""


def failed_conditions(
    colour: str, below: Sequence[Back | None], can_pay: bool, points: float, threshold: int | None
) -> list[str]:
    """Which of `CONDITIONS` stop a placement. The bottom row has nothing below and no threshold."""
    fails = {
        "support": None in below,
        "colour": below and None not in below and not any(b and colour in b for b in below),
        "cost": not can_pay,
        "points": threshold is not None and points <= threshold,
    }
    return [condition for condition, failed in fails.items() if failed]


def taken_refusal(*, taken: bool) -> Refusal | None:
    return Refusal(rules.COOP_PROJECT, "That space already has a Project.") if taken else None


def spaces(state: ChallengeState) -> dict[str, PyramidSpace]:
    return state.pack.pyramids[len(state.hotels)]


def owner(state: ChallengeState, space: str) -> int | None:
    for seat, built in enumerate(state.projects):
        if space in built:
            return seat
    return None


def back_at(state: ChallengeState, space: str) -> Back | None:
    seat = owner(state, space)
    if seat is None:
        return None
    colour = state.pack.cards[state.projects[seat][space]].colour
    return Back(colour, state.hotels[seat].windows.get(space, ""))


def threshold(state: ChallengeState, row: int) -> int | None:
    hotels = len(state.hotels)
    if hotels == 4:
        return FOUR_HOTEL_THRESHOLDS.get(row)
    rows = state.pack.thresholds
    return next((r.points for r in rows if r.players == hotels and r.row == row), None)


def points_of(state: ChallengeState, seat: int) -> float:
    if state.options.threshold == "hotel":
        return state.hotels[seat].points
    return sum(hotel.points for hotel in state.hotels) / len(state.hotels)


def failures(state: ChallengeState, seat: int, colour: str, space: PyramidSpace) -> list[str]:
    below = [back_at(state, support) for support in space.below]
    can_pay = state.lacking(seat, space.cost) is None
    return failed_conditions(
        colour, below, can_pay, points_of(state, seat), threshold(state, space.row)
    )


def _facts(state: ChallengeState, seat: int, colour: str, space: PyramidSpace, failed: str) -> str:
    below = [back_at(state, support) for support in space.below]
    if failed == "support":
        empty = "both are" if not any(below) else "one is"
        return f"That space rests on two others, and {empty} still empty."
    if failed == "colour":
        shown = dict.fromkeys(shade for back in below if back for shade in back if shade)
        return f"Your Project is {colour}. The Projects and Windows below are {listing(shown)}."
    if failed == "cost":
        held = [amount_of(state.hotels[seat].stock[item.kind], item.kind) for item in space.cost]
        return f"That space costs {listing(space.cost)}. You have {listing(held)}."
    whose = "You have" if state.options.threshold == "hotel" else "The group's average is"
    needed = count(threshold(state, space.row) or 0, "point")
    return (
        f"Row {space.row} needs more than {needed}. {whose} {round(points_of(state, seat), 2):g}."
    )


class SiteProject(HotelDecision, frozen=True):
    kind = "site"
    verbs = ("site",)
    rule = rules.COOP_PROJECT
    always_ask = True

    def candidates(self, state: ChallengeState) -> Iterable[Move]:
        built = {space for own in state.projects for space in own}
        empty = (space for name, space in spaces(state).items() if name not in built)
        return [*(Move("site", s.id) for s in empty if built.issuperset(s.below)), AT_HOME]

    def guard(self, state: ChallengeState, move: Move) -> Refusal | None:
        if move == AT_HOME:
            return None
        space = spaces(state).get(move.what)
        if space is None:
            return Refusal(self.rule, "The Co-op board has no such space.")
        if refusal := taken_refusal(taken=owner(state, space.id) is not None):
            return refusal
        colour = state.pack.cards[state.in_hand[0]].colour
        if failed := failures(state, self.seat, colour, space):
            first = failed[0]
            return Refusal(
                CONDITIONS[first], lambda: _facts(state, self.seat, colour, space, first)
            )
        return state.cube_refusal(self.seat)

    def apply(self, state: ChallengeState, move: Move) -> None:
        seat = self.seat
        if move == AT_HOME:
            flip_project(state, seat)
            return
        space, card = spaces(state)[move.what], state.pack.cards[state.in_hand[0]]
        text = "{who} built {name} in row {row} of the Co-op board."
        state.tell(self.rule, "site", seat, text, name=card.name, row=space.row, space=space.id)
        if space.below:
            for rule, met in (
                (rules.SUPPORT, "Two Projects held it up."),
                (rules.COLOUR, "Its colour matched one below."),
                (rules.POINTS, "The row's points were beaten."),
            ):
                state.tell(rule, "condition-met", seat, met)
            state.cite(rules.WHOSE_POINTS, "condition-met", seat)
        if space.cost:
            text = "{who} paid {cost:list} for the space."
            state.tell(rules.COST, "pay", seat, text, cost=space.cost)
        state.pay(seat, space.cost)
        state.cubes[seat] -= 1
        flip_project(state, seat, space.id)
        state.cite(rules.COOP_HOUSES, "coop-house", seat)
        for other in state.order:
            state.gain(other, space.reward, rules.REWARD, "the Co-op board")

    def prompt(self, state: ChallengeState) -> str:
        card = state.pack.cards[state.in_hand[0]]
        return f"Put the {card.colour} {card.name} on the Co-op board, or by your Hotel."

    def label(self, state: ChallengeState, move: Move) -> str:
        if move == AT_HOME:
            return "Keep it by your Hotel"
        return f"Build on Co-op space {move.what.upper()}"
