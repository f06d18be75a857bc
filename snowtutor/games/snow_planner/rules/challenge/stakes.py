"""The loss that comes if nobody takes a free action, and whether one could help."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from snowtutor.engine import Decision, listing

from ..base.guests import ServeGuests, serve_refusal
from ..base.rounds import BeginPhase, EndRound
from ..base.state import HOTELS
from ..effects import Item, Items
from ..season.projects import TakeProject, project_at, reach
from . import victory

if TYPE_CHECKING:
    from .state import ChallengeState

_FREE_ACTIONS_AHEAD = 2  # such as an Event for snow, and then the Sled that carries it
_MOVES_TRIED = 300


class Threat(NamedTuple):
    short: int  # how many things are missing
    text: str


def threat(state: ChallengeState) -> Threat | None:
    """What is lost right after the moments that are on top of the stack."""
    coming = next(step for step in reversed(state.stack) if not getattr(step, "passing", None))
    match coming:
        case BeginPhase(phase="payment"):
            return _unserved(state, state.order)
        case ServeGuests(seat=seat):
            return _unserved(state, [seat])
        case TakeProject():
            return _no_project(state, coming)
        case EndRound() if state.round == len(state.round_cards):
            return _defeat(state)
    return None


def can_help(state: ChallengeState, moment: Decision) -> bool:
    """Whether the moment's Hotel can make up any of what is missing. In doubt, it can.

    `moment` takes the place of the one on the stack, and must stay open whatever is played.
    """
    now = threat(state)
    if now is None:
        return False
    state, depth = state.copy(), len(state.stack)
    state.stack[-1] = moment
    for tried, later in enumerate(_after_free_actions(state, _FREE_ACTIONS_AHEAD, depth)):
        if tried == _MOVES_TRIED:
            return True
        if len(later.stack) == depth and (threat(later) or Threat(0, "")).short < now.short:
            return True
    return False


def _after_free_actions(
    state: ChallengeState, actions: int, depth: int
) -> Iterator[ChallengeState]:
    """Each position on the way, those in the middle of an action too."""
    decision, at_moment = state.stack[-1], len(state.stack) == depth
    if at_moment and not actions:
        return
    for move in decision.moves(state):
        if move != decision.passing:
            later = state.copy()
            later.play(move)
            yield later
            yield from _after_free_actions(later, actions - at_moment, depth)


def _missing(state: ChallengeState, seat: int, cost: Items) -> int:
    owed: dict[str, int] = {}
    for item in cost:
        owed[item.kind] = owed.get(item.kind, 0) + item.amount
    stock = state.hotels[seat].stock
    return sum(
        max(amount - stock[kind], 0)
        if kind in stock
        else state.lacking(seat, (Item(kind, amount),)) is not None
        for kind, amount in owed.items()
    )


def _unserved(state: ChallengeState, seats: list[int]) -> Threat | None:
    short, clauses = 0, []
    for seat in seats:
        stays = [stay for stay in state.hotels[seat].rooms if stay and not stay.served]
        guests = [state.pack.cards[stay.guest] for stay in stays]
        missing = _missing(state, seat, tuple(item for guest in guests for item in guest.cost))
        missing += sum(
            max(need.amount - state.tally(seat, need.kind), 0)
            for guest in guests
            for need in guest.needs
        )
        if missing:
            pairs = zip(stays, guests, strict=True)
            names = [guest.name for stay, guest in pairs if serve_refusal(state, seat, stay)]
            whom = listing(dict.fromkeys(names), "or") if names else "all its Guests"
            short += missing
            clauses.append(f"{HOTELS[seat]} cannot serve {whom}")
    return Threat(short, listing(clauses)) if short else None


def _no_project(state: ChallengeState, take: TakeProject) -> Threat | None:
    cards = filter(None, (project_at(state, place) for place in reach(take.value, take.slot)))
    short = min((_missing(state, take.seat, state.pack.cards[c].cost) for c in cards), default=0)
    return Threat(short, f"{HOTELS[take.seat]} cannot pay for any Project") if short else None


def _defeat(state: ChallengeState) -> Threat | None:
    scores, (empty, bare) = victory.result(state).scores, victory.board_gaps(state)
    if empty:  # no free action builds a Project
        return None
    found = victory.findings(scores, empty, bare)
    failed = [found[test] for test in victory.failed_tests(scores, empty, bare)]
    short = bare + victory.points_short(scores)
    return Threat(short, f"the game is about to end, and {listing(failed)}") if short else None
