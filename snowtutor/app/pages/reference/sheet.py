"""Scoring a real game from a file."""

from typing import Annotated, Any

import msgspec

from ....companion import scoring
from ....companion.exports import csv_file
from ....companion.sheets import read_sheet
from ....engine import Error
from ....games import Title
from ....ui.page import LivePage
from ...store.choices import Stored
from ..page import Learner, Shown
from .tool import choice, faults_of, plain, ruleset_at, sent, shown, uploaded

Gap = Annotated[int, msgspec.Meta(ge=0, le=scoring.MOST)]


class Sheet(Stored, frozen=True):
    name: str = ""
    rows: tuple[dict[str, Any], ...] = ()
    notes: tuple[str, ...] = ()
    gaps: tuple[int, int] = (0, 0)  # the Co-op board's empty spaces and missing Windows


def sheet_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    ruleset = ruleset_at(title, words)
    columns = scoring.columns(ruleset.id)
    stored = choice(learner, title.id, "sheet", Sheet)
    faults: list[str] = []

    def draw() -> dict[str, Any]:
        sheet = stored.get()
        return {
            "columns": ["player", *(column.name for column in columns)],
            "faults": faults.copy(),
            "sheet": sheet.name,
            "notes": sheet.notes,
            "gaps": sheet.gaps if ruleset.cooperative else None,
            "scores": _scores(ruleset.id, sheet) if sheet.rows else None,
            "undo": stored.last_change(),
        }

    def upload(data: object) -> None:
        faults.clear()
        try:
            file = uploaded(data)[0]
            rows, notes = read_sheet(ruleset.id, file)
        except Error as error:
            faults.extend(faults_of(error))
            return
        fields = {"name": file.name, "rows": tuple(rows), "notes": tuple(notes), "gaps": (0, 0)}
        stored.change("opening this sheet", **fields)

    def set_gaps(data: object) -> None:
        if ruleset.cooperative:
            stored.change("the Co-op board", gaps=sent(data, tuple[Gap, Gap]))

    def offer_blank(_: object) -> None:
        page.offer(f"{title.id}-scores.csv", csv_file([draw()["columns"]]))

    actions = {"upload": upload, "gaps": set_gaps, "blank": offer_blank, "undo": stored.undo}
    page = LivePage("reference", "sheet.js", draw, actions)
    return shown(title, "Score from a sheet", page)


def _scores(ruleset: str, sheet: Sheet) -> dict[str, Any]:
    empty, missing = sheet.gaps
    scores = scoring.score(ruleset, sheet.rows, empty_spaces=empty, missing_windows=missing)
    rules = dict.fromkeys([scores.rule, *(line.rule for p in scores.players for line in p.lines)])
    return scores.as_json() | {"verdict": scores.verdict, "rules": list(map(plain, rules))}
