"""What only a browser shows of a teacher's notebooks: Voilà's own page, and paper."""

import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from snowtutor.shelf import titles
from snowtutor.tutor.notebooks import notebooks
from tests.app.own_notebooks import task, write
from tests.browser import servers
from tests.browser.boards import visit

SLIDER = """import ipywidgets
print(open("beside.txt").read())

@ipywidgets.interact(x=(0, 5))
def double(x=2):
    hidden_code = 2 * x
    print("Twice is", hidden_code)"""


def status(url):
    try:
        return build_opener(ProxyHandler({})).open(url, timeout=60).status
    except HTTPError as refusal:
        return refusal.status


@pytest.mark.parametrize("alone", [True, False], ids=["alone", "in a folder"])
def test_any_other_notebook_gets_voilas_page_with_its_code_hidden(
    desktop, run_server, tmp_path, alone
):
    write(tmp_path / "own/sliders.ipynb", SLIDER, "1 / 0" if alone else "", title="Doubling")
    write(tmp_path / "own/lesson.ipynb", task())
    write(tmp_path / "unnamed.ipynb", "open('ran', 'w')")
    (tmp_path / "own/beside.txt").write_text("Read from its folder")
    flags = ["own/sliders.ipynb"] if alone else ["--notebooks", "own"]
    server = run_server(servers.snowtutor(tmp_path, *flags, "--base-url", "/snow/"))
    page = desktop
    if alone:
        page.goto(server.url)
    else:
        visit(page, server, "teach")
        with page.expect_popup() as opened:
            page.get_by_role("link", name="Doubling").click()
        page = opened.value
    expect(page.get_by_text("Twice is 4")).to_be_visible()
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_text("Twice is 6")).to_be_visible()
    expect(page.get_by_role("heading", name="Doubling")).to_be_visible()
    expect(page.get_by_text("Read from its folder")).to_be_visible()
    assert "hidden_code" not in page.content()
    for name in ("unnamed", "own-unnamed", "own-lesson", "..%2Funnamed.ipynb", "beside.txt"):
        assert status(f"{server.url}notebook/{name}") == 404
    assert not (tmp_path / "ran").exists()
    if alone:
        expect(page.get_by_text("error when executing cell [3]")).to_be_visible()
        assert "sliders.ipynb, cell 6 (c2): ZeroDivisionError" in server.log
    else:
        assert "Traceback" not in server.log


def test_a_set_of_puzzles_prints_with_the_answers_on_a_page_of_their_own(desktop, server):
    def pages():
        return len(re.findall(rb"/Type /Page\b", desktop.pdf(format="A4")))

    visit(desktop, server, "snowcrest/worksheet/puzzles/two-birds/early-to-bed")
    expect(desktop.locator(".ws-task .st-table")).to_have_count(2)
    desktop.get_by_label("Two birds").uncheck()
    expect(desktop.locator(".ws-answer h3")).to_have_text(["1. Early to bed"])
    assert pages() == 2
    desktop.emulate_media(media="print")
    expect(desktop.get_by_role("button", name="Print")).to_be_hidden()
    # Printing draws both faces of a card, so the one that is turned away must be gone.
    face_up = desktop.locator(".ws-task:visible .sc-card:not(.down):has(.sc-faces)").first
    expect(face_up.locator(".sc-front")).to_be_visible()
    expect(face_up.locator(".sc-back")).to_be_hidden()


def test_the_teachers_page_opens_each_explorable(desktop, server):
    books = [(title, book) for title in titles() for book in notebooks("explorables", title.id)]
    assert len(books) >= 4
    visit(desktop, server, "teach")
    for title, book in books:
        with desktop.expect_popup() as opened:
            desktop.get_by_role("link", name=f"{title.name}: {book.title}").click()
        expect(opened.value.get_by_role("slider").first).to_be_visible()
        expect(opened.value.locator(".st-board").first).to_be_visible()
        opened.value.close()
