"""The server's kernels: which Python they run, how they are reached, and how many there are."""

import os
import tempfile
from collections.abc import Callable
from itertools import count
from typing import Any

import zmq
from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager
from jupyter_client.manager import KernelManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError
from traitlets import Bool, Integer

from .forks import CAN_FORK, KERNEL_COMMAND, WarmParent
from .kernel_client import Client
from .socket_files import use_socket_files

SOCKETS_A_KERNEL = 12


class OwnPython(KernelSpecManager):
    """One kernel spec, for the server's own Python, whatever specs the user has installed."""

    fork = Bool(CAN_FORK, config=True)

    def find_kernel_specs(self) -> dict[str, str]:
        return {NATIVE_KERNEL_NAME: ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        provisioner = "snowtutor-fork" if self.fork else "local-provisioner"
        return KernelSpec(
            argv=[*KERNEL_COMMAND, "{connection_file}"],
            display_name="Snowtutor",
            language="python",
            interrupt_mode="message",  # a signal would make an ending kernel complain first
            metadata={"kernel_provisioner": {"provisioner_name": provisioner}},
        )


class Full(HTTPError):
    """As many kernels are running as the server allows."""

    def __init__(self) -> None:
        super().__init__(503)


class Kernels(AsyncMappingKernelManager):
    limit = Integer(100, config=True)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.warm_parent = WarmParent()
        self.on_death: dict[str, Callable[[], None]] = {}
        self._starting: set[str] = set()
        self._numbers = count()
        self.context.set(zmq.MAX_SOCKETS, 1024 + SOCKETS_A_KERNEL * self.limit)
        # We connect before a new kernel listens, and the usual 100 ms would outlast its start.
        self.context.setsockopt(zmq.RECONNECT_IVL, 15)

    @property
    def room(self) -> int:
        return self.limit - len(self._starting.union(self.list_kernel_ids()))

    async def start_kernel(self, **kwargs: Any) -> str:  # type: ignore[override]
        if self.room <= 0:
            raise Full
        kernel_id = self.new_kernel_id()
        self._starting.add(kernel_id)
        try:
            return await super().start_kernel(kernel_id=kernel_id, **kwargs)
        finally:
            self._starting.discard(kernel_id)

    def pre_start_kernel(
        self, kernel_name: str | None, kwargs: Any
    ) -> tuple[KernelManager, str, str]:
        if not os.path.isdir(self.connection_dir):  # systems clean their temporary folders
            self.connection_dir = tempfile.mkdtemp(prefix="voila_")
        kernel, name, kernel_id = super().pre_start_kernel(kernel_name, kwargs)
        kernel.autorestart = False  # a restarted kernel would be empty: the page takes a new one
        kernel.client_factory = Client
        use_socket_files(kernel, os.path.join(self.connection_dir, f"k{next(self._numbers)}"))
        return kernel, name, kernel_id

    def cwd_for_path(self, path: str, **kwargs: Any) -> str:
        return os.getcwd()  # so that a relative SNOWTUTOR_HOME means what the user meant

    async def end(self, kernel_id: str) -> None:
        """Nothing in a kernel is unsaved, so it need not be asked first."""
        self.on_death.pop(kernel_id, None)
        if kernel_id in self and not self.get_kernel(kernel_id).shutting_down:
            self.get_kernel(kernel_id).shutting_down = True
            await self.shutdown_kernel(kernel_id, now=True)

    async def clear_the_dead(self) -> None:
        for kernel_id in self.list_kernel_ids():
            if kernel_id in self and not await ensure_async(self.get_kernel(kernel_id).is_alive()):
                if tell := self.on_death.get(kernel_id):
                    tell()
                await self.end(kernel_id)
