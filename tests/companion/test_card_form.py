"""One card at a time, and packs in the source's own words."""

import pytest

from snowtutor.app.routes import page_at
from snowtutor.app.routes.page import Learner, NotFound
from snowtutor.app.routes.reference.own_pack import own_pack
from snowtutor.app.store.database import Database
from snowtutor.companion.card_form import CardForm
from snowtutor.companion.galleries import gallery_of
from snowtutor.companion.spreadsheets.packs import read_pack
from snowtutor.engine.packs import tables_of
from snowtutor.shelf import find_ruleset, title_of
from tests.app.test_reference import after
from tests.companion.files import edited_pack

GAMES = ["snowcrest", "new-season", "expedition"]


@pytest.fixture
def learner(tmp_path):
    return Learner(Database(tmp_path / "snowtutor.db"), "0" * 32)


class Form:
    def __init__(self, learner, address):
        self.page, self.told = page_at(learner, address).widget, []
        self.page.tell = self.told.append
        self.cells = {one["column"]: one["value"] for one in self.page.data["page"]["fields"]}

    def send(self, action, **cells):
        self.cells |= cells
        self.page.handle({"do": action, "data": self.cells})
        return self.page.data["page"]["faults"]

    @property
    def face(self):
        [(_, _, [face])] = self.page.child.data["page"]
        return face


@pytest.mark.parametrize("game", GAMES)
def test_each_kind_of_card_opens_as_it_is_and_a_new_one_is_drawn_at_once(game):
    ruleset = find_ruleset(game)
    pack = ruleset.practice_pack()
    for kind in gallery_of(title_of(game)).kinds:
        rows = getattr(pack, kind.table)
        for index in (0, len(rows) - 1, None):
            form = CardForm(ruleset, pack, kind, index)
            draft = form.draft({field["column"]: field["value"] for field in form.fields})
            if (kind.table, index) == ("vips", None):
                assert draft.faults == {
                    "": "With this card, the pack needs one row of each colour."
                }
                continue
            assert draft.faults == {}
            assert form.racks(draft)
            assert draft.row.basis == "own" if index is None else draft.row == rows[index]


def test_a_new_card_is_drawn_as_it_is_typed_and_stored_only_when_saved(learner):
    form = Form(learner, "snowcrest/cards/villagers/new")
    assert form.send("draft", name="Yak Keeper", cost="4") == {}
    assert (form.face["name"], form.face["cost"], form.face["basis"]) == ("Yak Keeper", 4, "own")
    assert 'Did you mean "gain 2 barley"?' in form.send("save", left="gain 2 barly")["left"]
    assert form.told[0].startswith("The card was not saved.")
    assert own_pack(learner, title_of("snowcrest")) is None
    assert form.send("save", left="gain 2 prayer bells") == {}
    [action] = own_pack(learner, title_of("snowcrest")).cards["yak-keeper"].actions
    assert action.text == "Gain 2 bells"
    data = after(learner, "snowcrest/cards")
    assert (data["own"], data["undo"]["label"]) == (1, "saving Yak Keeper")


def test_a_changed_card_keeps_its_id_and_a_stale_form_changes_nothing(learner):
    first, second = (Form(learner, "expedition/cards/cards/1") for _ in range(2))
    first.send("save", name="Salt Cod")
    second.send("save", name="Other")
    card = own_pack(learner, title_of("expedition")).cards[0]
    assert (card.id, card.name) == (
        find_ruleset("expedition").practice_pack().cards[0].id,
        "Salt Cod",
    )
    assert "changed since you opened it" in second.told[0]


