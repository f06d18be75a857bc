"""The app's pages. Each is a function from an address to what the shell shows."""

from collections.abc import Callable

from ...games import TITLES, Title
from . import reference
from .backup import backup_page
from .classes.classroom import class_page
from .classes.present import present_page
from .classes.teach import teach_page
from .editor import editor_page, position_page
from .home import game_page, home_page, rules_page
from .join import join_page
from .lessons import demo_page, lesson_page, puzzle_page
from .page import Learner, NotFound, Shown
from .play import setup_page, table_page
from .practice.drills import drill_page
from .practice.knowledge import know_page, practise_page
from .practice.mined import mined_page
from .practice.ready import ready_page
from .real_table import companion_page, history_page, shared_companion_page
from .shared_table import shared_table_page

# The second word of an address; the first is the game, and the rest go to the page.
_PAGES: dict[str, Callable[[Learner, Title, list[str]], Shown]] = {
    "": game_page,
    "lessons": lesson_page,
    "puzzles": puzzle_page,
    "mined": mined_page,
    "drills": drill_page,
    "know": know_page,
    "practise": practise_page,
    "ready": ready_page,
    "play": setup_page,
    "table": table_page,
    "rules": rules_page,
    "demos": demo_page,
    "editor": editor_page,
    "position": position_page,
    "companion": companion_page,
    "history": history_page,
    **reference.PAGES,
    "present": lambda learner, title, words: present_page(learner, title, words, page_at),
}

# The first word of an address that belongs to no one game.
_ELSEWHERE: dict[str, Callable[[Learner, list[str]], Shown]] = {
    "join": join_page,
    "progress": backup_page,
    "class": class_page,
    "table": shared_table_page,
    "teach": teach_page,
    "companion": shared_companion_page,
}


def page_at(learner: Learner, address: str) -> Shown:
    words = [word for word in address.lstrip("#").split("/") if word]
    if not words:
        return home_page(learner)
    if words[0] in _ELSEWHERE:
        return _ELSEWHERE[words[0]](learner, words[1:])
    title = next((title for title in TITLES if title.id == words[0]), None)
    page = _PAGES.get(words[1] if len(words) > 1 else "")
    if title is None or page is None:
        raise NotFound
    return page(learner, title, words[2:])
