"""Snowcrest in the app, played by clicking the board."""

from playwright.sync_api import expect

import snowtutor
from snowtutor.tutor.notebooks import notebooks
from tests.browser.boards import (
    board,
    do,
    expect_note,
    expect_status,
    go_on,
    lit_moves,
    solve,
    stored_game,
    tap,
    visit,
)
from tests.browser.conftest import PHONE
from tests.browser.pages import expect_accessible


def start(page, server, *picks):
    visit(page, server, "snowcrest/play")
    for group, choice in picks:
        page.get_by_role("group", name=group, exact=True).get_by_text(choice).click()
    page.locator('[data-do="start"]').click()
    board(page)


def test_a_newcomer_finishes_the_first_lesson(page, server):
    visit(page, server, "snowcrest/lessons/first-moves")
    tap(page, "activate b2")
    expect_status(page, "won")
    go_on(page)
    tap(page, "rest")
    expect_note(page, "three face-down cards in a line")
    expect_note(page, "From the rules")
    tap(page, "activate a1; side right")
    expect_status(page, "lost")
    do(page, "retry")
    for task in list(notebooks("tutorials", "snowcrest")[1].tasks.values())[1:]:
        solve(page, task)
        go_on(page)
    visit(page, server, "snowcrest")
    expect(page.locator(".app-stop.finished")).to_have_count(1)


def test_a_lesson_can_be_finished_by_keyboard_alone(desktop, server):
    visit(desktop, server, "snowcrest/lessons/first-moves/1")
    for task in notebooks("tutorials", "snowcrest")[1].tasks.values():
        solve(desktop, task, keyboard=True)
        expect(desktop.locator(".st-board [role=status]")).to_contain_text(task.success)
        go_on(desktop, keyboard=True)


def test_a_puzzle_is_solved(phone, server):
    book = notebooks("scenarios", "snowcrest")[0]
    visit(phone, server, f"snowcrest/puzzles/{book.slug}")
    solve(phone, *book.tasks.values())
    visit(phone, server, "snowcrest")
    expect(phone.locator(".app-tile.finished")).to_contain_text(book.title)


def test_a_hint_points_and_a_dead_end_leads_back(phone, server):
    visit(phone, server, "snowcrest/lessons/first-moves/2")
    tap(phone, "activate c1")
    expect_note(phone, "“Activate the Pilgrim” put the goal out of reach")
    do(phone, "back")
    do(phone, "hint")
    expect_note(phone, "From the rules")
    do(phone, "hint")
    expect(phone.locator(".hinted")).to_have_attribute("data-move", "activate a1")


def test_a_village_shows_the_flip_that_would_force_a_rest(phone, server):
    visit(phone, server, "snowcrest/lessons/first-moves/4")
    expect(phone.locator('[data-move="activate c3"]')).to_contain_text("Makes a line")
    expect(phone.locator(".sc-warning")).to_have_count(1)


def test_a_whole_game_is_played_against_a_bot(new_page, server):
    page = new_page(PHONE, reduced_motion="reduce")
    start(page, server, ("Rules", "basic"))
    adviser = snowtutor.bot("greedy", seed=1)
    while not (game := stored_game(page, server, "snowcrest/free")).is_over:
        assert set(lit_moves(page)) == set(map(str, game.legal_moves()))
        if game.decision.propose(game.state):
            do(page, "accept")
        else:
            tap(page, str(adviser.choose(game)))
    totals = [str(score).replace("-", "−") for score in game.result.scores]
    expect(page.locator(".st-score tfoot td")).to_have_text(totals)


def test_one_device_is_passed_round_with_hands_hidden(phone, server):
    start(phone, server, ("Blue", "Person"))
    expect(phone.locator(".st-curtain")).to_contain_text("Pass the device to Red")
    do(phone, "reveal")
    tap(phone, lit_moves(phone)[0])
    do(phone, "cover")
    expect(phone.locator(".sc-card")).to_have_count(0)
    do(phone, "reveal")
    expect(phone.locator(".st-prompt")).to_contain_text("Blue:")


def test_every_screen_suits_everyone(new_page, server):
    for scheme in ("light", "dark"):
        page = new_page(360, color_scheme=scheme, reduced_motion="reduce")
        for address in ("", "snowcrest", "snowcrest/rules", "snowcrest/play", "nowhere"):
            visit(page, server, address)
            expect_accessible(page)
        visit(page, server, "snowcrest/lessons/first-moves/2")
        for line in ("rest", "activate a1", "side right"):
            tap(page, line)
            expect_accessible(page)
        start(page, server, ("Players", "4"))
        tap(page, lit_moves(page)[0])
        expect_accessible(page)
