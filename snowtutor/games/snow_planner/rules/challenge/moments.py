"""The moments at which a Hotel takes free actions, in its own turn or in another's."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil
from typing import TYPE_CHECKING

from snowtutor.engine import Move, Pending, Refusal, capital

from ..base.state import AFTER_SETUP, HOTELS, HotelDecision
from ..base.turn import free_moves
from . import rules, stakes
from .cooperation import HOTEL_WORDS, ChallengeTurn
from .events import DiscardShared, marking_refusal, unmarked

if TYPE_CHECKING:
    from .state import ChallengeState

PASS = Move("pass")
STEP_IN = "step-in"


def moments(seats: Iterable[int], before: str) -> list[Pending]:
    return [FreeMoment(seat, before) for seat in seats]


class BetweenPayments(Pending, frozen=True):
    """Until somebody has paid, the table is as it was at the moment before Payment."""

    seat: int

    def run(self, state: ChallengeState) -> None:
        hotels = state.hotels
        if any(hotels[self.seat].rooms) and any(s and s.served for h in hotels for s in h.rooms):
            state.push(*moments(state.order, f"{HOTELS[self.seat]}'s payment"))


class FreeMoment(HotelDecision, frozen=True):
    """A moment that comes by itself, where no Hotel has a decision to interrupt."""

    before: str

    kind = "free"
    verbs = ("pass", "train", "play", "goal", "tile", "sled")
    rule = rules.WINDOWS
    passing = PASS

    def needed(self, state: ChallengeState) -> bool:
        for action in state.free_actions.values():  # noqa: SIM110 (a hot path)
            if action.moves(state, self.seat):
                return True
        return False

    def moves(self, state: ChallengeState) -> list[Move]:
        return [PASS, *free_moves(state, self.seat)]

    def guard(self, state: ChallengeState, move: Move) -> Refusal | None:
        return None if move == PASS else state.free_actions[move.verb].guard(state, self.seat, move)

    def apply(self, state: ChallengeState, move: Move) -> None:
        if move != PASS:
            text = "{who} stepped in before {before}."
            state.tell(rules.ANY_TIME, "step-in", self.seat, text, before=self.before)
            state.push(self)
            state.free_actions[move.verb].apply(state, self.seat, move)

    def moment(self) -> str:
        return f"Before {self.before}"

    def could_prevent_a_loss(self, state: ChallengeState) -> bool:
        return stakes.can_help(state, OpenMoment(self.seat, self.before))

    def prompt(self, state: ChallengeState) -> str:
        if threat := stakes.threat(state):
            return f"{capital(threat.text)}. Take free actions before {self.before}, or carry on."
        return f"You may take free actions before {self.before}."

    def label(self, state: ChallengeState, move: Move) -> str:
        if move == PASS:
            return "Carry on"
        return state.free_actions[move.verb].label(state, self.seat, move)


class OpenMoment(FreeMoment, frozen=True):
    """A moment that a Hotel has asked for. Only Carry on ends it."""

    opened = True

    def needed(self, state: ChallengeState) -> bool:
        return True

    def moves(self, state: ChallengeState) -> list[Move]:
        return [move for move in super().moves(state) if not _takes_what_is_owed(state, move)]

    def guard(self, state: ChallengeState, move: Move) -> Refusal | None:
        return super().guard(state, move) or _takes_what_is_owed(state, move)


def spare_events(state: ChallengeState, but: str = "") -> int:
    """The unmarked Events, less those needed for a cost that somebody is still paying."""
    owed = (step.owed for step in state.stack if isinstance(step, DiscardShared))
    return unmarked(state, but) - sum(ceil(cost / len(state.hotels)) for cost in owed)


def _takes_what_is_owed(state: ChallengeState, move: Move) -> Refusal | None:
    return marking_refusal(spare_events(state, but=move.what)) if move.verb == "play" else None


class StepIn(HotelDecision, frozen=True):
    """Asking for a moment. It is never on the stack, as it is open beside whatever is."""

    kind = "step-in"
    verbs = (STEP_IN,)
    rule = rules.WINDOWS

    def guard(self, state: ChallengeState, move: Move) -> Refusal | None:
        if move.what not in HOTEL_WORDS[: len(state.hotels)]:
            return Refusal(self.rule, "There is no such Hotel at this table.")
        name, pending = HOTELS[self.seat], state.stack[-1]
        if state.phase == "setup":
            return Refusal(self.rule, AFTER_SETUP)
        if pending.seat == self.seat and isinstance(pending, ChallengeTurn | OpenMoment):
            return Refusal(self.rule, f"{name} can take its free actions already.")
        if OpenMoment(self.seat, "").moves(state) == [PASS]:
            return Refusal(rules.ANY_TIME, f"{name} has no free action to take just now.")
        return None

    def apply(self, state: ChallengeState, move: Move) -> None:
        stack = state.stack
        before = _next_thing(stack[-1])
        # A Hotel has one moment at a time, so stepping in and out leaves nothing behind.
        place = len(stack) - 1
        while isinstance(stack[place], FreeMoment) and stack[place].before == before:
            if stack[place].seat == self.seat:
                del stack[place]
            place -= 1
        state.push(OpenMoment(self.seat, before))

    def is_aside(self, move: Move) -> bool:
        return True

    def label(self, state: ChallengeState, move: Move) -> str:
        return f"Let {HOTELS[self.seat]} step in"


def _next_thing(pending: HotelDecision) -> str:
    return pending.before if isinstance(pending, FreeMoment) else f"{HOTELS[pending.seat]}'s choice"


def step_in_for(state: ChallengeState, move: Move) -> StepIn:
    named = move.what in HOTEL_WORDS[: len(state.hotels)]
    return StepIn(HOTEL_WORDS.index(move.what) if named else state.stack[-1].seat)


def step_ins(state: ChallengeState) -> dict[int, Move]:
    moves = {seat: Move(STEP_IN, HOTEL_WORDS[seat]) for seat in range(len(state.hotels))}
    return {seat: move for seat, move in moves.items() if not StepIn(seat).guard(state, move)}
