"""Playing on a board as a learner does: by tapping what is on the screen."""

from playwright.sync_api import expect

from tests.browser.pages import until

_SETTLED = """revision => {
    const board = document.querySelector(".st-board");
    return board && board.dataset.revision !== revision && !board.hasAttribute("data-waiting");
}"""


def visit(page, server, address=""):
    page.goto(f"{server.url}#/{address}")
    expect(page.locator(f'.app[data-address^="#/{address}"]')).to_be_attached()


def board(page):
    found = page.locator(".st-board").first
    expect(found).to_be_visible()
    return found


def press(page, selector):
    """Tap something that sends a command, and wait until the rivals have answered."""
    revision = board(page).get_attribute("data-revision")
    target = page.locator(f".st-board :is({selector})")
    if not target.filter(visible=True).count():  # it is on a panel that is not in front
        panel = target.first.evaluate("piece => piece.closest('[data-panel]')?.dataset.panel")
        page.locator(f'[data-tab="{panel}"]').click()
    target.filter(visible=True).first.click()
    until(page, f"({_SETTLED})({revision!r})")


def tap(page, line):
    """Tap the pieces for "activate a1; side left"."""
    for move in line.split(";"):
        press(page, f'[data-move="{move.strip()}"]')


def do(page, action):
    """Press one of the board's own buttons: undo, hint, retry, accept, cover, reveal or back."""
    press(page, f'[data-do="{action}"]')


def lit_moves(page):
    return page.eval_on_selector_all(".st-board .lit[data-move]", "l => l.map(e => e.dataset.move)")


def expect_status(page, status):
    """playing, won, lost or over."""
    expect(board(page)).to_have_attribute("data-status", status)


def expect_note(page, text):
    expect(page.locator(".st-note")).to_contain_text(text)


def go_on(page):
    """Follow the button that leads on from a finished step."""
    onward = page.locator('[data-do="onward"]')
    address = onward.get_attribute("href")
    onward.click()
    expect(page.locator(f'.app[data-address^="{address}"]')).to_be_attached()
