"""For tests/test_wheel.py, which has a clean install with the example game beside it."""

import os

from playwright.sync_api import expect, sync_playwright

from snowtutor.tutor.notebooks import Notebook
from tests.browser import boards
from tests.site.devices import PATIENCE_MS, Phone, go
from tests.site.hosting import Host
from tests.site.publishing import everything_in, publish, starter


def publish_with_notebooks(program, folder):
    own = folder / "own"
    lesson = starter(own / "mine.ipynb")
    starter(own / "reads.ipynb", first_cell="import beside\nassert open('words.txt').read()")
    starter(own / "slides.ipynb", "demo", prose="Tell them NOTES-TO-SELF.")
    (own / "beside.py").write_text("")
    (own / "words.txt").write_text("WORDS-IT-READS")
    (own / "marks.csv").write_text("MARKS-OF-THE-CLASS")
    (own / "sliders.ipynb").write_text('{"cells": [{"cell_type": "code", "source": "1"}]}')
    options = {"program": [program], "cwd": folder, "env": os.environ | {"PYTHONPATH": ""}}
    said = publish("site", "--game", "snow-yard", "--notebooks", "own", **options)
    assert "sliders.ipynb has no tasks, so it needs a server" in said
    assert "words.txt too" in said
    published = everything_in(folder / "site")
    assert b"WORDS-IT-READS" in published
    for private in b"MARKS-OF-THE-CLASS", b"NOTES-TO-SELF", b"games/expedition/":
        assert private not in published

    expect.set_options(timeout=PATIENCE_MS)
    faults = []
    with sync_playwright() as playwright, Host(folder / "site") as host:
        page = Phone(playwright, folder / "profile", faults).start()
        go(page, host)
        expect(page.locator(".app-box h2")).to_have_text(["Snowcrest", "Snow Yard"])
        page.locator(".app-box", has_text="Snow Yard").get_by_text("Start learning").click()
        boards.tap(page, "lift b2; throw c2")
        boards.expect_status(page, "won")
        go(page, host, "snowcrest/lessons/own-reads/1")
        boards.solve(page, next(iter(Notebook(lesson).tasks.values())))
    assert not faults
