"""The app's page and its one WebSocket. A visit lasts exactly as long as that socket."""

import contextlib
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import msgspec
from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado import web
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ...widgets.scripts import integrity, joined
from .kernels import Full
from .line import ToWidget
from .visits import DiskFull, Visit, Visits

TEMPLATE = Path(__file__).parent / "template"


def content_policy(scripts: str) -> str:
    """Nothing may come from, or go to, another host. Widgets load their modules as blobs."""
    return (
        f"default-src 'self' blob: data:; script-src blob: {scripts}; "
        "style-src 'self' blob: 'unsafe-inline'; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'self'"
    )


class Document(JupyterHandler):
    """A handler whose failures are a plain sentence on our own page."""

    def render_page(self, name: str, **values: object) -> str:
        return str(self.settings["voila_jinja2_env"].get_template(name).render(**values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish(self.render_page("error.html", status_code=status_code, base_url=self.base_url))


class AppDocument(Document):
    """One small response with the host inside it. It starts no kernel."""

    host = joined(TEMPLATE / "socket.js")

    @property
    def content_security_policy(self) -> str:
        return content_policy(f"'{integrity(self.host.encode())}'")

    @web.authenticated
    def get(self) -> None:
        self.set_header("Cache-Control", "no-cache")  # a second visit asks, and gets a 304
        self.finish(self.render_page("host.html.j2", host=self.host))

    head = get


class NotFound(Document):
    async def prepare(self, **kwargs: Any) -> None:
        raise web.HTTPError(404)


class Ending(IntEnum):
    """WebSocket close codes, which the host turns into sentences."""

    GARBLED = 1007
    FULL = 4000
    NO_START = 4001
    DIED = 4002
    DISK_FULL = 4003


class VisitSocket(WebSocketHandler, Document):
    visit: Visit | None = None
    gone = False

    def initialize(self, visits: Visits, proxy_names: Sequence[str]) -> None:
        self.visits = visits
        self.proxy_names = proxy_names

    def check_origin(self, origin: str) -> bool:  # type: ignore[override]
        """Our own page only. A proxy may rewrite Host, so its public names count too."""
        return super().check_origin(origin) or urlsplit(origin).hostname in self.proxy_names

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 2}  # a quarter of the default's time, for a fifth more bytes

    @ws_authenticated
    async def get(self) -> None:
        await super().get()

    async def open(self) -> None:
        self.set_nodelay(True)
        try:
            visit = await self.visits.take()
        except Full:
            self.close(Ending.FULL)
            return
        except DiskFull:
            self.close(Ending.DISK_FULL)
            return
        if visit is None:
            self.close(Ending.NO_START)
        elif self.gone:
            self.visits.give_back(visit)
        else:
            self.visit = visit
            visit.attach(self.deliver, on_death=lambda: self.close(Ending.DIED))

    def deliver(self, message: bytes) -> None:
        with contextlib.suppress(WebSocketClosedError):  # on_close follows
            self.write_message(message).add_done_callback(lambda sent: sent.exception())

    def on_message(self, message: str | bytes) -> None:
        if message == "ping":  # a page cannot see the protocol's own pings
            self.deliver(b'{"type":"pong"}')
        elif self.visit:
            try:
                self.visit.send(msgspec.json.decode(message, type=ToWidget))
            except (ValueError, RecursionError):
                self.close(Ending.GARBLED)

    def on_close(self) -> None:
        self.gone = True
        if self.visit:
            self.visits.give_back(self.visit)
