"""What every page is given, and what it gives back."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ...engine import Error
from ...engine.saves import Save
from ...engine.start import convert
from ...shelf import Title
from ...widgets.library import Linked
from ..rooms.client import Rooms
from ..store.database import Database
from ..store.device import Device
from ..store.evidence import EvidenceLog
from ..store.games import StoredGame
from ..store.kept_games import KeptGames
from ..store.progress import Progress

HOME = ("All games", "#/")
AGAIN = "again"  # ends an address that starts a finished guided game, or a lost try, afresh


class NotFound(Error):
    def __init__(self, why: str = "The link may be old, or cut short.") -> None:
        super().__init__(f"There is no such page. {why}")


@dataclass(frozen=True)
class Learner:
    database: Database
    key: str
    site: str = ""  # the app's address, as this learner's browser sees it
    device: Device | None = None  # None where progress follows an account
    packs: Mapping[str, Any] = field(default_factory=dict)  # a published site's, by package

    @property
    def rooms(self) -> Rooms:
        return Rooms(self.key)

    @property
    def progress(self) -> Progress:
        return Progress(self.database, self.key)

    @property
    def record(self) -> EvidenceLog:
        return EvidenceLog(self.database, self.key)

    def game(self, title: Title, slot: str) -> StoredGame:
        return StoredGame(self.database, self.key, f"{title.id}/{slot}")

    def kept_games(self, title: Title) -> KeptGames:
        """An account's shared games wait in the room service's database until they are fetched."""
        kept, rooms = KeptGames(self.database, self.key, title.id), self.rooms
        with suppress(Error):  # they are fetched another time
            for one in [] if self.device else rooms.call("finished_games", title=title.id):
                kept.put(one["slot"], convert(one["save"], Save, "game"), one["seats"], one["at"])
                rooms.call("fetched", title=title.id, slot=one["slot"])
        return kept


@dataclass
class Shown:
    kind: str  # which module of widgets/app/ draws it
    heading: str
    data: Mapping[str, Any] = field(default_factory=dict)  # see shapes.ShellPages
    up: tuple[str, str] | None = None  # the label and address of the page above
    widget: Linked | None = None
    # The page's own commands. Each takes the browser's data, and may give an address to go to.
    actions: Mapping[str, Callable[[object], str | None]] = field(default_factory=dict)
    address: str | None = None  # its exact address, if the one asked for was short
    leads: bool = False  # a teacher's page, which no class calls them away from
    notes: str = ""  # a speaker's, as HTML: only the presenter's page is sent them


def link(title: Title, *words: object) -> str:
    return "/".join(["#", title.id, *map(str, words)])


def above(title: Title) -> tuple[str, str]:
    return "Lessons and puzzles" if title.tutorials or title.scenarios else title.name, link(title)
