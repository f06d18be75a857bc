"""A table with its undo. `obey` is the only way to change one, and it changes nothing in place."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from ...engine import Error, unknown
from ...engine.start import arguments_of, convert
from ...games import find_ruleset, title_of
from .. import setup
from . import pad, teaching
from .kits import KITS
from .table import Command, Count, Name, Table

MOST_UNDOS = 30
_BY_HAND = ("play", "names", "round", "seat", "over")
_NOT_THERE = "That is not on this table."

Label = Annotated[str, Meta(min_length=1, max_length=120)]


class Stale(Error):
    def __init__(self) -> None:
        super().__init__("The table had just changed on another screen, so that tap did nothing.")


class Past(Struct, frozen=True):
    label: str
    table: dict[str, Any] | None
    corrected: str = ""  # so that taps on one counter share one undo


class Record(Struct, frozen=True):
    game: str
    version: Literal[1]
    stamp: int = 0
    table: dict[str, Any] | None = None
    past: list[Past] = []


class Message(Struct, forbid_unknown_fields=True):
    stamp: int
    command: str
    args: dict[str, Any] = {}


class Start(Struct, forbid_unknown_fields=True):
    ruleset: str
    names: Annotated[list[Name], Meta(max_length=8)]
    seed: Annotated[int, Meta(ge=0, le=2**53)]
    options: dict[str, bool | str] = {}


class Correction(Struct, forbid_unknown_fields=True):
    path: Annotated[list[str | Count], Meta(min_length=1, max_length=8)]
    value: bool | int | str | None
    label: Label


def new_record(game: str) -> Record:
    return Record(game, version=1)


def open_record(data: object) -> Record:
    try:
        record = msgspec.convert(data, Record)
        table_of(record)
    except (msgspec.ValidationError, KeyError):
        raise Error(
            "This table is damaged, or was stored by a newer Snowtutor. It has been left as it is."
        ) from None
    return record


def table_of(record: Record) -> Table[Any] | None:
    """A copy, which the caller may change."""
    shape: Any = Table
    table: Table[Any] | None = msgspec.convert(record.table, shape[KITS[record.game].play] | None)
    return table


def obey(record: Record, message: object) -> Record:
    asked = convert(message, Message, "command field")
    if asked.stamp != record.stamp:
        raise Stale
    if asked.command == "undo":
        if not record.past:
            raise Error("There is nothing to undo.")
        return Record(record.game, 1, record.stamp + 1, record.past[-1].table, record.past[:-1])
    try:
        return _change(record, asked)
    except msgspec.ValidationError as fault:
        raise Error(f"That cannot be entered. {str(fault).partition(' - at ')[0]}.") from None
    except LookupError:
        raise Error(_NOT_THERE) from None
    except UnicodeError:
        raise Error("That has a character that cannot be shown.") from None


def _change(record: Record, asked: Message) -> Record:
    before, corrected = table_of(record), ""
    after: Table[Any] | None
    if asked.command == "start":
        label, after = "Start the game", _start(record.game, msgspec.convert(asked.args, Start))
    elif before is None:
        raise Error("Start a game first.")
    elif asked.command == "clear":
        label, after = "Clear the table", None
    elif asked.command == "correct":
        correction = msgspec.convert(asked.args, Correction)
        label, corrected = correction.label, repr(correction.path)
        after = _corrected(record, correction)
    else:
        after = table_of(record)
        assert after
        after.news = []
        label = _run(_command(record.game, asked.command), after, asked.args)
        if asked.command == "enter":
            corrected = f"{asked.args['seat']} {asked.args['column']}"
    if after:
        _check_names(after)
        if after.seat not in after.seats:
            raise Error(_NOT_THERE)
        if before:
            teaching.follow(before, after)
    past, undone = record.past, record.table
    if corrected and past and past[-1].corrected == corrected:
        past, undone = past[:-1], past[-1].table
    past = [*past, Past(label, undone, corrected)][-MOST_UNDOS:]
    changed = Record(record.game, 1, record.stamp + 1, msgspec.to_builtins(after), past)
    if table := table_of(changed):  # one that cannot be shown or stored is not kept
        KITS[record.game].answers(table)
        pad.picture(table)
    msgspec.json.encode(changed.table)
    return changed


def _start(game: str, start: Start) -> Table[Any]:
    kit, ruleset = KITS[game], find_ruleset(start.ruleset)
    if title_of(ruleset.id).id != game:
        raise Error(f"{ruleset.title} is another game.")
    setup.checklist(ruleset.id, len(start.names), start.options)  # which judges both
    chosen = convert(start.options, ruleset.options_type, "option")
    options = {name: getattr(chosen, name) for name in kit.options}
    play = kit.lay_out(ruleset.id, len(start.names), options)
    return Table(ruleset.id, start.names, options, start.seed, play)


def _check_names(table: Table[Any]) -> None:
    table.names = [" ".join(name.split()) for name in table.names]
    for seat, name in enumerate(table.names):
        if not name:
            raise Error(f"Player {seat + 1} needs a name.")
        if name.casefold() in map(str.casefold, table.names[:seat]):
            raise Error(f"Two players are called {name}. Add an initial.")


def _corrected(record: Record, correction: Correction) -> Table[Any] | None:
    """The real table is the authority, so any one number, name or choice can be set."""
    holder = data = msgspec.to_builtins(table_of(record))
    *parents, last = correction.path
    try:
        for key in parents:
            holder = holder[key]
        if correction.path[0] not in _BY_HAND or isinstance(holder[last], list | dict):
            raise Error(_NOT_THERE)
        holder[last] = correction.value
    except TypeError:
        raise Error(_NOT_THERE) from None
    return table_of(Record(record.game, 1, table=data))


def _command(game: str, name: str) -> Command:
    kit = KITS[game]
    every: list[Command] = [*kit.commands, *teaching.COMMANDS]
    if kit.pad:
        every += pad.COMMANDS
    commands = {command.__name__: command for command in every}
    if name not in commands:
        raise unknown("command", name, commands)
    return commands[name]


def _run(command: Command, table: Table[Any], args: Mapping[str, Any]) -> str:
    arguments = msgspec.structs.asdict(msgspec.convert(args, arguments_of(command)))
    if any(arguments.get(name, 0) not in table.seats for name in ("seat", "to")):
        raise Error(_NOT_THERE)
    return command(table, **arguments)
