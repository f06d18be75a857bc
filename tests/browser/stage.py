"""Many positions on one page: the real shell and boards, fed with frames and no server."""

from pathlib import Path
from urllib.parse import urlsplit

import msgspec

import snowtutor
from snowtutor.app.routes.lessons import markdown
from snowtutor.shelf import title_of
from snowtutor.shipped import WIDGETS
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.sessions.coached import CoachedSession
from snowtutor.tutor.sessions.exercises import exercise_for
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.tasks import Step, routine_move
from snowtutor.widgets.library import library, rulebook
from tests.tutor.tables import command

PAGE = '<!doctype html><meta charset="utf-8"><body style="margin: 0">'


def set_stage(page, title):
    def serve(route):
        path = urlsplit(route.request.url).path
        if path == "/":
            return route.fulfill(body=PAGE, content_type="text/html")
        return route.fulfill(path=WIDGETS / path.removeprefix("/widgets/"))

    page.route("**/*", serve)
    page.goto("http://localhost/")
    for folder in ("shared", "app", title.board):
        sheets = [text for name, text in library(folder).files.items() if name.endswith(".css")]
        page.add_style_tag(content="\n".join(sheets))
    page.add_script_tag(path=Path(__file__).with_name("stage.js"))


def call(page, method, run):
    return page.evaluate(
        f"run => stage.{method}(JSON.parse(run))", msgspec.json.encode(run).decode()
    )


def run_of(frames, labels, page=None):
    """A page of the app, with the frames that it shows in turn."""
    title = title_of(ruleset := frames[0]["ruleset"])
    return {
        "folder": title.board.name,
        "rules": rulebook(ruleset).rules,
        "page": page or {"kind": "table", "heading": title.name, "data": {}},
        "frames": [frame | {"position": n, "waiting": False} for n, frame in enumerate(frames)],
        "labels": labels,
    }


def _decisions(task):
    """Its opening, and each decision on its solution's line."""
    exercise = exercise_for(task)
    lines = [""]
    if isinstance(task, Step):
        scenes = task.play_out(task.solution)
        moves = scenes[-1].moves
        lines += [
            "; ".join(str(move) for _, move in moves[:place])
            for place, (seat, move) in enumerate(moves)
            if place and seat in task.seats and move != routine_move(scenes[place].state)
        ]
    for line in lines:
        exercise.resume(line)
        while exercise.waiting and not exercise.my_move:
            command(exercise, "tick")
        if exercise.outcome is None:
            yield frame_of(exercise)


def lessons(title):
    for book in notebooks("tutorials", title.id):
        for place, cell in enumerate(book.task_cells, 1):
            steps = [{"title": other.title, "href": "#/"} for other in book.task_cells]
            data = {
                "title": cell.title,
                "prose": markdown(cell.prose or book.intro),
                "steps": steps,
            }
            frames = list(_decisions(book.tasks[cell.id]))
            labels = [f"{book.slug}/{place}, decision {n + 1}" for n in range(len(frames))]
            yield run_of(frames, labels, {"kind": "step", "heading": book.title, "data": data})


def game(title, players, seed, **start):
    """A random game's decisions for its first seat, as in free play: a third of each kind."""
    played = snowtutor.new_game(title.id, players, seed=seed, **start)
    bot, met, frames, labels = snowtutor.bot("random", seed=seed), {}, [], []
    while not played.is_over:
        decision, kind = played.decision, type(played.decision).__name__
        if decision.seat == 0 and not decision.passing and not routine_move(played.state):
            met[kind] = met.get(kind, -1) + 1
            if met[kind] % 3 == 0:
                seats = [None, *[None if played.ruleset.cooperative else bot] * (players - 1)]
                frames.append(frame_of(CoachedSession(played.copy(), seats)))
                labels.append(f"{players} players, move {len(played.history)}, {kind}")
        played.play(bot.choose(played))
    return run_of(frames, labels)
