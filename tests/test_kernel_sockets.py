import sys

import pytest
from nbval.kernel import CURRENT_ENV_KERNEL_NAME, RunningKernel

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no socket files")


def test_nbvals_kernels_take_no_ports():
    kernel = RunningKernel(CURRENT_ENV_KERNEL_NAME)
    try:
        assert kernel.km.transport == "ipc"
    finally:
        kernel.stop()
