"""One card of an owner's pack, in a form that draws it as it is filled in."""

from typing import Annotated, TypedDict

import msgspec

from ....companion.card_form import CardForm, Draft, FieldDrawn
from ....companion.galleries import Rack, gallery_of
from ....companion.parts import needed
from ....companion.spreadsheets.packs import unplayable
from ....engine import Error
from ....shelf import Title, find_ruleset
from ....widgets.page import LivePage
from ..page import Learner, NotFound, Shown, link
from .own_pack import pack_shown, store_pack
from .tool import sent

Cells = dict[str, Annotated[str, msgspec.Meta(max_length=2000)]]


class CardDrawn(TypedDict):
    fields: list[FieldDrawn]
    faults: dict[str, str]  # by column; "" for the whole card
    back: str
    stored: bool  # so that it can be deleted


class CardPage:
    def __init__(self, learner: Learner, title: Title, table: str, place: str) -> None:
        self.learner, self.title, self.ruleset = learner, title, find_ruleset(title.rulesets[0])
        kind = next((one for one in gallery_of(title).kinds if one.table == table), None)
        rows = getattr(pack_shown(learner, title), table) if kind else ()
        places = {"new": None} | {str(index + 1): index for index in range(len(rows))}
        if kind is None or place not in places:
            raise NotFound
        self.kind, self.index = kind, places[place]
        self.before = None if self.index is None else rows[self.index]
        self.fields = self._form().fields
        self.faults: dict[str, str] = {}
        self.racks: list[Rack] = []  # the last drawing that the cells allowed
        folder = needed(title.widgets, title, "widgets")
        self.drawing = LivePage(folder, "gallery.js", lambda: self.racks, {})
        self._draft({field["column"]: field["value"] for field in self.fields})
        actions = {"draft": self._draft, "save": self._save, "delete": self._delete}
        self.page = LivePage("reference", "card.js", self._draw, actions)
        self.page.hold(self.drawing)

    def _form(self) -> CardForm:
        """On the pack as it is stored, which another tab may have changed."""
        pack = pack_shown(self.learner, self.title)
        rows = getattr(pack, self.kind.table)
        if self.index is not None and self.before not in rows[self.index : self.index + 1]:
            raise Error("This card has been changed since you opened it. Open it again.")
        return CardForm(self.ruleset, pack, self.kind, self.index)

    def _draw(self) -> CardDrawn:
        return {
            "fields": self.fields,
            "faults": self.faults,
            "back": link(self.title, "cards"),
            "stored": self.before is not None,
        }

    def _draft(self, data: object) -> Draft:
        form = self._form()
        draft = form.draft(sent(data, Cells))
        self.faults = draft.faults
        if draft.pack:
            self.racks = form.racks(draft)
            self.drawing.refresh()
        return draft

    def _save(self, data: object) -> None:
        pack, row, faults = self._draft(data)
        if faults:
            raise Error(f"The card was not saved. {next(iter(faults.values()))}")
        if row != self.before:
            notes = unplayable(self.ruleset, pack)
            store_pack(self.learner, self.title, f"saving {row.name}", pack, notes)
        self.page.go(link(self.title, "cards"))

    def _delete(self, _: object) -> None:
        if self.before is None:
            raise Error("This card has not been saved, so there is nothing to delete.")
        pack, name = self._form().without(), self.before.name
        try:
            notes = unplayable(self.ruleset, pack)
        except Error as fault:
            raise Error(f"{name} was not deleted. {fault}") from None
        store_pack(self.learner, self.title, f"deleting {name}", pack, notes)
        self.page.go(link(self.title, "cards"))


def card_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    if len(words) != 2:
        raise NotFound
    card = CardPage(learner, title, *words)
    up = "Your cards", link(title, "cards")
    return Shown("reference", card.kind.title, up=up, widget=card.page)


JS_TYPES = {"reference/types": [CardDrawn]}
