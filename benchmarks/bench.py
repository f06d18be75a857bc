"""The servers and the browser of one part of a run. Each starts when it is first needed."""

import shutil
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from snowtutor.app.server.visits import QUIET_SECONDS, WARM_VISITS
from tests.browser import chromium, servers

STOCK_PATH = "voila/render/stock.ipynb"
SETTLE_SECONDS = QUIET_SECONDS + 1.5


@dataclass
class Bench:
    stack: ExitStack
    rounds: int
    visitors: int
    bursts: int

    @cached_property
    def ours(self) -> servers.Server:
        server = self._run(servers.snowtutor(self.folder()))
        servers.eventually(lambda: len(server.kernels()) >= WARM_VISITS)
        return server

    @cached_property
    def stock(self) -> servers.Server:
        folder = self.folder()
        shutil.copy(Path(__file__).with_name("stock.ipynb"), folder)
        return self._run(servers.plain_voila(folder))

    @cached_property
    def browser(self) -> Browser:
        return chromium.launch(self.stack.enter_context(sync_playwright()))

    def settle(self) -> None:
        """Let kernels end and the pool refill, so that neither side pays for the other's work."""
        _ = self.ours, self.stock
        time.sleep(SETTLE_SECONDS)

    def folder(self) -> str:
        return self.stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))

    def _run(self, server: servers.Server) -> servers.Server:
        self.stack.callback(server.start().stop)
        return server
