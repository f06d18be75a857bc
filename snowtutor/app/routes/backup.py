"""Taking one's progress to another device."""

from itertools import count
from typing import TypedDict

import msgspec

from ...engine import capital
from ...widgets.page import Action, LivePage
from ..store.importing import Question, import_progress
from ..store.transfer import export_progress
from .page import HOME, Learner, Shown
from .real_table.sharing import collect_games
from .reference.tool import sent
from .reference.uploads import uploaded


class Answer(msgspec.Struct):
    id: int
    take: bool


class ImportQuestion(TypedDict):
    id: int
    what: str
    here: str
    there: str
    erases: bool


class BackupDrawn(TypedDict):
    report: list[str]
    questions: list[ImportQuestion]


def backup_page(learner: Learner, _: list[str]) -> Shown:
    report: list[str] = []
    questions: dict[int, Question] = {}
    ids = count()  # never used twice, so that a late answer reaches no other question

    def draw() -> BackupDrawn:
        asked: list[ImportQuestion] = [
            {"id": n, "what": capital(q.what), "here": q.here, "there": q.there, "erases": q.erases}
            for n, q in questions.items()
        ]
        return {"report": report.copy(), "questions": asked}

    def upload(data: object) -> None:
        report.clear()
        questions.clear()
        done, asked = import_progress(learner.database, learner.key, uploaded(data)[0].data)
        questions.update((next(ids), question) for question in asked)
        report.extend(done if done or asked else ["There was nothing new to add."])

    def answer(data: object) -> None:
        given = sent(data, Answer)
        if question := questions.get(given.id):
            if given.take:
                question.take()
            del questions[given.id]
            said = "Brought in {}." if given.take else "Kept {} from this device."
            report.append(said.format(question.what))

    def export(_: object) -> None:
        collect_games(learner)
        page.offer("snowtutor-progress.json.gz", export_progress(learner.database, learner.key))

    actions: dict[str, Action] = {"export": export, "upload": upload, "answer": answer}
    page = LivePage("app", "backup.js", draw, actions)
    return Shown("live", "Move your progress", up=HOME, widget=page)


JS_TYPES = {"app/types": [BackupDrawn]}
