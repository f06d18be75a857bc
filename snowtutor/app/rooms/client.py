"""A kernel's side of the room service."""

import asyncio
import contextlib
import http.client
import os
import secrets
import socket
import threading
from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import msgspec

from ...engine import Error
from .protocol import LONGEST_WAIT_SECONDS, SERVICE_TOKEN, SERVICE_URL, Call, Reply

_RETRY_SECONDS = 1.0


class Away(Error):
    """The service did not answer. What was sent may or may not have been stored."""


class Rooms:
    """Calls the service as one learner."""

    def __init__(self, learner: str) -> None:
        self.learner = learner

    def call(self, action: str, /, **data: object) -> Any:
        reply = self.exchange(_connect(), action, data)
        if reply.problem:
            raise Error(reply.problem)
        return reply.data

    def exchange(
        self,
        connection: http.client.HTTPConnection,
        action: str,
        data: dict[str, object],
        since: str | None = None,
    ) -> Reply:
        token = os.environ.get(SERVICE_TOKEN) or os.environ.get("JUPYTERHUB_API_TOKEN", "")
        try:
            body = msgspec.json.encode(Call(action, self.learner, _this_visit(), data, since))
        except (ValueError, OverflowError):
            raise Error("That has a character or a number that cannot be sent.") from None
        try:
            with contextlib.closing(connection):
                path = urlsplit(os.environ[SERVICE_URL]).path
                connection.request("POST", path, body, {"Authorization": f"token {token}"})
                return msgspec.json.decode(connection.getresponse().read(), type=Reply)
        except (OSError, http.client.HTTPException, msgspec.DecodeError):
            raise Away("The class service is not answering. Try again in a moment.") from None


class Watch:
    """Hands `deliver` each new answer to one call, on the kernel's own thread, until stopped.

    A refusal, such as a closed room, is delivered once and ends the watch.
    """

    def __init__(
        self,
        rooms: Rooms,
        action: str,
        code: str,
        deliver: Callable[[Reply], None],
        pause: float = 0,
    ) -> None:
        self._stopped = threading.Event()
        self._connection = _connect()
        loop = asyncio.get_running_loop()

        def hand_over(reply: Reply) -> None:
            if not self._stopped.is_set():
                deliver(reply)

        def run() -> None:
            since = None
            while not self._stopped.is_set():
                try:
                    reply = rooms.exchange(self._connection, action, {"code": code}, since)
                except Away:
                    self._stopped.wait(_RETRY_SECONDS)
                    continue
                if reply.problem or reply.stamp != since:
                    loop.call_soon_threadsafe(hand_over, reply)
                if reply.problem:
                    return
                since = reply.stamp
                self._stopped.wait(pause)

        threading.Thread(target=run, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        with contextlib.suppress(OSError, AttributeError):  # it may be between two requests
            self._connection.sock.shutdown(socket.SHUT_RDWR)


@cache
def _this_visit() -> str:
    """Drawn when first needed, and so after the kernel was forked."""
    return secrets.token_hex(8)


def _connect() -> http.client.HTTPConnection:
    """Never through a proxy: the service is next door, and the token is for it alone."""
    if not os.environ.get(SERVICE_URL):
        raise Away("Classes and shared tables need the app. Start it with “snowtutor serve”.")
    address = urlsplit(os.environ[SERVICE_URL])
    kind = http.client.HTTPSConnection if address.scheme == "https" else http.client.HTTPConnection
    return kind(address.netloc, timeout=LONGEST_WAIT_SECONDS + 10)
