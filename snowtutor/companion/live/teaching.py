"""Teach my table: how to win, setup step by step, then a question at a time, each rule once."""

from collections.abc import Iterable
from typing import Annotated, Any, TypedDict

from msgspec import Meta, Struct

from ...engine import Error, Rule, RuleId
from ...shelf import find_ruleset
from .. import setup
from .script import Cue, Script
from .table import Count, Seat, Table
from .trackers import trackers_at


class Ticked(Struct, forbid_unknown_fields=True):
    """What a group has already done on the checklist."""

    steps: Annotated[list[Annotated[str, Meta(max_length=400)]], Meta(max_length=50)] = []
    counts: dict[str, list[Count]] = {}  # in turn order


class AimLesson(Struct, tag_field="stage", tag="aim"):
    text: str
    rules: list[RuleId]
    set_up: bool  # no step is left to do


class SetupLesson(Struct, tag_field="stage", tag="setup"):
    instruction: setup.InstructionDrawn
    steps: int


class ResponseDrawn(TypedDict):
    label: str
    icon: str


class PlayLesson(Struct, tag_field="stage", tag="play"):
    ask: str
    rules: list[RuleId]  # that have only just come up
    known: list[RuleId]
    choices: list[ResponseDrawn]
    tool: str
    ready: bool


class PartingLesson(Struct, tag_field="stage", tag="done"):
    rules: list[RuleId]


Lesson = AimLesson | SetupLesson | PlayLesson | PartingLesson


def carry_setup(table: Table[Any], checklist: Ticked) -> str:
    if table.teaching.stage not in ("aim", "setup"):
        raise Error("Setup is over.")
    table.teaching.ticked = checklist.steps
    for step in _steps(table):
        if count := step.asks:
            for seat, value in zip(table.seats, checklist.counts.get(count.name, ()), strict=False):
                count.write(table, seat, min(value, count.most))
    if table.teaching.stage == "setup":
        _go_to(table, _to_do(table, table.teaching.step))
    return "Go on from the checklist"


def next_step(table: Table[Any]) -> str:
    teaching = table.teaching
    if teaching.stage == "aim":
        teaching.told += _ids(table, _script(table).aim.rules)
        _go_to(table, _to_do(table, 0))
        return "Go on from how to win"
    if teaching.stage != "setup":
        raise Error("Setup is over.")
    label = f"Setup step {teaching.step + 1}"
    _go_to(table, _to_do(table, teaching.step + 1))
    return label


def skip_setup(table: Table[Any]) -> str:
    """It still stops where the trackers need a number."""
    if table.teaching.stage != "setup":
        raise Error("Setup is over.")
    steps = _steps(table)
    _go_to(table, [n for n in _to_do(table, table.teaching.step + 1) if steps[n].asks])
    return "Skip the rest of setup"


def count_in_setup(table: Table[Any], seat: Seat, value: Count) -> str:
    count = _steps(table)[table.teaching.step].asks if table.teaching.stage == "setup" else None
    if count is None or value > count.most:
        raise Error("This step does not ask for that number.")
    count.write(table, seat, value)
    return f"{table.names[seat]}: {count.label} to {value}"


def teach_play(table: Table[Any]) -> str:
    _go_to(table, [])
    return "Go on to the turns"


def understood(table: Table[Any]) -> str:
    table.teaching.fresh = []
    return "Go on from the new rules"


def choose(table: Table[Any], choice: Count) -> str:
    chosen = _cue(table).responses[choice]
    table.teaching.scene = chosen.to
    return chosen.command(table) if chosen.command else chosen.label


def hand_over(table: Table[Any]) -> str:
    table.teaching.stage = "done"
    return "Stop teaching"


COMMANDS = (
    *(carry_setup, next_step, skip_setup, count_in_setup),
    *(teach_play, understood, choose, hand_over),
)


def follow(before: Table[Any], after: Table[Any]) -> None:
    """Keep up with the game, and pick out the rules that now matter for the first time."""
    teaching = after.teaching
    if moment(before) != moment(after):
        teaching.scene = ""
    if teaching.stage == "play" and _question(before) != _question(after):
        given = _ids(after, _cue(after).rules)
        teaching.fresh = [rule for rule in given if rule not in teaching.told]
        teaching.told += teaching.fresh


def picture(table: Table[Any]) -> Lesson:
    teaching, script = table.teaching, _script(table)
    if teaching.stage == "aim" and not table.over:
        return AimLesson(script.aim.text, _ids(table, script.aim.rules), not _to_do(table, 0))
    if teaching.stage == "setup" and not table.over:
        steps = _steps(table)
        number = min(teaching.step, len(steps) - 1)
        step = setup.drawn(
            table.ruleset, steps, number, lambda count: [count.read(table, s) for s in table.seats]
        )
        return SetupLesson(step, len(steps))
    if teaching.stage == "done" or table.over:
        return PartingLesson(_ids(table, script.parting))
    cue = _cue(table)
    return PlayLesson(
        ask=cue.ask.replace("{who}", table.names[table.seat]),
        rules=[rule for rule in _ids(table, cue.rules) if rule in teaching.fresh],
        known=[rule for rule in _ids(table, cue.rules) if rule not in teaching.fresh],
        choices=[{"label": choice.label, "icon": choice.icon} for choice in cue.responses],
        tool=cue.tool,
        ready=table.round > script.rounds,
    )


def _ids(table: Table[Any], rules: Iterable[Rule]) -> list[RuleId]:
    return [rule.id for rule in rules if rule in find_ruleset(table.ruleset).rules]


def _steps(table: Table[Any]) -> list[setup.Instruction]:
    return setup.instructions(table.ruleset, len(table.names), table.options, table.names[0])


def _to_do(table: Table[Any], start: int) -> list[int]:
    # The checklist knows no names, so its steps are matched without them.
    steps = setup.instructions(table.ruleset, len(table.names), table.options)
    return [n for n in range(start, len(steps)) if steps[n].text not in table.teaching.ticked]


def _go_to(table: Table[Any], steps: list[int]) -> None:
    """The first of these steps of setup, or else the turns."""
    if steps:
        table.teaching.stage, table.teaching.step = "setup", steps[0]
    else:
        table.teaching.stage, table.teaching.ticked = "play", []


def _script(table: Table[Any]) -> Script:
    return trackers_at(table).script


def _cue(table: Table[Any]) -> Cue:
    script = _script(table)
    return script.cues.get(table.teaching.scene) or script.opening(table)


def moment(table: Table[Any]) -> tuple[int, int, str]:
    return table.round, table.seat, _script(table).opening(table).moment


def asked(table: Table[Any]) -> tuple[object, ...]:
    """What an answer to Teach my table is an answer to."""
    return _question(table), table.teaching.step, _cue(table).responses


def _question(table: Table[Any]) -> tuple[object, ...]:
    return table.teaching.stage, moment(table), _cue(table).ask
