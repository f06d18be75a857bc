"""The app as one notebook: what is left of its addresses."""

from ...engine import Error
from ...tutor.own_notebooks import lone_notebook
from .offers import SHELVES
from .page import NotFound

# With these it can still be presented, printed and assigned.
_FOR_A_CLASS = {"class", "join", "learners", "network", "progress", "return", "teach"}
_OF_ITS_GAME = {"present", "worksheet", *SHELVES}


def narrowed(words: list[str]) -> list[str]:
    """The home page and the map both lead to the notebook, and other pages are not there."""
    book = lone_notebook()
    if book is None or (words and words[0] in _FOR_A_CLASS):
        return words
    if book.game is None:
        raise Error(f"“{book.title}” has no steps to play. Load the page again to open it.")
    if words in ([], [book.game.id]):
        word = next(word for word, kind in SHELVES.items() if kind == book.kind)
        return [book.game.id, word, book.slug]
    if words[0] != book.game.id or words[1] not in _OF_ITS_GAME:
        raise NotFound
    return words
