"""Faults in the middle of a real game. None may lose a move that was shown as made."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser import servers
from tests.browser.boards import board, expect_note, expect_status, go_on, lit_moves, tap, visit
from tests.browser.pages import expect_connection
from tests.browser.relay import Relay

LESSON = "snowcrest/lessons/first-moves/1"


def wait_for_my_turn(page):
    expect(page.locator(".st-board:not([data-waiting]) .lit").first).to_be_attached()


def position(page):
    """What the learner sees: the latest events, and what they may do."""
    wait_for_my_turn(page)
    return page.locator(".st-line").all_text_contents(), lit_moves(page)


def make_a_move(page):
    before = position(page)
    tap(page, before[1][0])
    assert position(page) != before
    return position(page)


@pytest.fixture
def table(new_page):
    """Sit down against a bot at the server, and make a few moves."""

    def sit(server):
        page = new_page(390, reduced_motion="reduce")
        visit(page, server, "snowcrest/play")
        page.locator("[data-do=start]").click()
        for _ in range(3):
            make_a_move(page)
        return page

    return sit


def expect_a_new_board(page, action):
    """Do something to the server, and wait until the page has drawn its board afresh."""
    old = board(page).element_handle()
    action()
    servers.eventually(lambda: not old.evaluate("board => board.isConnected"))
    expect_connection(page)


def test_a_game_goes_on_after_its_kernel_is_killed(own_server, table):
    page = table(own_server)
    shown = position(page)
    expect_a_new_board(page, own_server.kill_kernels)
    assert position(page) == shown
    make_a_move(page)


def test_a_game_goes_on_after_the_server_is_killed_and_restarted(own_server, table):
    page = table(own_server)
    shown = position(page)
    own_server.kill()
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    expect_a_new_board(page, own_server.start)
    assert position(page) == shown
    make_a_move(page)


def test_a_game_goes_on_after_the_phone_has_slept(server, table):
    with Relay(server) as relay:
        page = table(relay)
        shown = position(page)
        relay.sleep()
        expect_connection(page, "away")  # with no tap, and no word from the browser
        expect_a_new_board(page, relay.wake)
        assert position(page) == shown
        make_a_move(page)


def test_a_second_tab_cannot_overwrite_the_first(server, table):
    first = table(server)
    second = first.context.new_page()
    second.goto(first.url)
    stale = position(second)
    assert stale == position(first)
    shown = make_a_move(first)
    tap(second, stale[1][-1])
    expect(board(second)).to_contain_text("another tab")
    assert position(second) == shown
    first.reload()
    assert position(first) == shown


def test_a_lesson_plays_behind_a_proxy_and_a_prefix(run_server, tmp_path, phone):
    with Relay(run_server(servers.snowtutor(tmp_path, "--base-url", "/school/snow"))) as proxy:
        visit(phone, proxy, LESSON)
        tap(phone, "activate b2")
        expect_status(phone, "won")


def test_a_lesson_plays_under_voilas_standard_front_end(server, page):
    page.goto(f"{server.url}standard#/{LESSON}")
    expect_connection(page)
    tap(page, "activate b2")
    expect_status(page, "won")
    go_on(page)
    tap(page, "activate a1; side left")
    expect_status(page, "won")


@pytest.mark.skipif(sys.platform != "linux", reason="It sets a running process's limits.")
def test_a_full_disk_is_reported_and_play_resumes_once_there_is_room(run_server, tmp_path, table):
    server = run_server(servers.snowtutor(tmp_path))
    page, database = table(server), server.home / "snowtutor.db"
    shown, file = position(page), database.stat().st_ino
    with server.full_disk():
        tap(page, shown[1][0])
        expect_note(page, "disk is full")
        assert position(page) == shown
    shown = make_a_move(page)
    expect(page.locator(".st-note")).to_have_count(0)

    def lose_the_kernel_too():
        with server.full_disk():
            server.kill_kernels()
            expect(page.locator("#notice")).to_contain_text("disk is full")

    expect_a_new_board(page, lose_the_kernel_too)
    assert (position(page), database.stat().st_ino) == (shown, file)
    make_a_move(page)


def test_a_damaged_database_is_reported_and_kept(run_server, tmp_path, phone):
    server = servers.snowtutor(tmp_path)
    database = server.home / "snowtutor.db"
    database.write_bytes(junk := b"someone's only copy" * 500)
    visit(phone, run_server(server))
    expect(phone.locator("main")).to_contain_text("is damaged. It has been left as it is.")
    assert database.read_bytes() == junk
