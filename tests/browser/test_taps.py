"""One gesture is one action, and a tap that was meant counts once, or the person is told."""

import time

import pytest
from playwright.sync_api import expect

import snowtutor
from tests.browser import servers
from tests.browser.boards import (
    SETTLED,
    board,
    do,
    expect_note,
    expect_status,
    in_sight,
    sit_down,
    stored_game,
    tap,
    visit,
)
from tests.browser.conftest import PHONE
from tests.browser.pages import confirm, expect_connection, tap_quickly, until
from tests.browser.relay import Relay
from tests.browser.test_class import join, open_class
from tests.browser.test_practice import SNOWCREST, answer, questions
from tests.expedition.table import at
from tests.playing import arranged, play

LESSON = "snowcrest/lessons/first-moves/1"


@pytest.fixture
def phone(new_page):
    return new_page(PHONE, reduced_motion="reduce")


def piece(page, move):
    return in_sight(page, f'[data-move="{move}"]')


def settle(page):
    until(page, f"({SETTLED})(null)")


def sit(page, server, game):
    """Sit down against bots. Returns a function that lists the moves stored since."""
    title, first = game.ruleset.id, len(game.history)
    sit_down(page, server, title, game, ["person"] + ["greedy"] * (game.players - 1))

    def moves():
        settle(page)
        return [str(one.move) for one in stored_game(page, server, f"{title}/free").history[first:]]

    return moves


def shop():
    return arranged("expedition", {"phase": "city", "gold": 99}, players=1)


def draft():
    return snowtutor.new_game("new-season", players=2, seed=1)


def owing_four_bowls():
    game = arranged(
        "snowcrest", {"village": ". . . / . monk . / . . .", "tokens": "9 bowls, 9 gold"}
    )
    play(game, "activate b2; side left")
    return game


@pytest.fixture
def slow(server):
    with Relay(server) as relay:
        relay.home = server.home
        yield relay


@pytest.mark.parametrize(("game", "move"), [(shop, "buy rope"), (draft, "discard swap-meet")])
def test_a_double_tap_spares_the_card_that_slides_into_place(phone, server, game, move):
    moves = sit(phone, server, game())
    tap_quickly(piece(phone, move), between=lambda: settle(phone))
    assert moves() == [move]


def test_the_browsers_own_clock_tells_a_double_click_from_two_clicks(new_page, server):
    page = new_page(paced=False)
    visit(page, server, LESSON)
    explain = page.get_by_role("button", name="Explain")
    box, mouse, now = explain.bounding_box(), page.context.new_cdp_session(page), time.time()
    click = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
    for after, pressed in ((0, "true"), (0.15, "true"), (0.7, "false")):
        for half in ("mousePressed", "mouseReleased"):
            mouse.send("Input.dispatchMouseEvent", click | {"type": half, "timestamp": now + after})
        expect(explain).to_have_attribute("aria-pressed", pressed)


def test_next_does_not_answer_the_next_question(phone, server):
    numbered = enumerate(questions(SNOWCREST, 1), 1)
    asked = [one.kind.drill(one.seed(f"#/snowcrest/ready/1/{n}")) for n, one in numbered]
    number = next(n for n, drill in enumerate(asked) if n and not drill.pieces)
    visit(phone, server, f"snowcrest/ready/1/{number}")
    answer(phone, asked[number - 1])
    choices = phone.locator('[data-do="answer"]')
    tap_quickly(phone.locator('[data-do="onward"]'), between=choices.first.wait_for)
    settle(phone)
    expect_status(phone, "playing")
    assert phone.url.endswith(f"/ready/1/{number + 1}")


def test_neither_two_taps_nor_two_keys_remove_a_learner(new_page, phone, own_server):
    join(new_page(), own_server, open_class(phone, own_server), "Ana")
    phone.get_by_role("button", name="Ana").click()
    remove, question = phone.locator("form").get_by_text("Remove"), phone.get_by_role("alertdialog")
    tap_quickly(remove)
    expect(question).to_contain_text("Remove Ana?")
    confirm(phone, "no")
    remove.press("Enter")
    phone.keyboard.press("Enter")
    expect(question).to_have_count(0)
    phone.reload()
    phone.get_by_role("button", name="Ana").click()
    remove.click()
    confirm(phone)
    expect(phone.get_by_role("heading", name="0 learners")).to_be_visible()


def test_a_key_that_is_held_down_presses_once(phone, server):
    moves = sit(phone, server, shop())
    piece(phone, "buy rope").focus()
    for _ in range(3):
        phone.keyboard.down("Enter")
        settle(phone)
    assert moves() == ["buy rope"]


def test_tap_again_to_go_may_be_quick(phone, server):
    visit(phone, server, "expedition/lessons/movement/1")
    tap_quickly(phone.locator('[data-cell="b2"]'))
    expect_status(phone, "won")


def test_quick_payments_all_count_on_a_slow_network(phone, slow):
    moves = sit(phone, slow, owing_four_bowls())
    slow.delay = 0.25
    tap_quickly(piece(phone, "pay bowl"), times=3)
    assert moves() == ["pay bowl"] * 3


