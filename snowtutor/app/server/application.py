"""`snowtutor serve`: Voilà with our routes, our template and our kernels."""

import asyncio
import json
import logging
import os
import re
import secrets
import shutil
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.paths import collect_static_paths

from ...engine import Error
from ...tutor.own_notebooks import lone_notebook
from ..rooms.handler import RoomsHandler
from ..rooms.protocol import PUBLIC_URL, SERVICE_TOKEN, SERVICE_URL
from ..rooms.service import Service
from ..store.database import Database
from .addresses import bind, networks, public_url, url_prefix
from .forks import CAN_FORK
from .handlers import TEMPLATE, AppDocument, NotFound, VisitSocket, content_policy
from .hub import spawned
from .kernels import SOCKETS_A_KERNEL, Kernels, OwnPython
from .keys import KeyHandler
from .other_notebooks import NotebookPage
from .standard import SAFE_ROUTES, OwnNotebook, QuietConnection, StandardPage
from .visits import WARM_VISITS, Visits

APP_NOTEBOOK = Path(__file__).parent / "app.ipynb"
LARGEST_MESSAGE = 8 * 1024 * 1024
# There Tornado waits with `select`, which takes 512 sockets. A visitor needs six or seven.
MOST_VISITORS_ON_WINDOWS = 70


class Server(Voila):  # type: ignore[misc]
    sockets: list[socket.socket]
    lan: bool
    hub: bool
    hosts: Sequence[str]
    rooms: Service | None

    def setup_template_dirs(self) -> None:
        self.template_paths = [str(TEMPLATE)]
        # The standard front end, and its styles.
        self.static_paths = collect_static_paths(["voila", "nbconvert"], "lab")

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        (cell,) = json.loads(Path(self.notebook_path).read_text(encoding="utf-8"))["cells"]
        warm = 1 if self.hub else WARM_VISITS  # under a Hub, each server has one user
        self.visits = Visits(self.kernel_manager, "".join(cell["source"]), warm)
        return settings | {
            # Another name for this machine may be a web site that points its DNS at us.
            "allow_remote_access": self.lan or self.hub,
            "local_hostnames": ["localhost", *self.hosts],
            "headers": {"Content-Security-Policy": content_policy("")},
            "compress_response": True,
            "websocket_compression_options": {},
            "websocket_max_message_size": LARGEST_MESSAGE,
            "kernel_websocket_connection_class": QuietConnection,
            "contents_manager": OwnNotebook(parent=self),
            "jinja2_env": settings["voila_jinja2_env"],  # Jupyter's handlers use our error page
            "default_handler_class": NotFound,
            "log_function": lambda _request: None,
        }

    def init_handlers(self) -> list[Any]:
        prefix = self.server_url
        voila_routes = [
            route
            for route in super().init_handlers()
            if SAFE_ROUTES.match(route[0].removeprefix(prefix))
        ]
        standard = {
            "notebook_path": Path(self.notebook_path).name,
            "template_paths": self.template_paths,
            "config": self.config,
            "voila_configuration": self.voila_configuration,
        }
        root, alone = re.escape(prefix), lone_notebook()
        return [
            (root, NotebookPage, standard) if alone and not alone.game else (root, AppDocument),
            (root + r"notebook/([\w/-]+)", NotebookPage, standard),
            (root + "visit", VisitSocket, {"visits": self.visits, "proxy_names": self.hosts}),
            (root + "learner", KeyHandler, {"base_url": prefix}),
            *self.room_routes(root),
            *(
                (root + "oauth_callback", *route[1:])
                for route in self.identity_provider.get_handlers()
                if route[0] == "/oauth_callback"  # the way back from JupyterHub's login
            ),
            (root + "standard", StandardPage, standard),
            (root.removesuffix("/"), RedirectHandler, {"url": prefix, "permanent": False}),
            *voila_routes,
        ]

    def room_routes(self, root: str) -> list[Any]:
        """Classes are served here too, unless the kernels have been pointed at another service."""
        self.rooms = None
        if os.environ.get(SERVICE_URL):
            return []
        self.rooms, token = Service(Database(), networks=self.lan_sites), secrets.token_hex(16)
        os.environ[SERVICE_URL] = f"http://127.0.0.1{self.place}rooms"
        os.environ[SERVICE_TOKEN] = token
        return [(root + "rooms", RoomsHandler, {"service": self.rooms, "token": token})]

    def lan_sites(self) -> list[dict[str, str]]:
        found = networks() if self.lan else []
        return [{"adapter": adapter, "site": f"http://{ip}{self.place}"} for adapter, ip in found]

    @property
    def place(self) -> str:
        return f":{self.sockets[0].getsockname()[1]}{self.base_url}"

    def listen(self) -> None:
        try:
            asyncio.run(self.serve_until_stopped())
        finally:
            shutil.rmtree(self.kernel_manager.connection_dir, ignore_errors=True)

    async def serve_until_stopped(self) -> None:
        kernels: Kernels = self.kernel_manager
        stopped = stop_signal()
        http = HTTPServer(self.app, max_body_size=LARGEST_MESSAGE)
        http.add_sockets(self.sockets)
        watch = PeriodicCallback(kernels.clear_the_dead, 500)
        watch.start()
        self.announce()
        self.visits.fill()
        await stopped.wait()
        http.stop()
        watch.stop()
        if self.rooms:
            self.rooms.stop()
        await self.visits.stop()
        await asyncio.gather(*map(kernels.end, kernels.list_kernel_ids()))
        await kernels.warm_parent.stop()

    def announce(self) -> None:
        url = f"http://127.0.0.1{self.place}"
        lines = [f"Snowtutor is at {url}"]
        if self.lan:
            others = self.lan_sites()
            lines += [
                f"Other devices can join at {one['site']} ({one['adapter']})" for one in others
            ]
            if not others:
                lines.append("This machine is on no network, so no other device can join.")
        alone = lone_notebook()
        if self.rooms and (alone is None or alone.game):
            try:
                lines.append(f"The teacher's secret link is {url}{self.rooms.teachers.address}")
            except Error as fault:
                lines.append(str(fault))
        print(*lines, "Press Ctrl-C to stop.", sep="\n", flush=True)
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def stop_signal() -> asyncio.Event:
    stopped, loop = asyncio.Event(), asyncio.get_running_loop()

    def stop(*_: object) -> None:
        if not stopped.is_set():
            loop.call_soon_threadsafe(stopped.set)

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, stop)  # the terminal was closed, and not under nohup
    return stopped


