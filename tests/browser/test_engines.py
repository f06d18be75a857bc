"""A lesson step of each game in WebKit, the engine of every iPhone, and in Firefox."""

import io
import json
import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from snowtutor.shelf import titles
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.tasks import Question, routine_move
from tests.browser.boards import SETTLED, TO_PICK_UP
from tests.browser.engines import ENGINES
from tests.browser.servers import eventually

SCRIPTS = [Path(__file__).with_name(name).read_text("utf-8") for name in ("finger.js", "probe.js")]
# A cell of the map is an unpainted button over its tile, and an empty place has only an edge.
PIECES = ".st-table :is(.st-piece:not(.ex-hex, .sc-empty, .empty), .ex-tile)"


@pytest.fixture(scope="module", params=ENGINES, ids=lambda engine: engine.__name__)
def window(request, tmp_path_factory):
    engine = request.param
    if not engine.find():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"No {engine.__name__} here. On Debian: sudo apt-get install {engine.packages}")
    with engine(tmp_path_factory.mktemp(engine.__name__)) as started:
        yield started


def call(window, function, argument):
    return window.run(f"{function}({json.dumps(argument)})")


def open_board(window, url):
    window.open("about:blank")
    window.open(url)
    for script in SCRIPTS:
        window.run(f"(() => {{{script}}})()")
    eventually(lambda: call(window, f"({SETTLED})", None))


def touch(window, selector):
    if not (spot := call(window, "probe.spot", selector)):
        find = "(s => document.querySelector(s).closest('[data-panel]').dataset.panel)"
        touch(window, f'[data-tab="{call(window, find, selector)}"]')
        spot = call(window, "probe.spot", selector)
    window.click(*spot)


def play(window, move):
    revision = window.run("document.querySelector('.st-board').dataset.revision")
    for starts in dict.fromkeys(call(window, f"({TO_PICK_UP})", move)):
        touch(window, f'[data-starts="{starts}"]')
    touch(window, f'[data-move="{move}"]')
    eventually(lambda: call(window, f"({SETTLED})", revision))


def unpainted(window):
    """The pieces whose own place looks the same with them and without them."""
    pieces = call(window, "probe.pieces", PIECES)
    assert len(pieces) >= 3
    pictures = []
    for hidden in (True, False):
        call(window, "probe.hide", hidden)
        pictures.append(Image.open(io.BytesIO(window.screenshot())).convert("RGB"))
    change = ImageChops.difference(*pictures).convert("L")
    return [name for name, box in pieces if change.crop(box).getextrema()[1] < 24]


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.id)
def test_a_step_is_won_and_its_pieces_are_painted_where_they_lie(window, server, title):
    book = notebooks("tutorials", title.id)[1]
    steps = enumerate(book.tasks.values(), 1)
    number, task = next(step for step in steps if not isinstance(step[1], Question))
    open_board(window, f"{server.url}#/{title.id}/lessons/{book.slug}/{number}")
    call(window, "probe.spot", ".st-table .lit")
    assert unpainted(window) == []
    scenes = task.play_out(task.solution)
    for scene, (seat, move) in zip(scenes, scenes[-1].moves, strict=False):
        if seat in task.seats and move != routine_move(scene.state):
            play(window, str(move))
    assert window.run("document.querySelector('.st-board').dataset.status") == "won"
    assert unpainted(window) == []
    assert window.run("probe.faults") == []
