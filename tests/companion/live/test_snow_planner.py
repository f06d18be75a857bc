"""The trackers of New Season and New Challenge."""

import pytest

from snowtutor import Error
from tests.companion.live.sitting import Sitting


@pytest.mark.rule("new-season.project-die-value")
@pytest.mark.parametrize(
    ("face", "modifier", "snowman", "reach"),
    [(3, -1, False, "b"), (3, -1, True, "abc"), (3, 1, True, ""), (1, -1, False, "")],
)
def test_the_project_die_is_read_after_its_modifier(face, modifier, snowman, reach):
    table = Sitting("new-season", 4, snowman=True)
    for name, value in {
        "face": face,
        "modifier": modifier,
        "snowman": snowman,
        "slot": "b",
    }.items():
        table.set(f"play die {name}", value)
    assert "".join(table.answers["die"]["reach"]) == reach


@pytest.mark.rule("new-season.partner-repeat", "new-challenge.vip")
def test_tracks_end_where_the_group_says():
    table = Sitting("new-challenge")
    table.set("play track_end", 3)
    table.set("play purple_end", 1)
    for step in (2, 3):
        table.do("advance", seat=0, colour="blue", why="vip")
        assert table.play.hotels[0].steps["blue"] == step
    table.do("advance", seat=0, colour="purple")
    assert "last benefit again" in table.do("advance", seat=0, colour="purple")
    assert (
        table.refusal("advance", seat=0, colour="blue", why="promotion") == "new-season.track-end"
    )


@pytest.mark.rule("new-season.milestone-tie", "new-season.no-rank", "new-season.bonus-tile")
def test_four_finishers_rank_in_turn_order_and_only_the_first_takes_a_tile():
    table = Sitting("new-season", 4)
    table.do("move_up", seat=1)
    assert "No rank is left for Di." in table.do("finish", milestone=0, seats=[3, 2, 1, 0])
    assert table.play.milestones[0].finishers == [1, 0, 2]
    assert [hotel.tiles for hotel in table.play.hotels] == [0, 1, 0, 0]


@pytest.mark.rule("new-season.goal-limit", "new-season.goal-token")
def test_the_table_plays_three_goals_each_once():
    table = Sitting("new-season")
    for goal in range(3):
        table.do("play_goal", seat=goal % 2, goal=goal)
    assert table.refusal("play_goal", seat=0, goal=1) == "new-season.goal-token"
    assert table.refusal("play_goal", seat=0, goal=4) == "new-season.goal-limit"


@pytest.mark.rule("new-season.snowman-pass", "new-season.snowman-wait")
def test_the_snowman_follows_opening_guests_and_waits_after_cleaning():
    table = Sitting("new-season", 4, snowman=True)
    table.do("set_opening", seat=0, number=4)
    table.set("play phase", 1)
    assert table.refusal("use_snowman", phase="cleaning") == "new-season.snowman-cleaning"
    table.set("play phase", 6)
    assert "Pass the Snowman to Cy." in table.do("use_snowman", phase="cleaning")
    assert table.refusal("use_snowman", phase="cleaning") == "new-season.snowman-wait"
    table.set("round", 2)
    table.set("play phase", 1)
    assert table.refusal("use_snowman", phase="main") == "new-season.snowman-pass"
    table.set("seat", 2)
    assert "Pass the Snowman to Bo." in table.do("use_snowman", phase="main")


@pytest.mark.rule("new-challenge.block", "new-challenge.sled-reset")
def test_six_rounds_with_a_block_after_the_third():
    table = Sitting("new-challenge", harder_sled=True)
    table.do("finish", milestone=0, seats=[1])
    table.do("send_sled", seat=0, to=1)
    assert table.refusal("send_sled", seat=0, to=1) == "new-challenge.harder-sled"
    news = [table.do("next_phase") for _ in range(6 * 7)]
    assert "Turn every Dog Sled face up." in news[6]
    assert "rank 2 of Milestone 1" in news[20]
    assert (table.table.over, table.play.coop.sleds) == (True, [0, 2])
    assert "Bonus tile" not in table.do("finish", milestone=1, seats=[0])


