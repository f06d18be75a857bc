"""Every card of a pack, as the faces that the game's own gallery.js draws."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..shelf import Title
from .parts import companion_of, needed


class Rack(NamedTuple):
    title: str
    look: str  # how gallery.js draws its cards
    faces: Sequence[Mapping[str, Any]]  # each has a `name` and a `basis`


class CardKind(NamedTuple):
    """A table of the pack whose rows the card form enters one at a time."""

    table: str
    title: str  # of one row
    blank: Mapping[str, str]  # the cells with which a new one starts


class Caption(NamedTuple):
    """How the card form asks for a column."""

    label: str
    hint: str = ""
    menu: Callable[[Any], Mapping[str, str]] | None = None  # of a pack: each value's name


@dataclass(frozen=True)
class Gallery:
    racks: Callable[[Any], list[Rack]]  # of a pack
    guide: Sequence[str]  # the words that a pack's cells may use
    word_lists: Sequence[str] = ()  # the columns whose words are parted by spaces
    synonyms: Mapping[str, str] = field(default_factory=dict)  # for a menu's words: the source's
    kinds: Sequence[CardKind] = ()
    captions: Mapping[str, Caption] = field(default_factory=dict)  # by "column" or "table.column"
    # Of a pack, a table and a row: the name of the face that shows it, and its name in a list.
    names: Callable[[Any, str, Any], tuple[str, str]] = lambda pack, table, row: (row.name,) * 2
    # Of a table and its new row: the rows, by table, without which the pack would not take it.
    brings: Callable[[str, Any], Mapping[str, Any]] = lambda table, row: {}
    # Of a pack, a table and a row: the rows, by table, that are deleted with it.
    parts: Callable[[Any, str, Any], Mapping[str, Sequence[Any]]] = lambda pack, table, row: {}


def gallery_of(title: Title) -> Gallery:
    return needed(companion_of(title).gallery, title, "cards that an owner can enter")
