"""What a learner knows of each rule, worked out from all that they have got right and wrong."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from .misses import broken_rule
from .sessions.exercises import Exercise
from .sessions.session import Session
from .tasks import Guided

Mark = Literal["missed", "helped", "right"]
Level = Literal["unseen", "shaky", "begun", "solid"]

SOLID_RUN = 2  # right answers in a row: one alone may be a guess
SOLID_RECALL = 0.8  # the least chance of recall, as FSRS estimates it


class Evidence(NamedTuple):
    rule: str
    mark: Mark
    at: float  # in seconds since 1970


class Grasp(NamedTuple):
    level: Level
    last: Evidence
    due: float  # when FSRS would ask again
    recall: float


def grasp_of(evidence: Iterable[Evidence], now: float) -> dict[str, Grasp]:
    """By rule. Only evidence is stored, so a better scheduler needs no migration."""
    from fsrs import Card, Rating, Scheduler  # only the pages that show it pay for the import

    ratings = {"missed": Rating.Again, "helped": Rating.Hard, "right": Rating.Good}
    scheduler = Scheduler(enable_fuzzing=False)
    histories = defaultdict(list)
    for one in sorted(evidence, key=lambda one: one.at):
        histories[one.rule].append(one)
    grasps = {}
    for rule, history in histories.items():
        card, run = Card(card_id=0), 0  # without an id, fsrs sleeps to make one
        for one in history:
            card, _ = scheduler.review_card(card, ratings[one.mark], _moment(one.at))
            run = run + 1 if one.mark == "right" else 0
        recall = scheduler.get_card_retrievability(card, _moment(now))
        level: Level = "solid" if run >= SOLID_RUN else "begun" if run == len(history) else "shaky"
        if recall < SOLID_RECALL:
            level = "shaky"
        grasps[rule] = Grasp(level, history[-1], card.due.timestamp(), recall)
    return grasps


def weak_rules(grasps: Mapping[str, Grasp], now: float) -> list[str]:
    """Those that are due, missed ones first; then the others that are not solid, soonest first."""

    def urgency(rule: str) -> tuple[bool, bool, float]:
        grasp = grasps[rule]
        due = grasp.due <= now
        return not due, not (due and grasp.last.mark == "missed"), grasp.due

    weak = (rule for rule, one in grasps.items() if one.level != "solid" or one.due <= now)
    return sorted(weak, key=urgency)


class Witness:
    """Turns what happens at one table into evidence: a single mark for a rule, the first."""

    def __init__(self, table: Session, record: Callable[[Sequence[str], Mark], None]) -> None:
        self._table = table
        self._record = record
        self._unmarked = {rule.id for rule in table.game.ruleset.rules if rule.basis != "practice"}
        self._opened_at = table.position
        table.watch(self._look)

    def _look(self) -> None:
        table = self._table
        broken = broken_rule(table)
        if not isinstance(table, Exercise):
            self._mark([broken] if broken else [], "missed")
            return
        task, outcome = table.task, table.outcome
        # A lesson invites taps on whatever is unlit, so only its own rules count against one.
        if broken and (broken in task.teaches or isinstance(task, Guided)):
            self._mark([broken], "missed")
        elif outcome is None or table.position == self._opened_at:  # marked before a reload
            return
        elif outcome is True:
            helped = table.helped or isinstance(task, Guided)
            self._mark(task.teaches, "helped" if helped else "right")
        else:
            self._mark(table.task_frame()["rules"], "missed")

    def _mark(self, rules: Sequence[str], mark: Mark) -> None:
        if fresh := [rule for rule in rules if rule in self._unmarked]:
            self._unmarked -= set(fresh)
            self._record(fresh, mark)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
