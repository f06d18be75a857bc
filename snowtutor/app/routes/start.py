"""Where Start learning leads: a game's quick start, after the question that it may ask first."""

from collections.abc import Mapping

from ...shelf import Title, titles
from ...tutor.notebooks import Answer, Notebook, quick_start_of
from .page import Learner, NotFound, Shown, above, link
from .shapes import StartDrawn

Finished = Mapping[str, set[str]]
THEN = "then"  # "…/then/GAME" ends the addresses of a quick start that GAME's own has sent one to


def split_return(words: list[str]) -> tuple[list[str], list[str]]:
    """An address's own words, and its ending that names the game to go back to, if any."""
    return (words[:-2], words[-2:]) if words[-2:-1] == [THEN] else (words, [])


def way_back(ending: list[str]) -> tuple[Title, str]:
    """The game that such an ending names, and where its quick start begins or resumes."""
    for title in titles():
        if title.id == ending[-1] and (book := quick_start_of(title.id)):
            return title, link(title, "lessons", book.slug)
    raise NotFound


def steps_behind(book: Notebook, done: set[str]) -> int:
    """Those that are finished. In a quick start, also those that were skipped on the way."""
    if book.about.quick_start is None:
        return sum(page.id in done for page in book.task_cells)
    return max((n for n, page in enumerate(book.task_cells, 1) if page.id in done), default=0)


def is_finished(book: Notebook, finished: Finished) -> bool:
    return steps_behind(book, finished[book.id]) == len(book.task_cells)


def way_in(title: Title, book: Notebook, finished: Finished, *ending: str) -> str:
    """A lesson's address, unless it has a question that is still worth asking."""
    start = book.about.quick_start
    asks = start and start.question and not finished[book.id]
    if start and asks:
        earlier = [quick_start_of(answer.game) for answer in start.answers if answer.game]
        if not any(other and is_finished(other, finished) for other in earlier):
            return link(title, "start", *ending)
    return link(title, "lessons", book.slug, *ending)


def start_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    book = quick_start_of(title.id)
    if not (book and (start := book.about.quick_start) and start.question):
        raise NotFound
    finished, (_, ending) = learner.progress.finished(), split_return(words)
    answers = {
        answer.say: _address(title, book, answer, finished, ending) for answer in start.answers
    }
    data: StartDrawn = {"about": book.summary, "question": start.question, "answers": answers}
    return Shown("start", title.name, data, above(title))


def _address(
    title: Title, book: Notebook, answer: Answer, finished: Finished, ending: list[str]
) -> str:
    for other in titles():
        if other.id == answer.game:
            first = quick_start_of(other.id)
            return way_in(other, first, finished, THEN, title.id) if first else link(other)
    steps = [page.id for page in book.task_cells]
    number = steps.index(answer.step) + 1 if answer.step else 1
    return link(title, "lessons", book.slug, number, *ending)
