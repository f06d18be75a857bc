"""A kernel's watch on a room, against the real HTTP route on loopback."""

import asyncio
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from tornado.httpserver import HTTPServer
from tornado.testing import bind_unused_port
from tornado.web import Application

from snowtutor.app.rooms import client
from snowtutor.app.rooms.handler import RoomsHandler
from snowtutor.app.rooms.protocol import SERVICE_TOKEN, SERVICE_URL, Reply


class Line:
    """A service that holds each call until the test gives it a reply."""

    def __init__(self):
        self.calls, self.replies, self.heard = asyncio.Queue(), asyncio.Queue(), asyncio.Queue()
        self.hung_up = asyncio.Event()

    async def answer_when_changed(self, call):
        self.calls.put_nowait(call)
        reply = await self.replies.get()
        if isinstance(reply, Exception):
            raise reply
        return reply

    def watch(self, deliver=None):
        rooms = client.Rooms("a" * 32)
        return client.Watch(rooms, "table", "ABCD", deliver or self.heard.put_nowait)


@pytest.fixture
def run(monkeypatch):
    async def serve(story):
        line = Line()

        class Handler(RoomsHandler):
            def on_connection_close(self):
                line.hung_up.set()

        socket, port = bind_unused_port()
        server = HTTPServer(Application([("/rooms", Handler, {"service": line, "token": "t"})]))
        server.add_socket(socket)
        monkeypatch.setenv(SERVICE_URL, f"http://127.0.0.1:{port}/rooms")
        monkeypatch.setenv(SERVICE_TOKEN, "t")
        monkeypatch.setattr(client, "_RETRY_SECONDS", 0)
        try:
            await asyncio.wait_for(story(line), 30)
        finally:
            server.stop()

    # Playwright keeps an event loop running on the tests' own thread.
    with ThreadPoolExecutor(1) as pool:
        yield lambda story: pool.submit(asyncio.run, serve(story)).result()


def test_a_watch_needs_no_thread_and_hangs_up_when_stopped(run):
    async def story(line):
        threads = set(threading.enumerate())
        watch = line.watch()
        await line.calls.get()
        assert set(threading.enumerate()) <= threads
        watch.stop()
        await line.hung_up.wait()
        assert line.heard.empty()

    run(story)


def test_a_watch_outlasts_faults_and_tells_each_change_once(run):
    async def story(line):
        def deliver(reply):
            line.heard.put_nowait(reply)
            if reply.data == 1:
                raise KeyError

        first, second, closed = Reply(1, "a"), Reply("é" * 200_000, "b"), Reply(problem="Closed.")
        for reply in (first, first, RuntimeError(), second, closed):
            line.replies.put_nowait(reply)
        line.watch(deliver)
        assert [await line.heard.get() for _ in range(3)] == [first, second, closed]
        asked = [line.calls.get_nowait().since for _ in range(line.calls.qsize())]
        assert asked == [None, "a", "a", "a", "b"]

    run(story)


def test_routes_and_the_store_load_nothing_of_the_server():
    program = """
import importlib, pkgutil, sys
for absent in ("tornado", "ssl", "psutil", "voila", "jupyter_server", "snowtutor.app.server"):
    sys.modules[absent] = None
for name in ("snowtutor.app.routes", "snowtutor.app.store"):
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
        importlib.import_module(module.name)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
