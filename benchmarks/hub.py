"""What one user costs under JupyterHub, beside a whole `snowtutor serve` with one visitor."""

import time
from collections.abc import Iterator
from contextlib import ExitStack

import psutil

from tests.browser import servers

from . import places
from .bench import SETTLE_SECONDS, Bench
from .browsing import new_context, open_and_click, piece
from .crowd import tree_megabytes
from .rows import Row

SPAWNING_MS = 120_000


def under_hub(bench: Bench, hub: servers.Server, user: str) -> tuple[float, float]:
    """The seconds from logging in to the first move's answer, and then the megabytes."""
    lesson = next(places.lessons())
    with new_context(bench) as context:
        page = context.new_page()
        page.goto(hub.url)
        page.get_by_label("Username").fill(user)
        page.get_by_label("Password").fill("any")
        start = time.perf_counter()
        page.locator("#login_submit").click(timeout=SPAWNING_MS)
        page.wait_for_selector(".app", timeout=SPAWNING_MS)
        page.evaluate("(going) => goAndClick(...going)", [lesson.address, piece(lesson.move)])
        seconds = time.perf_counter() - start
        time.sleep(SETTLE_SECONDS)
        children = filter(servers.is_running, psutil.Process(hub.process.pid).children())
        [server] = [child for child in children if "--hub" in child.cmdline()]
        megabytes = tree_megabytes(server.pid)
    server.terminate()  # or the next user would share its pages, and seem smaller
    servers.eventually(lambda: not servers.is_running(server))
    return seconds, megabytes


def alone(bench: Bench) -> tuple[float, float]:
    lesson, server = next(places.lessons()), servers.snowtutor(bench.folder())
    with new_context(bench) as context, ExitStack() as leaving:
        start = time.perf_counter()
        leaving.callback(server.start().stop)
        open_and_click(context, server.url + lesson.address, piece(lesson.move))
        seconds = time.perf_counter() - start
        time.sleep(SETTLE_SECONDS)
        return seconds, tree_megabytes(server.process.pid)


def one_user(bench: Bench) -> Iterator[Row]:
    hub = servers.Hub(bench.folder())
    bench.stack.callback(hub.start().stop)
    samples = [(*under_hub(bench, hub, f"user{n}"), *alone(bench)) for n in range(bench.bursts)]
    seconds, megabytes, peer_seconds, peer_megabytes = zip(*samples, strict=True)
    peer = "(peer: `snowtutor serve`)"
    yield Row(f"JupyterHub: from logging in to the first move {peer}", "s", seconds, peer_seconds)
    yield Row(f"JupyterHub: one user's memory, PSS {peer}", "MB", megabytes, peer_megabytes)
