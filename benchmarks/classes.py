"""A class: the teacher's board on thirty screens, and the grid of a very large class."""

import math
import secrets
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any

from snowtutor.app.rooms.protocol import LARGEST_CLASS, Call
from snowtutor.app.rooms.service import Service
from snowtutor.app.routes.classes.syllabus import syllabus
from snowtutor.app.store.database import Database
from snowtutor.shelf import titles
from tests.browser.servers import Server
from tests.browser.visitor import Visitor

from . import places
from .bench import Bench
from .browsing import CLICKS_A_ROUND, PAUSE_MS, seated
from .rows import Row

PROJECTED = "#/snowcrest/present/game/snowcrest/4/1"
ASSIGNMENTS = 10
QUIET_SECONDS = 1.0  # between two of the teacher's moves


class Screen:
    """A light client at a live page, and at the board inside it."""

    def __init__(self, bench: Bench, key: str) -> None:
        self.visitor, self.key = bench.stack.enter_context(Visitor(bench.ours.url)), key

    def open(self, address: str) -> None:
        seen = self.visitor.state["page"]
        self.visitor.send({"do": "open", "learner": self.key, "address": address})
        self.visitor.read_until(lambda: self.visitor.state["page"] != seen)

    def act(self, action: str, data: object = None) -> None:
        seen = self._live["data"]["revision"]
        self.visitor.send({"do": action, "data": data}, to=_id(self.visitor.state["widget"]))
        self.visitor.read_until(lambda: self._live["data"]["revision"] != seen)

    def play(self) -> None:
        self.command("move", self.frame["moves"][0]["move"])

    def command(self, action: str, what: str = "") -> None:
        seen = self.frame
        command = {"do": action, "what": what, "position": seen["position"]}
        self.visitor.send(command, to=_id(self._live["child"]))
        self.visitor.read_until(lambda: self.frame["revision"] != seen["revision"])

    @property
    def page(self) -> Any:
        return self._live["data"]["page"]

    @property
    def frame(self) -> Any:
        child = self._live["child"]
        return self.visitor.widgets[_id(child)]["frame"] if child else {}

    @property
    def _live(self) -> Any:
        return self.visitor.widgets[_id(self.visitor.state["widget"])]


def _id(reference: str) -> str:
    return reference.removeprefix("anywidget:")


def enrolled(server: Server, teacher: str, keys: list[str], assignments: int = 0) -> str:
    """The code of a new class, in which everyone has done every step and slipped in each."""
    items = [item for item in syllabus(titles()[0])["items"] if item["steps"]][:assignments]
    with closing(Database(server.home / "snowtutor.db")) as database:
        service = Service(database)

        def call(key: str, action: str, **data: object) -> Any:
            reply = service.answer(Call(action, key, key, data))
            assert not reply.problem, reply.problem
            return reply.data

        call(teacher, "sign_in", secret=service.teachers.secret)
        code = call(teacher, "open_class", name=f"Class of {len(keys)}")
        for item in items:
            call(teacher, "assign", code=code, assignment=item)
        for number, key in enumerate(keys):
            call(key, "join", code=code, name=f"Learner {number}")
            for item in items:
                work, title = item["address"], item["title"]
                slip = {"rule": work, "title": title, "line": ""}
                for step in range(1, item["steps"] + 1):
                    where = {"work": work, "place": f"{work}/{step}", "title": title}
                    call(key, "report", code=code, done=True, slip=slip, **where)
    return str(code)


def follow_me(bench: Bench) -> Iterator[Row]:
    keys = [secrets.token_hex(16) for _ in range(bench.visitors)]
    code = enrolled(bench.ours, places.LEARNER, keys)
    teacher, learners = Screen(bench, places.LEARNER), [Screen(bench, key) for key in keys]
    for learner in learners:
        learner.open(f"#/class/{code}")
    teacher.open(PROJECTED)
    teacher.act("follow")
    everyone = bench.stack.enter_context(ThreadPoolExecutor(len(learners)))

    def sees(position: int, learner: Screen) -> float:
        learner.visitor.read_until(lambda: learner.frame.get("position", -1) >= position)
        return time.perf_counter()

    list(everyone.map(partial(sees, teacher.frame["position"]), learners))
    most, projector = [], []
    for _ in range(bench.rounds * CLICKS_A_ROUND):
        time.sleep(QUIET_SECONDS)
        arrivals = everyone.map(partial(sees, teacher.frame["position"] + 1), learners)
        start = time.perf_counter()
        teacher.play()
        projector.append((time.perf_counter() - start) * 1000)
        most.append((sorted(arrivals)[math.ceil(0.95 * len(learners)) - 1] - start) * 1000)
    measure = f"Follow me: a move reaches 95% of {len(learners)} screens (peer: the teacher's)"
    yield Row(measure, "ms", most, projector, under=500)

    def answer(learner: Screen) -> None:
        learner.visitor.read_until(
            lambda: learner.frame.get("moves") and "watching" not in learner.frame
        )
        while learner.frame["moves"]:
            learner.play()

    lost = 0
    for _ in range(bench.bursts):
        teacher.act("ask")
        list(everyone.map(answer, learners))
        teacher.open(teacher.visitor.state["page"]["address"])  # a reload counts what was stored
        lost += len(learners) - sum(one["count"] for one in teacher.page["lectern"]["answers"])
    sent = len(learners) * bench.bursts
    yield Row("Your move: answers lost (peer: answers sent)", "answers", [lost], [sent], under=1)


def grid(bench: Bench) -> Iterator[Row]:
    sizes = LARGEST_CLASS, LARGEST_CLASS // 10
    classes = [[secrets.token_hex(16) for _ in range(size)] for size in sizes]
    codes = [enrolled(bench.ours, places.LEARNER, keys, ASSIGNMENTS) for keys in classes]
    page = seated(bench)

    def opening(code: str) -> float:
        page.evaluate("location.hash = '#/'")
        page.wait_for_selector('[data-address="#/"]')
        page.wait_for_timeout(PAUSE_MS)
        going = [f"#/teach/{code}", ".rm-grid tbody tr"]
        return float(page.evaluate("(going) => goAndSee(...going)", going))

    opening(codes[0])  # loads the syllabus and the page's modules
    samples = [[opening(code) for code in codes] for _ in range(bench.rounds)]
    measure = f"Opening the teacher's grid, {sizes[0]} learners' results (peer: {sizes[1]})"
    yield Row(measure, "ms", *zip(*samples, strict=True))
