"""Pages in a real Chromium. A page error or a request to another host fails the test."""

import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium, servers

PHONE, DESKTOP = 390, 1280
PATIENCE_MS = 30_000
FINGER = Path(__file__).with_name("finger.js")


@pytest.fixture(scope="module")  # while Playwright runs, no other test can run an event loop
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def page_faults():
    """What has gone wrong in this test's pages. A test that expects a fault clears it."""
    faults = []
    yield faults
    assert not faults


@pytest.fixture
def new_page(browser, page_faults):
    """A blank page for a new learner. For their second tab, use `page.context.new_page()`."""
    contexts = []

    def new(width=DESKTOP, *, watched=True, paced=True, **options):
        size = {"width": width, "height": 844 if width < 600 else 800}
        options = {"viewport": size, "has_touch": width < 600, **options}
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(PATIENCE_MS)
        if paced:
            context.add_init_script(path=FINGER)
        if watched:
            chromium.watch(context, page_faults)
        return context.new_page()

    yield new
    for context in contexts:
        context.close()


@pytest.fixture
def phone(new_page):
    return new_page(PHONE)


@pytest.fixture
def desktop(new_page):
    return new_page(DESKTOP)


@pytest.fixture(params=[PHONE, DESKTOP], ids="{}px".format)
def page(new_page, request):
    """Runs the test twice, once at each width."""
    return new_page(request.param)


@pytest.fixture
def foreign_page(new_page, page_faults):
    """For Jupyter's own pages, which ask other hosts (in vain, here) and log errors of their own.

    Only an error thrown by a widget's module, which is never served over HTTP, fails the test.
    """
    page = new_page(watched=False)

    def on_error(error):
        if re.match(r".*\n +at (?!.*https?://).*:\d+", error.stack or ""):
            page_faults.append(error.stack)

    page.on("pageerror", on_error)
    return page


@pytest.fixture(scope="module")
def voila_server(tmp_path_factory):
    running = servers.plain_voila(tmp_path_factory.mktemp("voila")).start()
    yield running
    running.stop()


@pytest.fixture(scope="module")
def lab_server(tmp_path_factory):
    running = servers.jupyterlab(tmp_path_factory.mktemp("lab")).start()
    yield running
    running.stop()


def copy_to(server, notebook):
    """Jupyter gets a copy of the notebook's folder, since it saves what it opens."""
    folder = Path(notebook).parent
    shutil.copytree(folder, server.folder / folder.name, dirs_exist_ok=True)
    return f"{folder.name}/{Path(notebook).name}"


@pytest.fixture
def in_voila(voila_server, foreign_page):
    """Open a notebook under plain `voila`, and return the page."""

    def show(notebook):
        foreign_page.goto(f"{voila_server.url}voila/render/{copy_to(voila_server, notebook)}")
        return foreign_page

    return show


@pytest.fixture
def in_lab(lab_server, foreign_page):
    """Open a notebook in JupyterLab, run all its cells, and return the page."""

    def show(notebook):
        address = urlsplit(lab_server.url)
        path = f"/lab/tree/{copy_to(lab_server, notebook)}"
        foreign_page.goto(address._replace(path=path, query=f"{address.query}&reset").geturl())
        foreign_page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext
                ?.session?.kernel?.status === 'idle'""",
            timeout=3 * PATIENCE_MS,
        )
        foreign_page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        return foreign_page

    return show
