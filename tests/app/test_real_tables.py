"""Real tables in the store and in a room, and the group's history."""

import json

import msgspec
import pytest

from snowtutor import Error
from snowtutor.app.pages import page_at
from snowtutor.app.pages.page import Learner
from snowtutor.app.rooms.companions import MOST_PHONES
from snowtutor.app.store.database import Database
from snowtutor.app.store.real_tables import RealTable
from snowtutor.companion.live import history
from tests.app.test_rooms import Person, School
from tests.companion.live.sitting import Sitting
from tests.companion.live.test_record import FIXTURE


@pytest.fixture
def learner(tmp_path):
    return Learner(Database(tmp_path / "snowtutor.db"), "0" * 32)


class Tab:
    def __init__(self, learner, address="#/snowcrest/companion/score"):
        self.page, self.problems = page_at(learner, address).widget, []
        self.page.tell = self.problems.append

    @property
    def data(self):
        return self.page.data["page"]

    def do(self, command, stamp=None, **args):
        message = {"stamp": stamp or self.data["stamp"], "command": command, "args": args}
        self.page.handle({"do": "change", "data": message})

    def score(self, seed, **scrolls):
        self.do("start", ruleset="snowcrest", names=list(scrolls), seed=seed)
        for seat, value in enumerate(scrolls.values()):
            self.do("enter", seat=seat, column="scrolls", value=value)
        self.do("turn_to", step=4)


def test_a_double_tap_and_a_stale_tab_change_nothing(learner):
    first = Tab(learner)
    first.do("start", ruleset="snowcrest", names=["Ada", "Bo", "Cy"], seed=1)
    second = Tab(learner)
    first.do("end_turn", stamp=1)
    first.do("end_turn", stamp=1)
    second.do("end_turn")
    assert [tab.data["table"]["seat"] for tab in (first, second, Tab(learner))] == [1, 1, 1]
    assert not first.problems
    assert "another screen" in second.problems[0]


def test_the_history_follows_the_pad_and_exports_names_as_text(learner):
    tab, stored = Tab(learner), RealTable(learner.database, learner.key, "snowcrest")
    tab.score(1, Ada=9, **{"=Bo": 4})
    tab.score(2, ada=2, **{"=Bo": 5})
    tab.do("enter", seat=0, column="scrolls", value=6)
    tab.score(3, Ada=1, Cy=2)
    tab.do("undo")
    rows = [msgspec.structs.astuple(row) for row in history.standings(stored.history())]
    assert rows == [("ada", 2, 2, 9, 7.5), ("=Bo", 2, 0, 5, 4.5)]
    lines = history.export(stored.history()).decode("utf-8-sig").splitlines()
    assert len(lines) == 5
    assert lines[2].endswith(",snowcrest,'=Bo,4,no")


def test_a_removed_game_can_be_put_back(learner):
    Tab(learner).score(1, Ada=9, Bo=4)
    tab = Tab(learner, "#/snowcrest/history")
    games = tab.data["games"]
    tab.page.handle({"do": "remove", "data": 1})
    assert tab.data["games"] == []
    tab.page.handle({"do": "restore", "data": 1})
    assert tab.data["games"] == games != []


def test_a_version_1_outcome_opens():
    outcome = msgspec.convert(json.loads(FIXTURE.read_text("utf-8"))["outcome"], history.Outcome)
    assert outcome.players == [history.Finish("Ada", 0, False), history.Finish("Bo", 2, True)]


def test_a_damaged_table_is_reported_and_kept(learner):
    Tab(learner).score(1, Ada=9, Bo=4)
    learner.database.read("UPDATE real_tables SET record = '{'")
    with pytest.raises(Error, match="damaged"):
        Tab(learner)
    assert learner.database.read("SELECT record FROM real_tables") == [("{",)]


def test_phones_share_one_table_by_its_code(tmp_path):
    school = School(tmp_path / "rooms.db")
    host, stranger = Person(school), Person(school)
    code = host.call("share_companion", record=Sitting("snowcrest", 3).record)
    guest = school.learner("Bo", code)
    tap = {"stamp": 1, "command": "end_turn"}
    guest.call("change_companion", code=code, message=tap)
    assert host.call("change_companion", code=code, message=tap)["stale"]
    rest = {"stamp": 2, "command": "rest", "args": {"seat": 1}}
    refused = host.call("change_companion", code=code, message=rest)["refused"]
    assert refused["rule"].id == "snowcrest.rest.forced"
    with pytest.raises(Error, match="not in this room"):
        stranger.call("change_companion", code=code, message=tap | {"stamp": 2})
    school.restart()
    assert host.call("companion", code=code)["record"]["table"]["seat"] == 1
    for person in (host, guest):
        person.call("leave_companion", code=code)
    with pytest.raises(Error, match="No class or table"):
        school.learner("Cy", code)


def test_a_shared_table_takes_only_so_many_phones(tmp_path):
    school = School(tmp_path / "rooms.db")
    code = Person(school).call("share_companion", record=Sitting("expedition").record)
    for number in range(MOST_PHONES - 1):
        school.learner(f"Phone {number}", code)
    with pytest.raises(Error, match="is full"):
        school.learner("One more", code)
