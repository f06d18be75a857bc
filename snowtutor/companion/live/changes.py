"""What each recent change touched, and whether a tap that had not seen it still means the same."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

import msgspec
from msgspec import Struct

from ...engine import Error
from ...engine.taps import Tap
from . import teaching
from .table import Table

Path = tuple[str | int, ...]
# A number that changed or a list that grew; any other value that changed; a list that lost its
# order, so that places in it name other things.
Kind = Literal["counted", "set", "shifted"]

SETTERS = ("correct", "enter", "set_option")
_BY_HAND = (*SETTERS, "count", "add_to_line", "follow_trackers")
_ANSWERS = tuple(command.__name__ for command in teaching.COMMANDS)


class Stale(Error):
    def __init__(self, what: str = "The table had just changed") -> None:
        super().__init__(f"{what}, so that tap did nothing.")


class Change(Struct, frozen=True, omit_defaults=True):
    stamp: int  # the one that it gave the table
    tap: Tap
    command: str
    touched: list[tuple[Path, Kind]] = []
    of_turn: bool = False  # it names no player or place, so it is about whoever's turn it is
    passed_turn: bool = False
    moved_on: bool = False  # to another turn, or another part of this one
    new_question: bool = False


def change_between(
    before: Table[Any] | None,
    after: Table[Any] | None,
    stamp: int,
    tap: Tap,
    command: str,
    args: dict[str, Any],
) -> Change:
    if not (before and after and before.seed == after.seed):
        return Change(stamp, tap, command, [((), "shifted")])
    return Change(
        stamp,
        tap,
        command,
        list(differences(_facts(before), _facts(after))),
        of_turn=command not in _BY_HAND and "seat" not in args,
        passed_turn=_turn(before) != _turn(after),
        moved_on=teaching.moment(before) != teaching.moment(after),
        new_question=teaching.asked(before) != teaching.asked(after),
    )


def judge(change: Change, unseen: Sequence[Change]) -> None:
    """Refuse a change if one that its screen had not shown gives it another meaning."""
    for other in unseen:
        own = bool(change.tap.screen) and other.tap.screen == change.tap.screen
        if _follows_badly(change, other) if own else _crosses(change, other):
            where = "" if own else " on another screen"
            if change.of_turn and other.passed_turn:
                raise Stale(f"That turn had just been ended{where}")
            raise Stale(f"The table had just changed{where}")


def differences(old: Any, new: Any, path: Path = ()) -> Iterator[tuple[Path, Kind]]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from differences(old.get(key, ...), new.get(key, ...), (*path, key))
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) == len(new):
            for place, pair in enumerate(zip(old, new, strict=True)):
                yield from differences(pair[0], pair[1], (*path, place))
        else:
            yield path, "counted" if new[: len(old)] == old else "shifted"
    else:
        numbers = all(type(value) is int or value is ... for value in (old, new))
        yield path, "counted" if numbers else "set"


def _crosses(change: Change, other: Change) -> bool:
    """Another screen's change, of which the person knew nothing."""
    if change.command in ("undo", "clear"):
        return True
    moved = other.passed_turn or other.moved_on
    if change.of_turn and (moved or other.command == change.command):
        return True
    met = _kinds_met(change, other)
    if change.command in SETTERS:
        return bool(met)
    if change.command in _BY_HAND:
        return "shifted" in met
    return _misanswers(change, other) or bool(met - {"counted"})


def _follows_badly(change: Change, other: Change) -> bool:
    """The person's own earlier tap. They know of it, but may have tapped again for no answer."""
    again = other.command == change.command
    if change.command == "undo":
        return again
    met = _kinds_met(change, other)
    if "shifted" in met and change.command != "clear":
        return True
    if change.command in _BY_HAND or other.command in _BY_HAND:
        return change.command == "choose" and other.new_question
    if change.of_turn and (other.passed_turn or (again and other.moved_on)):
        return True
    return _misanswers(change, other) or (again and "set" in met)


def _misanswers(change: Change, other: Change) -> bool:
    return change.command in _ANSWERS and other.new_question


def _kinds_met(change: Change, other: Change) -> set[Kind]:
    """How the other changed what this one touches, or anything that holds it."""
    return {
        kind
        for theirs, kind in other.touched
        for ours, _ in change.touched
        if ours == theirs or (kind != "counted" and ours[: len(theirs)] == theirs)
    }


def _turn(table: Table[Any]) -> tuple[int, int, bool]:
    return table.round, table.seat, table.over


def _facts(table: Table[Any]) -> dict[str, Any]:
    """Without what merely follows from a change."""
    data: dict[str, Any] = msgspec.to_builtins(table)
    del data["news"], data["teaching"], data["pad"]["step"]
    return data
