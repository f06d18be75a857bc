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
from snowtutor.companion.live.kits import KITS
from snowtutor.companion.live.picture import picture
from snowtutor.companion.live.record import MOST_UNDOS, Stale, obey, open_record
from snowtutor.games import RULESET_IDS, find_ruleset
from tests.companion.live.sitting import Sitting

FIXTURE = Path(__file__).parents[2] / "fixtures" / "real-tables-v1.json"
WORDS = {
    "colour": ["blue", "green", "purple"],
    "why": ["guest", "vip", "promotion", "?"],
    "phase": ["main", "cleaning"],
    "kind": ["provision", "equipment", "skill"],
    "column": ["scrolls", "points", "empty_spaces", "buildings"],
    "name": ["Kit"],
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
    kit = KITS[table.record.game]
    if dice.random() < 0.3:
        path = dice.choice(list(leaves(table.record.table)))
        value = dice.choice([-1, 0, 1, 2, 3, 5, 99, True, None, "", "blue", "x"])
        return "correct", {"path": path, "value": value, "label": "By hand"}
    command = dice.choice([*kit.commands, *pad.COMMANDS, teaching.teach_play, teaching.choose])
    names = list(signature(command).parameters)[1:]
    return command.__name__, {n: dice.choice(WORDS.get(n, [0, 0, 1, 1, 2, 4])) for n in names}


def rules_named(shown):
    return set(re.findall(r'"((?:snowcrest|new-\w+|snow-planner|expedition)\.[\w.-]+)"', shown))


@pytest.mark.parametrize("ruleset", RULESET_IDS)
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
            assert open_record(json.loads(msgspec.json.encode(table.record))) == table.record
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


@pytest.mark.parametrize("game", KITS)
def test_every_answer_in_a_script_leads_to_a_question(game):
    table, script = Sitting(game), KITS[game].script
    for scene in (script.opening(table.table), *script.scenes.values()):
        assert scene.choices
        assert {choice.to for choice in scene.choices} <= {"", *script.scenes}


def test_the_pad_starts_from_the_trackers_and_refuses_the_impossible():
    table = Sitting("snowcrest")
    table.do("achieve", seat=1)
    table.do("enter", seat=0, column="buildings", value=7)
    with pytest.raises(Error, match="Buildings"):
        table.do("enter", seat=0, column="buildings", value=9)
    table.do("turn_to", step=4)
    assert [one["total"] for one in table.picture["pad"]["result"]["players"]] == [3, 2]


@pytest.mark.parametrize("game", KITS)
def test_a_version_1_table_opens_whole(game):
    stored = json.loads(FIXTURE.read_text("utf-8"))["records"][game]
    record = open_record(stored)
    assert picture(record)["table"] == stored["table"]
    assert picture(obey(record, {"stamp": record.stamp, "command": "undo"}))["table"]
    with pytest.raises(Error, match="newer Snowtutor"):
        open_record(stored | {"version": 2})
