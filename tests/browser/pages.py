"""What browser tests ask of a page."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.servers import eventually

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def expect_connection(page, state="live"):
    """The host's state: opening, live, away, died, no-start, full or too-large."""
    expect(page.locator("html")).to_have_attribute("data-connection", state)


def until(page, script):
    """In place of `page.wait_for_function`, which needs the `eval` that the app forbids."""
    return eventually(lambda: page.evaluate(script))


def tap_quickly(target, times=2, between=lambda: None):
    """Tap the spot where `target` is now, 150 ms apart, whatever comes to be there.

    `between` runs after every tap but the last, and takes none of that time: let it wait for the
    answer, which is the worst that can happen between the halves of a double tap.
    """
    target.click(trial=True)
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tap_spot(target.page, spot, times, between)


def tap_spot(page, spot, times=2, between=lambda: None):
    touch = page.evaluate("navigator.maxTouchPoints > 0")
    for count in range(times):
        if count:
            between()
            page.evaluate("finger.quick = true")
        (page.touchscreen.tap if touch else page.mouse.click)(*spot)
    page.evaluate("finger.quick = false")


def confirm(page, answer="yes"):
    """Answer the question that comes before an act that erases something."""
    page.locator(f'[data-confirm="{answer}"]').click()


def access_faults(page):
    """The serious and critical faults that axe-core finds, one line each."""
    page.emulate_media(reduced_motion="reduce")  # or a piece is judged while it is fading in
    page.evaluate(AXE.read_text(encoding="utf-8") + "; null")
    found = page.evaluate("axe.run(document, {resultTypes: ['violations']})")["violations"]
    return [
        f"{fault['id']}: {node['html'][:160]} ({node['failureSummary']})"
        for fault in found
        for node in fault["nodes"]
        if node["impact"] in ("serious", "critical")
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def expect_accessible(page):
    faults = access_faults(page)
    assert not faults, "\n".join(faults)
    assert not scrolls_sideways(page)
