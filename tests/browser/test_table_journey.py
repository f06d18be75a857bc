"""A group with the box, on a small phone."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.boards import visit
from tests.browser.test_real_table import Group
from tests.companion.live.sitting import NAMES, TRACKERS


@pytest.fixture
def phone_of(new_page):
    def new(width, height):
        size = {"width": width, "height": height}
        page = new_page(width, viewport=size, reduced_motion="reduce")
        page.context.add_init_script(path=Path(__file__).with_name("controls.js"))
        return page

    return new


def test_a_table_goes_from_the_checklist_to_the_history_with_nothing_asked_twice(server, phone_of):
    phone = phone_of(390, 720)
    group = Group(phone)

    def tap(*names):
        for name in names:
            assert phone.evaluate("[controls.twins(), controls.hidden()]") == [[], []]
            expect(group.button(name)).to_be_in_viewport()
            group.answered(group.button(name).tap)

    visit(phone, server, "snowcrest/setup")
    phone.get_by_role("link", name="basic").tap()
    expect(group.root).to_contain_text("Leave the Guardians")
    tap("How many players: 3", "Draw a first player")
    draw = phone.locator(".rf-first").inner_text()
    step = phone.locator(".rf-steps > .next")
    for number in range(phone.get_by_role("checkbox").count()):
        if step.get_by_text("Omens taken").count():
            tap("Second player: Omens taken, more")
        if number:
            expect(step.locator(".cp-plan")).to_be_in_viewport(ratio=0.99)
        group.answered(step.get_by_role("checkbox").tap)
    phone.get_by_role("link", name="On to the game").tap()

    group.sees("From your checklist", "basic", "3 players", "Setup is done.", draw)
    asked = group.root.get_by_role("textbox").or_(group.root.get_by_role("button"))
    expect(asked).to_have_count(4)
    for number, name in enumerate(["Ada", "Bo", "Cy"], 1):
        phone.get_by_label(f"Name {number}").fill(name)
    tap("Start")
    group.sees("How to win")
    tap("Start playing")
    group.sees("It is Ada's turn")
    tap("Activate a card", "Got it", "Meditate", "Got it")
    group.sees("The prize is 1 scroll.")
    tap("Ada’s bid, more", "Settle the bids", "top left: starter, face up", "Next player")

    group.open("Score")
    expect(phone.get_by_label("Ada: Scrolls", exact=True)).to_have_value("1")
    group.tap("Next: Buildings", "Next: Omens")
    expect(phone.get_by_label("Bo: Omen track", exact=True)).to_have_value("-1")
    group.tap("Next: Majorities", "Add it all up")
    tap("End the game with these scores")
    expect(phone.get_by_role("link", name="Our games")).to_be_in_viewport(ratio=0.99)
    phone.get_by_role("link", name="Our games").tap()
    expect(phone.locator(".cp-game")).to_contain_text(re.compile("basic.*WinnerAda 1Bo -1Cy 0"))


@pytest.mark.parametrize("game", TRACKERS)
def test_no_two_controls_share_a_name_and_no_icon_is_blank(server, phone_of, game):
    """test_table_prompts.py holds the same of Teach my table."""
    phone, faults = phone_of(360, 640), {}
    for page in ("setup", "house-rules", "companion/teach"):
        visit(phone, server, f"{game}/{page}")
        phone.locator(".st-picks").first.wait_for()
        faults[page] = phone.evaluate("controls.twins()")
    group = Group(phone)
    group.tap(re.compile(r"^How many \w+: 4$"))
    for number, name in enumerate(NAMES, 1):
        phone.get_by_label(f"Name {number}").fill(name)
    group.tap("Start")
    for tab in TRACKERS[game].tabs[1:]:
        group.open(tab.tab)
        faults[tab.tab] = phone.evaluate("[...controls.twins(), ...controls.blanks()]")
    assert {name: found for name, found in faults.items() if found} == {}
