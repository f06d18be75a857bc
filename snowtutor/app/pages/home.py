"""The home page, each game's map of lessons and puzzles, and its rules."""

from collections.abc import Mapping
from typing import Any

import msgspec

from ...games import TITLES, Title
from ...shipped import WIDGETS
from ...tutor.drills import kinds_of
from ...tutor.notebooks import Notebook, notebooks
from .join import rooms_of
from .page import HOME, Learner, Shown, above, link

Finished = Mapping[str, set[str]]


def home_page(learner: Learner) -> Shown:
    finished = learner.progress.finished()
    games = [_box(learner, title, finished) for title in TITLES]
    return Shown("home", "Snowtutor", {"games": games, "rooms": rooms_of(learner)[:3]})


def game_page(learner: Learner, title: Title, _: list[str]) -> Shown:
    finished = learner.progress.finished()
    lessons, puzzles = notebooks("tutorials", title.id), notebooks("scenarios", title.id)
    drills = [
        {"title": one.title, "href": link(title, "drills", one.id)} for one in kinds_of(title)
    ]
    data = _box(learner, title, finished) | {
        "lessons": [_entry(book, link(title, "lessons", book.slug), finished) for book in lessons],
        "puzzles": [_puzzle(book, title, finished) for book in puzzles],
        "rules": link(title, "rules"),
        "practice": {word: link(title, word) for word in ("know", "ready", "mined", "editor")}
        | {"drills": drills},
    }
    return Shown("game", title.name, data, up=HOME)


def rules_page(_: Learner, title: Title, __: list[str]) -> Shown:
    data = {"rules": msgspec.to_builtins(title.rules())}
    return Shown("rules", f"The rules of {title.name}", data, up=above(title))


def _box(learner: Learner, title: Title, finished: Finished) -> dict[str, Any]:
    lessons = notebooks("tutorials", title.id)
    following = next((book for book in lessons if _done(book, finished) < len(book.pages)), None)
    playing = learner.game(title, "free").status() == "playing"
    return {
        "name": title.name,
        "blurb": title.blurb,
        "cover": (WIDGETS / title.package / f"{title.id}.svg").read_text("utf-8"),
        "href": link(title),
        "done": sum(_done(book, finished) for book in lessons),
        "steps": sum(len(book.pages) for book in lessons),
        "learn": following and link(title, "lessons", following.slug),
        "play": link(title, "play"),
        "companion": link(title, "companion"),
        "resume": link(title, "table", "free") if playing else None,
    }


def _entry(book: Notebook, href: str, finished: Finished) -> dict[str, Any]:
    return {
        "title": book.title,
        "summary": book.summary,
        "section": book.section,
        "guided": any(page.kind == "guided" for page in book.pages),
        "href": href,
        "done": _done(book, finished),
        "steps": len(book.pages),
    }


def _puzzle(book: Notebook, title: Title, finished: Finished) -> dict[str, Any]:
    page = book.pages[0]
    rules = {rule.id: rule.title for rule in title.rules()}
    return _entry(book, link(title, "puzzles", book.slug), finished) | {
        "grade": page.literal("grade", 1),
        "tags": [rules[name] for name in page.literal("teaches", ())],
    }


def _done(book: Notebook, finished: Finished) -> int:
    return sum(page.id in finished[book.id] for page in book.pages)
