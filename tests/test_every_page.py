"""Every page of every title opens, and so does every link that one of them offers."""

import re
import subprocess
import sys
from collections import Counter

import msgspec
import pytest

from snowtutor.app import routes
from snowtutor.app.rooms.protocol import SERVICE_URL
from snowtutor.app.routes.page import Learner, NotFound
from snowtutor.app.routes.reference import PAGES
from snowtutor.app.routes.study import mined
from snowtutor.app.store.database import Database
from snowtutor.app.visit import Visit
from snowtutor.shelf import RESERVED, titles
from snowtutor.tutor.notebooks import quick_start_of
from tests.plugins import EXAMPLE_ENTRIES, installed

OURS = [title.id for title in titles()]
WORDS = [*routes._PAGES, *PAGES]


def links_on(shown):
    widget = shown.widget
    sent = [shown.data, shown.up, *(getattr(widget, trait, None) for trait in ("data", "frame"))]
    onward = getattr(getattr(widget, "session", None), "onward", None)
    return re.findall(r'"(#/[^"]*)"', msgspec.json.encode([sent, onward]).decode())


def crawl(learner, title):
    """The second words of the addresses that open. Endless runs, as of seeds, are cut short."""
    queue = [(f"#/{title}/{word}", None) for word in [*WORDS, "worksheet/puzzles"]]
    seen, shapes, opened = set(), Counter(), set()
    while queue:
        address, offered_by = queue.pop()
        game, word, *_ = [*address.split("/")[1:], ""]
        shape = re.sub(r"\d+", "N", address)
        if (address, bool(offered_by)) in seen or shapes[shape] > 1:
            continue
        seen.add((address, bool(offered_by)))
        try:
            shown = routes.page_at(learner, address)
        except NotFound:
            assert not offered_by, f"{offered_by} links to {address}, which is not there"
            continue
        seen.add((address, True))
        shapes[shape] += 1
        if game == title:
            opened.add(word)
            queue += [(link, address) for link in links_on(shown)]
        else:
            family = next(one for one in titles() if one.id == title).builds_on
            assert game in ("", *RESERVED, *family), f"{offered_by} links to another game"
        if shown.widget:
            shown.widget.close()
    return opened


@pytest.fixture
def learner(tmp_path, monkeypatch):
    monkeypatch.setattr(mined, "PATIENCE", 0)
    return Learner(Database(tmp_path / "snowtutor.db"), "a" * 32)


@pytest.mark.parametrize("title", OURS)
def test_every_page_of_our_titles_opens(title, learner):
    unscored = {"history", "sheet"} if title == "expedition" else set()
    unasked = set() if quick_start_of(title).about.quick_start.question else {"start"}
    closed = set(WORDS) - crawl(learner, title)
    assert closed <= {"demos", *unscored, *unasked}  # teachers link to demos


def test_a_game_with_only_rules_and_notebooks_has_those_pages_and_no_others(learner, tmp_path):
    with installed(tmp_path):
        opened = crawl(learner, *EXAMPLE_ENTRIES)
    assert opened == {
        *("", "play", "table", "games", "rules", "lookup", "companion"),
        *("lessons", "puzzles", "worksheet", "know", "practise"),
    }


def test_no_title_can_take_the_address_of_a_shared_page():
    assert set(routes._ELSEWHERE) <= RESERVED


def test_with_no_room_service_each_address_that_needs_it_says_how_to_get_it(learner, monkeypatch):
    monkeypatch.delenv(SERVICE_URL, raising=False)
    how = "Classes and shared tables need “snowtutor serve”, run on a computer."
    visit = Visit(learner.database)

    def opened(address):
        visit.handle({"do": "open", "learner": learner.key, "address": f"#/{address}"})
        return visit.page["data"].get("problem"), visit.widget

    for word in routes._ELSEWHERE.keys() - {"learners", "progress", "teach"}:
        assert opened(word) == opened(f"{word}/ABCDEF") == (how, None), word
    assert opened("teach/ABCDEF") == opened("teach/key/secret") == (how, None)
    teachers = opened("teach")[1].data["page"]
    assert teachers["problem"] == how and teachers["games"]
    assert opened("learners")[0] is None and opened("progress")[0] is None


VISIT = """
import sys
from snowtutor.app.routes import page_at
from snowtutor.app.rooms.protocol import SERVICE_URL
from snowtutor.app.routes.page import Learner, NotFound
from snowtutor.app.routes.study import mined
from snowtutor.app.store.database import Database
from pathlib import Path

database, title, *words = sys.argv[1:]
mined.PATIENCE = 0
learner = Learner(Database(Path(database)), "a" * 32)
page_at(learner, "#/")
for word in words:
    try:
        shown = page_at(learner, f"#/{title}/{word}")
    except NotFound:
        continue
    if word == "":
        words.append(shown.data["learn"].split("/", 2)[2])
    if word == "play":
        ruleset = shown.data["rulesets"][0]
        seats = ["person"] * ruleset["players"][0]
        shown.actions["start"]({"ruleset": ruleset["id"], "seats": seats, "options": {}})
parts = [name.split(".") for name in sys.modules if name.startswith("snowtutor.games.")]
print(*{name[2] for name in parts if name[3:]})
"""


@pytest.mark.parametrize("title", titles(), ids=OURS)
def test_opening_one_game_imports_no_other(title, tmp_path):
    command = [sys.executable, "-c", VISIT, tmp_path / "snowtutor.db", title.id, *WORDS]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.stdout.split() == [title.load.__module__.split(".")[2]], done.stderr
