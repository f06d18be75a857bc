"""WebKit and Firefox as Debian builds them, which Playwright cannot drive.

Both speak a WebDriver protocol, of which we need four commands.
"""

import base64
import contextlib
import http.client
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from websockets.sync.client import connect

from tests.browser.servers import eventually, free_port

WIDTH, HEIGHT = 450, 800  # WebKit's window goes no narrower
FIREFOX_OFFLINE = {
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


class Engine:
    """One window. `run` takes a JavaScript expression, and awaits it."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self._log = self.folder / "browser.log"
        self._process = None

    def __enter__(self):
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self._process:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGTERM)
            self._process.wait()
            print(self._log.read_text(errors="replace"))  # shown if a test fails

    def _spawn(self, *command, **env):
        env = {**os.environ, "HOME": str(self.folder), "TMPDIR": str(self.folder), **env}
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                command, env=env, stdout=log, stderr=log, start_new_session=True
            )

    def run(self, expression):
        return json.loads(
            self._run(f"(async () => JSON.stringify(await ({expression}) ?? null))()")
        )

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._act([{"type": "pointer", "id": "mouse", "actions": steps}])

    def screenshot(self):
        return base64.b64decode(self._screenshot())


class WebKit(Engine):
    packages = "webkit2gtk-driver xvfb xauth"

    @staticmethod
    def find():
        if shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"):
            return next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
        return None

    def _start(self):
        self._port, self._session = free_port(), ""
        driver = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={self._port}"]
        self._spawn("xvfb-run", "--auto-servernum", *driver, LIBGL_ALWAYS_SOFTWARE="1")
        eventually(self._listens)
        options = {"binary": str(self.find()), "args": ["--automation"]}
        wanted = {"webkitgtk:browserOptions": options, "proxy": {"proxyType": "direct"}}
        self._session = "/" + self._ask("", capabilities={"alwaysMatch": wanted})["sessionId"]
        self._ask("/window/rect", width=WIDTH, height=HEIGHT)

    def _listens(self):
        with contextlib.suppress(ConnectionError):
            self._request("GET", "/status")
            return True
        return False

    def _request(self, method, path, body=None):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self._port, 90)) as line:
            line.request(method, path, body)
            answer = line.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def _ask(self, path, **body):
        return self._request("POST", f"/session{self._session}{path}", json.dumps(body))

    def open(self, url):
        self._ask("/url", url=url)

    def _run(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def _act(self, actions):
        self._ask("/actions", actions=actions)

    def _screenshot(self):
        return self._request("GET", f"/session{self._session}/screenshot")


class Firefox(Engine):
    packages = "firefox-esr"

    @staticmethod
    def find():
        return shutil.which("firefox-esr") or shutil.which("firefox")

    def _start(self):
        prefs = [f'user_pref("{k}", {json.dumps(v)});\n' for k, v in FIREFOX_OFFLINE.items()]
        (self.folder / "user.js").write_text("".join(prefs))
        flags = ["--headless", "--no-remote", "--remote-debugging-port=0"]
        self._spawn(self.find(), *flags, "--profile", self.folder, "about:blank")
        address = eventually(
            lambda: re.search(r"listening on (ws:\S+)\n", self._log.read_text()), 90
        )
        self._socket = connect(f"{address[1]}/session", proxy=None, max_size=None).__enter__()
        self._numbers = itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        size = {"width": WIDTH, "height": HEIGHT}
        self._ask("browsingContext.setViewport", viewport=size, **self._tab)

    def _ask(self, method, **params):
        self._socket.send(
            json.dumps({"id": next(self._numbers), "method": method, "params": params})
        )
        answer = json.loads(self._socket.recv(timeout=90))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def _run(self, expression):
        ran = self._ask(
            "script.evaluate", expression=expression, target=self._tab, awaitPromise=True
        )
        assert ran["type"] == "success", ran["exceptionDetails"]["text"]
        return ran["result"]["value"]

    def _act(self, actions):
        self._ask("input.performActions", actions=actions, **self._tab)

    def _screenshot(self):
        return self._ask("browsingContext.captureScreenshot", **self._tab)["data"]


ENGINES = [WebKit, Firefox]

if __name__ == "__main__":  # .ci/run asks whether both are installed
    sys.exit(not all(engine.find() for engine in ENGINES))
