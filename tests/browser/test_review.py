"""The coach in the app: picking it, asking it, and its review of a game."""

from contextlib import closing

from playwright.sync_api import expect

import snowtutor
from snowtutor.app.store.database import Database
from snowtutor.app.store.progress import Progress
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.sessions.exercises import exercise_for
from tests.browser.boards import (
    board,
    do,
    expect_status,
    lit_moves,
    sit_down,
    stored_game,
    tap,
    visit,
)
from tests.browser.conftest import PHONE
from tests.browser.pages import expect_accessible, scrolls_sideways
from tests.tutor.test_coach_at_the_table import lost_game


def moves_of(game):
    return [played.move for played in game.history]


def test_a_learner_picks_the_sharp_bot_and_follows_the_coachs_advice(new_page, server):
    page = new_page(PHONE, reduced_motion="reduce")
    visit(page, server, "snowcrest/play")
    page.get_by_role("group", name="Blue", exact=True).get_by_text("Sharp bot").click()
    page.locator('[data-do="start"]').click()
    board(page)
    tap(page, lit_moves(page)[0])
    do(page, "advise")
    options = page.locator(".st-option")
    expect(options.nth(2)).to_be_in_viewport()
    options.first.locator("summary").click()
    expect(options.first.get_by_text("When I tried it: You ")).to_be_visible()
    hinted = page.locator(".st-table .hinted[data-move]").first
    expect(hinted).to_be_in_viewport()
    advised = hinted.get_attribute("data-move")
    expect_accessible(page)
    do(page, "follow")
    first_centre, second_centre, followed, *_ = stored_game(page, server, "snowcrest/free").history
    assert [first_centre.decision.seat, second_centre.decision.seat] == [0, 1]
    assert str(followed.move) == advised
    expect(page.locator(".st-note.advice")).to_have_count(0)


def test_an_earlier_game_is_reopened_replayed_and_reviewed_after_a_restart(new_page, own_server):
    page, game = new_page(PHONE, reduced_motion="reduce"), lost_game()
    page.set_viewport_size({"width": PHONE, "height": 720})
    sit_down(page, own_server, "snowcrest", game, ["person", "greedy"])
    expect(page.locator(".st-habit").get_by_role("link")).to_be_in_viewport()
    page.get_by_role("link", name="Play again").click()
    page.locator('[data-do="start"]').click()
    board(page)
    page.goto("about:blank")
    own_server.restart()

    visit(page, own_server, "snowcrest/play")
    page.get_by_role("link", name="Your games").click()
    expect(page.get_by_role("row", name="Against the Steady bot 0 1")).to_be_visible()
    expect_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert moves_of(snowtutor.load(download.value.path())) == moves_of(game)

    page.get_by_role("link", name="Replay").click()
    do(page, "forward")
    first = game.history[0].decision.label(game.state_after(0), game.history[0].move)
    expect(page.locator(".st-prompt")).to_have_text(f"You: {first}.")
    page.get_by_role("slider").press("End")
    expect(page.locator(".st-prompt")).to_contain_text("The game is over.")
    expect_accessible(page)

    page.get_by_role("link", name="Review").click()
    points, chart = page.locator(".st-points li"), page.get_by_role("img", name="Scores.")
    expect(points.first.locator(".st-option", has_text="Yours")).to_contain_text("behind")
    assert points.count() == chart.locator(".point").count() <= 3
    expect_accessible(page)
    assert not scrolls_sideways(page)
    do(page, "replay")
    expect(page.locator(".st-replay")).to_be_in_viewport()
    do(page, "follow")
    expect(page.locator('[data-do="undo"]')).to_be_enabled()
    page.reload()
    expect_status(page, "over")


def test_a_lost_guided_game_gets_no_tick_and_a_team_game_offers_solo(phone, server):
    book = next(one for one in notebooks("tutorials", "snowcrest") if one.slug == "your-first-game")
    [(step, task)] = book.tasks.items()
    played = exercise_for(task)
    while not played.stopped:
        game = played.game
        game.play(played.rival_move() if game.to_act else game.legal_moves()[-1])
    assert played.game.result.winners == [1]
    visit(phone, server, "new-challenge/play")
    expect(phone.get_by_role("button", name="Solo")).to_have_attribute("aria-pressed", "true")
    learner = phone.evaluate("localStorage['snowtutor.learner']")
    with closing(Database(server.home / "snowtutor.db")) as database:
        Progress(database, learner).finish(book.id, step, played.line)
    visit(phone, server, "snowcrest/lessons/your-first-game")
    expect(phone.locator(".st-note.info")).to_contain_text(task.success)
