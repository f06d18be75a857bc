"""Real tables in the store and in a room, and the group's history."""

import json
import secrets

import msgspec
import pytest

from snowtutor import Error
from snowtutor.app.rooms.companions import MOST_PHONES
from snowtutor.app.routes import page_at
from snowtutor.app.routes.page import Learner
from snowtutor.app.routes.real_table.sharing import collect_games
from snowtutor.app.store.database import Database
from snowtutor.app.store.real_tables import RealTable, later_table, merged_game, replaced_table
from snowtutor.companion.live import history
from snowtutor.companion.live.journal import open_journal
from tests.app.test_class_pages import Network
from tests.app.test_rooms import Person, School
from tests.companion.live.sitting import Sitting
from tests.companion.live.test_journal import FIXTURE

DAY = "2026-02-28"
HISTORY = "#/snowcrest/history"


@pytest.fixture
def learner(tmp_path):
    return Learner(Database(tmp_path / "snowtutor.db"), "0" * 32)


@pytest.fixture
def network(tmp_path, monkeypatch):
    return Network(tmp_path / "snowtutor.db", monkeypatch)


class Tab:
    def __init__(self, learner, address="#/snowcrest/companion/score"):
        self.learner, self.address, self.problems, self.sent = learner, address, [], []
        self.screen = secrets.token_hex(4)
        self.connect()

    def connect(self):
        self.page = page_at(self.learner, self.address).widget
        self.page.tell = self.problems.append

    @property
    def data(self):
        return self.page.data["page"]

    def send(self, action, data=None, after=None):
        made = len(self.sent)
        tap = {"screen": self.screen, "number": made + 1, "after": made if after is None else after}
        self.sent.append({"do": action, "data": data, "tap": tap})
        self.page.handle(self.sent[-1])

    def do(self, command, after=None, **args):
        seen = {"stamp": self.data["stamp"], "seed": (self.data["table"] or {}).get("seed")}
        self.send("change", seen | {"command": command, "args": args}, after)

    def start(self, seed, *names):
        self.do("start", ruleset="snowcrest", names=list(names), seed=seed)
        return self

    def score(self, seed, **scrolls):
        self.start(seed, *scrolls)
        for seat, value in enumerate(scrolls.values()):
            self.do("enter", seat=seat, column="scrolls", value=value)
        self.do("end_game", day=DAY)

    def guest(self, name="Bo"):
        self.send("share")
        code = self.data["room"]["code"]
        learner = Learner(self.learner.database, secrets.token_hex(16))
        learner.rooms.call("join", code=code, name=name)
        page_at(learner, f"#/companion/{code}").widget.close()
        return Tab(learner)


def games(learner):
    listed = Tab(learner, HISTORY).data["games"]
    return [[(one["name"], one["total"]) for one in game["outcome"]["players"]] for game in listed]


def gives_way(network):
    [room] = network.service.register.of_kind("companion")
    return room.state["finished"]


def row(learner, query):
    [found] = learner.database.read(f"{query} WHERE learner = ?", learner.key)
    return found


def test_a_phone_joins_the_teaching_while_that_lasts(learner, network):
    host = Tab(learner).start(1, "Ada", "Bo")
    guest, opened = host.guest(), []
    for command in ("end_turn", "teach_play", "hand_over", "undo"):
        shown = page_at(guest.learner, f"#/companion/{host.data['room']['code']}")
        opened.append(shown.address.split("/")[-1])
        shown.widget.close()
        host.do(command)
    assert opened == ["teach", "village", "teach", "village"]


def test_two_phones_that_end_one_turn_skip_none_and_the_second_is_told(learner, network):
    host = Tab(learner).start(1, "Ada", "Bo", "Cy")
    guest = host.guest()
    host.do("end_turn")
    guest.do("end_turn")
    assert [tab.data["table"]["seat"] for tab in (host, guest)] == [1, 1]
    assert not host.problems
    assert guest.problems == [
        "That turn had just been ended on another screen, so that tap did nothing."
    ]


def test_two_phones_fill_in_their_own_cells_at_the_same_moment(learner, network):
    host = Tab(learner).start(1, "Ada", "Bo")
    guest = host.guest()
    host.do("enter", seat=0, column="scrolls", value=5)
    guest.do("enter", seat=1, column="scrolls", value=8)
    network.deliver()
    assert [one["total"] for one in host.data["pad"]["result"]["players"]] == [5, 8]
    assert not host.problems + guest.problems


