"""What holds for every table: undo, stale taps, teaching, bad input and the stored form."""

import json
import random
import re
from inspect import signature
from pathlib import Path

import msgspec
import pytest

from snowtutor import Error, IllegalMove
from snowtutor.companion.live import pad, teaching
from snowtutor.companion.live.changes import Stale
from snowtutor.companion.live.history import open_outcome
from snowtutor.companion.live.journal import MOST_UNDOS, obey, open_journal
from snowtutor.companion.live.picture import picture
from snowtutor.games.snowcrest.rules.rules import OUTBIDDERS_PAY
from snowtutor.shelf import find_ruleset, ruleset_ids
from tests.companion.live.sitting import TRACKERS, Sitting

FIXTURE = Path(__file__).parents[2] / "fixtures" / "real-tables-v1.json"
WORDS = {
    "colour": ["blue", "green", "purple"],
    "why": ["guest", "vip", "promotion", "?"],
    "phase": ["main", "cleaning"],
    "kind": ["provision", "equipment", "skill"],
    "column": ["scrolls", "points", "empty_spaces", "buildings"],
    "name": ["Kit"],
    "day": ["2026-01-31", "soon"],
    "seats": [[0], [1, 0], [3]],
    "single_use": [True, False],
}


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from leaves(data[key], (*path, key))
    else:
        yield list(path)


def any_message(table, dice):
    kit = TRACKERS[table.record.game]
    if dice.random() < 0.3:
        path = dice.choice(list(leaves(table.record.table)))
        value = dice.choice([-1, 0, 1, 2, 3, 5, 99, True, None, "", "blue", "x"])
        return "correct", {"path": path, "value": value, "label": "By hand"}
    scoring = pad.COMMANDS if kit.pad else [pad.enter]
    command = dice.choice([*kit.commands, *scoring, *teaching.COMMANDS[1:]])
    names = list(signature(command).parameters)[1:]
    return command.__name__, {n: dice.choice(WORDS.get(n, [0, 0, 1, 1, 2, 4])) for n in names}


def rules_named(shown):
    return set(re.findall(r'"((?:snowcrest|new-\w+|snow-planner|expedition)\.[\w.-]+)"', shown))


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_any_command_is_obeyed_or_refused_and_each_answer_has_a_rule_of_this_game(ruleset):
    table, dice = Sitting(ruleset, 3), random.Random(1)
    own, obeyed = {rule.id for rule in find_ruleset(ruleset).rules}, 0
    for _ in range(300):
        before = table.record
        stored = msgspec.json.encode(before)
        command, args = any_message(table, dice)
        try:
            table.do(command, **args)
        except IllegalMove as refusal:
            assert refusal.rule.id in own
        except Error:
            pass
        else:
            obeyed += 1
            shown = table.picture
            assert rules_named(json.dumps([shown["table"], shown["answers"]])) <= own
            assert open_journal(json.loads(msgspec.json.encode(table.record))) == table.record
        assert msgspec.json.encode(before) == stored
    assert obeyed > 80
    assert len(table.record.past) == MOST_UNDOS


def test_undo_is_labelled_and_taps_on_one_counter_share_it():
    table = Sitting("snowcrest")
    start = table.table
    table.do("take_juniper", seat=1, amount=2)
    for pool in (19, 18, 17):
        table.set("play pool", pool)
    table.do("clear")
    for label in ("Clear the table", "play pool", "Bo takes 2 juniper"):
        assert table.picture["undo"] == label
        table.do("undo")
    assert table.table == start


def test_a_stale_tap_changes_nothing_even_after_an_undo():
    table = Sitting("snowcrest")
    message = {"stamp": table.record.stamp, "command": "end_turn"}
    table.do("end_turn")
    table.do("undo")
    with pytest.raises(Stale):
        obey(table.record, message)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("play pool", -1, ">= 0"),
        ("play pool", "many", "cannot be entered"),
        ("seat", 2, "not on this table"),
        ("ruleset", "expedition", "not on this table"),
        ("play players", 1, "not on this table"),
        ("names 0 0", "x", "not on this table"),
        ("names 1", " ada ", "Two players are called"),
        ("names 1", " ", "needs a name"),
        ("names 1", "\ud800", "cannot be shown"),
    ],
)
def test_an_impossible_correction_is_refused(path, value, message):
    with pytest.raises(Error, match=message):
        Sitting("snowcrest").set(path, value)


