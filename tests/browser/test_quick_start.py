"""Each quick start on a phone, from the home page to the checklist, by tapping what glows."""

import pytest
from playwright.sync_api import expect

from snowtutor.shelf import titles
from snowtutor.tutor.notebooks import quick_start_of
from snowtutor.tutor.quick_start import EXPLAIN_TAPS, length_of
from tests.browser.boards import SETTLED, board, expect_note, go_on, press, visit
from tests.browser.conftest import PHONE
from tests.browser.pages import until

# A ready-made payment comes before its pieces, and a piece in the hand before another.
OFFERS = ['[data-do="accept"]', ".lit[data-move]", '.lit:not([aria-pressed="true"])']


def tap_what_glows(page):
    found = (board(page).locator(offer).filter(visible=True) for offer in OFFERS)
    target = next(one for one in found if one.count()).last  # a piece may show twice
    sends = target.evaluate("piece => piece.matches('[data-move], [data-do]')")
    revision = board(page).get_attribute("data-revision")
    expect(target).to_be_in_viewport()
    target.click()
    if sends:
        until(page, f"({SETTLED})({revision!r})")


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_a_quick_start_leads_to_the_checklist_in_the_taps_that_were_counted(
    new_page, server, title
):
    page = new_page(PHONE, viewport={"width": PHONE, "height": 720}, reduced_motion="reduce")
    book = quick_start_of(title.id)
    visit(page, server)
    page.locator(".app-box", has_text=title.name).get_by_text("Start learning").click()
    if book.about.quick_start.question:
        page.get_by_text(book.about.quick_start.answers[0].say).click()
    explain = page.locator('[data-do="ask"].hinted')
    expect(explain).to_have_text("Explain")
    explain.click()
    board(page).locator(".lit").filter(visible=True).first.click()
    page.locator(".st-note .st-close").click()
    expect(explain).to_have_count(0)
    counted = length_of(book).parts[-len(book.tasks) :]
    for step, part in zip(book.tasks.values(), counted, strict=True):
        taps = 1 + EXPLAIN_TAPS * step.explain
        while board(page).get_attribute("data-status") == "playing":
            assert taps < part.taps, step.text
            tap_what_glows(page)
            taps += 1
        go_on(page)
    expect(page.locator(".app")).to_have_attribute("data-address", f"#/{title.id}/setup")


def test_a_stray_tap_on_the_map_leaves_what_glows_in_sight(new_page, server):
    page = new_page(PHONE, viewport={"width": PHONE, "height": 720}, reduced_motion="reduce")
    number = [*quick_start_of("expedition").tasks].index("camp") + 1
    visit(page, server, f"expedition/lessons/quick-start/{number}")
    press(page, '[data-name^="e3:"]')
    expect_note(page, "Make Camp.")
    expect(page.locator(".ex-picked")).to_have_count(0)
    expect(page.locator(".ex-actions .lit")).to_be_in_viewport()
