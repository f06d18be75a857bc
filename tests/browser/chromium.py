"""Find and launch Chromium, and watch its pages for what must never happen."""

import os
import shutil
from urllib.parse import urlsplit

NAMES = [
    "chromium-headless-shell",  # first, as it has no window furniture to start
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
]
LOOPBACK = ["127.0.0.1", "localhost"]
# What is logged when a server is away or slow. The page's answer to that has tests of its own.
CONNECTION_NOISE = (
    "WebSocket connection to",
    "WebSocket is",
    "Failed to load resource",
    "Error: widget model not found",  # from Voilà's standard front end
)


def find_chromium():
    """The setting, else one on PATH, else None, which means Playwright's own."""
    found = filter(None, [os.environ.get("SNOWTUTOR_CHROMIUM"), *map(shutil.which, NAMES)])
    return next(found, None)


def launch_options():
    no_other_host = ", ".join(["MAP * ~NOTFOUND", *(f"EXCLUDE {host}" for host in LOOPBACK)])
    args = ["--disable-gpu", "--disable-quic", f"--host-resolver-rules={no_other_host}"]
    return {"executable_path": find_chromium(), "args": args}


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


def watch(context, faults):
    """Add each page error, console error and request to another host to `faults`."""

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data") and address.hostname not in LOOPBACK:
            faults.append(f"request to another host: {request.url}")

    def on_console(message):
        if message.type == "error" and not message.text.startswith(CONNECTION_NOISE):
            faults.append(f"console error: {message.text}")

    context.on("weberror", lambda event: faults.append(f"page error: {event.error.stack}"))
    context.on("console", on_console)
    context.on("request", on_request)
    context.on("page", lambda page: page.on("websocket", on_request))


if __name__ == "__main__":  # scripts/test asks whether a browser will start
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launch(playwright).close()
