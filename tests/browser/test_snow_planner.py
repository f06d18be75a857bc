"""New Season and New Challenge in the app, played by clicking the board."""

import pytest
from playwright.sync_api import expect

import snowtutor
from snowtutor.tutor.notebooks import notebooks
from tests.browser.boards import (
    board,
    do,
    expect_note,
    go_on,
    lit_moves,
    press,
    sit_down,
    solve,
    stored_game,
    tap,
    touch,
    visit,
)
from tests.browser.conftest import PHONE
from tests.browser.pages import access_faults, scrolls_sideways
from tests.playing import arranged

BOTH = pytest.mark.parametrize("ruleset", ["new-season", "new-challenge"])
DONE = {"done": True}


def sit(page, server, ruleset, position, players=2, **more):
    """In New Season the rivals are bots. In New Challenge the learner runs every Hotel."""
    others = "greedy" if ruleset == "new-season" else "person"
    game = arranged(ruleset, position, players=players, **more)
    sit_down(page, server, ruleset, game, ["person", *[others] * (players - 1)])


def pick_up(page, die):
    touch(page, f'[data-starts^="place {die}"]')


def lit_projects(page):
    return page.eval_on_selector_all(".lit[data-project]", "l => l.map(e => e.dataset.project)")


def in_front(page):
    return page.locator("[data-tab][aria-pressed=true]").get_attribute("data-tab")


@BOTH
def test_a_lesson_is_finished(phone, server, ruleset):
    book = notebooks("tutorials", ruleset)[1]
    visit(phone, server, f"{ruleset}/lessons/{book.slug}/1")
    for task in book.tasks.values():
        solve(phone, task)
        go_on(phone)
    visit(phone, server, ruleset)
    expect(phone.locator(".app-stop.finished")).to_contain_text(book.title)


def test_a_lesson_can_be_finished_by_keyboard_alone(desktop, server):
    book = notebooks("tutorials", "new-season")[1]
    visit(desktop, server, f"new-season/lessons/{book.slug}/1")
    for task in book.tasks.values():
        solve(desktop, task, keyboard=True)
        expect(desktop.locator(".st-board [role=status]")).to_contain_text(task.success)
        go_on(desktop, keyboard=True)


@BOTH
def test_a_puzzle_is_solved(phone, server, ruleset):
    book = notebooks("scenarios", ruleset)[0]
    visit(phone, server, f"{ruleset}/puzzles/{book.slug}")
    solve(phone, *book.tasks.values())
    visit(phone, server, ruleset)
    expect(phone.locator(".app-tile.finished")).to_contain_text(book.title)


@BOTH
def test_a_whole_game_is_played(new_page, server, ruleset):
    page = new_page(PHONE, reduced_motion="reduce")
    visit(page, server, f"{ruleset}/play")
    page.locator('[data-do="start"]').click()
    board(page)
    adviser = snowtutor.bot("greedy", seed=1)
    while not (game := stored_game(page, server, f"{ruleset}/free")).is_over:
        legal, lit = set(map(str, game.legal_moves())), set(lit_moves(page))
        assert lit <= legal
        # The rest begin with something to pick up.
        assert {move.split()[0] for move in legal - lit} <= {"place", "move", "sled"}
        if game.decision.propose(game.state):
            do(page, "accept")
        else:
            tap(page, str(adviser.choose(game)))
    totals = list(map(str, game.result.scores))
    expect(page.locator(".st-score tfoot td")).to_have_text(totals)


def test_a_die_lights_exactly_the_projects_that_it_could_take(phone, server):
    display = {"display": ["rope-tow", "chairlift", "bakery"], "project_top": ["rope-tow"]}
    sit(phone, server, "new-season", {**display, "hotels": [{"dice": [2, 3, 4], "snow": 4}, DONE]})
    assert lit_projects(phone) == []
    for die, places in (("d1", ["a"]), ("d2", ["a", "b"]), ("d3", ["a", "b", "deck"])):
        pick_up(phone, die)
        assert lit_projects(phone) == places
    expect(phone.locator("[data-project=c]")).to_contain_text("Can't pay")
    pick_up(phone, "d1")
    expect(phone.locator("[data-project=b]")).to_contain_text("Out of reach")
    for card in ("[data-project=b]", '[data-name^="3: "]'):
        touch(phone, card)
        expect(phone.locator(".st-note", has_text="Your 2 is too low")).to_be_visible()


def test_the_snowman_widens_a_dies_reach(phone, server):
    hotels = [{"dice": [3, 1], "snow": 4}, {"placed": {"d1": "project-a", "d2": "project-b"}}]
    position = {"display": ["rope-tow", "bakery", "chairlift"], "snowman": 0, "hotels": hotels}
    sit(phone, server, "new-season", position, players=4, options={"snowman": True})
    pick_up(phone, "d1")
    assert lit_projects(phone) == ["c"]
    touch(phone, "[data-slot=snowman]")
    assert lit_projects(phone) == ["a", "c"]
    tap(phone, "snowman d1 project-c")
    expect(phone.locator(".st-prompt")).to_contain_text("With a value of 3")


