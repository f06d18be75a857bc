"""A visit is a kernel that has run the app's cell. A few are kept warm for whoever comes next.

Only widget messages pass between a visit and its page: see `template/host.js` for the other end.
They go by the visit's `line`. Jupyter's channels start the cell, and carry tracebacks.
"""

import asyncio
import contextlib
import errno
import logging
import os
from collections.abc import Callable, Coroutine
from typing import Any

import msgspec
import psutil

from .kernels import Full, Kernels
from .line import ServerEnd, ToPage, ToWidget, show_cell

WARM_VISITS = 3
QUIET_SECONDS = 1.0  # refilling during a burst would compete with it
START_SECONDS = 60.0
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class DiskFull(Exception):
    """There is no room for the connection file that a kernel starts from."""


class Visit:
    def __init__(self, kernels: Kernels, kernel_id: str) -> None:
        self.kernel_id = kernel_id
        self._shown: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self.alive = True
        self._log: logging.Logger = kernels.log
        self._line = ServerEnd(self._hear)
        self._code = ""  # what is yet to be run
        self._backlog: list[bytes] = []
        self._deliver: Callable[[bytes], None] = self._backlog.append
        self._on_death: Callable[[], None] = lambda: None
        kernel: Any = kernels.get_kernel(kernel_id)
        self._session = kernel.session
        self._shell = kernel.connect_shell()
        self._iopub = kernel.connect_iopub()
        self._shell.on_recv(self._knock)
        self._iopub.on_recv(self._overhear)
        kernels.notify_connect(kernel_id)  # or it would be culled as abandoned
        kernels.stop_watching_activity(kernel_id)  # it would read every message a second time
        kernels.on_death[kernel_id] = self._die

    async def run(self, cell: str) -> bool:
        """Whether the cell came to show a widget."""
        call = await self._line.listen(), self._line.password, cell
        self._code = f"from {show_cell.__module__} import show_cell; show_cell{call!r}"
        self._knock()
        await asyncio.wait([self._shown], timeout=START_SECONDS)
        self._shell.close(linger=0)
        return self._shown.done() and self._shown.result()

    def attach(self, deliver: Callable[[bytes], None], on_death: Callable[[], None]) -> None:
        """Hand the page all that the kernel has said so far, and all that it says from now on."""
        self._deliver, self._on_death = deliver, on_death
        for message in self._backlog:
            deliver(message)
        self._backlog.clear()

    def send(self, message: ToWidget) -> None:
        self._line.send(message)

    def close(self) -> None:
        self.alive = False
        self._line.close()
        self._shell.close(linger=0)
        self._iopub.close(linger=0)

    def _die(self) -> None:
        self._log.warning("A kernel has died.")
        self.close()
        self._settle(shown=False)
        self._on_death()

    def _settle(self, shown: bool) -> None:
        if not self._shown.done():
            self._shown.set_result(shown)

    def _knock(self, _reply: object = None) -> None:
        """What a kernel publishes before we are subscribed is lost, so ask until we hear it."""
        if self._code and self.alive:
            self._session.send(self._shell, "kernel_info_request")

    def _overhear(self, parts: list[bytes]) -> None:
        if self._code and not self._shell.closed():
            run = {"code": self._code, "silent": False, "store_history": False}
            self._session.send(self._shell, "execute_request", run)
            self._code = ""
        _topic, frames = self._session.feed_identities(parts)
        _signature, header, _parent, _metadata, packed, *_buffers = frames
        if msgspec.json.decode(header)["msg_type"] == "error":
            self._log.error("\n".join(msgspec.json.decode(packed)["traceback"]))
            self._deliver(msgspec.json.encode(ToPage("fault")))
            self._settle(shown=False)

    def _hear(self, message: bytes) -> None:
        self._deliver(message)
        if message.startswith(b'{"type":"show"'):
            self._settle(shown=True)


class Visits:
    def __init__(self, kernels: Kernels, cell: str, warm: int) -> None:
        self._most_warm = warm
        self._kernels = kernels
        self._cell = cell
        self._warm: list[asyncio.Task[Visit | None]] = []
        self._tasks: set[asyncio.Task[Any]] = set()
        self._refill: asyncio.TimerHandle | None = None
        self._waiting = 0
        # In a burst the first visitors get in while the rest queue, and no start times out.
        self._starts = asyncio.Semaphore(2 * (os.cpu_count() or 1))

    async def take(self) -> Visit | None:
        """A visit of one's own, or None if none would start. Raises `Full` or `DiskFull`."""
        self._waiting += 1
        try:
            while self._warm:
                visit = await self._warm.pop(0)
                if visit and visit.alive:
                    return visit
            return await self._start()
        finally:
            self._waiting -= 1
            self._refill_later()

    def give_back(self, visit: Visit) -> None:
        visit.close()
        self._spawn(self._kernels.end(visit.kernel_id))
        self._refill_later()

    def fill(self) -> None:
        if not self._waiting:
            for _ in range(min(self._most_warm - len(self._warm), self._kernels.room)):
                self._warm.append(self._spawn(self._start_spare()))

    async def stop(self) -> None:
        self._kernels.limit = 0  # whoever is still queueing starts nothing
        for task in self._warm:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _refill_later(self) -> None:
        if self._refill:
            self._refill.cancel()
        self._refill = asyncio.get_running_loop().call_later(QUIET_SECONDS, self.fill)

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _start_spare(self) -> Visit | None:
        with contextlib.suppress(Full, DiskFull):
            return await self._start()
        return None

    async def _start(self) -> Visit | None:
        async with self._starts:
            try:
                kernel_id = await self._kernels.start_kernel()
            except (OSError, RuntimeError, psutil.Error) as fault:
                if isinstance(fault, OSError) and fault.errno in _NO_ROOM:
                    raise DiskFull from fault
                return None  # the kernel manager has logged why
            visit = Visit(self._kernels, kernel_id)
            with contextlib.suppress(OSError):  # no socket is left for its line
                if await visit.run(self._cell):
                    return visit
        self._kernels.log.error("A kernel could not open the app.")
        visit.close()
        await self._kernels.end(kernel_id)
        return None
