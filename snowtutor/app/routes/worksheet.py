"""A lesson or a set of puzzles on paper, with the answers on a page of their own."""

from itertools import pairwise
from typing import TypedDict

from ...shelf import Title
from ...tutor.notebooks import Notebook, TaskCell
from ...tutor.own_notebooks import offered
from ...tutor.sessions.exercises import exercise_for
from ...tutor.sessions.frames import frame_of
from ...tutor.tasks import Guided, Question, Step, Task, routine_move
from ...widgets.board import Screen
from ...widgets.page import LivePage
from .lessons import markdown, task_of
from .offers import SHELVES
from .page import Learner, NotFound, Shown


class Solution(TypedDict):
    lead: str  # the answer, or the words before its steps
    steps: list[str]
    why: str


class Item(Solution):
    book: str
    title: str
    prose: str
    text: str
    prompt: str
    board: str  # a reference to its widget
    choices: list[str]


class Book(TypedDict):
    slug: str
    title: str


class WorksheetDrawn(TypedDict):
    game: str
    heading: str
    books: list[Book]
    items: list[Item]


def worksheet_page(_: Learner, title: Title, words: list[str]) -> Shown:
    """The words are `lessons` or `puzzles`, and the names of some. No name means every puzzle."""
    word, *slugs = words or [""]
    if word != "puzzles" and not (word == "lessons" and slugs):
        raise NotFound
    shelf = {book.slug: book for book in offered(SHELVES[word], title.id)}
    if not shelf or set(slugs) - set(shelf):
        raise NotFound
    books = [shelf[slug] for slug in dict.fromkeys(slugs or shelf)]
    if not slugs:  # one broken puzzle leaves the others to print
        books = [book for book in books if not book.broken()]
    work = [(book, page, task_of(book, page.id)) for book in books for page in book.task_cells]
    screens = [_still(task) for _, _, task in work]
    data: WorksheetDrawn = {
        "game": title.name,
        "heading": books[0].title if len(books) == 1 else word.capitalize(),
        "books": [{"slug": book.slug, "title": book.title} for book in books],
        "items": [_item(*one, screen) for one, screen in zip(work, screens, strict=True)],
    }
    page = LivePage("worksheet", "worksheet.js", lambda: data, {})
    page.on_close += [screen.close for screen in screens]
    return Shown("live", "Worksheet", up=("For teachers", "#/teach"), widget=page)


def _still(task: Task) -> Screen:
    """Nobody can tap paper, so nothing is dimmed or lit, and no rival moves."""
    frame = frame_of(exercise_for(task))
    frame.update({"moves": [], "waiting": False, "watching": True})
    if frame["task"]:  # it stays, as a board keeps a question's answer back
        frame["task"]["focus"] = []
    return Screen(frame, lambda _: None)


def _item(book: Notebook, page: TaskCell, task: Task, screen: Screen) -> Item:
    return {
        "book": book.slug,
        "title": page.title or book.title,
        "prose": str(markdown(page.prose or book.intro)),
        "text": task.text,
        "prompt": screen.frame["prompt"] if isinstance(task, Step) else "",
        "board": f"anywidget:{screen.model_id}",
        "choices": [str(one) for one in task.choices] if isinstance(task, Question) else [],
        **_answer(task),
    }


def _answer(task: Task) -> Solution:
    if isinstance(task, Question):
        return {"lead": task.right, "steps": [], "why": task.success}
    if isinstance(task, Guided):
        tips = [tip if isinstance(tip, str) else tip[0] for tip in task.tips.values()]
        return {"lead": "A whole game has no one answer. Look out for:", "steps": tips, "why": ""}
    assert isinstance(task, Step)
    steps = []
    for before, after in pairwise(task.play_out(task.solution)):
        (seat, move), state = after.moves[-1], before.state
        if seat in task.seats and move != routine_move(state):
            who = f"{task.ruleset.seat_names[seat]}: " * (len(task.seats) > 1)
            steps.append(who + state.decision_for(move).label(state, move))
    return {"lead": "One way:", "steps": steps, "why": task.success}


JS_TYPES = {"worksheet/types": [WorksheetDrawn]}