def test_the_panel_that_needs_a_decision_comes_forward(phone, server):
    hotel = {"dice": [3, 4], "snow": 1, "windows": ["blue"], "hand": ["renovation"]}
    sit(phone, server, "new-season", {"hotels": [hotel, DONE]})
    tap(phone, "play renovation")
    assert in_front(phone) == "hotel"
    tap(phone, "move w1 w2")
    assert in_front(phone) == "slope"
    tap(phone, "place d1 station-2")
    expect_note(phone, "a free space further left")
    tap(phone, "place d1 station-1")
    assert in_front(phone) == "station"


def test_a_pyramid_space_says_what_fails_and_victory_shows_live(phone, server):
    built = {"1a": "orange+orange", "1b": "green+green"}
    hotel = {"dice": [3, 4], "snow": 4, "points": 8, "pyramid": built}
    sit(phone, server, "new-challenge", {"display": ["rope-tow"], "hotels": [hotel, DONE]})
    expect(phone.locator("[data-test=projects]")).to_contain_text("2 of 6")
    windows = phone.locator("[data-test=windows]")
    expect(windows).to_have_attribute("data-name", "Windows: 2 of 2. Passed for now")
    tap(phone, "place d1 project-a; take a")
    assert in_front(phone) == "coop"
    failing = phone.locator('[data-move="site 2a"] .sp-fail')
    expect(failing).to_have_text(["Colour", "Cost", "Points"])
    expect(phone.locator('[data-move="site 2b"] .sp-fail').first).to_have_text("Support")
    tap(phone, "site 2a")
    expect_note(phone, "Your Project is blue")
    tap(phone, "site 1c")
    expect(phone.locator("[data-test=projects]")).to_contain_text("3 of 6")
    expect(windows).to_have_attribute("data-name", "Windows: 2 of 3. Not passed yet")


def test_a_free_action_out_of_turn_is_a_button_and_never_a_prompt(phone, server):
    hotels = [{"dice": [1, 4]}, {"sled": True, "bread": 1, **DONE}]
    sit(phone, server, "new-challenge", {"hotels": hotels})
    expect(phone.locator(".st-prompt")).to_have_text("Lodge: Place a die.")
    touch(phone, "[data-do=free]")
    press(phone, '[data-do=move][data-what="step-in chalet"]')
    tap(phone, "sled bread lodge; pass")
    expect(phone.locator(".st-prompt")).to_have_text("Lodge: Place a die.")
    expect(phone.locator(".sp-tray").get_by_role("button", name="Bread: 1")).to_be_visible()
    expect(phone.locator("[data-do=free]")).to_be_visible()


def test_a_teammate_sees_their_window_before_the_screen_turns(phone, server):
    hotel = {"dice": [3, 4], "snow": 9, "bread": 9}
    sit(phone, server, "new-challenge", {"display": ["bakery"], "hotels": [hotel, {"dice": [2]}]})
    tap(phone, "place d1 project-a; take a; site hotel")
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 60"))
    phone.locator('[data-move="window w1"]').click()
    expect(phone.locator(".st-prompt")).to_have_text("Chalet is next")
    assert in_front(phone) == "hotel"
    phone.clock.resume()
    expect(phone.locator(".st-prompt")).to_have_text("Chalet: Place a die.")
    assert in_front(phone) == "slope"


MOVING = """async () => {
    await new Promise(requestAnimationFrame);
    return document.querySelector(".st-table").getAnimations({ subtree: true })
        .filter((one) => !(one instanceof CSSTransition))
        .map((one) => one.effect.target.className);
}"""


def test_nothing_of_the_next_hotel_pops_or_flies_as_the_turn_passes(desktop, server):
    chalet = {"dice": [2, 5], "snow": 7, "guests": ["skier"], "windows": ["blue"]}
    sit(desktop, server, "new-challenge", {"hotels": [{"dice": [3, 4]}, chalet]})
    desktop.context.new_cdp_session(desktop).send("Animation.setPlaybackRate", {"playbackRate": 0})
    tap(desktop, "place d1 snow-1")
    expect(desktop.locator(".sp-owner")).to_have_text("Chalet")
    assert desktop.evaluate(MOVING) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_panel_suits_everyone(new_page, server, scheme):
    page = new_page(360, color_scheme=scheme, reduced_motion="reduce")
    game = snowtutor.new_game("new-challenge", 4, seed=3)
    adviser = snowtutor.bot("random", seed=1)
    while (game.state.round, game.decision.kind) != (4, "turn"):
        game.play(adviser.choose(game))
    sit_down(page, server, "new-challenge", game, ["person"] * 4)
    for tab in page.locator("[data-tab]").all():
        tab.click()
        assert not scrolls_sideways(page), tab.inner_text()
    assert page.locator("[data-do=undo]").bounding_box()["x"] >= 0
    touch(page, "[data-do=free]")
    page.set_viewport_size({"width": 1280, "height": 800})  # where most panels show at once
    assert access_faults(page) == []
    page.set_viewport_size({"width": 360, "height": 844})
    sit(page, server, "new-season", {"phase": "milestones", "order": [1, 0]})
    assert (access_faults(page), scrolls_sideways(page)) == ([], False)
    visit(page, server, f"new-season/lessons/{notebooks('tutorials', 'new-season')[0].slug}/1")
    board(page)
    assert (access_faults(page), scrolls_sideways(page)) == ([], False)
