"""The line between the server and a visit's kernel: a loopback socket, one message to a line.

Widgets speak over it in the page's own terms, so the server only passes their words on. Jupyter's
channels would take several threads and four signed messages to answer one tap.
"""

import asyncio
import contextlib
import secrets
import socket
import threading
from collections.abc import Callable
from typing import Any

import msgspec
from IPython.core.interactiveshell import InteractiveShell
from jupyter_client.jsonutil import json_default
from tornado.ioloop import IOLoop

from ..comms import hand_to_widget, speak_through

LOOPBACK = "127.0.0.1"


class ToPage(msgspec.Struct, omit_defaults=True):
    type: str
    content: Any = None
    buffers: list[bytes] = []


class ToWidget(msgspec.Struct, forbid_unknown_fields=True):
    comm_id: str
    data: dict[str, Any]
    buffers: list[bytes] = []


class Lines:
    """Whole lines, from whatever pieces they arrive in."""

    def __init__(self) -> None:
        self._begun: list[bytes] = []

    def ended_by(self, piece: bytes) -> list[bytes]:
        *lines, rest = piece.split(b"\n")
        if lines:
            lines[0], self._begun = b"".join([*self._begun, lines[0]]), []
        self._begun.append(rest)
        return lines


class ServerEnd:
    """Other programs on this machine can call too, so the kernel begins with a password."""

    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self.password = secrets.token_hex(16).encode()
        self.hear = hear
        self.callers: set[asyncio.Transport] = set()  # who have yet to give it
        self._listener: asyncio.Server | None = None
        self._kernel: asyncio.Transport | None = None

    async def listen(self) -> int:
        """Returns the port, which closes once the kernel has called."""
        loop = asyncio.get_running_loop()
        self._listener = await loop.create_server(lambda: _Call(self), LOOPBACK, 0)
        return int(self._listener.sockets[0].getsockname()[1])

    def admit(self, caller: asyncio.Transport, password: bytes) -> bool:
        self.callers.discard(caller)
        if self._kernel or not secrets.compare_digest(password, self.password):
            caller.abort()
            return False
        self._kernel = caller
        self._stop_listening()
        return True

    def send(self, message: ToWidget) -> None:
        if self._kernel and not self._kernel.is_closing():
            self._kernel.write(msgspec.json.encode(message) + b"\n")

    def close(self) -> None:
        self._stop_listening()
        if self._kernel:
            self._kernel.abort()

    def _stop_listening(self) -> None:
        if self._listener:
            self._listener.close()
        while self.callers:
            self.callers.pop().abort()


class _Call(asyncio.Protocol):
    def __init__(self, end: ServerEnd) -> None:
        self._end, self._lines = end, Lines()
        self._greeting: bytes | None = b""  # None once the caller is admitted

    def connection_made(self, transport: Any) -> None:
        self._caller = transport
        self._end.callers.add(transport)

    def data_received(self, data: bytes) -> None:
        if self._greeting is not None:
            self._greeting += data
            said, size = self._greeting, len(self._end.password)
            if len(said) < size or not self._end.admit(self._caller, said[:size]):
                return
            self._greeting, data = None, said[size:]
        for line in self._lines.ended_by(data):
            self._end.hear(line)


class KernelEnd:
    def __init__(self, port: int, password: bytes) -> None:
        self._socket = socket.create_connection((LOOPBACK, port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._socket.sendall(password)
        self._lines = Lines()
        self._turn = threading.Lock()
        IOLoop.current().add_handler(self._socket, self._read, IOLoop.READ)

    def tell(self, message: ToPage) -> None:
        """It has left when this returns, whatever the kernel goes on to do."""
        line = msgspec.json.encode(message, enc_hook=json_default) + b"\n"
        with self._turn, contextlib.suppress(ConnectionError):  # the visit is over
            self._socket.sendall(line)

    def _read(self, *_: object) -> None:
        try:
            piece = self._socket.recv(1 << 16)
        except ConnectionError:
            piece = b""
        if not piece:
            IOLoop.current().remove_handler(self._socket)
        for line in self._lines.ended_by(piece):
            message = msgspec.json.decode(line, type=ToWidget)
            hand_to_widget({"comm_id": message.comm_id, "data": message.data}, message.buffers)


def show_cell(port: int, password: bytes, cell: str) -> None:
    """In a kernel: run the cell, with every widget on the line, and show the one that it gives."""
    end = KernelEnd(port, password)
    speak_through(lambda kind, content, buffers: end.tell(ToPage(kind, content, buffers)))
    ran = InteractiveShell.instance().run_cell(cell)
    if ran.success:
        end.tell(ToPage("show", {"comm_id": ran.result.model_id}))
