import pytest

from tests.snow_planner.table import cited, hotel, legal, play, refused, season

DISPLAY = ["rope-tow", "bakery", "hot-spring"]


def builder(face, *others, lodge=(), **table):
    lodge = {"dice": [face, 1], "snow": 9, "bread": 9, **dict(lodge)}
    table = {"display": DISPLAY, "project_top": ["chairlift", "sky-diner", "ski-jump"], **table}
    return season(lodge, *others, **table)


@pytest.mark.rule("new-season.project-die-low")
@pytest.mark.parametrize("face", [1, 2])
def test_a_one_or_two_takes_only_the_project_at_its_space(face):
    game = builder(face, {"placed": {"d1": "project-a"}})
    play(game, "place d1 project-b")
    assert legal(game, "take") == ["b"]
    assert refused(game, "take a") == "new-season.project-die-low"


@pytest.mark.rule("new-season.project-die-three")
def test_a_three_takes_any_displayed_project_but_not_the_deck():
    game = builder(3)
    play(game, "place d1 project-a")
    assert legal(game, "take") == ["a", "b", "c"]
    assert refused(game, "take deck") == "new-season.project-die-three"


@pytest.mark.rule("new-season.project-die-four")
def test_a_four_may_take_the_top_of_the_deck_but_not_discard():
    game = builder(4)
    play(game, "place d1 project-a")
    assert refused(game, "discard a") == "new-season.project-die-high"
    play(game, "take deck")
    assert list(game.view(0)["projects"].values()) == [*DISPLAY, "sky-diner"]


@pytest.mark.rule("new-season.project-die-high")
@pytest.mark.parametrize("face", [5, 6])
def test_a_five_or_six_discards_refills_from_a_to_c_and_then_chooses(face):
    game = builder(face)
    play(game, "place d1 project-a; discard c; discard a; done")
    assert list(game.view(0)["projects"].values()) == [
        "chairlift",
        "bakery",
        "sky-diner",
        "ski-jump",
    ]
    assert set(game.state.project_deck[:2]) == {"rope-tow", "hot-spring"}
    assert legal(game, "take") == ["a", "b", "c", "deck"]


@pytest.mark.rule("new-season.project-die-value")
def test_the_table_reads_the_value_after_the_modifier():
    game = builder(3, {"placed": {"d1": "project-a", "d2": "project-b"}})
    assert game.view(0)["reach"]["d1"] == {
        "project-c": {
            "value": 2, "rule": "new-season.project-die-low",
            "reach": ["c"], "can_pay": ["c"], "refresh": False,
        }
    }  # fmt: skip
    assert game.view(0)["reach"]["d2"]["project-c"]["reach"] == []
    play(game, "place d1 project-c")
    assert legal(game, "take") == ["c"]


@pytest.mark.rule("new-season.project-unpaid")
def test_only_a_five_or_six_may_go_without_a_project_that_it_can_pay_for():
    broke = {"snow": 0, "bread": 0}
    assert refused(builder(4, lodge=broke), "place d1 project-a") == "new-season.project-unpaid"
    low = builder(2, lodge={"snow": 0}).why_not("place d1 project-a")
    assert low.rule.id == "new-season.project-die-low"
    assert low.reason.endswith("Rope Tow costs 3 snow. You have 0 snow.")
    game = builder(5, lodge=broke)
    assert "new-season.project-unpaid" in cited(play(game, "place d1 project-a; done"))
    assert game.to_act == 1


@pytest.mark.rule("new-season.project-pay", "new-season.project-house", "new-season.project-refill")
def test_a_project_is_paid_for_rewarded_flipped_and_replaced():
    game = builder(3, lodge={"bread": 0})
    play(game, "place d1 project-a")
    assert refused(game, "take b") == "new-season.project-pay"
    play(game, "take a")
    lodge = hotel(game)
    assert (lodge["stock"]["snow"], lodge["points"], lodge["houses"]["blue"]) == (6, 2, 1)
    assert game.view(0)["projects"]["a"] == "chairlift"


@pytest.mark.rule("new-season.own-window", "new-season.project-window")
def test_a_projects_own_window_can_go_on_its_back():
    game = builder(3)
    assert "new-season.own-window" in cited(play(game, "place d1 project-a; take b; window p1"))
    assert hotel(game)["houses"] == {"blue": 0, "orange": 2, "green": 0}


@pytest.mark.rule("new-season.window-colour")
@pytest.mark.parametrize(("icon", "blue", "green"), [("project", 2, 0), ("window", 1, 1)])
def test_whose_colour_a_window_adds_is_an_option(icon, blue, green):
    game = season({"projects": ["blue+green"]}, options={"window_icon": icon})
    assert hotel(game)["houses"] == {"blue": blue, "orange": 0, "green": green}


@pytest.mark.rule("new-season.empty-slot")
def test_a_slot_stays_empty_when_the_deck_has_run_out():
    game = builder(3, {"dice": [4, 1], "bread": 9}, projects_left=0)
    play(game, "place d1 project-a; take a; place d1 project-b")
    assert refused(game, "take a") == refused(game, "take deck") == "new-season.empty-slot"


@pytest.mark.rule("new-season.windows-count")
def test_windows_on_projects_count_in_bonus_and_check_out():
    lodge = {"windows": ["orange", "green"], "projects": ["green+blue"], "guests": ["skier"]}
    game = season(lodge, phase="bonus")
    assert hotel(game)["points"] == 2
    assert [event.kind for event in game.opening].count("windows-count") == 2


@pytest.mark.rule("new-season.window-move")
def test_a_moved_window_earns_the_reward_of_its_new_space():
    game = season({"projects": ["blue+blue"], "hand": ["renovation"] * 2, "snow": 2})
    play(game, "play renovation; move p1 w2")
    assert (hotel(game)["stock"]["bread"], hotel(game)["houses"]["blue"]) == (2, 1)
    play(game, "play renovation; move w2 p1")
    assert hotel(game)["houses"]["blue"] == 2


@pytest.mark.rule("new-season.window-shift")
@pytest.mark.parametrize(
    ("move", "by_ruling"), [("w1 w2", True), ("p1 p2", True), ("w1 p2", False), ("p1 w2", False)]
)
def test_a_window_stays_on_its_own_side_only_by_our_ruling(move, by_ruling):
    lodge = {"projects": ["blue+blue", "green"], "windows": ["blue"]}
    game = season(lodge | {"hand": ["renovation"], "snow": 1})
    events = play(game, f"play renovation; move {move}")
    assert ("new-season.window-shift" in cited(events)) == by_ruling
