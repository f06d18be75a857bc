"""The app's pages. Each is a function from an address to what the shell shows."""

from collections.abc import Callable

from ...games import TITLES, Title
from .home import game_page, home_page, rules_page
from .lessons import lesson_page, puzzle_page
from .page import Learner, NotFound, Shown
from .play import setup_page, table_page

# The second word of an address; the first is the game, and the rest go to the page.
_PAGES: dict[str, Callable[[Learner, Title, list[str]], Shown]] = {
    "": game_page,
    "lessons": lesson_page,
    "puzzles": puzzle_page,
    "play": setup_page,
    "table": table_page,
    "rules": rules_page,
}


def page_at(learner: Learner, address: str) -> Shown:
    words = [word for word in address.lstrip("#").split("/") if word]
    if not words:
        return home_page(learner)
    title = next((title for title in TITLES if title.id == words[0]), None)
    page = _PAGES.get(words[1] if len(words) > 1 else "")
    if title is None or page is None:
        raise NotFound
    return page(learner, title, words[2:])
