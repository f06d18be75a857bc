"""Lessons on free actions, and the note on a lost step, played by tapping."""

from snowtutor.tutor.notebooks import notebooks
from tests.browser.boards import expect_note, expect_status, go_on, solve, tap, visit


def test_the_lesson_on_stepping_in_is_finished(phone, server):
    [book] = [one for one in notebooks("tutorials", "new-challenge") if one.slug == "dog-sleds"]
    visit(phone, server, "new-challenge/lessons/dog-sleds/1")
    for task in book.tasks.values():
        solve(phone, task)
        go_on(phone)


def test_a_lost_puzzle_says_what_its_goal_lacks(phone, server):
    visit(phone, server, "snowcrest/puzzles/twice-blessed")
    tap(phone, "activate b2; activate b3; activate c3; side left")
    expect_status(phone, "lost")
    expect_note(phone, "You made 1 Veneration, but the goal needs 2.")
