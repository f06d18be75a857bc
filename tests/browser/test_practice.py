"""A drill, the map of rules and the check, as a learner meets them."""

from playwright.sync_api import expect

from snowtutor.shelf import titles
from snowtutor.tutor.drills import kinds_of
from snowtutor.tutor.drills.ready import questions
from tests.browser.boards import board, do, expect_note, expect_status, go_on, press, visit
from tests.browser.pages import expect_accessible

SNOWCREST = titles()[0]


def answer(page, drill, right=True, keyboard=False):
    board(page)
    if not drill.pieces:
        choice = next(one for one in map(str, drill.choices) if (one == drill.right) == right)
        return press(page, f'[data-do="answer"][data-what="{choice}"]', keyboard)
    for piece in drill.pieces:
        if piece.right == right:
            press(page, f'[data-pick="{piece.id}"]', keyboard)
    return do(page, "check")


def expect_accessible_in_both(page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        expect_accessible(page)


def test_a_missed_drill_shows_the_rule_and_lands_on_the_map(new_page, server):
    page = new_page(390, reduced_motion="reduce")
    flips = next(kind for kind in kinds_of(SNOWCREST) if kind.id == "flips")
    visit(page, server, "snowcrest/drills/flips/3")
    assert "a line" not in board(page).inner_html()  # nor in a piece's spoken name
    answer(page, flips.drill(3), right=False, keyboard=True)
    expect_note(page, "It would complete")
    expect_note(page, "you must Rest")
    expect_accessible_in_both(page)

    visit(page, server, "snowcrest")
    page.get_by_role("link", name="What I know").click()
    shaky = page.locator('.pr-rule[data-level="shaky"]')
    page.locator(".pr-topic", has=shaky).locator("summary").first.click()
    shaky.locator("summary").click()
    expect(shaky).to_contain_text("You missed it last time")
    expect_accessible_in_both(page)
    page.get_by_role("link", name="Practise my weak rules").click()
    expect(page.locator("h1")).to_contain_text("Rest")
    expect_status(page, "playing")


def test_the_check_ends_with_the_rules_to_reread(new_page, server):
    page = new_page(1280, reduced_motion="reduce")
    asked = questions(SNOWCREST, 1)
    for number in (1, len(asked)):
        visit(page, server, f"snowcrest/ready/1/{number}")
        one = asked[number - 1]
        answer(page, one.kind.drill(one.seed(f"#/snowcrest/ready/1/{number}")), right=number > 1)
    go_on(page)
    expect(page.get_by_role("heading", name=f"1 of {len(asked)} right")).to_be_visible()
    expect(page.get_by_role("link", name="Carry on")).to_have_attribute(
        "href", "#/snowcrest/ready/1/2"
    )
    expect(page.locator(".pr-reading .pr-text").first).to_be_visible()
    expect_accessible_in_both(page)
