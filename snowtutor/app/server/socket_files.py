"""Kernels that start together race for TCP ports. Socket files cannot collide."""

import os
import sys

from jupyter_client.manager import KernelManager

_LONGEST_PATH = 100  # macOS allows 104 bytes, Linux 108


def use_socket_files(kernel: KernelManager, stem: str) -> None:
    """Call it before the kernel starts. Where there can be no such files, it stays on TCP."""
    if sys.platform != "win32" and len(os.fsencode(stem)) < _LONGEST_PATH:
        kernel.transport, kernel.ip = "ipc", stem
