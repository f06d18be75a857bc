"""A table as widgets/companion/ draws it, with every answer worked out."""

from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

import msgspec

from ...engine import Rule
from ...shelf import find_ruleset, title_of
from .. import setup
from . import pad, teaching
from .journal import Journal, table_of
from .table import Table
from .trackers import TEACH, Status, Tool, title_named, trackers_at, trackers_of


class OptionDrawn(TypedDict):
    name: str
    title: str
    description: str
    values: list[bool | str]
    players: list[int]
    chosen: bool | str


class StartForm(TypedDict):
    rulesets: list[tuple[str, str]]  # ids and titles
    players: list[int]
    seatWord: str
    usual: list[str]  # the names of seats that are left blank
    names: list[str]
    options: list[OptionDrawn]


class JournalDrawn(TypedDict):
    stamp: int
    undo: str | None
    tools: list[Tool]


class BareTable(JournalDrawn):
    table: None
    form: StartForm


class TableDrawn(JournalDrawn):
    table: Table[Any]
    answers: Any  # of the game's own type
    status: Status
    lesson: teaching.Lesson
    pad: pad.PadDrawn | None
    options: list[OptionDrawn]
    rules: dict[str, Rule]  # those that the rest names


def picture(journal: Journal, chosen: Mapping[str, Any] | None = None) -> BareTable | TableDrawn:
    """`chosen` fills in the options of a new table."""
    frame: JournalDrawn = {
        "stamp": journal.stamp,
        "undo": journal.past[-1].label if journal.past else None,
        "tools": trackers_of(title_named(journal.game)).tabs,
    }
    if table := table_of(journal):
        return _drawn(table, frame)
    return BareTable(**frame, table=None, form=_form(journal, chosen or {}))


def tab_to_join(journal: Journal) -> str:
    """Where the group is likely to be: with Teach my table while that lasts, or at a tracker."""
    trackers, table = trackers_of(title_named(journal.game)), table_of(journal)
    taught = table and (
        len(journal.past) <= 1  # nothing has happened but the start
        if table.teaching.stage == "aim"
        else table.teaching.stage != "done" and table.round <= trackers.script.rounds
    )
    return (TEACH if taught or not trackers.tools else trackers.tools[0]).id


def _form(journal: Journal, chosen: Mapping[str, Any]) -> StartForm:
    rulesets = [find_ruleset(name) for name in title_named(journal.game).rulesets]
    last = next((past.table for past in reversed(journal.past) if past.table), None)
    return {
        "rulesets": [(ruleset.id, ruleset.title) for ruleset in rulesets],
        "players": list(setup.player_counts(rulesets[0].id)),
        "seatWord": rulesets[0].seat_word,
        "usual": list(rulesets[0].seat_names),
        "names": last["names"] if last else [],
        "options": _options(rulesets[0].id, chosen),
    }


def _drawn(table: Table[Any], frame: JournalDrawn) -> TableDrawn:
    trackers, ruleset = trackers_at(table), find_ruleset(table.ruleset)
    options = _options(table.ruleset, table.options)
    shown: TableDrawn = {
        **frame,
        "table": table,
        "answers": trackers.answers(table),
        "status": trackers.status(table),
        "lesson": teaching.picture(table),
        "pad": pad.picture(table),
        "options": [option for option in options if len(table.names) in option["players"]],
        "rules": {},
    }
    named = set(_texts(msgspec.to_builtins(shown)))
    as_played = (*ruleset.rules, *ruleset.house_rules(table.options))
    shown["rules"] = {rule.id: rule for rule in as_played if rule.id in named}
    return shown


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)


def _options(ruleset: str, chosen: Mapping[str, Any]) -> list[OptionDrawn]:
    return [
        {
            "name": option.name,
            "title": option.title,
            "description": option.description,
            "values": list(option.values),
            "players": list(option.players),
            "chosen": chosen.get(option.name, option.default),
        }
        for option in find_ruleset(ruleset).offered_options()
        if option.name in trackers_of(title_of(ruleset)).options
    ]


JS_TYPES = {"companion/types": [BareTable, TableDrawn]}
