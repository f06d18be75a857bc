"""Many visitors at once, as light clients that fetch the page and make a move over its socket."""

import contextlib
import json
import re
import secrets
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from websockets.exceptions import WebSocketException

from snowtutor.shelf import titles
from tests.browser.servers import Server, is_running
from tests.browser.visitor import Visitor, open_socket

from . import places
from .bench import STOCK_PATH, Bench
from .rows import Row

PATIENCE_SECONDS = 120
Visit = Callable[[ExitStack], object]


def fetch(request: str | Request) -> str:
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_SECONDS) as answer:
        return str(answer.read().decode())


def play_at(visitor: Visitor, learner: str, address: str, move: str | None = None) -> None:
    visitor.send({"do": "open", "learner": learner, "address": address})
    visitor.read_until(lambda: visitor.state["page"].get("asked") == address)
    board_id = visitor.state["widget"].removeprefix("anywidget:")
    board = visitor.widgets[board_id]
    position, move = board["frame"]["position"], move or board["frame"]["moves"][0]["move"]
    visitor.send({"do": "move", "what": move, "position": position}, to=board_id)
    visitor.read_until(lambda: board["frame"]["position"] != position)


def visit_ours(server: Server, lesson: places.Lesson, leaving: ExitStack) -> Visitor:
    fetch(server.url)
    visitor = leaving.enter_context(Visitor(server.url))
    play_at(visitor, secrets.token_hex(16), *lesson)
    return visitor


def visit_stock(server: Server, leaving: ExitStack) -> None:
    page = fetch(server.url + STOCK_PATH)
    kernel, button = (re.search(f'"{key}": "(.+?)"', page) for key in ("kernelId", "model_id"))
    if not (kernel and button):
        raise ConnectionError("The page came without its button.")
    address = f"{server.url}api/kernels/{kernel[1]}"
    token = {"Cookie": "_xsrf=00", "X-XSRFToken": "00"}
    leaving.callback(fetch, Request(address, method="DELETE", headers=token))
    socket = leaving.enter_context(open_socket(f"{address}/channels?session_id={kernel[1]}"))
    header = {"msg_type": "comm_msg", "msg_id": "click", "session": kernel[1], "version": "5.3"}
    content = {"comm_id": button[1], "data": {"method": "custom", "content": {}}}
    parts = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
    socket.send(json.dumps({"channel": "shell", **parts}))
    while json.loads(socket.recv(PATIENCE_SECONDS))["header"]["msg_type"] != "comm_msg":
        pass


def burst(visit: Visit, visitors: int, leaving: ExitStack) -> list[float]:
    """The seconds that each visitor waited. One who was never answered is left out."""
    start = time.perf_counter()

    def wait(_: int) -> float | None:
        with contextlib.suppress(OSError, WebSocketException):
            visit(leaving)
            return time.perf_counter() - start
        return None

    with ThreadPoolExecutor(visitors) as everyone:
        return [seconds for seconds in everyone.map(wait, range(visitors)) if seconds]


def tree_megabytes(pid: int) -> float:
    root = psutil.Process(pid)
    family = filter(is_running, [root, *root.children(recursive=True)])
    # Only Linux reports PSS, which counts a shared page once.
    sizes = [getattr(m := process.memory_full_info(), "pss", m.rss) for process in family]
    return float(sum(sizes) / 1e6)


def crowd(bench: Bench) -> Iterator[Row]:
    sides: list[tuple[Server, Visit]] = [
        (bench.ours, partial(visit_ours, bench.ours, next(places.lessons()))),
        (bench.stock, partial(visit_stock, bench.stock)),
    ]
    slowest, memory, lost = ([], []), ([], []), ([0], [0])
    for _ in range(bench.bursts):
        for side, (server, visit) in enumerate(sides):
            bench.settle()
            with ExitStack() as leaving:
                waits = burst(visit, bench.visitors, leaving)
                bench.settle()  # our figure includes the refilled pool
                slowest[side].append(max(waits))
                memory[side].append(tree_megabytes(server.process.pid))
                lost[side][0] += bench.visitors - len(waits)
    many = f"{bench.visitors} visitors"
    yield Row(f"{many} at once, to the slowest one's first move", "s", *slowest, most=0.25)
    yield Row(f"Memory for {many} (PSS, whole process tree)", "MB", *memory, most=0.8)
    yield Row(f"Never answered, in {bench.bursts} bursts of {many}", "visitors", *lost, under=1)


def kernel_memory(bench: Bench) -> Iterator[Row]:
    with ExitStack() as leaving:
        first, *others = places.lessons()
        visitor = visit_ours(bench.ours, first, leaving)
        for lesson in others:
            play_at(visitor, places.LEARNER, *lesson)
        for title in titles():
            address = places.store(bench.ours.home, title, places.busiest(title), "busiest")
            play_at(visitor, places.LEARNER, address)
        visit_stock(bench.stock, leaving)
        sizes = [
            [max(kernel.memory_info().rss for kernel in server.kernels()) / 1e6]
            for server in (bench.ours, bench.stock)
        ]
    yield Row("One kernel, resident, after a course and every game", "MB", *sizes, under=100)