@pytest.mark.parametrize(
    ("game", "table"),
    [("snowcrest", "villagers"), ("new-challenge", "guests"), ("expedition", "events")],
)
def test_a_deleted_card_takes_its_parts_along_and_undo_brings_it_back(learner, game, table):
    title, ours = title_of(game), find_ruleset(game).practice_pack()
    Form(learner, f"{game}/cards/{table}/new").send("save", name="Yak")
    with_it = tables_of(own_pack(learner, title))
    first, stale = (Form(learner, f"{game}/cards/{table}/{len(with_it[table])}") for _ in range(2))
    first.send("delete")
    stale.send("delete")
    assert (first.told, len(stale.told)) == ([], 1)
    assert tables_of(own_pack(learner, title)) == tables_of(ours)
    undo = after(learner, f"{game}/cards")["undo"]
    assert undo["label"] == "deleting Yak"
    page_at(learner, f"{game}/cards").widget.handle({"do": "undo", "data": undo["id"]})
    assert tables_of(own_pack(learner, title)) == with_it


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("snowcrest/cards/villagers/1", "Without it, the pack needs 4 starter"),
        ("snowcrest/cards/villagers/new", "nothing to delete"),
        ("new-season/cards/vips/1", "Without it, the pack needs one row of each colour."),
    ],
)
def test_a_card_that_the_pack_needs_is_not_deleted(learner, address, why):
    form = Form(learner, address)
    form.send("delete")
    assert why in form.told[0]
    assert learner.database.read("SELECT * FROM choices") == []


def test_a_card_that_another_names_is_not_deleted(learner):
    cards = [card.id for card in find_ruleset("expedition").practice_pack().cards]
    form = Form(learner, f"expedition/cards/cards/{cards.index('rope') + 1}")
    form.send("delete")
    assert form.told[0].startswith("Rope was not deleted. That does not fit ")


@pytest.mark.parametrize(
    ("cells", "column", "fault"),
    [
        ({"name": " "}, "name", "write a name"),
        ({"name": "Herder"}, "name", "Another card is called"),
        ({"cost": "many"}, "cost", "not a plain whole number"),
        ({"group": "own"}, "", "needs 9 own cards, and has 10"),
        ({"left": "gain 99 juniper"}, "", "the limit is 30"),
    ],
)
def test_a_card_that_cannot_be_played_is_refused_at_its_field(learner, cells, column, fault):
    assert fault in Form(learner, "snowcrest/cards/villagers/new").send("save", **cells)[column]
    assert learner.database.read("SELECT * FROM choices") == []


@pytest.mark.parametrize("words", ["villagers", "villagers/0", "villagers/999", "name/1"])
def test_there_is_no_form_for_a_card_that_is_not_there(learner, words):
    with pytest.raises(NotFound):
        page_at(learner, f"snowcrest/cards/{words}")


@pytest.mark.parametrize(
    ("game", "cells"),
    [
        (
            "snowcrest",
            [
                ("villagers", 8, "corner", "2 Prayer Bells", "2 bells"),
                (
                    "villagers",
                    8,
                    "left",
                    "spend 1 offering bowl, veneration",
                    "pay 1 bowl, venerate",
                ),
                (
                    "villagers",
                    8,
                    "right",
                    "gain 1 bell per Forge, draw 2 cards",
                    "gain 1 bell per forge, draw 2",
                ),
                ("villagers", 9, "left", "construct a building of your choice", "build any"),
                (
                    "villagers",
                    9,
                    "right",
                    "gain 2 barley tokens, gain 1 Omen",
                    "gain 2 barley, omen 1",
                ),
                ("villagers", 16, "group", "White", "common"),
                (
                    "forest",
                    2,
                    "curse",
                    "1 card from hand, 1 resource of your choice",
                    "1 hand card, 1 resource",
                ),
                ("guardians", 2, "curse", "1 face-up card from the village", "1 village card"),
            ],
        ),
        (
            "new-season",
            [
                ("projects", 2, "cost", "2 Event cards", "2 events"),
                ("projects", 2, "reward", "1 Window movement", "1 window move"),
                ("projects", 3, "reward", "1 Score Track step", "1 track step"),
                ("rounds", 4, "kind", "Low Season", "low"),
            ],
        ),
        (
            "expedition",
            [
                ("cards", 2, "effect", "Action Points +2, Supply +1", "ap +2, supplies +1"),
                ("cards", 3, "passive", "Cliffs -1, Scouting -1", "hills -1, scout -1"),
            ],
        ),
    ],
)
def test_a_pack_in_the_source_s_words_is_the_same_pack(game, cells):
    def faces(which):
        file = edited_pack(game, *((*cell[:3], cell[which]) for cell in cells))
        return gallery_of(title_of(game)).racks(read_pack(find_ruleset(game), [file]).pack)

    assert faces(3) == faces(4)
