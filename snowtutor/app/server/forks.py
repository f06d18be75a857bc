"""Start a kernel by forking a warm parent, which spares its imports and shares their memory."""

import asyncio
import contextlib
import json
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from typing import Any

import psutil
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

# Windows has no fork, and macOS's system libraries are not safe to use after one.
CAN_FORK = sys.platform == "linux"
KERNEL_COMMAND = [
    sys.executable,
    "-P",  # files in the user's folder must not stand in for modules
    "-u",  # what a kernel prints must not wait in a buffer
    "-Xfrozen_modules=off",  # or ipykernel's debugger prints a warning
    "-m",
    "snowtutor.app.server.kernel_process",
]


class WarmParent:
    """The process that kernels are forked from. It is started again if it has died."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._turn = asyncio.Lock()

    async def fork(self, connection_file: str, env: dict[str, str]) -> int:
        request = json.dumps({"connection_file": connection_file, "env": env})
        async with self._turn:
            if self._process is None or self._process.returncode is not None:
                # In a session of its own, Ctrl-C reaches only the server, which stops it in order.
                self._process = await asyncio.create_subprocess_exec(
                    *KERNEL_COMMAND, stdin=PIPE, stdout=PIPE, start_new_session=True
                )
            assert self._process.stdin and self._process.stdout
            self._process.stdin.write(request.encode() + b"\n")
            answer = await self._process.stdout.readline()
        if not answer:
            raise RuntimeError("The process that forks kernels has ended.")
        return int(answer)

    async def stop(self) -> None:
        if self._process is not None and self._process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            await self._process.wait()


class ForkedProcess:
    """As much of `Popen` as `LocalProvisioner` uses, for a process that is not our child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)  # it notices when an id has been reused

    def poll(self) -> int | None:
        with contextlib.suppress(psutil.NoSuchProcess):
            if self._process.is_running() and self._process.status() != psutil.STATUS_ZOMBIE:
                return None
        return 0

    wait = poll  # called only once the process has ended

    def send_signal(self, number: int) -> None:
        with contextlib.suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)


class ForkingProvisioner(LocalProvisioner):
    """Registered in pyproject.toml, and named by the kernel spec."""

    process: Any = None

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        kernel: Any = self.parent
        warm_parent: WarmParent = kernel.parent.warm_parent
        self.pid = await warm_parent.fork(kernel.connection_file, kwargs["env"])
        self.process = ForkedProcess(self.pid)
        return self.connection_info
