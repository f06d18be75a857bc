"""Opening a published site, beside Pyodide as it comes, starting in a worker with no app."""

import gzip
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

from snowtutor.app.site.runtime import fetch_runtime
from snowtutor.shelf import titles
from tests.site.hosting import TYPES, Host

from . import places
from .bench import Bench
from .browsing import ANY_MOVE, open_and_click
from .rows import Row

BARE_PAGE = """<script>
window.first = new Promise((started) => {
  new Worker("bare.js", { type: "module" }).onmessage = () => started(performance.now());
});
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""


def bare_pyodide(bench: Bench) -> Host:
    folder = Path(bench.folder())
    ours = {"index.html": BARE_PAGE.encode(), "bare.js": BARE_WORKER.encode()}
    for name, content in (fetch_runtime(say=lambda _: None).pyodide | ours).items():
        (folder / name).write_bytes(content)
    types = TYPES | {".mjs": "text/javascript", ".wasm": "application/wasm"}
    return bench.stack.enter_context(Host(folder, types))


def gzipped(host: Host, sent: Sequence[tuple[str, int]]) -> float:
    """In kB, as a host that zips would send them."""
    return (
        sum(min(n, len(gzip.compress((host.folder / name).read_bytes()))) for name, n in sent) / 1e3
    )


def start(bench: Bench) -> Iterator[Row]:
    site, bare = bench.site, bare_pyodide(bench)
    addresses = {title.name: places.first_step(title) for title in titles()}
    times: dict[str, list[float]] = {name: [] for name in addresses}
    peer, later, later_bytes = [], [], []
    for _ in range(bench.rounds):
        for name, address in addresses.items():
            with bench.with_a_disk(bench.folder()) as context:
                times[name].append(
                    open_and_click(context, site.url + address, f"#app {ANY_MOVE}")[1]
                )
        bare.sent.clear()
        with bench.with_a_disk(bench.folder()) as context:
            page = context.new_page()
            page.goto(bare.url)
            peer.append(page.evaluate("window.first"))
    for name in addresses:
        yield Row(
            f"To the first answered move, empty cache: {name}", "ms", times[name], peer, most=0.8
        )

    peer_bytes = [gzipped(bare, bare.sent)]
    shown, needed = zip(*(downloads(bench, one) for one in addresses.values()), strict=True)
    yield Row(
        "Bytes until a step's text and board show, none zipped by the host",
        "kB",
        [max(shown)],
        peer_bytes,
        under=200,
    )
    yield Row(
        "Bytes until the first answered move, gzipped", "kB", [max(needed)], peer_bytes, under=7500
    )

    profile, address = bench.folder(), next(iter(addresses.values()))
    with bench.with_a_disk(profile) as context:
        page = context.new_page()
        page.goto(site.url)
        page.wait_for_selector("html[data-offline=ready]")
    for _ in range(bench.rounds):
        site.sent.clear()
        with bench.with_a_disk(profile) as context:
            page, ms = open_and_click(context, site.url + address, f"#app {ANY_MOVE}")
            page.locator('[data-do="undo"], [data-do="retry"]').first.click()
            page.wait_for_selector(ANY_MOVE, state="attached")
        later.append(ms)
        later_bytes.append(sum(size for name, size in site.sent if name != "offline.js") / 1e3)
    yield Row("To the first answered move on a later visit", "ms", later, peer)
    measure = "Bytes on a later visit, but for the browser's look for a new release"
    yield Row(measure, "kB", [max(later_bytes)], peer_bytes, most=0)


def downloads(bench: Bench, address: str) -> tuple[float, float]:
    """Until the preview, and until the first answer. The host holds back the rest."""
    site, shown = bench.site, threading.Event()

    def hold(name: str, content: bytes) -> bytes:
        if name.startswith("parts/") and name.endswith(".bin"):
            shown.wait()
        return content

    site.meddle = hold
    site.sent.clear()
    with bench.with_a_disk(bench.folder()) as context:
        page = context.new_page()
        page.goto(site.url + address)
        page.wait_for_selector("#preview .st-board")
        until_shown = site.bytes / 1e3
        shown.set()
        page.wait_for_selector("#app .st-board")
        needed = list(site.sent)
        shown.clear()
        page.evaluate("(move) => clickWhenShown(move)", f"#app {ANY_MOVE}")
        shown.set()
    return until_shown, gzipped(site, needed)
