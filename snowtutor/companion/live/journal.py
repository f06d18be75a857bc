"""A table with its undo. `obey` is the only way to change one, and it changes nothing in place."""

from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from ...engine import Error
from ...engine.start import convert
from ...engine.taps import Tap
from ...shelf import is_playable
from . import commands, history, pad, teaching
from .changes import Change, Stale, change_between, judge
from .table import Table, tidy_names
from .trackers import title_named, trackers_of

MOST_UNDOS = 30
MOST_CHANGES = 100
MOST_RESULTS = 50


class Past(Struct, frozen=True):
    label: str
    table: dict[str, Any] | None
    corrected: str = ""  # so that taps on one counter share one undo


class Journal(Struct, frozen=True):
    game: str
    version: Literal[1, 2]  # version 1 has nothing after `past`
    stamp: int = 0  # it counts changes
    table: dict[str, Any] | None = None
    past: list[Past] = []
    changes: list[Change] = []  # the latest, in order
    results: list[history.Entry] = []  # for the phones that were not looking when a game ended


class Message(Struct, forbid_unknown_fields=True):
    """`stamp` and `seed` are those that the screen showed."""

    stamp: int
    command: str
    args: dict[str, Any] = {}
    seed: int | UnsetType | None = UNSET


def new_journal(game: str) -> Journal:
    return Journal(game, version=2)


def open_journal(data: object, *, any_game: bool = False) -> Journal:
    """With `any_game`, a game that cannot be played here has only its outline checked."""
    try:
        journal = replace(msgspec.convert(data, Journal), version=2)
        (outline_of if any_game and not is_playable(journal.game) else table_of)(journal)
    except (msgspec.ValidationError, Error):
        raise Error(
            "This table is damaged, or was stored by a newer Snowtutor. It has been left as it is."
        ) from None
    return journal


def table_of(journal: Journal) -> Table[Any] | None:
    """A copy, which the caller may change."""
    shape: Any = Table
    table: Table[Any] | None = msgspec.convert(
        journal.table, shape[trackers_of(title_named(journal.game)).play] | None
    )
    return table


def outline_of(journal: Journal) -> Table[Any] | None:
    """What every game's table holds, which can be read without the game."""
    table: Table[Any] | None = msgspec.convert(journal.table, Table[Any] | None)
    return table


def seed_of(journal: Journal) -> int | None:
    return int(journal.table["seed"]) if journal.table else None


def obey(journal: Journal, message: object, tap: Tap | None = None) -> Journal:
    """A tap that has been applied before gives the same journal back."""
    asked, tap = convert(message, Message, "command field"), tap or Tap()
    own = [one.tap.number for one in journal.changes if tap.screen and one.tap.screen == tap.screen]
    if tap.number in own:
        return journal
    if own and tap.number < own[-1]:
        raise Error("One of your taps was not counted before the connection dropped. Please check.")
    unseen = [change for change in journal.changes if change.stamp > asked.stamp]
    if asked.seed not in (UNSET, seed_of(journal)):
        raise Stale("The game on this table had just changed on another screen")
    if len(unseen) != journal.stamp - asked.stamp:
        raise Error("This screen was far behind the table. Check whether your last tap counted.")
    try:
        changed = _undone(journal) if asked.command == "undo" else _changed(journal, asked)
        before, after = table_of(journal), table_of(changed)
        if after:  # one that cannot be shown or stored is not kept
            trackers_of(title_named(journal.game)).answers(after)
            pad.picture(after)
        msgspec.json.encode([changed.table, changed.past[-1:]])
    except msgspec.ValidationError as fault:
        raise Error(f"That cannot be entered. {str(fault).partition(' - at ')[0]}.") from None
    except LookupError:
        raise Error(commands.NOT_THERE) from None
    except UnicodeError:
        raise Error("That has a character that cannot be shown.") from None
    change = change_between(before, after, journal.stamp + 1, tap, asked.command, asked.args)
    judge(change, unseen)
    return replace(
        changed,
        stamp=change.stamp,
        changes=[*journal.changes, change][-MOST_CHANGES:],
        results=_results(journal, before, after),
    )


def succeeding(last: Journal, journal: Journal) -> Journal:
    """One journal in the place of another, with a stamp that no screen of either has seen."""
    return replace(journal, stamp=max(last.stamp, journal.stamp) + 1)


def _undone(journal: Journal) -> Journal:
    if not journal.past:
        raise Error("There is nothing to undo.")
    return replace(journal, table=journal.past[-1].table, past=journal.past[:-1])


def _changed(journal: Journal, asked: Message) -> Journal:
    before, after = table_of(journal), table_of(journal)
    if asked.command == "start":
        label, after = "Start the game", commands.start(journal.game, asked.args)
    elif after is None:
        raise Error("Start a game first.")
    elif asked.command == "clear":
        label, after = "Clear the table", None
    else:
        label = commands.run(after, asked.command, asked.args)
    if after:
        after.names = tidy_names(after.names)
        if after.seat not in after.seats:
            raise Error(commands.NOT_THERE)
        if before:
            teaching.follow(before, after)
    past, undone, corrected = journal.past, journal.table, _counter(asked)
    if corrected and past and past[-1].corrected == corrected:
        past, undone = past[:-1], past[-1].table
    past = [*past, Past(label, undone, corrected)][-MOST_UNDOS:]
    return replace(journal, table=msgspec.to_builtins(after), past=past)


def _counter(asked: Message) -> str:
    if asked.command in ("correct", "count"):
        return repr(asked.args["path"])
    if asked.command in ("enter", "add_to_line"):
        return f"{asked.args['seat']} {asked.args['column']}"
    return f"setup {asked.args['seat']}" if asked.command == "count_in_setup" else ""


def _results(
    journal: Journal, before: Table[Any] | None, after: Table[Any] | None
) -> list[history.Entry]:
    was_finished = before and after and before.seed == after.seed and before.pad.finished
    if not after or not (after.pad.finished or was_finished):
        return journal.results
    others = [entry for entry in journal.results if entry.id != after.seed]
    return [*others, history.entry_of(after, journal.stamp + 1)][-MOST_RESULTS:]
