"""An owner's own cards: download the pack, upload it edited, and see every card drawn."""

from typing import Any

import msgspec

from ....companion.galleries import gallery
from ....companion.packs import read_pack
from ....companion.workbooks import pack_workbook, pack_zip
from ....engine import Error
from ....engine.packs import tables_of
from ....engine.start import convert
from ....games import Title, find_ruleset
from ....ui.page import LivePage
from ...store.choices import Choice, Stored
from ..page import Learner, Shown, link
from .tool import choice, faults_of, shown, uploaded


class OwnPack(Stored, frozen=True):
    pack: dict[str, Any] | None = None
    notes: tuple[str, ...] = ()


def _stored(learner: Learner, title: Title) -> Choice[OwnPack]:
    return choice(learner, title.package, "pack", OwnPack)


def own_pack(learner: Learner, title: Title) -> Any:
    """The pack that the learner uploaded, or None."""
    data = _stored(learner, title).get().pack
    return data and convert(data, find_ruleset(title.rulesets[0]).pack_type, "pack field")


class Cards:
    def __init__(self, learner: Learner, title: Title) -> None:
        self.learner, self.title = learner, title
        self.ruleset = find_ruleset(title.rulesets[0])
        self.stored = _stored(learner, title)
        self.faults: list[str] = []
        actions = {
            "upload": self._upload,
            "download": self._download,
            "remove": self._remove,
            "undo": self._undo,
        }
        self.page = LivePage("reference", "cards.js", self._draw, actions)
        self.gallery = LivePage(title.package, "gallery.js", lambda: gallery(self._pack()), {})
        self.page.hold(self.gallery)

    def _pack(self) -> Any:
        return own_pack(self.learner, self.title) or self.ruleset.practice_pack()

    def _draw(self) -> dict[str, Any]:
        pack = own_pack(self.learner, self.title)
        rows = [row for table in tables_of(pack).values() for row in table] if pack else []
        return {
            "name": pack and pack.name,
            "rows": len(rows),
            "own": sum(row.basis == "own" for row in rows),
            "faults": self.faults,
            "notes": self.stored.get().notes,
            "play": link(self.title, "play"),
            "undo": self.stored.last_change(),
        }

    def _upload(self, data: object) -> None:
        try:
            pack, notes = read_pack(self.ruleset, uploaded(data), self._pack())
        except Error as error:
            self.faults = faults_of(error)
            return
        self.stored.change("this upload", pack=msgspec.to_builtins(pack), notes=tuple(notes))
        self._changed()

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
        self.faults = []
        self.gallery.refresh()


def cards_page(learner: Learner, title: Title, _: list[str]) -> Shown:
    return shown(title, f"Your cards for {title.name}", Cards(learner, title).page)
