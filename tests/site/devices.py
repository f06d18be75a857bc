"""A phone that keeps its storage when its browser restarts, and what is in that storage."""

import base64
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from snowtutor.app.site.inside.kernel import BrowserDatabase
from snowtutor.app.store.games import StoredGame
from tests.browser import chromium

LEARNER = "0" * 32
PATIENCE_MS = 90_000
FINGER = Path(chromium.__file__).with_name("finger.js")

_STORE = """
const opening = indexedDB.open(`snowtutor ${new URL("./", location.href).pathname}`);
const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
const database = await done(opening);
const transaction = database.transaction("database", "readwrite");
const store = transaction.objectStore("database");
database.close();
"""
_READ = f"""async () => {{ {_STORE}
    const blocks = await done(store.getAll(IDBKeyRange.bound(0, Infinity)));
    return blocks.map(({{ number, bytes }}) => [number, btoa(String.fromCharCode(...bytes))]);
}}"""
_WRITE = f"""async (blocks) => {{ {_STORE}
    store.clear();
    const decoded = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    blocks.forEach((text, number) => store.put({{ number, bytes: decoded(text) }}, number));
    store.put({{ stamp: 1 + Math.random(), size: blocks.length * 4096 }}, "head");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
}}"""
_RESTORE = """async ({ name, version, stores }) => {
    const opening = indexedDB.open(name, version);
    const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    opening.onupgradeneeded = () => {
        for (const [title, records] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(title);
            for (const [key, value] of records)
                store.put(value.bytes ? { ...value, bytes: bytesOf(value.bytes) } : value, key);
        }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
}"""


class Phone:
    def __init__(self, playwright, folder, faults):
        self._playwright, self._folder, self._faults = playwright, folder, faults
        self.context = self.page = None

    def start(self):
        self.context = self._playwright.chromium.launch_persistent_context(
            self._folder,
            viewport={"width": 390, "height": 720},
            has_touch=True,
            reduced_motion="reduce",
            **chromium.launch_options(),
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(path=FINGER)
        chromium.watch(self.context, self._faults)
        self.page = self.context.new_page()
        return self.page

    def stop(self):
        self.context.close()

    def restart(self):
        self.stop()
        return self.start()


def go(page, host, address=""):
    """Wait for Python's own page, not for a preview of it."""
    page.goto(f"{host.url}#/{address}")
    arrive(page, address)


def arrive(page, address=""):
    expect(page.locator(f'#app .app[data-address^="#/{address}"]')).to_be_visible()


def expect_state(page, topic, state):
    expect(page.locator("html")).to_have_attribute(f"data-{topic}", state)


def expect_told(page, words):
    expect(
        page.locator("#device p, #offers p, #warnings p").filter(has_text=words, visible=True)
    ).to_have_count(1)


def read_database(page, path):
    """Copy what the browser has stored to a file, and open that."""
    with path.open("wb") as file:
        for number, text in page.evaluate(_READ):
            file.seek(number * 4096)
            file.write(base64.b64decode(text))
    return closing(BrowserDatabase(path))


def write_database(page, path):
    """As another tab would."""
    content = path.read_bytes()
    blocks = [content[at : at + 4096] for at in range(0, len(content), 4096)]
    page.evaluate(_WRITE, [base64.b64encode(block).decode() for block in blocks])


def restore_storage(page, host, dump):
    """Before the first visit. `dump` is IndexedDB's database, with its bytes in base64."""
    page.goto(f"{host.url}licences.txt")
    page.evaluate(_RESTORE, dump)


def stored_game(page, folder, slot):
    with read_database(page, folder / "stored.db") as database:
        return StoredGame(database, LEARNER, slot).open()[0]
