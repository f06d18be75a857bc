"""Scoring a real game from a file."""

import time
from datetime import date
from hashlib import sha256
from typing import Any, Literal, TypedDict

import msgspec

from ....companion import scoring
from ....companion.live import history
from ....companion.parts import companion_of
from ....companion.spreadsheets.exports import csv_file
from ....companion.spreadsheets.grids import File
from ....companion.spreadsheets.sheets import read_sheet
from ....engine import Error
from ....shelf import Title
from ....widgets.page import LivePage
from ...store.choices import LastChange, Stored
from ...store.real_tables import RealTable
from ..page import Learner, Shown, link
from .tool import require, ruleset_at, sent, setting, shown
from .uploads import UploadDrawn, Uploads


class Nudge(msgspec.Struct):
    """By how much and not to what, so that quick taps all count."""

    column: str
    by: Literal[-1, 1]


class OpenedSheet(Stored, frozen=True):
    name: str = ""
    rows: tuple[dict[str, Any], ...] = ()
    notes: tuple[str, ...] = ()
    gaps: tuple[int, ...] = ()  # the group's own columns, in order

    @property
    def game(self) -> int:
        """Its id in the history. A sheet that is opened twice is still one game."""
        return int.from_bytes(sha256(msgspec.json.encode(self.rows, order="sorted")).digest()[:6])


class GroupLine(TypedDict):
    column: str
    label: str
    value: int


class SheetDrawn(UploadDrawn):
    columns: list[str]
    sheet: str
    notes: list[str]
    groupTitle: str
    group: list[GroupLine]
    scores: scoring.ScoresDrawn | None
    kept: bool  # the history holds it, as it stands
    history: str
    undo: LastChange | None


class SheetPage:
    def __init__(self, learner: Learner, title: Title, words: list[str]) -> None:
        self.title, self.ruleset = title, ruleset_at(title, words).id
        self.form = scoring.score_sheet(self.ruleset)
        self.columns = ["player", *(column.name for column in self.form.columns)]
        self.stored = setting(learner, title.id, "sheet", OpenedSheet)
        self.games = RealTable(learner.database, learner.key, title.id)
        self.uploads = Uploads(self._read)
        actions = {
            **self.uploads.actions,
            "gaps": self._nudge,
            "keep": self._keep,
            "blank": self._offer_blank,
            "undo": self._undo,
        }
        self.page = LivePage("reference", "sheet.js", self._draw, actions)

    def _draw(self) -> SheetDrawn:
        sheet, group = self.stored.get(), self._group()
        scores = scoring.score(self.ruleset, sheet.rows, group) if sheet.rows else None
        return {
            **self.uploads.drawn(),
            "columns": self.columns,
            "sheet": sheet.name,
            "notes": list(sheet.notes),
            "groupTitle": self.form.group_title,
            "group": [
                {"column": column.name, "label": column.label, "value": group[column.name]}
                for column in self.form.group_columns
            ],
            "scores": scores.drawn() if scores else None,
            "kept": scores is not None and self._is_kept(sheet, scores),
            "history": link(self.title, "history"),
            "undo": self.stored.last_change(),
        }

    def _is_kept(self, sheet: OpenedSheet, scores: scoring.Scores) -> bool:
        entry = self.games.entry(sheet.game)
        if entry is None or entry.outcome.removed:
            return False
        kept, now = entry.outcome, history.outcome_of(self.ruleset, scores, 0)
        return bool(kept.corrected_at) or (kept.players, kept.verdict) == (now.players, now.verdict)

    def _keep(self, data: object) -> None:
        day, sheet = sent(data, date), self.stored.get()
        if not sheet.rows:
            raise Error("Open a sheet first.")
        last = self.games.entry(sheet.game)
        scores = scoring.score(self.ruleset, sheet.rows, self._group())
        outcome = history.outcome_of(self.ruleset, scores, last.outcome.stamp + 1 if last else 0)
        entry = history.Entry(sheet.game, day.isoformat(), outcome)
        self.games.keep([history.shelved(entry, False, time.time())])

    def _group(self) -> dict[str, int]:
        names = [column.name for column in self.form.group_columns]
        return dict.fromkeys(names, 0) | dict(zip(names, self.stored.get().gaps, strict=False))

    def _read(self, files: list[File]) -> None:
        rows, notes = read_sheet(self.ruleset, files[0])
        fields = {"name": files[0].name, "rows": tuple(rows), "notes": tuple(notes), "gaps": ()}
        self.stored.change("opening this sheet", **fields)

    def _nudge(self, data: object) -> None:
        asked, group = sent(data, Nudge), self._group()
        for column in self.form.group_columns:
            if column.name == asked.column and not column.fault(group[column.name] + asked.by):
                group[column.name] += asked.by
                self.stored.change(f"“{column.label}”", gaps=tuple(group.values()))

    def _undo(self, change: object) -> None:
        self.stored.undo(change)
        self.uploads.forget()

    def _offer_blank(self, _: object) -> None:
        self.page.offer(f"{self.title.id}-scores.csv", csv_file([self.columns]))


def sheet_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    require(companion_of(title).score_sheet, title, "score sheet")
    return shown(title, "Score from a sheet", SheetPage(learner, title, words).page)


JS_TYPES = {"reference/types": [SheetDrawn]}
