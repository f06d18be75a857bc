"""The app's pages. Each is a function from an address to what the shell shows."""

import re
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any
from urllib.parse import unquote

from ...engine import Error
from ...shelf import rulesets_of, titles
from ..rooms.client import require_service
from .alone import narrowed
from .offers import has_page
from .page import Learner, NotFound, Shown

_HUGE_NUMBER = re.compile(r"\d{200}")  # Python refuses to read one of some thousand digits

# The second word of an address; the first is the game, and the rest go to the page. Pages are
# named and not imported, as a published site waits for every import.
_PAGES = {
    "": "home:game_page",
    "start": "start:start_page",
    "lessons": "lessons:lesson_page",
    "puzzles": "lessons:puzzle_page",
    "mined": "study.mined:mined_page",
    "drills": "study.drills:drill_page",
    "know": "study.knowledge:know_page",
    "practise": "study.knowledge:practise_page",
    "ready": "study.ready:ready_page",
    "play": "play:setup_page",
    "table": "play:table_page",
    "games": "kept_games:games_page",
    "rules": "home:rules_page",
    "demos": "lessons:demo_page",
    "worksheet": "worksheet:worksheet_page",
    "editor": "editor:editor_page",
    "position": "editor:position_page",
    "companion": "real_table:companion_page",
    "history": "real_table:history_page",
    "present": "classes.present:present_page",
}

# The first word of an address that belongs to no one game. The shelf keeps titles from these.
_ELSEWHERE = {
    "join": "join:join_page",
    "return": "join:return_page",
    "learners": "learners:learners_page",
    "network": "sharing:network_page",
    "progress": "backup:backup_page",
    "class": "classes.classroom:class_page",
    "table": "shared_table:shared_table_page",
    "teach": "classes.teach:teach_page",
    "companion": "real_table:shared_companion_page",
}
# The others need the room service. The teacher's page says so itself, beside its presenter.
_WITHOUT_ROOMS = {"learners", "progress", "teach"}


def page_at(learner: Learner, address: str) -> Shown:
    if _HUGE_NUMBER.search(unquote(address)):
        raise Error("That link has a number in it that is far too long.")
    words = narrowed([word for word in address.lstrip("#").split("/") if word])
    if not words:
        return _page("home:home_page")(learner)
    if words[0] in _ELSEWHERE:
        if words[0] not in _WITHOUT_ROOMS:
            require_service()
        return _page(_ELSEWHERE[words[0]])(learner, words[1:])
    title = next((title for title in titles() if title.id == words[0]), None)
    if title is None:
        raise NotFound
    rulesets_of(title)  # if they do not load, every page of the title says so
    word = words[1] if len(words) > 1 else ""
    page = _page(_PAGES[word]) if word in _PAGES else _named("reference:PAGES").get(word)
    if page is None or not has_page(title, word):
        raise NotFound
    return page(learner, title, words[2:])


def _named(name: str) -> Any:
    return resolve_name(f"{__name__}.{name}")


_page: Callable[[str], Callable[..., Shown]] = _named
