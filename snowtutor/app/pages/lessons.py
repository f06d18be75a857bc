"""One step of a lesson, or a puzzle."""

from typing import Any

import mistune

from ...games import Title
from ...tutor.notebooks import Notebook, demos, notebooks
from ...tutor.tables.exercises import Exercise, exercise_for
from ...ui.board import Board
from ..store.progress import Progress
from .page import Learner, NotFound, Shown, above, link

markdown = mistune.create_markdown(escape=True, plugins=["table"])


def lesson_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    return _step_page(learner.progress, title, notebooks("tutorials", title.id), "lesson", words)


def puzzle_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    return _step_page(learner.progress, title, notebooks("scenarios", title.id), "puzzle", words)


def demo_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    return _step_page(learner.progress, title, demos(title.id), "demo", words)


def _step_page(
    progress: Progress, title: Title, shelf: list[Notebook], noun: str, words: list[str]
) -> Shown:
    book = next((book for book in shelf if words[:1] == [book.slug]), None)
    if book is None:
        raise NotFound
    done = progress.finished()[book.id]
    links = [link(title, f"{noun}s", book.slug, n) for n in range(1, len(book.pages) + 1)]
    index = _place(book, words[1:], done)
    page = book.pages[index]
    exercise = exercise_for(book.tasks[page.id])
    store_as_played(exercise, progress, book.id, page.id)
    if links[index + 1 :]:
        exercise.onward = {"label": "Next", "href": links[index + 1]}
    elif later := shelf[shelf.index(book) + 1 :]:
        exercise.onward = {"label": f"Next {noun}", "href": link(title, f"{noun}s", later[0].slug)}
    elif noun == "puzzle":
        exercise.onward = {"label": "Another puzzle", "href": link(title, "mined")}
    else:
        exercise.onward = {"label": "Back to the map", "href": link(title)}
    data: dict[str, Any] = {
        "title": page.title,
        "prose": markdown(page.prose or book.summary),
        "steps": [
            {"title": other.title, "href": href, "done": other.id in done, "here": other is page}
            for other, href in zip(book.pages, links, strict=True)
        ],
    }
    return Shown("step", book.title, data, above(title), Board(exercise), address=links[index])


def _place(book: Notebook, words: list[str], done: set[str]) -> int:
    """The step that the address names, or else the first that is not finished."""
    if not words:
        return next((n for n, page in enumerate(book.pages) if page.id not in done), 0)
    numbers = [str(number) for number in range(1, len(book.pages) + 1)]
    if words[0] not in numbers:
        raise NotFound
    return numbers.index(words[0])


def store_as_played(exercise: Exercise, progress: Progress, notebook: str, step: str) -> None:
    exercise.resume(progress.attempt(notebook, step))

    def keep() -> None:
        if exercise.outcome is True:
            progress.finish(notebook, step)
        else:
            progress.keep_attempt(notebook, step, exercise.line)

    exercise.keep = keep
