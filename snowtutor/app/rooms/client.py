"""A kernel's side of the room service."""

import asyncio
import contextlib
import http.client
import logging
import os
import secrets
from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import SplitResult, urlsplit

import msgspec

from ...engine import Error
from .protocol import LONGEST_WAIT_SECONDS, SERVICE_TOKEN, SERVICE_URL, Call, Reply

_RETRY_SECONDS = 1.0
_PATIENCE_SECONDS = LONGEST_WAIT_SECONDS + 10
_NOT_ANSWERING = "The class service is not answering. Try again in a moment."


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
        self, connection: http.client.HTTPConnection, action: str, data: dict[str, object]
    ) -> Reply:
        body = self._body(action, data)
        try:
            with contextlib.closing(connection):
                connection.request("POST", _address().path, body, {"Authorization": _credential()})
                return msgspec.json.decode(connection.getresponse().read(), type=Reply)
        except (OSError, http.client.HTTPException, msgspec.DecodeError):
            raise Away(_NOT_ANSWERING) from None

    async def wait(self, action: str, code: str, since: str | None) -> Reply:
        """The answer once the room has changed from `since`. Cancelling it hangs up."""
        body = self._body(action, {"code": code}, since)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return msgspec.json.decode(await _post(body), type=Reply)
        except (OSError, msgspec.DecodeError):
            raise Away(_NOT_ANSWERING) from None

    def _body(self, action: str, data: dict[str, object], since: str | None = None) -> bytes:
        try:
            return msgspec.json.encode(Call(action, self.learner, _this_visit(), data, since))
        except (ValueError, OverflowError):
            raise Error("That has a character or a number that cannot be sent.") from None


class Watch:
    """Hands `deliver` each new answer to one call, on the kernel's event loop, until stopped.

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
        require_service()

        async def run() -> None:
            since = None
            while True:
                try:
                    reply = await rooms.wait(action, code, since)
                except Away:
                    await asyncio.sleep(_RETRY_SECONDS)
                    continue
                if reply.problem or reply.stamp != since:
                    try:
                        deliver(reply)
                    except Exception:  # the next answer may well put the page right
                        logging.getLogger(__name__).exception("A room's news was not shown")
                if reply.problem:
                    return
                since = reply.stamp
                await asyncio.sleep(pause)

        self._task = asyncio.create_task(run())

    def stop(self) -> None:
        self._task.cancel()


@cache
def _this_visit() -> str:
    """Drawn when first needed, and so after the kernel was forked."""
    return secrets.token_hex(8)


def _credential() -> str:
    return f"token {os.environ.get(SERVICE_TOKEN) or os.environ.get('JUPYTERHUB_API_TOKEN', '')}"


def require_service() -> None:
    """Where there is none, as on a published site, say how to get one."""
    if not os.environ.get(SERVICE_URL):
        raise Away("Classes and shared tables need “snowtutor serve”, run on a computer.")


def _address() -> SplitResult:
    """Never reached through a proxy: the service is next door, and the token is for it alone."""
    require_service()
    return urlsplit(os.environ[SERVICE_URL])


def _connect() -> http.client.HTTPConnection:
    address = _address()
    kind = http.client.HTTPSConnection if address.scheme == "https" else http.client.HTTPConnection
    return kind(address.netloc, timeout=_PATIENCE_SECONDS)


async def _post(body: bytes) -> bytes:
    """Not with Tornado's client, whose requests cannot be cancelled.

    In HTTP/1.0 an answer is never chunked, and ends when its connection does.
    """
    address = _address()
    secure = address.scheme == "https"
    port = address.port or (443 if secure else 80)
    reader, writer = await asyncio.open_connection(address.hostname, port, ssl=secure)
    with contextlib.closing(writer):
        head = (
            f"POST {address.path} HTTP/1.0\r\nHost: {address.netloc}\r\n"
            f"Authorization: {_credential()}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        writer.write(head.encode() + body)
        return (await reader.read()).partition(b"\r\n\r\n")[2]
