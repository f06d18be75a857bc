"""Teach my table: setup step by step, then a question at a time, and each rule given once."""

from collections.abc import Iterable
from typing import Any

from ...engine import Error, Rule
from ...games import find_ruleset, title_of
from .. import setup
from .kits import KITS
from .table import Count, Scene, Script, Table


def next_step(table: Table[Any]) -> str:
    teaching = table.teaching
    if teaching.stage != "setup":
        raise Error("Setup is over.")
    teaching.step += 1
    if teaching.step >= len(_steps(table)):
        teaching.stage = "play"
    return f"Setup step {teaching.step}"


def teach_play(table: Table[Any]) -> str:
    table.teaching.stage = "play"
    return "Go on to the turns"


def choose(table: Table[Any], choice: Count) -> str:
    chosen = _scene(table).choices[choice]
    table.teaching.scene = chosen.to
    return chosen.command(table) if chosen.command else chosen.label


def hand_over(table: Table[Any]) -> str:
    table.teaching.stage = "done"
    return "Stop teaching"


COMMANDS = (next_step, teach_play, choose, hand_over)


def follow(before: Table[Any], after: Table[Any]) -> None:
    """Keep up with the game, and pick out the rules that now matter for the first time."""
    teaching = after.teaching
    if _moment(before) != _moment(after):
        teaching.scene = ""
    if teaching.stage == "play" and _question(before) != _question(after):
        given = _ids(after, _scene(after).rules)
        teaching.fresh = [rule for rule in given if rule not in teaching.told]
        teaching.told += teaching.fresh


def picture(table: Table[Any]) -> dict[str, Any]:
    teaching, script = table.teaching, _script(table)
    if teaching.stage == "setup":
        steps = _steps(table)
        step = steps[min(teaching.step, len(steps) - 1)]
        return {"stage": "setup", "ask": step.text, "rule": step.rule.id, "steps": len(steps)}
    if teaching.stage == "done" or table.over:
        return {"stage": "done", "rules": _ids(table, script.parting)}
    scene = _scene(table)
    return {
        "stage": "play",
        "ask": scene.ask.replace("{who}", table.names[table.seat]),
        "rules": [rule for rule in _ids(table, scene.rules) if rule in teaching.fresh],
        "known": [rule for rule in _ids(table, scene.rules) if rule not in teaching.fresh],
        "choices": [
            {"label": choice.label, "icon": choice.icon, "onward": choice.command is not None}
            for choice in scene.choices
        ],
        "tool": scene.tool,
        "ready": table.round > script.rounds,
    }


def _ids(table: Table[Any], rules: Iterable[Rule]) -> list[str]:
    return [rule.id for rule in rules if rule in find_ruleset(table.ruleset).rules]


def _steps(table: Table[Any]) -> list[setup.Step]:
    return setup.checklist(table.ruleset, len(table.names), table.options, table.names[0]).steps


def _script(table: Table[Any]) -> Script:
    return KITS[title_of(table.ruleset).id].script


def _scene(table: Table[Any]) -> Scene:
    script = _script(table)
    return script.scenes.get(table.teaching.scene) or script.opening(table)


def _moment(table: Table[Any]) -> tuple[int, int, str]:
    return table.round, table.seat, _script(table).opening(table).moment


def _question(table: Table[Any]) -> tuple[object, ...]:
    return table.teaching.stage, _moment(table), _scene(table).ask
