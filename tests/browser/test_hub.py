"""Two users in one class, on a real JupyterHub behind a URL prefix, with our own configuration."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import servers
from tests.browser.boards import tap
from tests.browser.conftest import DESKTOP, PHONE

SPAWNING_MS = 120_000


@pytest.fixture
def hub(run_server, tmp_path):
    return run_server(servers.Hub(tmp_path))


def log_in(page, url, name):
    page.goto(url)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill("any")
    page.locator("#login_submit").click(timeout=SPAWNING_MS)
    expect(page.locator(".app")).to_be_visible(timeout=SPAWNING_MS)
    assert f"/school/user/{name}/" in page.url


def test_two_users_share_a_class_and_neither_gets_into_the_others_server(new_page, hub):
    # The Hub's own pages log errors that are not ours to answer for.
    teacher, learner = (new_page(width, watched=False) for width in (DESKTOP, PHONE))
    log_in(teacher, hub.url, "teacher")
    teacher.get_by_role("link", name="For teachers").click()
    secret = re.search(r"secret for Snowtutor is (\w+)", hub.log)[1]
    teacher.get_by_label("Teacher's link or secret").fill(secret)
    teacher.get_by_role("button", name="Sign in").click()
    teacher.get_by_label("A new class's name").fill("Year 9")
    teacher.get_by_role("button", name="Open a class").click()
    invitation = teacher.get_by_label("The link to join").get_attribute("href")

    log_in(learner, invitation, "ana")
    learner.get_by_label("Your name").fill("Ana")
    learner.get_by_role("button", name="Join").click()
    teacher.locator('[data-assign="#/snowcrest/lessons/first-moves"]').click()
    learner.get_by_role("link", name="Start").click()
    tap(learner, "activate b2")
    expect(teacher.locator("tr", has_text="Ana")).to_contain_text("1/5")

    socket = hub.url.replace("http", "ws") + "user/teacher/visit"
    opens = """url => new Promise(done => {
        const socket = new WebSocket(url);
        socket.onopen = () => done(true);
        socket.onerror = () => done(false);
    })"""
    assert teacher.evaluate(opens, socket)
    assert not learner.evaluate(opens, socket)
    assert learner.goto(f"{hub.url}user/teacher/").status == 403
