"""Dog Sleds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from snowtutor.engine import Move, Refusal

from ..base.state import HOTELS, FreeAction
from ..effects import RESOURCES, amount_of
from ..season.snowman import SeasonTurn
from . import rules

if TYPE_CHECKING:
    from .state import ChallengeState

HOTEL_WORDS = tuple(name.lower() for name in HOTELS)


def _sled_is_up(state: ChallengeState, seat: int) -> bool:
    return state.sleds[seat] > state.sleds_used[seat]


def cannot_send(held: int, used: int) -> Refusal | None:
    if not held:
        return Refusal(rules.HARD_SLED, "Your Dog Sled is at another Hotel.")
    if held <= used:
        return Refusal(rules.SLED_RESET, "Your Dog Sled is face down until next Announcement.")
    return None


def wrong_address(*, another_hotel: bool) -> Refusal | None:
    facts = "A Dog Sled must go to one of the other Hotels."
    return None if another_hotel else Refusal(rules.SLED, facts)


def use_sled(sleds: list[int], used: list[int], seat: int, to: int, harder: bool) -> int:
    """Turn a Sled face down, and say which Hotel has it now."""
    holder = to if harder else seat
    sleds[seat] -= 1
    sleds[holder] += 1
    used[holder] += 1
    return holder


def _loads(state: ChallengeState, seat: int) -> list[str]:
    return [resource for resource in RESOURCES if state.hotels[seat].stock[resource]]


def _destinations(state: ChallengeState, seat: int) -> tuple[str, ...]:
    return HOTEL_WORDS[:seat] + HOTEL_WORDS[seat + 1 : len(state.hotels)]


class SendSled(FreeAction):
    def moves(self, state: ChallengeState, seat: int) -> Sequence[Move]:
        if not _sled_is_up(state, seat):
            return ()
        hotels = _destinations(state, seat)
        return [Move("sled", load, hotel) for load in _loads(state, seat) for hotel in hotels]

    def guard(self, state: ChallengeState, seat: int, move: Move) -> Refusal | None:
        if refusal := cannot_send(state.sleds[seat], state.sleds_used[seat]):
            return refusal
        if move.what not in RESOURCES:
            return Refusal(rules.SLED, "A Dog Sled carries one resource: snow, bread or a Ticket.")
        if refusal := wrong_address(another_hotel=move.how in _destinations(state, seat)):
            return refusal
        if move.what not in _loads(state, seat):
            return Refusal(rules.SLED, f"You have {amount_of(0, move.what)} to send.")
        return None

    def apply(self, state: ChallengeState, seat: int, move: Move) -> None:
        to = HOTEL_WORDS.index(move.how)
        state.hotels[seat].stock[move.what] -= 1
        state.hotels[to].stock[move.what] += 1
        state.stirred.append(to)
        text, load = "{who} sent {load} to {to:who} by Dog Sled.", amount_of(1, move.what)
        state.tell(rules.SLED, "sled", seat, text, load=load, resource=move.what, to=to)
        holder = use_sled(state.sleds, state.sleds_used, seat, to, state.options.harder_sled)
        if holder != seat:
            state.tell(rules.HARD_SLED, "sled-stays", seat, "The Sled stayed with {to:who}.", to=to)
            state.cite(rules.HARD_SLED_DOWN, "sled-down", to)

    def label(self, state: ChallengeState, seat: int, move: Move) -> str:
        return f"Send {amount_of(1, move.what)} to {move.how.title()}"


def reset_sleds(state: ChallengeState) -> None:
    if any(state.sleds_used):
        state.sleds_used = [0] * len(state.hotels)
        state.tell(rules.SLED_RESET, "sled-reset", None, "The Dog Sleds turned face up.")


class ChallengeTurn(SeasonTurn, frozen=True):
    verbs: ClassVar[tuple[str, ...]] = (*SeasonTurn.verbs, "sled")
