"""An owner's own cards: download the pack, upload it edited, and see every card drawn."""

from typing import Any, TypedDict

from ....companion.galleries import gallery_of
from ....companion.parts import companion_of, needed
from ....companion.spreadsheets.grids import File
from ....companion.spreadsheets.packs import read_upload
from ....companion.spreadsheets.workbooks import pack_workbook, pack_zip
from ....engine.packs import tables_of
from ....shelf import Title, find_ruleset
from ....widgets.page import LivePage
from ...store.choices import LastChange
from ..page import Learner, Shown, link
from .card import card_page
from .own_pack import own_pack, pack_shown, store_pack, stored_pack
from .tool import require, shown
from .uploads import UploadDrawn, Uploads


class CardList(TypedDict):
    title: str
    cards: list[tuple[str, str]]  # each form's address, and its name


class CardsDrawn(UploadDrawn):
    lists: list[CardList]
    name: str | None
    rows: int
    own: int
    notes: list[str]
    play: str
    undo: LastChange | None


class Cards:
    def __init__(self, learner: Learner, title: Title) -> None:
        racks, folder = gallery_of(title).racks, needed(title.widgets, title, "widgets")
        self.learner, self.title = learner, title
        self.ruleset = find_ruleset(title.rulesets[0])
        self.stored = stored_pack(learner, title)
        self.uploads = Uploads(self._read)
        actions = {
            **self.uploads.actions,
            "download": self._download,
            "remove": self._remove,
            "undo": self._undo,
        }
        self.page = LivePage("reference", "cards.js", self._draw, actions)
        self.gallery = LivePage(folder, "gallery.js", lambda: racks(self._pack()), {})
        self.page.hold(self.gallery)

    def _pack(self) -> Any:
        return pack_shown(self.learner, self.title)

    def _draw(self) -> CardsDrawn:
        pack = own_pack(self.learner, self.title) if self.stored.get().pack else None
        rows = [row for table in tables_of(pack).values() for row in table] if pack else []
        return {
            "lists": self._lists(),
            "name": pack and pack.name,
            "rows": len(rows),
            "own": sum(row.basis == "own" for row in rows),
            **self.uploads.drawn(),
            "notes": list(self.stored.get().notes),
            "play": link(self.title, "play"),
            "undo": self.stored.last_change(),
        }

    def _lists(self) -> list[CardList]:
        gallery, pack = gallery_of(self.title), self._pack()
        lists: list[CardList] = []
        for kind in gallery.kinds:
            names = [gallery.names(pack, kind.table, row)[1] for row in getattr(pack, kind.table)]
            named = [("new", f"Add a new {kind.title}"), *enumerate(names, 1)]
            cards = [(link(self.title, "cards", kind.table, at), name) for at, name in named]
            lists.append({"title": kind.title, "cards": cards})
        return lists

    def _read(self, files: list[File]) -> None:
        pack, notes = read_upload(self.ruleset, files, self._pack())
        store_pack(self.learner, self.title, "this upload", pack, notes)
        self.gallery.refresh()

    def _download(self, form: object) -> None:
        ending, write = ("zip", pack_zip) if form == "csv" else ("xlsx", pack_workbook)
        name = f"{self.title.package.replace('_', '-')}-cards.{ending}"
        self.page.offer(name, write(self.ruleset, self._pack()))

    def _remove(self, _: object) -> None:
        self.stored.change("removing your pack", pack=None, notes=())
        self._changed()

    def _undo(self, change: object) -> None:
        self.stored.undo(change)
        self._changed()

    def _changed(self) -> None:
        self.uploads.forget()
        self.gallery.refresh()


def cards_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    require(companion_of(title).gallery, title, "cards that an owner can enter")
    if words:
        return card_page(learner, title, words)
    return shown(title, f"Your cards for {title.name}", Cards(learner, title).page)


JS_TYPES = {"reference/types": [CardsDrawn]}
