"""A group with the box: from the checklist to the table, and from a sheet to the history."""

import pytest

from snowtutor.app.routes.page import Learner
from snowtutor.app.store.database import Database
from snowtutor.companion import setup
from snowtutor.companion.spreadsheets.grids import File
from snowtutor.shelf import find_ruleset
from tests.app.test_real_tables import DAY, HISTORY, Tab, games
from tests.app.test_reference import after, upload
from tests.companion.live.sitting import TRACKERS, Sitting

TEACH = "#/snowcrest/companion/teach"


@pytest.fixture
def learner(tmp_path):
    return Learner(Database(tmp_path / "snowtutor.db"), "0" * 32)


def tick(learner, address, which=slice(None), *first):
    steps = after(learner, address, *first)["steps"][which]
    return after(learner, address, *(("tick", {"name": s["text"], "on": True}) for s in steps))


def start(tab, seed=1):
    """As the form does."""
    carried = tab.data["carried"]
    names = ["Ada", "Bo", "Cy", "Di"][: carried["players"]]
    given = {name: carried[name] for name in ("ruleset", "options", "checklist")}
    tab.do("start", names=names, seed=seed, **given)
    assert tab.problems == []
    return tab


@pytest.mark.parametrize("game", TRACKERS)
def test_teaching_begins_with_how_the_game_is_won(game):
    lesson = Sitting(game).picture["lesson"]
    rules = [rule for rule in find_ruleset(game).rules if rule.id in lesson["rules"]]
    assert lesson["stage"] == "aim"
    assert rules and all(rule.basis != "practice" for rule in rules)
    if game == "new-challenge":
        assert [rule.title[:6] for rule in rules] == ["Test 1", "Test 2", "Test 3"]


@pytest.mark.parametrize(("players", "prize"), [(2, "2 scrolls"), (3, "1 scroll")])
def test_the_prize_is_told_before_the_first_bid(players, prize):
    table = Sitting("snowcrest", players)
    table.do("teach_play")
    table.choose("Activate a card", "Meditate")
    assert table.picture["lesson"]["rules"][0] == "snowcrest.meditation.unbeaten"
    assert table.answers["bidding"][0]["text"] == f"The prize is {prize}."


@pytest.mark.parametrize("ruleset", [*TRACKERS, "snowcrest-basic"])
def test_each_step_s_picture_keeps_what_was_laid_and_lights_what_is_new(ruleset):
    steps, laid = setup.checklist(ruleset, 4).steps, []
    for number, step in enumerate(steps):
        zones = setup.drawn(ruleset, steps, number, lambda _: [])["zones"]
        pieces = [piece for zone in zones for piece in zone.pieces]
        assert sorted(one.name for one in pieces if not one.new) == sorted(laid)
        assert sorted(one.name for one in pieces if one.new) == sorted(p.name for p in step.pieces)
        laid += [piece.name for piece in step.pieces]
    assert all(zone.pieces for zone in zones)


def test_setup_tells_what_the_source_says_of_the_real_pieces(learner):
    steps = after(learner, "snowcrest/setup")["steps"]
    looks = " ".join(step["looks"] for step in steps)
    for fact in ("white deck", "brown deck", "gold deck", "first-player token", "green helm"):
        assert fact in looks
    assert "prototype" in steps[0]["caveat"]


def test_a_finished_checklist_leads_to_the_first_turn_with_its_omens(learner):
    address = "snowcrest/setup/snowcrest-basic"
    last = len(after(learner, address)["steps"]) - 1
    omens = [("count", {"step": last, "seat": seat, "by": 1}) for seat in (2, 2, 0)]
    done = tick(learner, address, slice(None), ("players", 3), ("first", None), *omens)
    tab = Tab(learner, done["onward"])
    assert tab.data["carried"]["draw"] == done["first"] != ""
    table = start(tab).data["table"]
    assert (table["ruleset"], len(table["names"])) == ("snowcrest-basic", 3)
    assert [player["omen"] for player in table["play"]["players"]] == [-1, 0, -2]
    tab.do("next_step")
    assert tab.data["lesson"]["stage"] == "play"
    assert Tab(learner, done["onward"]).data["carried"] is None


def test_an_option_carries_on_and_only_the_steps_left_are_asked(learner):
    choices = ("players", 4), ("option", {"name": "snowman", "on": True})
    steps = tick(learner, "new-season/setup", slice(0, None, 2), *choices)["steps"]
    tab, asked = start(Tab(learner, "#/new-season/companion/teach")), []
    assert tab.data["table"]["play"]["snowman"] == 3
    tab.do("next_step")
    while tab.data["lesson"]["stage"] == "setup":
        asked.append(tab.data["lesson"]["instruction"]["text"])
        tab.do("next_step")
    assert asked == [step["text"] for step in steps[1::2]]


def test_a_checklist_serves_one_game_unless_its_start_is_undone(learner):
    tick(learner, "snowcrest/setup")
    tab = start(Tab(learner, TEACH))
    tab.do("undo")
    assert tab.data["carried"]["left"] == 0
    start(tab, seed=2).do("clear")
    assert tab.data["carried"] is Tab(learner, TEACH).data["carried"] is None


@pytest.mark.parametrize("players", [2, 3])
def test_a_checklist_never_replaces_a_game_and_can_finish_its_setup(learner, players):
    Tab(learner, TEACH).start(1, "Ada", "Bo").do("next_step")
    onward = tick(learner, "snowcrest/setup", slice(None), ("players", players))["onward"]
    tab = Tab(learner, onward)
    assert (tab.data["table"]["seed"], tab.data["carried"]["fits"]) == (1, players == 2)
    if players == 2:
        tab.do("carry_setup", checklist=tab.data["carried"]["checklist"])
        assert (tab.data["lesson"]["stage"], tab.data["carried"]) == ("play", None)


def test_skipping_setup_still_asks_for_the_omens_taken():
    table = Sitting("snowcrest")
    table.do("next_step")
    table.do("skip_setup")
    table.do("count_in_setup", seat=1, value=2)
    assert table.picture["lesson"]["instruction"]["count"]["values"] == [0, 2]
    table.do("next_step")
    assert [one["total"] for one in table.picture["pad"]["result"]["players"]] == [0, -2]


def test_a_scored_sheet_enters_the_history_once_however_often_it_is_added(learner):
    sheet = upload(File("s.csv", b"player,scrolls\nAda,9\nBo,4"))
    assert not after(learner, "snowcrest/sheet", sheet, ("keep", "soon"))["kept"]
    assert after(learner, "snowcrest/sheet", ("keep", DAY), sheet, ("keep", DAY))["kept"]
    assert games(learner) == [[("Ada", 9), ("Bo", 4)]]
    tab = Tab(learner, HISTORY)
    assert tab.data["games"][0]["day"] == DAY
    tab.send("shelve", {"id": tab.data["games"][0]["id"], "removed": True})
    assert not after(learner, "snowcrest/sheet")["kept"]
    assert after(learner, "snowcrest/sheet", ("keep", DAY))["kept"]


def test_a_kept_sheet_offers_itself_again_when_the_group_s_numbers_change(learner):
    address, sheet = "new-challenge/sheet", upload(File("s.csv", b"player,points\nA,60\nB,60"))
    gap = "gaps", {"column": "empty_spaces", "by": 1}
    assert not after(learner, address, sheet, ("keep", DAY), gap)["kept"]
    after(learner, address, ("keep", DAY))
    [game] = after(learner, "new-challenge/history")["games"]
    assert [player["won"] for player in game["outcome"]["players"]] == [False, False]
