"""One visitor in Chromium. Time runs until Python's answer to a move is laid out on the page."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from playwright.sync_api import BrowserContext, Page

from snowtutor.engine import Game
from snowtutor.shelf import Title, title_of, titles
from tests.browser.relay import Relay

from . import places
from .bench import STOCK_PATH, Bench
from .rows import Row

STOCK_BUTTON = "#stock"
ANY_MOVE = ".st-board .lit[data-move]"
CLICKS_A_ROUND = 3
PAUSE_MS = 400  # a person looks at a board before tapping it


def piece(move: str) -> str:
    return f'.st-board .lit[data-move="{move}"]'


def new_context(bench: Bench) -> BrowserContext:
    """A browser with nothing in its cache."""
    context = bench.browser.new_context(viewport={"width": 1280, "height": 800})
    context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
    return context


def open_and_click(context: BrowserContext, url: str, target: str) -> tuple[Page, float]:
    """The page, and the milliseconds from the start of navigation to the answer."""
    page = context.new_page()
    # Init scripts run in no fixed order, hence the timer.
    first = f"new Promise((go) => setTimeout(go)).then(() => clickWhenShown({json.dumps(target)}))"
    page.add_init_script(f"if (location.protocol === 'http:') window.first = {first}")
    page.goto(url, wait_until="commit")
    return page, page.evaluate("window.first")["answered"]


def leave(page: Page) -> None:
    page.goto("about:blank")  # unlike closing, this lets a stock page end its kernel
    page.close()


def opening(bench: Bench) -> Iterator[Row]:
    first, second = islice(places.lessons(), 2)
    ours, onward, stock, new_kernels = [], [], [], []
    for _ in range(bench.rounds):
        bench.settle()
        with new_context(bench) as context:
            page, ms = open_and_click(context, bench.ours.url + first.address, piece(first.move))
            ours.append(ms)
            page.on(
                "websocket", lambda socket: new_kernels.append(socket)
            )  # one socket, one kernel
            bench.settle()
            going = [second.address, piece(second.move)]
            times = page.evaluate("(going) => goAndClick(...going)", going)
            onward.append(times["answered"] - times["left"])
        bench.settle()
        with new_context(bench) as context:
            page, ms = open_and_click(context, bench.stock.url + STOCK_PATH, STOCK_BUTTON)
            stock.append(ms)
            leave(page)
    yield Row("Opening a lesson, cold browser cache", "ms", ours, stock, most=0.3)
    measure = f"Going to the next lesson ({len(new_kernels)} new kernels; peer: a page load)"
    yield Row(measure, "ms", onward, stock, most=0.1)


def traffic(bench: Bench) -> Iterator[Row]:
    """All that crosses the wire both ways. It does not vary, so one sample will do."""
    first = next(places.lessons())
    sides = [
        (bench.ours, first.address, piece(first.move)),
        (bench.stock, STOCK_PATH, STOCK_BUTTON),
    ]
    firsts, seconds = [], []
    for server, path, target in sides:
        with Relay(server) as relay, new_context(bench) as context:
            for samples in firsts, seconds:
                before = relay.bytes
                page, _ = open_and_click(context, relay.url + path, target)
                page.wait_for_timeout(1000)
                samples.append([(relay.bytes - before) / 1000])
                leave(page)
    yield Row("Bytes on a first visit, kernel messages included", "kB", *firsts, most=0.1)
    yield Row("Bytes on a second visit, likewise", "kB", *seconds, under=100)


def seated(bench: Bench) -> Page:
    context = new_context(bench)
    context.add_init_script(f"localStorage.setItem('snowtutor.learner', '{places.LEARNER}')")
    page = context.new_page()
    page.goto(bench.ours.url)
    return page


def click_on(
    bench: Bench,
    page: Page,
    title: Title,
    game: Game,
    slot: str,
    target: str = ANY_MOVE,
    turnings: list[float] | None = None,
) -> float:
    """One move at that position, which includes storing it.

    `turnings` gains the time of the redraw that then turns the screen to the next person.
    """
    going = [places.store(bench.ours.home, title, game, slot), target, PAUSE_MS]
    times = page.evaluate("(going) => goAndClick(...going)", going)
    if turnings is not None:
        turnings.append(page.evaluate("timeTheTurning()"))
    page.evaluate("location.hash = '#/'")  # before the bots begin to think
    page.wait_for_selector('[data-address="#/"]')
    return float(times["answered"] - times["clicked"])


def click(bench: Bench) -> Iterator[Row]:
    page = seated(bench)
    stock_page, _ = open_and_click(new_context(bench), bench.stock.url + STOCK_PATH, STOCK_BUTTON)
    for title in titles():
        game, ours, stock = places.busiest(title), [], []
        turnings: list[float] | None = [] if game.ruleset.cooperative else None
        for _ in range(bench.rounds * CLICKS_A_ROUND):
            ours.append(click_on(bench, page, title, game, "busiest", turnings=turnings))
            times = stock_page.evaluate("(how) => clickWhenShown(...how)", [STOCK_BUTTON, PAUSE_MS])
            stock.append(times["answered"] - times["clicked"])
        yield Row(f"Click to redraw, {title.name}'s busiest board", "ms", ours, stock, most=3)
        if turnings:
            yield Row("Then turning that board to the next person", "ms", turnings, stock, most=3)


def long_game(bench: Bench) -> Iterator[Row]:
    page, title = seated(bench), title_of("expedition")
    usual = max(map(places.usual_length, titles()))
    short, long = places.campaign_after(usual), places.campaign_after(10 * usual)
    samples = [
        [click_on(bench, page, title, game, "long", piece("reroll")) for game in (long, short)]
        for _ in range(bench.rounds * CLICKS_A_ROUND)
    ]
    moves = f"{len(long.history):,} moves (peer: {len(short.history):,})"
    measure = f"A click and its save in a campaign, after {moves}"
    yield Row(measure, "ms", *zip(*samples, strict=True))
