"""Which pages a title has. Both the addresses and the links to them ask here."""

from collections.abc import Callable

from ...shelf import Title
from ...tutor.notebooks import Kind, notebooks
from ...tutor.parts import teaching_of
from .page import link

# The notebooks behind the second word of an address.
SHELVES: dict[str, Kind] = {"lessons": "tutorials", "puzzles": "scenarios", "demos": "demos"}


def _can_practise(title: Title) -> object:
    return any(notebooks("tutorials", one.id) or teaching_of(one).drills for one in title.family())


# By the second word of an address. The companion's pages look to their own parts.
_NEEDS: dict[str, Callable[[Title], object]] = {
    "ready": lambda title: teaching_of(title).drills,
    "mined": lambda title: teaching_of(title).mining,
    "editor": lambda title: teaching_of(title).editing,
    "position": lambda title: teaching_of(title).editing,
    "know": _can_practise,
    "practise": _can_practise,
}


def has_page(title: Title, word: str) -> bool:
    return word not in _NEEDS or bool(_NEEDS[word](title))


def offer(title: Title, word: str) -> str | None:
    """The page's address, if the title has that page."""
    return link(title, word) if has_page(title, word) else None
