"""Playing on a board as a learner does: by tapping what is on the screen."""

from contextlib import closing

from playwright.sync_api import expect

from snowtutor.app.store.database import Database
from snowtutor.app.store.games import StoredGame
from snowtutor.tutor.sessions.exercises import exercise_for
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.tasks import Question, routine_move
from tests.browser.pages import until
from tests.tutor.tables import send

SETTLED = """revision => {
    const board = document.querySelector(".st-board");
    const busy = "[data-waiting], [data-sending]";
    return board && board.dataset.revision !== revision && !board.matches(busy);
}"""

TO_PICK_UP = """move => [...document.querySelectorAll("[data-starts][aria-pressed=false]")]
    .map(piece => piece.dataset.starts)
    .filter(starts => starts.split(";").some(start => move.startsWith(start + " ")))"""


def visit(page, server, address=""):
    page.goto(f"{server.url}#/{address}")
    expect(page.locator(f'.app[data-address^="#/{address}"]')).to_be_attached()


def board(page):
    found = page.locator(".st-board").first
    expect(found).to_be_visible()
    return found


def _tab_to(page, selector):
    for _ in range(300):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard cannot reach {selector}")


def in_sight(page, selector):
    """Find something, and bring its panel to the front."""
    board(page)
    target = page.locator(f".st-board :is({selector})")
    if not target.filter(visible=True).count():  # it is on a panel that is not in front
        panel = target.first.evaluate("piece => piece.closest('[data-panel]')?.dataset.panel")
        if panel:
            touch(page, f'[data-tab="{panel}"]')
    return target.filter(visible=True).first


def touch(page, selector, keyboard=False):
    """Tap something, on whichever panel it is."""
    target = in_sight(page, selector)
    if keyboard:
        _tab_to(page, selector)
    else:
        target.click()


def press(page, selector, keyboard=False):
    """Tap something that sends a command, and wait until the rivals have answered."""
    revision = board(page).get_attribute("data-revision")
    touch(page, selector, keyboard)
    until(page, f"({SETTLED})({revision!r})")


def play(page, move, keyboard=False):
    """Tap a move's piece, after picking up whatever the move begins with."""
    board(page)
    for starts in dict.fromkeys(page.evaluate(TO_PICK_UP, move)):  # a piece may show twice
        touch(page, f'[data-starts="{starts}"]', keyboard)
    press(page, f'[data-move="{move}"]', keyboard)


def tap(page, line):
    """Tap the pieces for "activate a1; side left"."""
    for move in line.split(";"):
        play(page, move.strip())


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


def solve(page, task, keyboard=False):
    """Finish a step, a puzzle or a question in the way that its author gives."""
    if isinstance(task, Question):
        press(page, f'[data-do="answer"][data-what="{task.right}"]', keyboard)
    else:
        until(page, f"({SETTLED})(null)")  # a rival may move first
        scenes = task.play_out(task.solution)
        twin = exercise_for(task)  # it tells where the page waits for free actions
        send(twin, "tick")
        for scene, (seat, move) in zip(scenes, scenes[-1].moves, strict=False):
            if seat in task.seats and move != routine_move(scene.state):
                _go_to(page, twin, scene.decision, move, keyboard)
                play(page, str(move), keyboard)
                send(twin, "move", str(move))
        _go_to(page, twin, None, None, keyboard)
    expect_status(page, "won")


def _go_to(page, twin, decision, move, keyboard):
    """Step in at the decision if it is a moment that went by, or else carry on up to it."""
    while (twin.my_move and twin.game.decision.passing) or (decision and decision.passing):
        game = twin.game
        if (
            decision
            and decision.passing
            and game.to_act == decision.seat
            and not game.why_not(move)
        ):
            return
        gone = [
            window
            for window in frame_of(twin)["windows"]
            if window["place"] is not None and game.history[window["place"]].decision == decision
        ]
        if gone:
            step_in = gone[0]["move"]
            action, what = ("move", step_in) if step_in else ("window", str(gone[0]["place"]))
            page.locator('[data-do="free"]').click()
            press(page, f'[data-do="{action}"][data-what="{what}"]', keyboard)
        else:
            action, what = "move", str(game.decision.passing)
            play(page, what, keyboard)
        send(twin, action, what)


def stored_game(page, server, slot):
    """The game that the server has stored for this page's learner."""
    learner = page.evaluate("localStorage['snowtutor.learner']")
    with closing(Database(server.home / "snowtutor.db")) as database:
        return StoredGame(database, learner, slot).open()[0]


def sit_down(page, server, title, game, seats):
    """Store a game as this page's learner's own, and open its table."""
    visit(page, server, title)
    learner = page.evaluate("localStorage['snowtutor.learner']")
    with closing(Database(server.home / "snowtutor.db")) as database:
        StoredGame(database, learner, f"{title}/free").begin(game, seats)
    visit(page, server, f"{title}/table/free")
    board(page)


def go_on(page, keyboard=False):
    """Follow the button that leads on from a finished step."""
    onward = page.locator('[data-do="onward"]')
    address = onward.get_attribute("href")
    if keyboard:
        _tab_to(page, '[data-do="onward"]')
    else:
        onward.click()
    expect(page.locator(f'.app[data-address^="{address}"]')).to_be_attached()


def stored_room_game(server, code):
    with closing(Database(server.home / "snowtutor.db")) as database:
        return StoredGame(database, code, "shared").open()[0]
