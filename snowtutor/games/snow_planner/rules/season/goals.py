"""Goal tokens and Triggers."""

from collections.abc import Sequence

from snowtutor.engine import Move, Pending, Refusal, Rule

from ..base.events import DiscardEvents, PlayEvent, PlayGoal
from ..base.state import HOTELS, Resort
from ..cards import TRIGGER
from . import rules

GOAL_LIMIT = 3


def goals_left(played: int) -> int:
    return GOAL_LIMIT - played


def goal_refusal(owner: str | None, played: int, mark: Rule, limit: Rule) -> Refusal | None:
    """`owner` names whoever has played this Goal, and `played` counts the table's."""
    if owner:
        return Refusal(mark, f"{owner} has already played that Goal.")
    if goals_left(played) <= 0:
        return Refusal(limit, "Three Goals have been played, so no more can be.")
    return None


class PlayLimitedGoal(PlayGoal):
    mark_rule = rules.GOAL_TOKEN
    limit_rule = rules.GOAL_LIMIT

    def candidates(self, state: Resort, seat: int) -> Sequence[Move]:
        return super().candidates(state, seat) if goals_left(len(state.goal_owners)) else ()

    def closed(self, state: Resort, seat: int, goal: str) -> Refusal | None:
        owners = state.goal_owners
        owner = HOTELS[owners[goal]] if goal in owners else None
        return goal_refusal(owner, len(owners), self.mark_rule, self.limit_rule)


class PlayGoalForTrigger(PlayLimitedGoal):
    def apply(self, state: Resort, seat: int, move: Move) -> None:
        # The Trigger comes last, so that it cannot pay for the Goal that gives it.
        state.push(TakeTrigger(seat))
        super().apply(state, seat, move)


class TakeTrigger(Pending, frozen=True):
    seat: int

    def run(self, state: Resort) -> None:
        state.hotels[self.seat].hand.append(TRIGGER.id)
        state.stirred.append(self.seat)
        state.tell(rules.TRIGGER, "trigger", self.seat, "{who} took a Trigger.")


class PlayEventButNoTrigger(PlayEvent):
    def guard(self, state: Resort, seat: int, move: Move) -> Refusal | None:
        if move.what == TRIGGER.id:
            facts = (
                "A Trigger has no effect to play. It counts in your hand, and it can pay a cost."
            )
            return Refusal(rules.TRIGGER, facts)
        return super().guard(state, seat, move)


class DiscardEventsOrTriggers(DiscardEvents, frozen=True):
    def discard(self, state: Resort, card: str) -> None:
        if card == TRIGGER.id:
            state.tell(rules.TRIGGER, "discard", self.seat, "{who} paid a Trigger.", card=card)
        else:
            super().discard(state, card)
