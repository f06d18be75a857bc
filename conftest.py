"""Hundreds of nbval's kernels start beside other tests' servers, so they must take no ports."""

import os
from itertools import count
from tempfile import TemporaryDirectory

import nbval.kernel
from jupyter_client.manager import KernelManager

from snowtutor.app.server.socket_files import use_socket_files


def pytest_configure(config):
    folder, numbers = TemporaryDirectory(), count()
    config.add_cleanup(folder.cleanup)

    def manager(**traits):
        kernel = KernelManager(**traits)
        use_socket_files(kernel, os.path.join(folder.name, f"k{next(numbers)}"))
        return kernel

    nbval.kernel.KernelManager = manager  # nbval has no setting for this
