"""Dog Sleds, and the moments at which any Hotel may take free actions."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from ....engine import Move, Refusal, Step
from ..base.state import HOTELS, Choice, FreeAction
from ..base.turn import free_moves
from ..effects import RESOURCES, amount_of
from ..season.snowman import SeasonTurn
from . import rules
from .state import ChallengeTable

PASS = Move("pass")
_NAMES = tuple(name.lower() for name in HOTELS)


def _sled_is_up(state: ChallengeTable, seat: int) -> bool:
    return state.sleds[seat] > state.sleds_used[seat]


def cannot_send(held: int, used: int) -> Refusal | None:
    if not held:
        return Refusal(rules.HARD_SLED, "Your Dog Sled is at another Hotel.")
    if held <= used:
        return Refusal(rules.SLED_RESET, "Your Dog Sled is face down until next Announcement.")
    return None


def use_sled(sleds: list[int], used: list[int], seat: int, to: int, harder: bool) -> int:
    """Turn a Sled face down, and say which Hotel has it now."""
    holder = to if harder else seat
    sleds[seat] -= 1
    sleds[holder] += 1
    used[holder] += 1
    return holder


def _loads(state: ChallengeTable, seat: int) -> list[str]:
    return [resource for resource in RESOURCES if state.hotels[seat].stock[resource]]


def _destinations(state: ChallengeTable, seat: int) -> tuple[str, ...]:
    return _NAMES[:seat] + _NAMES[seat + 1 : len(state.hotels)]


class SendSled(FreeAction):
    def moves(self, state: ChallengeTable, seat: int) -> Sequence[Move]:
        if not _sled_is_up(state, seat):
            return ()
        hotels = _destinations(state, seat)
        return [Move("sled", load, hotel) for load in _loads(state, seat) for hotel in hotels]

    def guard(self, state: ChallengeTable, seat: int, move: Move) -> Refusal | None:
        if refusal := cannot_send(state.sleds[seat], state.sleds_used[seat]):
            return refusal
        if move.what not in RESOURCES:
            return Refusal(rules.SLED, "A Dog Sled carries one resource: snow, bread or a Ticket.")
        if move.how not in _destinations(state, seat):
            return Refusal(rules.SLED, "A Dog Sled must go to one of the other Hotels.")
        if move.what not in _loads(state, seat):
            return Refusal(rules.SLED, f"You have {amount_of(0, move.what)} to send.")
        return None

    def apply(self, state: ChallengeTable, seat: int, move: Move) -> None:
        to = _NAMES.index(move.how)
        state.hotels[seat].stock[move.what] -= 1
        state.hotels[to].stock[move.what] += 1
        state.stirred.append(to)
        text, load = "{who} sent {load} to {to:who} by Dog Sled.", amount_of(1, move.what)
        state.tell(rules.SLED, "sled", seat, text, load=load, resource=move.what, to=to)
        holder = use_sled(state.sleds, state.sleds_used, seat, to, state.options.harder_sled)
        if holder != seat:
            state.tell(rules.HARD_SLED, "sled-stays", seat, "The Sled stayed with {to:who}.", to=to)
            state.tell(rules.HARD_SLED_DOWN, "sled-down", to, "")

    def label(self, state: ChallengeTable, seat: int, move: Move) -> str:
        return f"Send {amount_of(1, move.what)} to {move.how.title()}"


def reset_sleds(state: ChallengeTable) -> None:
    if any(state.sleds_used):
        state.sleds_used = [0] * len(state.hotels)
        state.tell(rules.SLED_RESET, "sled-reset", None, "The Dog Sleds turned face up.")


class ChallengeTurn(SeasonTurn, frozen=True):
    verbs: ClassVar[tuple[str, ...]] = (*SeasonTurn.verbs, "sled")


def moments(seats: Iterable[int], before: str) -> list[Step]:
    return [FreeMoment(seat, before) for seat in seats]


class BetweenPayments(Step, frozen=True):
    """Until somebody has paid, the table is as it was at the moment before Payment."""

    seat: int

    def run(self, state: ChallengeTable) -> None:
        hotels = state.hotels
        if any(hotels[self.seat].rooms) and any(s and s.served for h in hotels for s in h.rooms):
            state.push(*moments(state.order, f"{HOTELS[self.seat]}'s payment"))


class FreeMoment(Choice, frozen=True):
    before: str

    kind = "free"
    verbs = ("pass", "train", "play", "goal", "tile", "sled")
    rule = rules.WINDOWS
    passing = PASS

    def needed(self, state: ChallengeTable) -> bool:
        for action in state.free_actions.values():  # noqa: SIM110 (a hot path)
            if action.moves(state, self.seat):
                return True
        return False

    def moves(self, state: ChallengeTable) -> list[Move]:
        return [PASS, *free_moves(state, self.seat)]

    def guard(self, state: ChallengeTable, move: Move) -> Refusal | None:
        return None if move == PASS else state.free_actions[move.verb].guard(state, self.seat, move)

    def apply(self, state: ChallengeTable, move: Move) -> None:
        if move != PASS:
            text = "{who} stepped in before {before}."
            state.tell(rules.ANY_TIME, "step-in", self.seat, text, before=self.before)
            state.push(self)
            state.free_actions[move.verb].apply(state, self.seat, move)

    def prompt(self, state: ChallengeTable) -> str:
        return f"Before {self.before}: you may take free actions."

    def label(self, state: ChallengeTable, move: Move) -> str:
        if move == PASS:
            return "Carry on"
        return state.free_actions[move.verb].label(state, self.seat, move)
