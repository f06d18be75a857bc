"""What a step is about stays in sight on a phone, whose browser keeps some of the screen."""

import pytest
from playwright.sync_api import expect

import snowtutor
from tests.browser.boards import board, do, sit_down, tap, touch, visit
from tests.browser.conftest import PHONE
from tests.browser.pages import until
from tests.playing import arranged

_CLEAR_OF_THE_BARS = """selector => {
    const box = one => document.querySelector(one).getBoundingClientRect();
    const {top, bottom} = box(selector);
    return top >= box(".st-top").bottom - 1 && bottom <= box(".st-dock").top + 1;
}"""


@pytest.fixture
def short_phone(new_page):
    page = new_page(PHONE, reduced_motion="reduce")
    page.set_viewport_size({"width": 390, "height": 720})
    return page


def expect_in_sight(page, selector):
    board(page)
    until(page, f"({_CLEAR_OF_THE_BARS})({selector!r})")


@pytest.mark.parametrize(
    ("step", "area"),
    [
        ("snowcrest/lessons/first-moves/1", "tokens"),
        ("snowcrest/lessons/adding-villagers/1", "hand"),
        ("new-season/lessons/building-projects/1", "projects"),
        ("new-season/lessons/setting-up/2", "station"),
        ("expedition/lessons/spirit-and-frost/1", "squad"),
        ("expedition/lessons/cards/1", "hand"),
    ],
)
def test_a_step_opens_with_its_subject_in_sight(short_phone, server, step, area):
    visit(short_phone, server, step)
    expect_in_sight(short_phone, f'[data-area="{area}"]')


def test_a_button_leads_to_what_is_below(short_phone, server):
    visit(short_phone, server, "expedition/lessons/cards/1")
    more = short_phone.get_by_role("button", name="More below")
    more.click()
    expect_in_sight(short_phone, ".ex-squad")
    expect(more).to_be_hidden()


def test_the_prose_gives_way_after_a_tap_and_a_held_card_still_shows(short_phone, server):
    visit(short_phone, server, "snowcrest/lessons/adding-villagers/1")
    tap(short_phone, "add potter")
    expect_in_sight(short_phone, ".sc-grid")
    expect_in_sight(short_phone, ".sc-card.held")
    expect(short_phone.locator(".app-prose p")).to_be_hidden()
    short_phone.locator(".app-prose summary").click()
    expect(short_phone.locator(".app-prose p")).to_be_visible()


def test_after_a_hand_over_the_map_shows_the_squad(short_phone, server):
    game = snowtutor.new_game("expedition", players=2, seed=1)
    while "stay" not in map(str, game.legal_moves()):
        game.play("start" if not game.why_not("start") else "default")
    sit_down(short_phone, server, "expedition", game, ["person", "person"])
    do(short_phone, "reveal")
    tap(short_phone, "stay")
    do(short_phone, "cover")
    do(short_phone, "reveal")
    expect(short_phone.locator(".ex-token.mine")).to_be_in_viewport(ratio=1)


def test_a_rivals_card_opens_large_and_the_key_names_its_icons(short_phone, server):
    game = snowtutor.new_game("snowcrest", players=2, seed=1)
    sit_down(short_phone, server, "snowcrest", game, ["person", "greedy"])
    touch(short_phone, '.sc-mini[data-name$="Herder"]')
    expect(short_phone.locator(".st-note")).to_contain_text("Gain 2 barley")
    assert short_phone.locator(".st-large .sc-card").bounding_box()["width"] > 150
    short_phone.locator(".st-close").click()
    touch(short_phone, ".sc-achievement")
    expect(short_phone.locator(".st-large .sc-award")).to_be_visible()
    short_phone.get_by_role("button", name="Key").click()
    expect(short_phone.locator(".st-key")).to_contain_text("You pay this")


def test_a_rivals_companion_opens_large_with_their_traits(short_phone, server):
    game = snowtutor.new_game("expedition", players=2, seed=1)
    sit_down(short_phone, server, "expedition", game, ["person", "person"])
    do(short_phone, "reveal")
    touch(short_phone, '[data-name^="Blue\'s Bram"]')
    expect(short_phone.locator(".st-large .ex-portrait")).to_be_visible()
    expect(short_phone.locator(".st-note")).to_contain_text("Handy: +1 to Tools found in events.")
    expect(short_phone.locator(".st-note")).not_to_contain_text("Skill cards")


def test_the_gold_stays_in_sight_in_the_citys_shop(short_phone, server):
    game = snowtutor.new_game(
        "expedition", seed=1, players=1, position={"phase": "city", "gold": 30}
    )
    sit_down(short_phone, server, "expedition", game, ["person"])
    touch(short_phone, '[data-tab="shop"]')
    short_phone.locator('[data-move^="buy "]').last.scroll_into_view_if_needed()
    expect(short_phone.locator('[data-name="Gold: 30"]')).to_be_in_viewport(ratio=1)


def test_with_a_high_die_a_tap_on_a_project_does_not_discard_it(short_phone, server):
    hotels = [{"dice": [6, 1], "snow": 4}, {"done": True}]
    game = arranged("new-season", {"display": ["rope-tow", "bakery"], "hotels": hotels})
    game.play("place d1 project-a")
    sit_down(short_phone, server, "new-season", game, ["person", "greedy"])
    card = short_phone.locator("[data-project=a]")
    card.click()
    expect(short_phone.locator(".st-note")).to_contain_text("First finish discarding")
    expect(card).to_contain_text("Rope Tow")
    tap(short_phone, "discard a")
    expect(card).to_contain_text("Empty")


def test_a_step_about_whom_to_serve_does_not_propose_its_answer(short_phone, server):
    visit(short_phone, server, "new-season/lessons/partners/3")
    expect(board(short_phone)).to_contain_text("Serve nobody else")
    expect(short_phone.locator('[data-do="accept"]')).to_have_count(0)