@pytest.mark.rule("new-challenge.cost-mixed", "new-challenge.cost-marked")
def test_a_cost_takes_the_tokens_and_then_an_unmarked_event():
    table = Sitting("new-challenge", 3)
    for _ in range(4):
        table.do("draw_event")
    assert (len(table.play.coop.events), table.play.coop.tokens) == (6, 1)
    table.do("play_event", seat=0, event=0)
    assert table.refusal("play_event", seat=0, event=0) == "new-challenge.event-once"
    table.set("play coop cost", 2)
    table.do("pay_events")
    assert table.refusal("discard_event", event=0) == "new-challenge.cost-marked"
    table.do("discard_event", event=1)
    assert (len(table.play.coop.events), table.play.coop.tokens) == (5, 2)
    assert table.answers["cubes"] == [19, 20, 20]


def test_the_event_that_a_cost_needs_cannot_be_marked():
    table = Sitting("new-challenge", 2)
    last = len(table.play.coop.events) - 1
    table.do("pay_events")
    for event in range(last):
        table.do("play_event", seat=1, event=event)
    assert table.refusal("play_event", seat=1, event=last) == "new-challenge.cost-marked"
    assert table.refusal("pay_events") == "new-challenge.cost-unpayable"


@pytest.mark.rule("new-challenge.pyramid-colour", "new-challenge.pyramid-points")
def test_a_pyramid_space_needs_support_a_colour_and_more_than_its_points():
    table = Sitting("new-challenge", 4)
    table.do("build", row=0, place=0)
    assert table.refusal("build", row=1, place=0) == "new-challenge.pyramid-support"
    table.do("build", row=0, place=1)
    table.set("play coop site colour", "green")
    table.set("play hotels 0 points", 15)
    assert table.refusal("build", row=1, place=0) == "new-challenge.pyramid-colour"
    table.set("play coop spaces 0 1 window", "green")
    assert table.refusal("build", row=1, place=0) == "new-challenge.pyramid-points"
    table.set("play hotels 0 points", 16)
    table.do("build", row=1, place=0)
    assert table.answers["houses"][0] == {"blue": 3, "orange": 0, "green": 1}


@pytest.mark.parametrize("hotels", [2, 3])
def test_a_smaller_pyramid_is_asked_for(hotels):
    table = Sitting("new-challenge", hotels)
    table.set("play coop bottom", 3)
    table.set("play coop rows", 2)
    with pytest.raises(Error, match="what your Co-op board shows"):
        table.do("build", row=0, place=0)
    table.set("play coop thresholds 0", 9)
    assert table.answers["open"] == [[True] * 3, [False] * 2]


@pytest.mark.rule("new-challenge.victory-average")
@pytest.mark.parametrize(("points", "won"), [(100, False), (101, True)])
def test_the_victory_check_needs_more_than_fifty(points, won):
    table = Sitting("new-challenge", 2)
    table.do("enter", seat=0, column="points", value=points)
    assert bool(table.picture["pad"]["result"]["winners"]) is won


def test_the_next_players_die_has_neither_the_last_modifier_nor_the_snowman():
    table = Sitting("new-season", 4, snowman=True)
    table.set("play die modifier", -1)
    table.set("play die snowman", True)
    table.do("next_player")
    assert (table.play.die.modifier, table.play.die.snowman) == (0, False)


@pytest.mark.rule("new-season.ties")
def test_no_tie_is_decided_by_opening_guests_that_nobody_entered():
    table = Sitting("new-season")
    assert table.picture["pad"]["result"]["winners"] == ["Ada", "Bo"]
    table.do("enter", seat=0, column="opening_guest", value=2)
    assert table.picture["pad"]["result"]["winners"] == ["Ada"]
