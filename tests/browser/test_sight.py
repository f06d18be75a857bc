"""What a step is about stays in sight on a phone, whose browser keeps some of the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import board, tap, visit
from tests.browser.conftest import PHONE
from tests.browser.pages import until

_CLEAR_OF_THE_BARS = """selector => {
    const box = one => document.querySelector(one).getBoundingClientRect();
    const {top, bottom} = box(selector);
    return top >= box(".st-top").bottom && bottom <= box(".st-dock").top;
}"""


@pytest.fixture
def short_phone(new_page):
    page = new_page(PHONE, reduced_motion="reduce")
    page.set_viewport_size({"width": 390, "height": 664})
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
    visit(short_phone, server, "new-challenge/lessons/climbing-the-pyramid/2")
    more = short_phone.get_by_role("button", name="More below")
    more.click()
    expect_in_sight(short_phone, ".sp-pyramid")
    expect(more).to_be_hidden()


def test_the_prose_gives_way_after_a_tap_and_a_held_card_still_shows(short_phone, server):
    visit(short_phone, server, "snowcrest/lessons/adding-villagers/1")
    tap(short_phone, "add potter")
    expect_in_sight(short_phone, ".sc-grid")
    expect(short_phone.locator(".sc-card.held")).to_contain_text("Potter")


def test_a_step_about_whom_to_serve_does_not_propose_its_answer(short_phone, server):
    visit(short_phone, server, "new-season/lessons/partners/3")
    expect(board(short_phone)).to_contain_text("Serve nobody else")
    expect(short_phone.locator('[data-do="accept"]')).to_have_count(0)
