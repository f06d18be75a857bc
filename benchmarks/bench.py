"""The servers and the browser of one part of a run. Each starts when it is first needed."""

import shutil
import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from snowtutor.app.server.visits import QUIET_SECONDS, WARM_VISITS
from snowtutor.app.site.publishing import publish
from tests.browser import chromium, servers
from tests.site.hosting import Host

STOCK_PATH = "voila/render/stock.ipynb"
SETTLE_SECONDS = QUIET_SECONDS + 1.5


@cache
def _published() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory()
    publish(Path(folder.name), say=lambda _: None)
    return folder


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
    def site(self) -> Host:
        return self.stack.enter_context(Host(_published().name))

    @cached_property
    def playwright(self) -> Playwright:
        return self.stack.enter_context(sync_playwright())

    @cached_property
    def browser(self) -> Browser:
        return chromium.launch(self.playwright)

    def with_a_disk(self, profile: str) -> BrowserContext:
        """Other contexts are private windows, which store in memory."""
        context = self.playwright.chromium.launch_persistent_context(
            profile, viewport={"width": 1280, "height": 800}, **chromium.launch_options()
        )
        context.set_default_timeout(120_000)
        context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        return context

    def settle(self) -> None:
        """Let kernels end and the pool refill, so that neither side pays for the other's work."""
        _ = self.ours, self.stock
        time.sleep(SETTLE_SECONDS)

    def folder(self) -> str:
        return self.stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))

    def _run(self, server: servers.Server) -> servers.Server:
        self.stack.callback(server.start().stop)
        return server