@pytest.mark.parametrize("shared", [False, True])
def test_taps_whose_answers_were_lost_count_once_in_a_new_kernel(learner, network, shared):
    tab = Tab(learner).start(1, "Ada", "Bo")
    if shared:
        tab.guest()
        network.restart()
    for _ in range(3):
        tab.do("gain_scroll", seat=0)
    tab.connect()
    for message in tab.sent[-3:]:
        tab.page.handle(message)
    assert tab.data["table"]["play"]["players"][0]["scrolls"] == 3
    assert (tab.page.data["answered"], tab.problems) == (len(tab.sent), [])


def test_a_refusal_stays_until_a_tap_that_was_made_after_seeing_it(learner, network):
    tab = Tab(learner).start(1, "Ada", "Bo").guest()
    tab.do("rest", seat=0)
    tab.do("gain_scroll", seat=0, after=0)
    assert tab.data["refusal"]["rule"]["id"] == "snowcrest.rest.forced"
    tab.do("gain_scroll", seat=0)
    assert tab.data["refusal"] is None


def test_a_game_enters_the_history_only_when_the_group_ends_it(learner):
    tab = Tab(learner).start(1, "Ada", "Bo")
    tab.do("gain_scroll", seat=1)
    tab.do("correct", path=["over"], value=True, label="Over")
    assert (tab.data["pad"]["result"]["winners"], games(learner)) == (["Bo"], [])
    tab.do("end_game", day=DAY)
    assert [game["day"] for game in Tab(learner, HISTORY).data["games"]] == [DAY]
    tab.do("correct", path=["over"], value=False, label="Over")
    assert games(learner) == []
    tab.do("undo")
    tab.do("clear")
    assert games(learner) == [[("Ada", 0), ("Bo", 1)]]


def test_the_history_follows_the_pad_and_exports_names_as_text(learner):
    tab, stored = Tab(learner), RealTable(learner.database, learner.key, "snowcrest")
    tab.score(1, **{"Émile": 9, "=Bo": 4})
    tab.score(2, **{"e\u0301mile": 2, "=Bo": 5})
    tab.do("enter", seat=0, column="scrolls", value=6)
    tab.score(3, Ada=1, Cy=2)
    tab.do("undo")
    rows = [msgspec.structs.astuple(row)[1:] for row in history.standings(stored.history())]
    assert rows == [(2, 2, 9, 7.5), (2, 0, 5, 4.5)]
    lines = history.export(stored.history()).decode("utf-8-sig").splitlines()
    assert len(lines) == 5
    assert lines[2].endswith(",snowcrest,'=Bo,4,no")


@pytest.mark.parametrize("shared", [False, True])
def test_a_removed_game_stays_removed_until_it_is_put_back(learner, network, shared):
    tab = Tab(learner)
    if shared:
        tab.guest()
    tab.score(1, Ada=9, Bo=4)
    Tab(learner, HISTORY).send("shelve", {"id": 1, "removed": True})
    Tab(learner).do("enter", seat=0, column="scrolls", value=8)
    assert games(learner) == []
    Tab(learner, HISTORY).send("shelve", {"id": 1, "removed": False})
    assert games(learner) == [[("Ada", 8), ("Bo", 4)]]


def correction(first="Ida", day="2025-03-09"):
    players = [{"name": first, "total": 3, "won": False}, {"name": "Bo", "total": 4, "won": True}]
    return {"id": 1, "day": day, "players": players}


def test_a_past_game_can_be_corrected_and_its_table_does_not_undo_that(learner):
    Tab(learner).score(1, Ada=9, Bo=4)
    tab = Tab(learner, HISTORY)
    tab.send("correct", correction("bo"))
    tab.send("correct", correction(day="2025-02-30"))
    assert (len(tab.problems), games(learner)) == (2, [[("Ada", 9), ("Bo", 4)]])
    tab.send("correct", correction())
    Tab(learner).do("enter", seat=0, column="scrolls", value=8)
    assert games(learner) == [[("Ida", 3), ("Bo", 4)]]
    assert (tab.data["games"][0]["day"], tab.data["players"][0]["name"]) == ("2025-03-09", "Bo")


