"""Setup checklists for a real box, and the picture of the table at each step."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypedDict

from msgspec import Struct

from ..engine import Error, Rule, listing, quoted
from ..engine.ruleset import Option
from ..engine.start import convert
from ..shelf import find_ruleset, title_of
from .parts import companion_of, needed


class Zone(NamedTuple):
    """A part of the table's picture."""

    title: str
    width: int  # in sixths of the table


class Piece(NamedTuple):
    zone: Zone
    icon: str
    name: str
    amount: int = 1  # 0 for as many as the box has


class SeatCount(NamedTuple):
    """A number that a step leaves each player with, and that the trackers go on from."""

    name: str  # it is stored
    label: str
    icon: str
    most: int
    read: Callable[[Any, int], int]  # a table and a seat
    write: Callable[[Any, int, int], None]


class Instruction(NamedTuple):
    text: str
    rule: Rule
    pieces: Sequence[Piece] = ()  # that it brings to the table
    looks: str = ""  # what the source says of how they look
    asks: SeatCount | None = None


class Checklist(NamedTuple):
    steps: list[Instruction]
    counts: dict[str, int]


class Seating(NamedTuple):
    ruleset: str
    players: int
    options: Any  # of the ruleset's `options_type`
    first: str  # the first player's name, if the group has given it


@dataclass(frozen=True)
class Setup:
    checklist: Callable[[Seating], Checklist]
    zones: Sequence[Zone]  # in reading order
    options: Sequence[str] = ()  # those that change the checklist
    players: range | None = None  # if a real table seats other numbers than ours does
    caveat: str = ""  # of the pictures, and of what the source shows


class PieceDrawn(Struct):
    icon: str
    name: str
    amount: int
    new: bool


class ZoneDrawn(Struct):
    title: str
    width: int
    pieces: list[PieceDrawn]


class CountDrawn(TypedDict):
    label: str
    icon: str
    most: int
    values: list[int]  # in turn order


class InstructionDrawn(TypedDict):
    text: str
    rule: Rule
    looks: str
    caveat: str
    zones: list[ZoneDrawn]  # the table once it is done
    count: CountDrawn | None


def setup_of(ruleset_id: str) -> Setup:
    title = title_of(find_ruleset(ruleset_id).id)
    return needed(companion_of(title).setup, title, "setup checklist")


def player_counts(ruleset_id: str) -> range:
    ruleset = find_ruleset(ruleset_id)
    setup = companion_of(title_of(ruleset.id)).setup
    return (setup and setup.players) or ruleset.players


def check_players(ruleset_id: str, players: object) -> None:
    ruleset, counts = find_ruleset(ruleset_id), player_counts(ruleset_id)
    if counts == ruleset.players:
        ruleset.check_players(players)
    elif type(players) is not int or players not in counts:
        given = players if type(players) is int else quoted(players)
        raise Error(f"{ruleset.title} is for {listing(counts, 'or')} players, not {given}.")


def setup_options(ruleset_id: str, players: int) -> list[Option]:
    """The options that change the checklist at this number of players."""
    offered, names = find_ruleset(ruleset_id).offered_options(), setup_of(ruleset_id).options
    return [option for option in offered if option.name in names and players in option.players]


def checklist(
    ruleset_id: str, players: int, options: Mapping[str, Any] | None = None, first: str = ""
) -> Checklist:
    ruleset, setup = find_ruleset(ruleset_id), setup_of(ruleset_id)
    check_players(ruleset.id, players)
    chosen = convert(options or {}, ruleset.options_type, "option")
    return setup.checklist(Seating(ruleset.id, players, chosen, first))


def instructions(
    ruleset_id: str, players: int, options: Mapping[str, Any], first: str = ""
) -> list[Instruction]:
    """None, if the game has no checklist."""
    has_one = companion_of(title_of(ruleset_id)).setup
    return checklist(ruleset_id, players, options, first).steps if has_one else []


def drawn(
    ruleset_id: str,
    steps: Sequence[Instruction],
    number: int,
    values: Callable[[SeatCount], list[int]],
) -> InstructionDrawn:
    setup, step = setup_of(ruleset_id), steps[number]
    used = {piece.zone for one in steps for piece in one.pieces}
    laid = [(piece, n == number) for n in range(number + 1) for piece in steps[n].pieces]
    zones = [
        ZoneDrawn(
            zone.title,
            zone.width,
            [
                PieceDrawn(one.icon, one.name, one.amount, new)
                for one, new in laid
                if one.zone == zone
            ],
        )
        for zone in setup.zones
        if zone in used
    ]
    return {
        "text": step.text,
        "rule": step.rule,
        "looks": step.looks,
        "caveat": setup.caveat,
        "zones": zones,
        "count": CountDrawn(
            label=count.label, icon=count.icon, most=count.most, values=values(count)
        )
        if (count := step.asks)
        else None,
    }
