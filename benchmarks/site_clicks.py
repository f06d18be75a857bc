"""An open site: clicks beside the served app's, and thinking on a slow phone."""

import contextlib
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import psutil
from playwright.sync_api import Page

from snowtutor.app.routes.page import Learner, link
from snowtutor.app.site.inside.kernel import BrowserDatabase
from snowtutor.engine import Game
from snowtutor.shelf import Title, titles
from tests.site.devices import LEARNER, write_database

from . import browsing, hints, places
from .bench import Bench
from .rows import Row

USUAL_GAMES, USUAL_ANSWERS = 4, 1000
SLOWDOWN = 4


def seated(bench: Bench, profile: str) -> Page:
    page = bench.stack.enter_context(bench.with_a_disk(profile)).new_page()
    page.goto(f"{bench.site.url}#/")
    page.wait_for_selector("html[data-offline=ready]")
    return page


def leave(page: Page) -> None:
    page.evaluate("location.hash = '#/'")  # before the bots begin to think
    page.wait_for_selector('[data-address="#/"]')


def database_with(bench: Bench, title: Title, game: Game, times: int) -> Path:
    """That game in play, and `times` the usual finished games and answers."""
    path, random = Path(bench.folder(), "site.db"), Random(1)
    finished = game.copy()
    while not finished.is_over:
        finished.play(random.choice(finished.legal_moves()))
    with contextlib.closing(BrowserDatabase(path)) as database, database.transaction():
        learner, rules = Learner(database, LEARNER), title.rules()
        for number in range(USUAL_GAMES * times):
            learner.game(title, f"old-{number}").begin(finished, places.seats_for(game))
        for number in range(USUAL_ANSWERS * times):
            place = link(title, "table", "free") if number % 2 else link(title, "drills", number)
            learner.record.add([random.choice(rules).id], "right", place)
        learner.game(title, "free").begin(game, places.seats_for(game))
    return path


def press(page: Page, address: str, selector: str, database: Path) -> float:
    write_database(page, database)
    times = page.evaluate("(how) => goAndClick(...how)", [address, selector, browsing.PAUSE_MS])
    leave(page)
    return float(times["answered"] - times["clicked"])


def click(bench: Bench) -> Iterator[Row]:
    page, served_page = seated(bench, bench.folder()), browsing.seated(bench)
    for title in titles():
        game, address = places.busiest(title), link(title, "table", "free")
        databases = [database_with(bench, title, game, times) for times in (1, 10)]
        usual, tenfold, served = [], [], []
        for _ in range(bench.rounds * browsing.CLICKS_A_ROUND):
            for samples, database in zip((usual, tenfold), databases, strict=True):
                samples.append(press(page, address, browsing.ANY_MOVE, database))
            served.append(browsing.click_on(bench, served_page, title, game, "busiest"))
        measure = f"Click to redraw on a site, {title.name}'s busiest board (peer: served)"
        yield Row(measure, "ms", usual, served, most=1.5)
        size = databases[1].stat().st_size / 1e6
        measure = f"That click with ten times the games and answers, {size:.1f} MB (peer: usual)"
        yield Row(measure, "ms", tenfold, usual, most=1.5)


@contextlib.contextmanager
def slowed(profile: str) -> Iterator[None]:
    """Chromium's own throttle spares workers, so we stop our pages' processes in turns."""
    ours = [one for one in psutil.Process().children(recursive=True) if profile in _command(one)]
    family = {child for one in ours for child in one.children(recursive=True)}
    pages, done = [one for one in family if "--type=renderer" in _command(one)], threading.Event()
    assert pages

    def throttle() -> None:
        while not done.is_set():
            for act, slices in (psutil.Process.suspend, SLOWDOWN - 1), (psutil.Process.resume, 1):
                for one in pages:
                    with contextlib.suppress(psutil.NoSuchProcess):
                        act(one)
                time.sleep(0.01 * slices)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _command(process: psutil.Process) -> str:
    with contextlib.suppress(psutil.Error):
        return " ".join(process.cmdline())
    return ""


def slow_phone(bench: Bench) -> Iterator[Row]:
    profile = bench.folder()
    page, cases = seated(bench, profile), {}
    for title in titles():
        database = database_with(bench, title, places.busiest(title), 1)
        address = link(title, "table", "free")
        cases[f"The coach's advice, {title.name}'s busiest board"] = address, "advise", database
    path = Path(bench.folder(), "site.db")
    with contextlib.closing(BrowserDatabase(path)) as database:
        address = hints.store_slowest(Learner(database, LEARNER))
    cases["The slowest hint of any puzzle"] = address, "hint", path
    for measure, (address, action, database) in cases.items():
        slow, usual, button = [], [], f'[data-do="{action}"]'
        for _ in range(min(bench.rounds, 3)):
            for samples in usual, slow:
                page.reload()  # a search may remember the last one
                page.wait_for_selector('[data-address="#/"]')
                with slowed(profile) if samples is slow else contextlib.nullcontext():
                    samples.append(press(page, address, button, database))
        yield Row(
            f"{measure}, {SLOWDOWN}× slower (peer: full speed)", "ms", slow, usual, under=10_000
        )
