"""Taps that were made before the last change showed: which count, and which are turned down."""

import pytest

from snowtutor import Error
from snowtutor.companion.live.changes import Stale
from snowtutor.companion.live.journal import MOST_CHANGES, obey, seed_of
from snowtutor.engine.taps import Tap
from tests.companion.live.sitting import TRACKERS, Sitting

OWN, OTHER = "aa", "ab"  # the screens of two taps


def cross(table, screens, *taps):
    """Every tap is made on the table as it is now."""
    seen = {"stamp": table.record.stamp, "seed": seed_of(table.record)}
    for number, (screen, (command, args)) in enumerate(zip(screens, taps, strict=True), 1):
        message = seen | {"command": command, "args": args}
        table.record = obey(table.record, message, Tap(screen, number))


def typed(path, value):
    return "correct", {"path": path, "value": value, "label": "By hand"}


def stepped(path, by=1):
    return "count", {"path": path, "by": by, "label": "Pool", "least": 0, "most": 99}


SCROLL, END = ("gain_scroll", {"seat": 0}), ("end_turn", {})
FLIP, UNDO = ("flip", {"seat": 0, "space": 0}), ("undo", {})
POOL, BID = ["play", "pool"], ["play", "players", 0, "bid"]
CELL = {"seat": 0, "column": "gold"}
DISCARD = ("discard_event", {"event": 0})
START = ("start", {"ruleset": "snowcrest", "names": ["Cy", "Di"], "seed": 8})

ADD_UP = [
    *[("snowcrest", screens, SCROLL, SCROLL) for screens in (OWN, OTHER)],
    ("snowcrest", OTHER, END, SCROLL),
    ("snowcrest", OTHER, SCROLL, END),
    ("snowcrest", OTHER, FLIP, ("flip", {"seat": 0, "space": 2})),
    ("snowcrest", OTHER, stepped(POOL), stepped(POOL)),
    ("snowcrest", OTHER, typed(POOL, 5), stepped(POOL)),
    ("snowcrest", OTHER, *[("add_to_line", CELL | {"by": 1})] * 2),
    ("snowcrest", OTHER, typed(POOL, 5), typed(BID, 2)),
    ("snowcrest", OTHER, typed(POOL, 5), typed(POOL, 5)),
    ("snowcrest", OWN, typed(POOL, 5), typed(POOL, 6)),
    ("snowcrest", OWN, typed(BID, 2), ("settle_bids", {})),
    ("snowcrest", OWN, typed(["round"], 6), END),
    ("snowcrest", OWN, SCROLL, UNDO),
    ("new-season", OTHER, *[("add_project", {"seat": 0, "colour": "blue"})] * 2),
    ("new-challenge", OWN, *[("draw_event", {})] * 2),
]
CLASH = [
    *[
        (game, screens, tap, tap)
        for screens in (OWN, OTHER)
        for game, tap in [
            *[("snowcrest", tap) for tap in (END, FLIP, UNDO, ("next_step", {}))],
            *[("new-season", (name, {})) for name in ("next_phase", "next_player")],
            ("new-challenge", DISCARD),
            ("expedition", END),
        ]
    ],
    ("snowcrest", OTHER, typed(POOL, 5), typed(POOL, 6)),
    ("snowcrest", OTHER, ("enter", CELL | {"value": 1}), ("enter", CELL | {"value": 2})),
    ("snowcrest", OTHER, SCROLL, UNDO),
    ("snowcrest", OTHER, SCROLL, ("clear", {})),
    ("snowcrest", OTHER, START, SCROLL),
    ("new-challenge", OTHER, DISCARD, ("play_event", {"seat": 0, "event": 1})),
    ("new-challenge", OTHER, DISCARD, typed(["play", "coop", "events", 1, "name"], "Gala")),
    ("expedition", OTHER, ("roll", {}), ("roll", {})),
]


def sitting(game):
    table = Sitting(game, 3)
    table.set("names 0", "Ida")
    table.set("names 1", "Jo")
    if game == "expedition":
        table.set("play squads 0 luck", 2)
    return table


@pytest.mark.parametrize(("game", "screens", "first", "second"), ADD_UP)
def test_taps_that_do_not_conflict_count_as_if_made_in_turn(game, screens, first, second):
    crossed, in_turn = sitting(game), sitting(game)
    cross(crossed, screens, first, second)
    for command, args in (first, second):
        in_turn.do(command, **args)
    assert crossed.table == in_turn.table


@pytest.mark.parametrize(("game", "screens", "first", "second"), CLASH)
def test_a_tap_whose_meaning_has_changed_is_turned_down(game, screens, first, second):
    crossed, alone = sitting(game), sitting(game)
    with pytest.raises(Stale):
        cross(crossed, screens, first, second)
    alone.do(first[0], **first[1])
    assert crossed.table == alone.table


@pytest.mark.parametrize("game", TRACKERS)
def test_two_phones_never_both_answer_one_question_of_teach_my_table(game):
    table = Sitting(game)
    table.do("teach_play")
    for turn in range(12):
        answer = "choose", {"choice": turn % len(table.picture["lesson"]["choices"])}
        stamp = table.record.stamp
        with pytest.raises(Error):
            cross(table, [f"a{turn}", f"b{turn}"], answer, answer)
        assert table.record.stamp <= stamp + 1


def test_a_step_past_a_limit_is_refused():
    table = Sitting("snowcrest")
    table.set("play pool", 1)
    with pytest.raises(Error, match="Pool cannot go below 0"):
        cross(table, OTHER, stepped(POOL, -1), stepped(POOL, -1))


def test_a_tap_that_may_be_a_repeat_is_never_applied():
    table = Sitting("snowcrest")
    message = {"stamp": table.record.stamp, "command": "gain_scroll", "args": {"seat": 0}}
    table.record = obey(table.record, message, Tap("a", 2))
    assert obey(table.record, message, Tap("a", 2)) is table.record
    with pytest.raises(Error, match="not counted"):
        obey(table.record, message, Tap("a", 1))
    for number in range(MOST_CHANGES):
        table.set("play forest", number % 2)
    with pytest.raises(Error, match="far behind"):
        obey(table.record, message, Tap("a", 2))
