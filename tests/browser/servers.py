"""Real servers as child processes, on loopback: ours, plain Voilà and JupyterLab."""

import contextlib
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import psutil

SAMPLE = Path(__file__).parent / "sample" / "counter.ipynb"
ROOT = Path(__file__).parents[2]
HUB_SETTINGS = """
load_subconfig({shipped!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{public}/school/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.http_timeout = 90
c.JupyterHub.tornado_settings = {{"slow_spawn_timeout": 90}}
"""


def eventually(condition, seconds=30):
    """The first true value of `condition()`. The limit is patience, not a measure of speed."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s"
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_running(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Server:
    """`command` may hold "{port}". The server is ready once it has printed its address."""

    def __init__(self, command, folder, env=None):
        self.command = command
        self.folder = Path(folder)
        self.home = self.folder / "home"
        self.home.mkdir(parents=True, exist_ok=True)
        self.env = {**os.environ, "SNOWTUTOR_HOME": str(self.home), **(env or {})}
        self.port = 0
        self.url = None
        self.process = None
        self._log = self.folder / "server.log"
        self._log.touch()

    @property
    def log(self):
        """All that it has printed, through every restart."""
        return self._log.read_text(errors="replace")

    def start(self):
        """Start it, on the same port as before if it has run before."""
        seen = len(self.log)
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [word.replace("{port}", str(self.port)) for word in self.command],
                cwd=self.folder,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

        def address():
            assert self.process.poll() is None, self.log
            return re.search(r"(http://127\.0\.0\.1:\d+/\S*)\n", self.log[seen:])

        try:
            self.url = eventually(address, 90)[1]
            self.port = urlsplit(self.url).port
            eventually(self._listens)
        except BaseException:
            self.stop()
            raise
        return self

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def descendants(self):
        with contextlib.suppress(psutil.NoSuchProcess):
            found = psutil.Process(self.process.pid).children(recursive=True)
            return [process for process in found if is_running(process)]
        return []

    def kernels(self):
        """Its kernel processes, in use or kept warm. Unlike their warm parent, they listen."""
        found = []
        for process in self.descendants():
            with contextlib.suppress(psutil.Error):
                if any(each.laddr for each in process.net_connections("all")):
                    found.append(process)
        return found

    def kill_kernels(self):
        for kernel in self.kernels():
            with contextlib.suppress(psutil.NoSuchProcess):
                kernel.kill()

    @contextlib.contextmanager
    def full_disk(self):
        """Meanwhile none of its processes can write to any file. Linux only."""
        usual = psutil.Process().rlimit(psutil.RLIMIT_FSIZE)

        def limit(size):
            # Twice, for a kernel that is forked during the first round.
            for _ in range(2):
                for process in [psutil.Process(self.process.pid), *self.descendants()]:
                    with contextlib.suppress(psutil.NoSuchProcess):
                        process.rlimit(psutil.RLIMIT_FSIZE, (size, usual[1]))

        limit(0)
        try:
            yield
        finally:
            limit(usual[0])

    def kill(self):
        """As in a crash: the server has no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def stop(self):
        if self.process.poll() is not None:
            return
        family = self.descendants()
        self.process.send_signal(signal.SIGTERM)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(15)
        self.kill()
        for process in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


def snowtutor(folder, *flags, env=None):
    command = [sys.executable, "-m", "snowtutor.app.cli", "serve", "--no-browser"]
    return Server([*command, "--port", "{port}", *flags], folder, env)


def snowtutor_serving(folder, notebook=SAMPLE, env=None, **options):
    """Our server with another one-cell notebook in place of the app. `options` go to `serve`."""
    call = f"serve(port={{port}}, notebook={str(notebook)!r}, **{options!r})"
    code = f"from snowtutor.app.server.application import serve; {call}"
    env = {"PYTHONPATH": str(Path(notebook).parent), **(env or {})}
    return Server([sys.executable, "-c", code], folder, env)


class Hub(Server):
    """JupyterHub behind a URL prefix, with the shipped configuration. Any password will do."""

    def __init__(self, folder):
        folder = Path(folder)
        ports = {name: free_port() for name in ("public", "hub", "proxy", "rooms")}
        shipped, homes = ROOT / "scripts/jupyterhub_config.py", folder / "{username}"
        settings = HUB_SETTINGS.format(shipped=str(shipped), homes=str(homes), **ports)
        (folder / "jupyterhub_config.py").write_text(settings)
        env = {
            "SNOWTUTOR_HUB_URL": f"http://127.0.0.1:{ports['public']}/school/",
            "SNOWTUTOR_ROOMS_URL": f"http://127.0.0.1:{ports['rooms']}",
            "SNOWTUTOR_ROOMS_HOME": str(folder / "rooms"),
            "PATH": f"{ROOT / 'node_modules/.bin'}{os.pathsep}{os.environ['PATH']}",
        }
        super().__init__([sys.executable, "-m", "jupyterhub"], folder, env)

    def start(self):
        super().start()
        try:
            eventually(lambda: "JupyterHub is now running" in self.log, 90)
        except BaseException:
            self.stop()
            raise
        self.url = self.env["SNOWTUTOR_HUB_URL"]
        return self


def _jupyter(command, folder):
    """A Jupyter server that sees none of the user's own settings or kernels."""
    own = {"CONFIG_DIR": "config", "DATA_DIR": "data", "RUNTIME_DIR": "runtime"}
    env = {f"JUPYTER_{name}": str(Path(folder, place)) for name, place in own.items()}
    env["IPYTHONDIR"] = str(Path(folder, "ipython"))
    server = Server([sys.executable, "-m", *command, "--no-browser", "--port={port}"], folder, env)
    server.port = free_port()
    return server


def plain_voila(folder, *flags):
    """Stock Voilà, which serves a notebook in `folder` at voila/render/NAME."""
    return _jupyter(["voila", "--Voila.ip=127.0.0.1", *flags], folder)


def jupyterlab(folder):
    settings = Path(folder, "config/lab/user-settings/@jupyterlab/notebook-extension")
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text(json.dumps({"windowingMode": "none"}))
    return _jupyter(
        [
            "jupyterlab",
            "--ip=127.0.0.1",
            "--allow-root",
            "--LabApp.expose_app_in_browser=True",
            # These three would otherwise call other hosts.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ],
        folder,
    )
