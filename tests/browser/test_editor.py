"""Building a position on the board, and passing it on."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import board, expect_status, tap, touch, visit
from tests.browser.pages import expect_accessible, scrolls_sideways
from tests.browser.test_class import click

TITLE = "<b>Bowls</b>"


def choose(page, label, name):
    page.locator(".ed-sheet").get_by_label(label, exact=True).select_option(label=name)


def test_a_position_from_the_first_tap_to_a_friends_phone(desktop, phone, server):
    visit(desktop, server, "snowcrest")
    desktop.get_by_role("link", name="Position editor").click()
    board(desktop)
    touch(desktop, '[data-edit="space b2"]', keyboard=True)
    choose(desktop, "Card", "Potter")
    centre = desktop.locator('[data-edit="space b2"]')
    click(desktop, "Face down")
    expect(centre).to_have_accessible_name(re.compile("face down"))

    desktop.reload()
    expect(centre).to_have_accessible_name(re.compile("face down"))
    click(desktop, "Undo")
    expect(centre).to_have_attribute("data-name", "Potter (b2)")

    click(desktop, "Goal")
    choose(desktop, "Goal", "Have at least 1 bowl more")
    click(desktop, "How many: 1 more")
    expect(desktop.locator(".ed-tools .st-goal")).to_have_text(
        "Have at least 2 bowls more this turn."
    )
    click(desktop, "Can it be solved?")
    expect(desktop.locator(".ed-finding")).to_contain_text("Activate the Potter (1 choice)")

    click(desktop, "Share")
    desktop.get_by_label("Title").fill(TITLE)
    with desktop.expect_download() as download:
        click(desktop, "Save as a notebook")
    assert "activate b2" in json.loads(download.value.path().read_text())["cells"][-1]["source"]
    expect(desktop.get_by_role("img", name="QR code")).to_be_visible()
    expect_accessible(desktop)

    link = desktop.get_by_label("Link").input_value()
    phone.goto(link)
    expect(phone.locator("h1")).to_have_text(TITLE)
    tap(phone, "activate b2")
    expect_status(phone, "won")
    phone.get_by_role("link", name="Present").click()
    click(phone, "Next move")
    expect(phone.locator(".rm-show > header")).to_contain_text("That reaches the goal.")
    phone.goto(link)
    phone.get_by_role("link", name="Edit").click()
    expect(phone.locator(".ed-tools .st-goal")).to_contain_text("2 bowls")
    phone.goto(link[:-5])
    expect(phone.locator(".app-lead")).to_contain_text("damaged or cut short")


@pytest.mark.parametrize(
    ("game", "piece", "label", "name", "shows"),
    [
        ("new-challenge", "brick 2a", "Project", "Bakery (orange)", "lacks the two Projects"),
        ("expedition", "companion ada", "Companions: add", "Elsa", "Elsa"),
    ],
)
def test_a_tapped_piece_offers_what_fits_there(phone, server, game, piece, label, name, shows):
    visit(phone, server, f"{game}/editor")
    board(phone)
    touch(phone, f'[data-edit="{piece}"]')
    choose(phone, label, name)
    expect(phone.locator(".ed-problem, .ex-squad").filter(has_text=shows)).to_be_visible()
    assert not scrolls_sideways(phone)
    expect_accessible(phone)


def test_a_part_chosen_from_the_list_comes_into_sight_on_a_phone(phone, server):
    visit(phone, server, "new-challenge/editor")
    board(phone)
    phone.get_by_label("Part to change").select_option(label="Co-op space 1A")
    space = phone.locator('[data-edit="brick 1a"]')
    expect(space).to_be_in_viewport(ratio=0.9)
    box, sheet = space.bounding_box(), phone.locator(".ed-sheet").bounding_box()
    assert box["y"] + box["height"] <= sheet["y"]
