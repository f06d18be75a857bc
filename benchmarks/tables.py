"""A bystander's page, while bots think at other people's shared tables."""

import secrets
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import msgspec

from snowtutor import new_game
from snowtutor.app.rooms.protocol import Call
from snowtutor.app.rooms.service import Service
from snowtutor.app.store.database import Database
from snowtutor.engine.saves import to_save

from .bench import Bench
from .classes import Screen
from .rows import Row

TABLES = 8
SEATS = ["coach", "coach", "coach", "person"]
PAGES_A_ROUND = 10
PAUSE_SECONDS = 0.1  # between two of the bystander's pages


def seated(bench: Bench, seed: int) -> Screen:
    key, save = secrets.token_hex(16), to_save(new_game("snowcrest", len(SEATS), seed=seed))
    with closing(Database(bench.ours.home / "snowtutor.db")) as database:
        data = {"save": msgspec.to_builtins(save), "seats": SEATS}
        reply = Service(database).answer(Call("open_table", key, key, data))
    assert not reply.problem, reply.problem
    host = Screen(bench, key)
    host.open(f"#/table/{reply.data}")
    return host


def keep_playing(host: Screen, stopped: threading.Event) -> int:
    """With no pause, so that the bots always have a turn to think about. Counts their turns."""
    random, turns = Random(0), 0
    while not stopped.is_set() and not host.frame["result"]:
        if host.frame["waiting"]:
            host.command("tick")
            turns += 1
        else:
            host.command("move", random.choice(host.frame["moves"])["move"])
    return turns


def bystander(bench: Bench) -> Iterator[Row]:
    hosts = [seated(bench, seed) for seed in range(TABLES)]
    visitor = Screen(bench, secrets.token_hex(16))
    players = bench.stack.enter_context(ThreadPoolExecutor(TABLES))

    def pages() -> list[float]:
        """The home page, which asks the room service too."""
        times = []
        for _ in range(PAGES_A_ROUND):
            time.sleep(PAUSE_SECONDS)
            start = time.perf_counter()
            visitor.open("#/")
            times.append((time.perf_counter() - start) * 1000)
        return times

    def pages_beside_bots() -> tuple[list[float], int]:
        stopped = threading.Event()
        playing = [players.submit(keep_playing, host, stopped) for host in hosts]
        try:
            times = pages()
        finally:
            stopped.set()
        return times, sum(one.result() for one in playing)

    pages_beside_bots()  # starts the bots' processes, and loads the page's modules
    idle, busy, turns = [], [], 0
    for _ in range(bench.rounds):
        idle += pages()
        times, played = pages_beside_bots()
        busy += times
        turns += played
    assert not any(host.frame["result"] for host in hosts), "a game ended: use fewer rounds"
    beside = f"beside {TABLES} shared tables of Sharp bots ({turns} turns; peer: idle)"
    yield Row(f"A bystander's page {beside}", "ms", busy, idle, most=2)
    yield Row("The slowest of those pages", "ms", [max(busy)], [max(idle)])
