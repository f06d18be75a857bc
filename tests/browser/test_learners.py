"""A browser's key, learners who share it or lose it, and a table's seats."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import tap, visit
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.pages import confirm, expect_accessible, tap_quickly
from tests.browser.servers import eventually
from tests.browser.test_class import click, join, open_class

NAME = "snowtutor.learner"
KEY = "0123456789abcdef" * 2


@pytest.mark.parametrize(
    "keep", [f"localStorage['{NAME}'] = '{KEY}'", f"document.cookie = '{NAME}={KEY}; max-age=999'"]
)
def test_a_key_that_a_script_stored_outlasts_the_clearing_of_all_such_storage(phone, server, keep):
    phone.route("**/earlier", lambda route: route.fulfill(body="", content_type="text/html"))
    phone.goto(f"{server.url}earlier")
    phone.evaluate(keep)
    visit(phone, server, "")
    eventually(
        lambda: [c["httpOnly"] for c in phone.context.cookies() if c["name"] == NAME] == [True]
    )
    phone.evaluate("localStorage.clear()")
    phone.reload()
    expect(phone.locator(".app-shelf")).to_be_visible()
    assert phone.evaluate(f"localStorage['{NAME}']") == KEY


def test_two_pupils_share_a_phone_and_one_returns_on_another(new_page, server):
    teacher = new_page(DESKTOP)
    code = open_class(teacher, server)
    shared = join(new_page(PHONE), server, code, "Ana")
    expect(shared.get_by_text("You are in, Ana")).to_be_visible()
    visit(shared, server, "snowcrest/lessons/first-moves/1")
    tap(shared, "activate b2")
    join(shared, server, code, "Bo")
    click(shared, "No, I am someone else")
    expect(teacher.locator(".rm-grid tbody th")).to_have_text(["Ana", "Bo"])
    shared.get_by_role("link", name="Bo: change learner").click()
    shared.get_by_role("button", name="Ana", exact=True).wait_for()
    expect_accessible(shared)
    shared.get_by_role("button", name="Ana", exact=True).click()
    expect(shared.locator(".app-progress").first).to_contain_text("1 of")

    back = join(new_page(PHONE), server, code, "ana")
    click(back, "That is me")
    number = back.locator("[data-claim]").inner_text()
    expect(teacher.get_by_text(f"Number {number}")).to_be_visible()
    click(teacher, "Reconnect")
    confirm(teacher)
    expect(back.get_by_text("You are in, Ana")).to_be_visible()
    visit(back, server, "")
    expect(back.locator(".app-progress").first).to_contain_text("1 of")

    teacher.get_by_role("button", name="Bo", exact=True).click()
    tap_quickly(teacher.get_by_role("button", name="Remove", exact=True).first, times=2)
    confirm(teacher, "no")
    expect(teacher.locator(".rm-grid tbody th")).to_have_count(2)


def test_a_host_gives_a_seat_to_a_bot_and_closes_the_table(new_page, server):
    host = new_page(PHONE)
    visit(host, server, "snowcrest/play")
    host.get_by_role("group", name="Blue").get_by_text("Another device").click()
    host.locator('[data-do="start"]').click()
    code = host.locator("[data-code]").get_attribute("data-code")
    guest = join(new_page(PHONE), server, code, "Dee")
    host.get_by_text(f"Shared table {code}").click()
    expect_accessible(host)
    click(host, "Give to a bot")
    confirm(host)
    expect(guest.get_by_text("You are not in this room")).to_be_visible()
    expect(host.locator(".rm-seats")).to_contain_text("Steady bot")
    click(host, "Close the table")
    confirm(host)
    expect(host.locator(".app-shelf")).to_be_visible()
    expect(host.get_by_text("Your table")).to_have_count(0)
