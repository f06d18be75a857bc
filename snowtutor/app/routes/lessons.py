"""One step of a lesson, or a puzzle."""

import logging
from contextlib import suppress

import mistune

from ...companion.parts import companion_of
from ...engine import Error
from ...shelf import Title
from ...tutor.misses import has_failed
from ...tutor.notebooks import Notebook
from ...tutor.own_notebooks import OwnNotebook, lone_notebook, offered
from ...tutor.sessions.exercises import Exercise, GuidedExercise, exercise_for
from ...tutor.tasks import Guided, Task
from ...widgets.board import SessionScreen
from ..store.progress import Progress
from .guided_games import keep_guided
from .offers import SHELVES, offer
from .page import AGAIN, Learner, NotFound, Shown, above, link
from .shapes import StepDrawn
from .start import split_return, steps_behind, way_back

_NOTES_KEPT = "<p>To see the speaker's notes, sign in on the teacher's page.</p>"

markdown = mistune.create_markdown(escape=True, plugins=["table"])


def lesson_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    return _step_page(learner, title, "lesson", words)


def puzzle_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    return _step_page(learner, title, "puzzle", words)


def demo_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    return _step_page(learner, title, "demo", words)


def task_of(book: Notebook, cell_id: str) -> Task:
    """Ready to play. The cause of a fault is for its author, so it goes to the log."""
    if fault := book.broken():
        logging.getLogger(__name__).warning("%s", fault)
        place = f"{book.path.name}{fault.within}"
        raise Error(f"“{book.title}” cannot be opened. Its author must mend {place}.")
    return book.task(cell_id)


def is_teacher(learner: Learner) -> bool:
    try:
        learner.rooms.call("classes")
    except Error:
        return False
    return True


def _step_page(learner: Learner, title: Title, noun: str, words: list[str]) -> Shown:
    progress, shelf = learner.progress, offered(SHELVES[f"{noun}s"], title.id)
    book = next((book for book in shelf if words[:1] == [book.slug]), None)
    if book is None:
        raise NotFound
    words, ending = split_return(words)
    back = way_back(ending) if ending else None
    done, numbers = progress.finished()[book.id], range(1, len(book.task_cells) + 1)
    links = [link(title, f"{noun}s", book.slug, n, *ending) for n in numbers]
    index = _place(book, words[1:], done)
    page = book.task_cells[index]
    exercise = exercise_for(task_of(book, page.id))
    store_as_played(exercise, progress, book.id, page.id, again=words[2:] == [AGAIN])
    if isinstance(exercise, GuidedExercise) and not lone_notebook():
        keep_guided(learner, exercise, book.id, page.id)
    if links[index + 1 :]:
        exercise.onward = {"label": "Next", "href": links[index + 1]}
    elif lone_notebook():
        exercise.onward = {"label": "Start again", "href": f"{links[0]}/{AGAIN}"}
    elif back:
        exercise.onward = {"label": f"On to {back[0].name}", "href": back[1]}
    elif book.about.quick_start and companion_of(title).setup:
        exercise.onward = {"label": "Set up the real game", "href": link(title, "setup")}
    elif later := [one for one in shelf[shelf.index(book) + 1 :] if one.shelf == book.shelf]:
        exercise.onward = {"label": f"Next {noun}", "href": link(title, f"{noun}s", later[0].slug)}
    elif noun == "puzzle" and (mined := offer(title, "mined")):
        exercise.onward = {"label": "Another puzzle", "href": mined}
    else:
        exercise.onward = {"label": "Back to the map", "href": link(title)}
    prose, notes = markdown(page.prose or book.intro), ""
    if noun == "demo":
        # Anyone may present, and a title's own notes are no secret.
        private = isinstance(book, OwnNotebook) and not is_teacher(learner)
        prose, notes = "", _NOTES_KEPT if private else prose
    data: StepDrawn = {
        "title": page.title,
        "prose": str(prose),
        "steps": [
            {"title": other.title, "href": href, "done": other.id in done, "here": other is page}
            for other, href in zip(book.task_cells, links, strict=True)
        ],
    }
    up, screen = None if lone_notebook() else above(title), SessionScreen(exercise)
    return Shown("step", book.title, data, up, screen, address=links[index], notes=notes)


def _place(book: Notebook, words: list[str], done: set[str]) -> int:
    """The step that the address names, or else the first that is not finished."""
    if not words and book.about.quick_start:
        return steps_behind(book, done) % len(book.task_cells)
    if not words:
        return next((n for n, page in enumerate(book.task_cells) if page.id not in done), 0)
    numbers = [str(number) for number in range(1, len(book.task_cells) + 1)]
    if words[0] not in numbers:
        raise NotFound
    return numbers.index(words[0])


def store_as_played(
    exercise: Exercise, progress: Progress, notebook: str, step: str, *, again: bool = False
) -> None:
    """A finished step opens afresh, but a whole game stays at its score."""
    whole_game = isinstance(exercise.task, Guided)

    def is_second_game() -> bool:
        return whole_game and step in progress.finished()[notebook]

    exercise.resume(progress.attempt(notebook, step))
    if again and exercise.outcome is not None:
        progress.keep_attempt(notebook, step, "", is_second_game())
        exercise.resume("")
    exercise.helped = progress.helped(notebook, step)

    def keep() -> None:
        if exercise.outcome is True:
            progress.finish(notebook, step, exercise.line if whole_game else "")
            return
        with progress.database.transaction():
            # A rival's opening is no try of the learner's.
            line = exercise.line if exercise.last_choice() else ""
            progress.keep_attempt(notebook, step, line, is_second_game())
            if exercise.helped:
                progress.keep_help(notebook, step)

    def note_failure() -> None:
        """What a failed try shows is help with the next one."""
        if has_failed(exercise) and not exercise.helped:
            exercise.helped = True
            with suppress(Error):  # the next move stores it, or says why it cannot
                progress.keep_help(notebook, step)

    exercise.keep = keep
    exercise.watch(note_failure)
