"""What each command does to a table: the frame's own, the pad's, the teaching's and a game's."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from ...engine import Error, unknown
from ...engine.start import arguments_of, convert
from ...shelf import find_ruleset, title_of
from .. import setup
from . import pad, teaching
from .changes import differences
from .history import GameId
from .script import Command
from .table import Bookmark, Count, Delta, Name, Table
from .trackers import title_named, trackers_at, trackers_of

_BY_HAND = ("play", "names", "round", "seat", "over")
NOT_THERE = "That is not on this table."

Label = Annotated[str, Meta(min_length=1, max_length=120)]
Path = Annotated[list[str | Count], Meta(min_length=1, max_length=8)]


class Start(Struct, forbid_unknown_fields=True):
    ruleset: str
    names: Annotated[list[Name], Meta(max_length=8)]
    seed: GameId
    options: dict[str, bool | str] = {}
    checklist: teaching.Ticked | None = None


def start(game: str, args: Mapping[str, Any]) -> Table[Any]:
    asked = msgspec.convert(args, Start)
    ruleset, players = find_ruleset(asked.ruleset), len(asked.names)
    if title_of(ruleset.id).id != game:
        raise Error(f"{ruleset.title} is another game.")
    options = _judged(ruleset.id, players, asked.options)
    play = trackers_of(title_named(game)).lay_out(ruleset.id, players, options)
    table = Table(ruleset.id, asked.names, options, asked.seed, play, teaching=Bookmark("aim"))
    if asked.checklist:
        teaching.carry_setup(table, asked.checklist)
    return table


def correct(table: Table[Any], path: Path, value: bool | int | str | None, label: Label) -> str:
    """The real table is the authority, so any one number, name or choice can be set."""
    if path[0] not in _BY_HAND or isinstance(_at(table, path), list | dict):
        raise Error(NOT_THERE)
    _put(table, path, value)
    table.pad.finished &= table.over or path != ["over"]
    return label


def count(table: Table[Any], path: Path, by: Delta, label: Label, least: int, most: int) -> str:
    """A step from the stored number, so that steps from any screens add up."""
    now = _at(table, path) or 0
    if type(now) is not int:
        raise Error(NOT_THERE)
    if now + by > most if by > 0 else now + by < least:
        raise Error(f"{label} cannot go {f'above {most}' if by > 0 else f'below {least}'}.")
    return correct(table, path, now + by, f"{label} to {now + by}")


def set_option(table: Table[Any], name: str, value: bool | str) -> str:
    trackers, players = trackers_at(table), len(table.names)
    if name not in trackers.options:
        raise unknown("option", name, trackers.options)
    before = _judged(table.ruleset, players, table.options)
    table.options = _judged(table.ruleset, players, before | {name: value})
    # An option may bring a piece to the table or take one away.
    old, new = (trackers.lay_out(table.ruleset, players, each) for each in (before, table.options))
    laid_out = msgspec.to_builtins(new)
    for path, _ in differences(msgspec.to_builtins(old), laid_out):
        _put(table, ["play", *path], _at(laid_out, path))
    option = next(one for one in find_ruleset(table.ruleset).offered_options() if one.name == name)
    return f"Change “{option.title}”"


def run(table: Table[Any], name: str, args: Mapping[str, Any]) -> str:
    trackers = trackers_at(table)
    every: list[Command] = [correct, count, set_option, *trackers.commands, *teaching.COMMANDS]
    if trackers.pad:
        every += pad.COMMANDS
    commands = {command.__name__: command for command in every}
    if name not in commands:
        raise unknown("command", name, commands)
    arguments = msgspec.structs.asdict(msgspec.convert(args, arguments_of(commands[name])))
    if any(arguments.get(name, 0) not in table.seats for name in ("seat", "to")):
        raise Error(NOT_THERE)
    if commands[name] not in (correct, count, teaching.understood):
        table.news = []
    return commands[name](table, **arguments)


def _judged(ruleset: str, players: int, options: Mapping[str, Any]) -> dict[str, bool | str]:
    setup.check_players(ruleset, players)
    setup.instructions(ruleset, players, options)  # which judges whether they go together
    chosen = convert(options, find_ruleset(ruleset).options_type, "option")
    return {name: getattr(chosen, name) for name in trackers_of(title_of(ruleset)).options}


def _at(holder: Any, path: Any) -> Any:
    return _within(msgspec.to_builtins(holder), path)


def _within(data: Any, path: Any) -> Any:
    for key in path:
        if not isinstance(data, list if isinstance(key, int) else dict):
            raise Error(NOT_THERE)
        data = data[key]
    return data


def _put(table: Table[Any], path: Any, value: object) -> None:
    """By way of plain data, so that the table's types judge the value."""
    data = msgspec.to_builtins(table)
    _within(data, path[:-1])[path[-1]] = value
    shape: Any = Table
    setattr(table, path[0], getattr(msgspec.convert(data, shape[trackers_at(table).play]), path[0]))
