"""Everything of one game that a teacher can present or assign."""

import os

from ....shelf import Title, find_ruleset, titles, working_titles
from ....tutor.drills import kinds_of
from ....tutor.notebooks import Notebook
from ....tutor.own_notebooks import OwnNotebook, lone_notebook, offered, served_whole
from ...rooms.protocol import SERVICE_URL
from ...rooms.shapes import Assigned, OwnWork
from ..offers import SHELVES, offer
from ..page import AGAIN, link
from .present import presenting
from .shapes import Explorable, Syllabus, SyllabusItem

_DRILLS_SET = 5  # the right answers that finish an assigned drill
_HEADINGS = {"demos": "Five-minute demos", "lessons": "Lessons", "puzzles": "Puzzles"}


def syllabuses() -> list[Syllabus]:
    alone = lone_notebook()
    return [syllabus(title) for title in working_titles() if not alone or title is alone.game]


def syllabus(title: Title) -> Syllabus:
    books = [(word, book) for word in _HEADINGS for book in offered(SHELVES[word], title.id)]
    books.sort(key=lambda pair: not isinstance(pair[1], OwnNotebook))
    items = [_notebook(title, word, book) for word, book in books if not book.broken()]
    game: Syllabus = {"name": title.name, "items": items, "editor": None, "puzzles": None}
    if lone_notebook():
        return game
    items += [
        _item("Drills", kind.title, link(title, "drills", kind.id), _DRILLS_SET)
        for kind in kinds_of(title)
    ]
    items += [
        _item("A fresh game", f"{ruleset.title} for {n}", link(title, "game", ruleset.id, n), 0)
        for ruleset in map(find_ruleset, title.rulesets)
        for n in ruleset.players
    ]
    has_puzzles = any(word == "puzzles" for word, _ in books)
    return game | {
        "editor": offer(title, "editor"),
        "puzzles": link(title, "worksheet", "puzzles") if has_puzzles else None,
    }


def explorables() -> list[Explorable]:
    """Only our server runs them. Each address is relative to the app's own."""
    names = {title.id: f"{title.name}: " for title in titles()}
    return [
        {"title": names.get(name.partition("/")[0], "") + book.title, "href": f"notebook/{name}"}
        for name, book in (served_whole() if os.environ.get(SERVICE_URL) else {}).items()
    ]


def _notebook(title: Title, word: str, book: Notebook) -> SyllabusItem:
    address, demo = link(title, word, book.slug), word == "demos"
    shelf = "Your notebooks" if isinstance(book, OwnNotebook) else _HEADINGS[word]
    item = _item(shelf, book.title, address, 0 if demo else len(book.task_cells))
    if word == "lessons":
        item["present"] = presenting(f"{address}/1")
    return item if demo else item | {"print": link(title, "worksheet", word, book.slug)}


def with_positions(game: Syllabus, assignments: list[Assigned]) -> Syllabus:
    """Positions are assigned in the editor, and listed here so that they can be taken back."""
    if not game["editor"]:
        return game
    start = game["editor"].replace("/editor", "/position/")
    own = [one for one in assignments if one["address"].startswith(start)]
    items = [
        _item("Your positions", one["title"], one["address"], 1) | {"own": True} for one in own
    ]
    return game | {"items": items + game["items"]}


def next_step(assignment: OwnWork) -> str:
    """The address of the first step that is not done in this class, ready to be played."""
    address = assignment["address"]
    _, game, word, slug, *_ = [*address.split("/"), "", ""]
    if word == "position":
        return f"{address}/{AGAIN}"
    known = word in SHELVES and any(title.id == game for title in titles())
    books = offered(SHELVES[word], game) if known else []
    book = next((one for one in books if one.slug == slug), None)
    if book is None:
        return address
    steps = [(f"{address}/{n}", page) for n, page in enumerate(book.task_cells, 1)]
    place, page = next((one for one in steps if one[0] not in assignment["finished"]), steps[0])
    return f"{place}/{AGAIN}" if page.kind == "guided" else place


def _item(shelf: str, title: str, address: str, steps: int) -> SyllabusItem:
    """Only what has steps can be assigned."""
    present = presenting(address)
    return {"shelf": shelf, "title": title, "address": address, "steps": steps, "present": present}