def test_a_stepper_counts_on_from_each_answer(phone, slow):
    game = snowtutor.new_game("expedition", players=1, seed=1, options={"campaign": True})
    play(game, "default; bring luck 0")
    moves = sit(phone, slow, game)
    slow.delay = 0.25
    tap_quickly(in_sight(phone, '[data-again="More: Luck"]'))
    assert moves() == ["bring luck 1", "bring luck 2"]


def tap_at_once(page, *selectors):
    """All are tapped before the first can be answered."""
    page.evaluate("all => all.forEach(one => document.querySelector(one).click())", list(selectors))


def test_taps_before_the_answer_count_in_order_and_insisting_counts_once(phone, slow):
    moves = sit(phone, slow, shop())
    slow.delay = 0.25
    wanted = ["buy rope", "buy axe", "buy furs"]
    tap_at_once(phone, *(f'[data-move="{move}"]' for move in [wanted[0], *wanted]))
    assert moves() == wanted
    expect(phone.locator(".st-note")).to_have_count(0)


def test_a_tap_that_the_one_before_made_pointless_is_owned_up_to(phone, server):
    moves = sit(phone, server, shop())
    tap_at_once(phone, '[data-move="lobby"]', '[data-move="buy rope"]')
    expect_note(phone, "it was not played")
    assert moves() == ["lobby"]


def test_a_board_shows_that_a_slow_answer_is_coming(phone, slow):
    visit(phone, slow, LESSON)
    shown = "getComputedStyle(document.querySelector('.st-dock'), '::after').content"
    board(phone)
    slow.delay = 0.8
    do(phone, "hint")
    assert phone.evaluate(shown) == "none"
    slow.sleep()
    piece(phone, "activate b2").tap()
    until(phone, f"{shown}.includes('One moment')")


def test_a_tap_that_is_lost_with_the_connection_is_owned_up_to(phone, slow):
    moves = sit(phone, slow, shop())
    tap(phone, "buy rope")
    slow.sleep()
    piece(phone, "buy axe").tap()
    slow.wake()
    slow.cut()
    expect_note(phone, "got no answer")
    expect_connection(phone)
    assert moves() == ["buy rope"]
    tap(phone, "buy axe")
    assert moves() == ["buy rope", "buy axe"]


def test_a_start_that_is_lost_with_the_connection_is_owned_up_to(phone, slow):
    visit(phone, slow, "snowcrest/play")
    slow.sleep()
    phone.locator('[data-do="start"]').tap()
    slow.wake()
    slow.cut()
    expect_note(phone, "Your last tap got no answer")
    expect_connection(phone)
    phone.locator('[data-do="start"]').tap()
    board(phone)
    phone.evaluate("document.querySelector('.st-board').dataset.old = ''")
    slow.cut()
    expect(phone.locator(".st-board:not([data-old])")).to_be_visible()
    expect(phone.locator(".st-note")).to_have_count(0)


def test_a_choice_that_surely_ends_the_mission_takes_a_second_tap_elsewhere(phone, server):
    game = at(map=["P Pd"], events={"b1": "wolves"}, supplies=6)
    play(game, "move b1")
    moves = sit(phone, server, game)
    tap_quickly(phone.get_by_role("button", name="Throw them food").first)
    assert moves() == []
    piece(phone, "choose meat").tap()
    assert moves() == ["choose meat"]


def test_a_long_press_explains_and_plays_nothing(phone, server):
    """As on iOS: pointer events, no `contextmenu`, and a click at the end."""
    visit(phone, server, LESSON)
    potter = piece(phone, "activate b2")
    finger = {"pointerType": "touch", "isPrimary": True}
    potter.dispatch_event("pointerdown", finger)
    expect_note(phone, "Potter")
    potter.dispatch_event("pointerup", finger)
    potter.dispatch_event("click", {"detail": 1})
    settle(phone)
    expect_status(phone, "playing")
    potter.tap()
    expect_status(phone, "won")


def test_a_screen_reader_hears_an_actions_name_once(phone, server):
    sit(phone, server, shop())
    nodes = phone.context.new_cdp_session(phone).send("Accessibility.getFullAXTree")["nodes"]
    said = [
        f"{node['name']['value']} {node.get('description', {}).get('value', '')}"
        for node in nodes
        if node.get("role", {}).get("value") == "button"
    ]
    assert [" ".join(said).count(name) for name in ("Retire", "Gold: 99")] == [1, 1], said


def test_jupyterlab_guards_our_boards_and_none_of_its_own_controls(in_lab):
    page = in_lab(next((servers.ROOT / "notebooks/tutorials/snowcrest").glob("*first-moves.ipynb")))
    # Lab scrolls on until the last board is drawn, and a tap aims at a point on the screen.
    expect(page.locator(".st-board")).to_have_count(5)
    settle(page)
    first = board(page)
    tap_quickly(first.locator('[data-move="activate b2"]'), between=lambda: settle(page))
    expect_status(page, "won")
    expect(first.locator(".st-note")).to_have_class("st-note good")  # and not the card, explained
    cells = page.locator(".jp-Cell")
    before = cells.count()
    tap_quickly(page.locator('[data-command="notebook:insert-cell-below"]').first)
    expect(cells).to_have_count(before + 2)