def allow_open_files(kernels: int) -> None:
    """The 256 files that macOS allows by default would not serve a class."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 256 + 2 * SOCKETS_A_KERNEL * kernels
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def most_visitors(asked: int) -> int:
    """Past what Windows can wait on, a visitor is told to wait instead of stopping the server."""
    if sys.platform == "win32" and asked > MOST_VISITORS_ON_WINDOWS:
        print(f"On Windows, at most {MOST_VISITORS_ON_WINDOWS} tabs are served at once.")
        return MOST_VISITORS_ON_WINDOWS
    return asked


def serve(
    *,
    port: int | None = None,
    open_browser: bool = False,
    lan: bool = False,
    hub: bool = False,
    base_url: str = "/",
    hosts: Sequence[str] = (),
    max_visitors: int = 100,
    notebook: str | Path = APP_NOTEBOOK,
    fork: bool = CAN_FORK,
    ping_seconds: float = 30,
) -> None:
    """Serve a one-cell notebook, whose value is an anywidget, until Ctrl-C."""
    if url := os.environ.get(PUBLIC_URL):
        os.environ[PUBLIC_URL] = public_url(PUBLIC_URL, url)
    config = Config()
    ip = "0.0.0.0" if lan else "127.0.0.1"
    if hub:
        ip, port, base_url, config.Voila.identity_provider_class = spawned()
    config.VoilaConfiguration.template = "snowtutor"
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.extension_allowlist = [
        "anywidget",
        "@jupyter-widgets/jupyterlab-manager",
        "@voila-dashboards/widgets-manager8",
    ]
    config.VoilaConfiguration.multi_kernel_manager_class = Kernels
    config.VoilaConfiguration.kernel_spec_manager_class = OwnPython
    config.VoilaExecutor.cell_error_instruction = 'Its author can run "snowtutor check" to see why.'
    config.OwnPython.fork = fork
    config.Kernels.limit = most_visitors(max_visitors)
    config.Kernels.cull_idle_timeout = 120  # for a standard page that left without a word
    config.Kernels.cull_interval = 15
    config.Kernels.buffer_offline_messages = False
    server = Server.instance(
        config=config,
        config_file_paths=[],  # the user's own Voilà settings could undo the guards
        log_level=logging.WARNING,
        notebook_path=str(notebook),
        base_url=url_prefix(base_url),
        open_browser=open_browser and not hub,
        # A page that leaves a ping unanswered for as long again gives its kernel back.
        tornado_settings={"websocket_ping_interval": ping_seconds},
    )
    logging.getLogger("tornado.general").setLevel(logging.ERROR)  # it warns of every refusal
    server.lan, server.hub = lan, hub
    server.hosts = [host.lower() for host in hosts]
    server.sockets = bind(ip, port)
    allow_open_files(max_visitors)
    server.initialize([])
    server.start()
