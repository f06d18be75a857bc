"""What counts as a miss, for the learner's own map and for their teacher."""

from .sessions.exercises import Exercise
from .sessions.session import Session
from .tasks import Guided, Refused, Step


def broken_rule(table: Session) -> str | None:
    """The rule that refused the last tap, unless that tap may only have been a look."""
    refusal, decision = table.refusal, table.game.decision
    if refusal is None or decision is None:
        return None
    move = table.game.parse(table.tried)
    task = table.task if isinstance(table, Exercise) else None
    if not move.what:  # a button, on which there is nothing to look at
        return refusal.rule.id
    if task is None or isinstance(task, Guided):  # no piece was asked for
        return None
    mistakes = task.mistakes if isinstance(task, Step) else ()
    foreseen = any(isinstance(one, Refused) and task.line(one.line)[-1] == move for one in mistakes)
    return refusal.rule.id if foreseen or move.verb in decision.verbs else None


def has_failed(exercise: Exercise) -> bool:
    """Whether this try is lost, or at a dead end."""
    return exercise.dead_end or exercise.outcome not in (None, True)