def test_an_import_keeps_a_removal_and_a_correction_from_either_device(learner):
    query = "SELECT day, outcome FROM real_games"
    other = Learner(learner.database, "1" * 32)
    for device in (learner, other):
        Tab(device).score(1, Ada=9, Bo=4)
    Tab(learner, HISTORY).send("shelve", {"id": 1, "removed": True})
    Tab(other, HISTORY).send("correct", correction())
    here, there = row(learner, query), row(other, query)
    day, outcome = merged_game(here, there)
    assert merged_game(there, here) == (day, outcome)
    merged = history.open_outcome(outcome)
    assert (day, merged.removed, merged.players[0].name) == ("2025-03-09", True, "Ida")


def test_an_import_takes_the_later_table_and_asks_if_neither_is(learner):
    def text():
        return row(learner, "SELECT record FROM real_tables")[0]

    def table(text):
        return open_journal(json.loads(text)).table

    tab = Tab(learner).start(1, "Ada", "Bo")
    early = text()
    tab.do("gain_scroll", seat=0)
    late = text()
    assert later_table(late, early) == late
    assert table(later_table(early, late)) == table(late)
    other = msgspec.json.encode(Sitting("snowcrest", 3).record).decode()
    assert later_table(late, other) is None
    chosen = open_journal(json.loads(replaced_table(late, other)))
    assert (chosen.table, chosen.past[-1].table) == (table(other), table(late))
    tab.do("end_game", day=DAY)
    assert table(later_table(text(), other)) == table(other)


def test_a_host_on_another_page_gets_the_game_though_the_next_has_begun(learner, network):
    host = Tab(learner)
    guest = host.guest()
    host.page.close()
    guest.score(1, Ada=9, Bo=4)
    assert not gives_way(network)
    guest.do("clear")
    guest.start(2, "Cy", "Di")
    collect_games(learner)
    assert len(RealTable(learner.database, learner.key, "snowcrest").history()) == 1
    assert games(learner) == games(guest.learner) == [[("Ada", 9), ("Bo", 4)]]


def test_a_phone_that_stayed_on_is_asked_before_it_touches_another_game(learner, network):
    host = Tab(learner)
    guest = host.guest()
    host.score(1, Ada=9, Bo=4)
    host.do("clear")
    host.score(2, Cy=1, Di=2)
    assert Tab(guest.learner, "#/snowcrest/companion").data["room"]
    guest.connect()
    assert not guest.data["room"]["playing"]
    guest.do("clear")
    assert "Another game had begun" in guest.problems[0]
    assert games(guest.learner) == [[("Ada", 9), ("Bo", 4)]]
    guest.send("join")
    assert (guest.data["room"]["playing"], len(games(guest.learner))) == (True, 2)
    assert gives_way(network)
    guest.send("leave")
    assert (guest.data["room"], guest.data["table"]["names"]) == (None, ["Cy", "Di"])


def test_a_version_1_outcome_opens():
    outcome = history.open_outcome(json.dumps(json.loads(FIXTURE.read_text("utf-8"))["outcome"]))
    assert outcome.players == [history.Finish("Ada", 0, False), history.Finish("Bo", 2, True)]


@pytest.mark.parametrize("kept", [False, True])
def test_a_finished_version_1_table_corrects_its_entry_but_revives_none(learner, kept):
    stored = json.loads(FIXTURE.read_text("utf-8"))
    record = stored["records"]["snowcrest"]
    record["table"]["pad"]["finished"] = record["table"]["over"] = True
    key = (learner.key, "snowcrest")
    learner.database.read(
        "INSERT INTO real_tables VALUES (?, ?, ?, NULL)", *key, json.dumps(record)
    )
    if kept:
        entry = (record["table"]["seed"], DAY, json.dumps(stored["outcome"]))
        learner.database.read("INSERT INTO real_games VALUES (?, ?, ?, ?, ?)", *key, *entry)
    Tab(learner).do("correct", path=["names", 0], value="Ida", label="Name")
    listed = Tab(learner, HISTORY).data["games"]
    found = [(game["day"], game["outcome"]["players"][0]["name"]) for game in listed]
    assert found == [(DAY, "Ida")] * kept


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
