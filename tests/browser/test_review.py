"""The coach in the app: picking it, asking it, and its review of a game."""

from playwright.sync_api import expect

from tests.browser.boards import (
    board,
    do,
    expect_note,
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
    expect_note(page, "When I tried it: You ")
    hinted = page.locator(".st-table .hinted[data-move]").first
    expect(hinted).to_be_in_viewport()
    advised = hinted.get_attribute("data-move")
    expect_accessible(page)
    do(page, "follow")
    first_centre, second_centre, followed, *_ = stored_game(page, server, "snowcrest/free").history
    assert [first_centre.decision.seat, second_centre.decision.seat] == [0, 1]
    assert str(followed.move) == advised
    expect(page.locator(".st-note.advice")).to_have_count(0)


def test_a_turning_point_is_replayed_and_the_finished_game_is_kept(page, server):
    game = lost_game()
    sit_down(page, server, "snowcrest", game, ["person", "greedy"])
    chart = page.get_by_role("img", name="Scores.")
    expect(chart.locator("polyline")).to_have_count(2)
    do(page, "review")
    points = page.locator(".st-points li")
    assert 1 <= points.count() == chart.locator(".point").count() <= 3
    expect_accessible(page)
    assert not scrolls_sideways(page)

    do(page, "replay")
    expect_status(page, "playing")
    expect(page.locator(".st-replay")).to_be_in_viewport()
    do(page, "follow")
    expect(page.locator('[data-do="undo"]')).to_be_enabled()
    assert moves_of(stored_game(page, server, "snowcrest/free")) == moves_of(game)

    do(page, "return")
    expect_status(page, "over")
    do(page, "replay")
    page.reload()
    expect_status(page, "over")
