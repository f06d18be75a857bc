"""Everything of one game that a teacher can present or assign."""

from typing import Any

from ....games import Title, find_ruleset
from ....tutor.drills import kinds_of
from ....tutor.notebooks import demos, notebooks
from ..page import link
from .present import presenting

_DRILLS_SET = 5  # the right answers that finish an assigned drill


def syllabus(title: Title) -> dict[str, Any]:
    shelves = {
        "Five-minute demos": ("demos", demos(title.id)),
        "Lessons": ("lessons", notebooks("tutorials", title.id)),
        "Puzzles": ("puzzles", notebooks("scenarios", title.id)),
    }
    items = [
        _item(shelf, book.title, link(title, word, book.slug), len(book.pages) * (word != "demos"))
        for shelf, (word, books) in shelves.items()
        for book in books
    ]
    items += [
        _item("Drills", kind.title, link(title, "drills", kind.id), _DRILLS_SET)
        for kind in kinds_of(title)
    ]
    items += [
        _item("A fresh game", f"{ruleset.title} for {n}", link(title, "game", ruleset.id, n), 0)
        for ruleset in map(find_ruleset, title.rulesets)
        for n in ruleset.players
    ]
    return {"name": title.name, "items": items, "editor": link(title, "editor")}


def with_positions(game: dict[str, Any], assignments: list[dict[str, Any]]) -> dict[str, Any]:
    """Positions are assigned in the editor, and listed here so that they can be taken back."""
    start = game["editor"].replace("/editor", "/position/")
    own = [one for one in assignments if one["address"].startswith(start)]
    items = [_item("Your positions", one["title"], one["address"], 1) for one in own]
    return game | {"items": items + game["items"]}


def _item(shelf: str, title: str, address: str, steps: int) -> dict[str, Any]:
    """Only what has steps can be assigned."""
    item = {"shelf": shelf, "title": title, "address": address, "steps": steps}
    return item | {"present": presenting(f"{address}/1" if shelf == "Lessons" else address)}
