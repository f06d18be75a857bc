"""A double tap on each kind of control, on each kind of screen."""

import re
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

import snowtutor
from snowtutor.app import cli, routes
from snowtutor.app.routes import reference
from snowtutor.app.store.database import Database
from snowtutor.app.store.kept_games import KeptGames
from snowtutor.shelf import titles
from snowtutor.tutor.editor.draft import fresh_draft
from snowtutor.tutor.editor.links import pack
from snowtutor.tutor.notebooks import notebooks
from tests.browser import servers
from tests.browser.boards import sit_down, visit
from tests.browser.conftest import PHONE
from tests.browser.pages import confirm, tap_quickly, tap_spot, until
from tests.browser.test_class import click, join, open_class
from tests.tutor.test_coach_at_the_table import lost_game

# Each screen's address, and the module that must be drawing it. "" is the shell alone.
ALONE = {
    "": "",
    "progress": "app/backup.js",
    "learners": "app/learners.js",
    "network": "rooms/network.js",
    "join": "rooms/join.js",
    "snowcrest": "",
    "new-challenge/start": "",
    "snowcrest/nowhere": "",
    "snowcrest/rules": "",
    "snowcrest/play": "",
    "snowcrest/lessons/first-moves/2": "board.js",
    f"snowcrest/puzzles/{notebooks('scenarios', 'snowcrest')[0].slug}": "board.js",
    "snowcrest/mined/1": "board.js",
    "snowcrest/drills/flips/3": "board.js",
    "snowcrest/ready": "study/ready.js",
    "snowcrest/ready/1/1": "board.js",
    "snowcrest/know": "study/know.js",
    "snowcrest/practise/snowcrest/drills/flips/4": "board.js",
    "snowcrest/editor": "editor/editor.js",
    f"snowcrest/position/{pack(fresh_draft('snowcrest'))}": "board.js",
    "snowcrest/worksheet/lessons/first-moves": "worksheet/worksheet.js",
    "snowcrest/present/lessons/first-moves/2": "rooms/present.js",
    "snowcrest/setup": "setup.js",
    "snowcrest/lookup": "reference/lookup.js",
    "snowcrest/aid": "reference/aid.js",
    "snowcrest/sheet": "reference/sheet.js",
    "snowcrest/cards/villagers/20": "reference/card.js",
    "snowcrest/cards": "reference/cards.js",
    "snowcrest/house-rules": "reference/house-rules.js",
    "snowcrest/companion": "hub.js",
    "snowcrest/history": "history.js",
}
FINISHED = {
    "snowcrest/games/{}/replay": "board.js",
    "snowcrest/games/{}": "board.js",
    "snowcrest/games": "app/games.js",
}
EACH_GAME = {"{}/table/free": "board.js", "{}/companion/teach": "companion/table.js"}
IN_ROOMS = {
    "snowcrest/demos/own-show": "board.js",
    "return/{}": "rooms/return.js",
    "class/{}": "rooms/classroom.js",
    "class/{}/once-removed": "rooms/removed.js",
    "teach/{}": "rooms/desk.js",
    "teach": "rooms/teach.js",
    "table/{}": "rooms/table.js",
    "companion/{}": "companion/table.js",
}
# The miner's wait, and the cards that a form draws.
NO_CONTROLS = {"gallery.js", "study/looking.js"}


def test_every_route_and_every_module_of_a_page_is_swept():
    screens = ALONE | FINISHED | EACH_GAME | IN_ROOMS
    words = [[*address.split("/"), ""] for address in screens]
    elsewhere = {first for first, *_ in words} & {*routes._ELSEWHERE}
    assert elsewhere == {*routes._ELSEWHERE}
    in_a_game = {second for first, second, *_ in words if first not in elsewhere}
    assert {*routes._PAGES, *reference.PAGES} - in_a_game == set()

    source = "".join(path.read_text() for path in Path(routes.__file__).parent.rglob("*.py"))
    pages = re.findall(r'LivePage\(\s*(?:"(\w+)"|[^,]+),\s*"([\w.-]+)"', source)
    assert len(pages) == source.count("LivePage(")
    named = {*screens.values(), *NO_CONTROLS}
    swept = {*named, *(name.removeprefix("companion/") for name in named)}
    names = {f"{folder}/{module}".lstrip("/") for folder, module in pages}
    assert {name.removeprefix("companion/") for name in names} - swept == set()


@pytest.fixture
def new_phone(new_page):
    def new():
        page = new_page(PHONE, reduced_motion="reduce")
        page.context.add_init_script(path=Path(__file__).with_name("sweep.js"))
        return page

    return new