def test_teaching_goes_through_setup_and_gives_each_rule_once():
    table = Sitting("snowcrest")
    table.do("next_step")
    for _ in range(table.picture["lesson"]["steps"]):
        assert table.picture["lesson"]["stage"] == "setup"
        table.do("next_step")
    given = []
    for turn in range(8):
        lesson = table.picture["lesson"]
        assert ["Ada", "Bo"][turn % 2] in lesson["ask"]
        assert not lesson["ready"]
        for label in ("Activate a card", "Draw cards", "Done", "Next player"):
            given += [(rule, turn) for rule in table.picture["lesson"]["rules"]]
            table.choose(label)
    assert len(dict(given)) == len(given)
    assert {("snowcrest.action.draw", 0), ("snowcrest.rest.forced", 2)} <= set(given)
    assert table.picture["lesson"]["ready"]


@pytest.mark.parametrize("game", TRACKERS)
def test_every_answer_in_a_script_leads_to_a_question(game):
    table, script = Sitting(game), TRACKERS[game].script
    for cue in (script.opening(table.table), *script.cues.values()):
        assert cue.responses
        assert {response.to for response in cue.responses} <= {"", *script.cues}


def test_the_pad_starts_from_the_trackers_and_refuses_the_impossible():
    table = Sitting("snowcrest")
    table.do("achieve", seat=1)
    table.do("enter", seat=0, column="buildings", value=7)
    with pytest.raises(Error, match="Buildings"):
        table.do("enter", seat=0, column="buildings", value=9)
    assert [one["total"] for one in table.picture["pad"]["result"]["players"]] == [3, 2]


@pytest.mark.parametrize("game", TRACKERS)
def test_a_table_in_play_can_change_each_of_its_options(game):
    players = max(find_ruleset(game).players)
    table = Sitting(game, players)
    table.set("round", 2)
    assert [option["name"] for option in table.picture["options"]] != []
    for option in table.picture["options"]:
        for value in option["values"]:
            table.do("set_option", name=option["name"], value=value)
            fresh = Sitting(game, players, **table.table.options)
            assert table.table.options[option["name"]] == value
            assert (table.play, table.table.round) == (fresh.play, 2)
        with pytest.raises(Error):
            table.do("set_option", name=option["name"], value="perhaps")


def test_a_house_rule_changed_in_play_holds_for_the_next_bid():
    table, rule = Sitting("snowcrest"), OUTBIDDERS_PAY
    table.set("play players 0 bid", 1)
    table.set("play players 1 bid", 2)
    assert table.picture["rules"][rule.id]["text"] == rule.text
    table.do("set_option", name="outbidders_pay", value=False)
    assert table.picture["rules"][rule.id]["text"] == rule.otherwise
    assert "only show their bells" in table.do("settle_bids")


def test_a_touched_pad_line_says_so_and_can_follow_the_trackers_again():
    table = Sitting("snowcrest")

    def line():
        [shown] = table.picture["pad"]["steps"][0]["sheets"][0]["lines"]
        return shown["value"], shown["overruled"]

    table.do("add_to_line", seat=0, column="scrolls", by=5)
    table.do("gain_scroll", seat=0)
    assert line() == (5, 1)
    table.do("follow_trackers", seat=0, column="scrolls")
    table.do("gain_scroll", seat=0)
    assert line() == (2, None)


def test_a_version_2_table_opens_whole():
    stored = json.loads(FIXTURE.with_name("real-tables-v2.json").read_text("utf-8"))
    record = open_journal(stored["record"])
    assert within(stored["record"], json.loads(msgspec.json.encode(record)))
    assert picture(record)["pad"]["result"]["winners"] == ["Bo"]
    outcome = open_outcome(json.dumps(stored["outcome"]))
    assert msgspec.to_builtins(outcome) == stored["outcome"]


def within(stored, now):
    """A table may have gained fields since it was stored."""
    if isinstance(stored, dict):
        return all(within(value, now[key]) for key, value in stored.items())
    if isinstance(stored, list):
        return all(within(*pair) for pair in zip(stored, now, strict=True))
    return stored == now


@pytest.mark.parametrize("game", TRACKERS)
def test_a_version_1_table_opens_whole(game):
    stored = json.loads(FIXTURE.read_text("utf-8"))["records"][game]
    record = open_journal(stored)
    assert within(stored["table"], msgspec.to_builtins(picture(record)["table"]))
    assert picture(obey(record, {"stamp": record.stamp, "command": "undo"}))["table"]
    with pytest.raises(Error, match="newer Snowtutor"):
        open_journal(stored | {"version": 3})
