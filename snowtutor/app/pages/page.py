"""What every page is given, and what it gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...engine import Error
from ...games import Title
from ...ui.library import Linked
from ..rooms.client import Rooms
from ..store.database import Database
from ..store.evidence import Record
from ..store.games import StoredGame
from ..store.progress import Progress

HOME = ("All games", "#/")


class NotFound(Error):
    def __init__(self) -> None:
        super().__init__("There is no such page. The link may be old, or cut short.")


@dataclass(frozen=True)
class Learner:
    database: Database
    key: str
    site: str = ""  # the app's address, as this learner's browser sees it

    @property
    def rooms(self) -> Rooms:
        return Rooms(self.key)

    @property
    def progress(self) -> Progress:
        return Progress(self.database, self.key)

    @property
    def record(self) -> Record:
        return Record(self.database, self.key)

    def game(self, title: Title, slot: str) -> StoredGame:
        return StoredGame(self.database, self.key, f"{title.id}/{slot}")


@dataclass
class Shown:
    kind: str  # which module of widgets/app/ draws it
    heading: str
    data: dict[str, Any] = field(default_factory=dict)
    up: tuple[str, str] | None = None  # the label and address of the page above
    widget: Linked | None = None
    # The page's own commands. Each takes the browser's data, and may give an address to go to.
    actions: Mapping[str, Callable[[object], str | None]] = field(default_factory=dict)
    address: str | None = None  # its exact address, if the one asked for was short
    leads: bool = False  # a teacher's page, which no class calls them away from


def link(title: Title, *words: object) -> str:
    return "/".join(["#", title.id, *map(str, words)])


def above(title: Title) -> tuple[str, str]:
    return "Lessons and puzzles", link(title)