def sweep(page, module, tried):
    """Try each kind of control that is here and not yet in `tried`, and any that this uncovers."""

    def quiet():
        page.evaluate("sweep.quiet()")

    def arrive():
        until(page, "document.querySelector('.app-main')?.textContent")
        quiet()

    if module:
        expect(
            page.locator(f'[data-entry$="/{module}"], [data-entry="{module}"]').first
        ).to_be_attached()
    arrive()
    address = page.evaluate("location.hash")
    while control := page.evaluate("tried => sweep.next(tried)", tried):
        tried.append(control["kind"])
        tap_spot(page, control["spot"], between=quiet)
        first, *more = page.evaluate("sweep.reached")
        assert more == [] or (first is not None and set(more) == {first}), (address, control)
        quiet()
        if page.locator("dialog").count():
            page.keyboard.press("Escape")
        if page.evaluate("location.hash") != address:
            page.evaluate("address => location.hash = address", address)
            until(page, "document.querySelector('.app').dataset.address === location.hash")
            arrive()


def tour(page, server, screens, word=""):
    tried = []
    for address, module in screens.items():
        visit(page, server, address.format(word))
        sweep(page, module, tried)
    return tried


def test_the_pages_of_one_learner(new_phone, server):
    assert len(tour(new_phone(), server, ALONE)) > 2 * len(ALONE)


def test_a_finished_game(new_phone, server):
    sit_down(phone := new_phone(), server, "snowcrest", lost_game(), ["person", "greedy"])
    learner = phone.evaluate("localStorage['snowtutor.learner']")
    with closing(Database(server.home / "snowtutor.db")) as database:
        [game] = KeptGames(database, learner, "snowcrest").all()
    assert len(tour(phone, server, FINISHED, game.id)) > 2 * len(FINISHED)


def test_each_games_board_and_real_table(new_phone, server):
    phone, tried = new_phone(), []
    (_, board), (teach, table) = EACH_GAME.items()
    for title in titles():
        before = len(tried)
        game = snowtutor.new_game(title.id, players=2, seed=1)
        sit_down(phone, server, title.id, game, ["person", "greedy"])
        sweep(phone, board, tried)
        visit(phone, server, teach.format(title.id))
        tap_quickly(phone.get_by_role("button", name="Start"))
        tools = phone.get_by_role("navigation").get_by_role("button")
        tools.first.wait_for()
        for tool in tools.all():
            tool.click()
            sweep(phone, table, tried)
        assert len(tried) > before


def test_a_class_and_shared_tables(new_phone, run_server, tmp_path):
    (own := tmp_path / "own").mkdir()
    cli.main(["new", "demo", "snowcrest", str(own / "show.ipynb")])
    server = run_server(servers.snowtutor(tmp_path, "--notebooks", str(own)))
    teacher, pupil, tried, left = new_phone(), new_phone(), [], dict(IN_ROOMS)

    def here(page, screen):
        sweep(page, left.pop(screen), tried)

    code = open_class(teacher, server)
    join(teacher, server, code, "Ana")
    expect(teacher.get_by_text("You are in, Ana")).to_be_visible()
    click(join(pupil, server, code, "Ana"), "That is me")
    here(pupil, "return/{}")
    here(teacher, "class/{}")
    expect(join(pupil, server, code, "Bo").get_by_text("You are in, Bo")).to_be_visible()
    visit(teacher, server, f"teach/{code}")
    teacher.get_by_role("button", name="Bo", exact=True).click()
    teacher.get_by_role("button", name="Remove", exact=True).first.click()
    confirm(teacher)
    here(pupil, "class/{}/once-removed")
    teacher.get_by_role("button", name="Ana", exact=True).click()
    here(teacher, "teach/{}")
    for address in ("snowcrest/demos/own-show", "teach"):
        visit(teacher, server, address)
        here(teacher, address)

    visit(pupil, server, "snowcrest/play")
    pupil.get_by_role("group", name="Blue").get_by_text("Another device").click()
    pupil.locator('[data-do="start"]').click()
    here(pupil, "table/{}")
    visit(pupil, server, "snowcrest/companion/teach")
    click(pupil, "Start")
    pupil.locator(".cp-banner").wait_for()
    pupil.locator("summary", has_text="Share this table").click()
    click(pupil, "Get a code")
    code = pupil.locator("[data-code]").get_attribute("data-code")
    join(teacher, server, code, "Ana")
    here(teacher, "companion/{}")
    assert not left
