"""The home page, each game's map of lessons and puzzles, and its rules."""

from ...engine import Error
from ...shelf import Title, titles
from ...tutor.drills import kinds_of
from ...tutor.notebooks import Notebook, notebooks
from ...tutor.own_notebooks import offered
from .join import rooms_of
from .offers import offer
from .page import AGAIN, HOME, Learner, Shown, above, link
from .shapes import BookEntry, Box, HomeDrawn, MapDrawn, RulesDrawn
from .start import Finished, is_finished, steps_behind, way_in


def home_page(learner: Learner) -> Shown:
    finished = learner.progress.finished()
    games = [_box(learner, title, finished) for title in titles()]
    return Shown("home", "Snowtutor", HomeDrawn(games=games, rooms=rooms_of(learner)[:3]))


def game_page(learner: Learner, title: Title, _: list[str]) -> Shown:
    finished, tried = learner.progress.finished(), learner.progress.tried()
    again = learner.progress.in_play_again()
    lessons, puzzles = offered("tutorials", title.id), offered("scenarios", title.id)
    data: MapDrawn = {
        **_box(learner, title, finished),
        "lessons": [_lesson(book, title, finished, tried, again) for book in lessons],
        "puzzles": [_puzzle(book, title, finished, tried) for book in puzzles],
        "rules": link(title, "rules"),
        "games": link(title, "games") if learner.kept_games(title).count() else None,
        "practice": {
            "know": offer(title, "know"),
            "ready": offer(title, "ready"),
            "mined": offer(title, "mined"),
            "editor": offer(title, "editor"),
            "drills": [
                {"title": one.title, "href": link(title, "drills", one.id)}
                for one in kinds_of(title)
            ],
        },
    }
    return Shown("game", title.name, data, up=HOME)


def rules_page(_: Learner, title: Title, __: list[str]) -> Shown:
    data = RulesDrawn(rules=list(title.rules()))
    return Shown("rules", f"The rules of {title.name}", data, up=above(title))


def _box(learner: Learner, title: Title, finished: Finished) -> Box:
    try:
        lessons = notebooks("tutorials", title.id)
    except Error:  # the game's own page says what is wrong, and the shelf still shows
        lessons = []
    following = _following(lessons, finished)
    quick = next((book for book in lessons if book.about.quick_start), None)
    playing = learner.game(title, "free").status() == "playing"
    return {
        "name": title.name,
        "blurb": title.blurb,
        "cover": title.cover(),
        "href": link(title),
        "done": sum(_done(book, finished) for book in lessons),
        "steps": sum(len(book.task_cells) for book in lessons),
        "learn": way_in(title, following, finished) if following else None,
        "quick": ("done" if is_finished(quick, finished) else "open") if quick else None,
        "play": link(title, "play"),
        "companion": link(title, "companion") if title.companion else None,
        "lookup": link(title, "lookup"),
        "resume": link(title, "table", "free") if playing else None,
    }


def _following(lessons: list[Notebook], finished: Finished) -> Notebook | None:
    """Someone who has begun with the other lessons carries on with those."""
    begun = any(finished[book.id] for book in lessons)
    for book in lessons:
        passed_over = book.about.optional or (begun and book.about.quick_start is not None)
        if not is_finished(book, finished) and (finished[book.id] or not passed_over):
            return book
    return None


def _entry(book: Notebook, href: str, finished: Finished) -> BookEntry:
    return {
        "title": book.title,
        "summary": book.summary,
        "section": book.section,
        "guided": any(page.kind == "guided" for page in book.task_cells),
        "quick": book.about.quick_start is not None,
        "href": href,
        "done": _done(book, finished),
        "steps": len(book.task_cells),
    }


def _lesson(
    book: Notebook, title: Title, finished: Finished, tried: Finished, again: Finished
) -> BookEntry:
    """A guided game in play opens where it was left."""
    playing = again[book.id] | (tried[book.id] - finished[book.id])
    for number, page in enumerate(book.task_cells, 1):
        if page.kind == "guided" and page.id in playing:
            href = link(title, "lessons", book.slug, number)
            return _entry(book, href, {book.id: finished[book.id] - playing}) | {"playing": True}
    return _entry(book, way_in(title, book, finished), finished)


def _puzzle(book: Notebook, title: Title, finished: Finished, tried: Finished) -> BookEntry:
    page = book.task_cells[0]
    rules = {rule.id: rule.title for rule in title.rules()}
    is_missed = page.id in tried[book.id] - finished[book.id]
    return {
        **_entry(book, link(title, "puzzles", book.slug), finished),
        "retry": link(title, "puzzles", book.slug, 1, AGAIN) if is_missed else None,
        "grade": page.literal("grade", 1),
        "tags": [rules[name] for name in page.literal("teaches", ())],
    }


def _done(book: Notebook, finished: Finished) -> int:
    return steps_behind(book, finished[book.id])
