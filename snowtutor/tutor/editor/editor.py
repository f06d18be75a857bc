"""Changing a draft, one field at a time. Only a possible draft ever replaces the last one."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from msgspec.structs import replace

from ...engine import Error, capital
from ...engine.forms import Field, Number, Part, Pick, Row
from ...shelf import find_ruleset, title_of
from ..goals import goals_of
from ..sessions.frames import frame_of
from ..sessions.session import Session
from ..sessions.shapes import Frame
from .draft import (
    LONGEST_TEXT,
    LONGEST_TITLE,
    MOST_ROLLS,
    MOST_TURNS,
    Draft,
    editable_options,
    editing_of,
    fresh_draft,
    one_line,
)
from .links import pack, unpack
from .verdict import Finding, examine

UNDO_STEPS = 60
_WORDS = {"title": LONGEST_TITLE, "text": LONGEST_TEXT}


class Editor:
    """`history` holds drafts as links do, the current one last. `keep` stores it."""

    def __init__(self, history: Sequence[str], keep: Callable[[list[str]], None]) -> None:
        self.history = list(history)
        self.draft = unpack(self.history[-1])
        self.seat = self.draft.me  # whose side of the table is on show
        self.finding: Finding | None = None
        self._keep = keep
        self._typing = ""

    def parts(self) -> list[Part]:
        return _Form(self.draft, self.seat).parts

    def answer(self, part: str, label: str, answer: object) -> None:
        form = _Form(self.draft, self.seat)
        fields = (field for one in form.parts if one.key == part for field in one.fields)
        field = next((field for field in fields if field.label == label), None)
        if field is None:
            raise Error("That part of the position has changed. Tap it again.")
        field.answer(answer)
        self.open(form.result())

    def write(self, name: str, words: str) -> None:
        """A run of typing is one step to undo."""
        if name not in _WORDS or len(words) > _WORDS[name]:
            raise Error(f"A title has at most {LONGEST_TITLE} letters, and a text {LONGEST_TEXT}.")
        self._adopt(replace(self.draft, **{name: one_line(words)}), amend=self._typing == name)
        self._typing = name

    def open(self, draft: Draft) -> None:
        draft.task()
        self._adopt(draft)
        self.finding = None

    def start_again(self) -> None:
        self.open(fresh_draft(self.draft.ruleset))

    def undo(self) -> None:
        if len(self.history) > 1:
            self._become(unpack(self.history[-2]), self.history[:-1])
            self.finding = None

    def solve(self) -> None:
        finding = examine(self.draft)
        self._adopt(replace(self.draft, solution=finding.solution), amend=True)
        self.finding = finding

    def frame(self) -> Frame:
        position = self.draft.position | editing_of(self.draft.ruleset).unhidden
        game = replace(self.draft, position=position).task().opening
        frame = frame_of(Session(game, [None] * game.players))
        frame |= {"watching": True, "moves": [], "proposal": None, "log": [], "prompt": ""}
        return frame | {"seat": self.seat, "view": game.view(self.seat)}

    def _adopt(self, draft: Draft, *, amend: bool = False) -> None:
        word = pack(draft)
        if word != self.history[-1]:
            earlier = self.history[:-1] if amend else self.history
            self._become(draft, [*earlier[-UNDO_STEPS:], word])

    def _become(self, draft: Draft, history: list[str]) -> None:
        self._keep(history)
        self.draft, self.history, self._typing = draft, history, ""
        self.seat = min(self.seat, draft.players - 1)


class _Form:
    """Every field of one draft. They write into a copy, which `result` gives back."""

    def __init__(self, draft: Draft, seat: int) -> None:
        self._draft, self._editing = draft, editing_of(draft.ruleset)
        self._position = deepcopy(draft.position)
        self._changes: dict[str, Any] = {}
        turn, *others = self._editing.parts(draft.task().opening.state, self._position, seat)
        table = turn._replace(title="The table", fields=[*self._table(), *turn.fields])
        self.parts: list[Part] = [table, self._goal(), *others, self._options()]

    def result(self) -> Draft:
        draft = replace(self._draft, position=self._position, solution="", **self._changes)
        if self._changes.keys() & {"ruleset", "players", "options"}:
            self._editing.fit(draft.position, draft.ruleset, draft.players)
        most = goals_of(draft.ruleset)[draft.goal].most if draft.goal else 1
        return replace(draft, me=draft.me % draft.players, n=min(draft.n, most))

    def _put(self, name: str) -> Callable[[Any], None]:
        return partial(self._changes.__setitem__, name)

    def _table(self) -> list[Field]:
        draft, rules = self._draft, self._draft.rules
        counts = {n: str(n) for n in rules.players}
        label = f"{capital(rules.seat_word)}s"
        fields: list[Field] = [Pick(label, draft.players, self._put("players"), counts)]
        names = {name: find_ruleset(name).title for name in title_of(draft.ruleset).rulesets}
        if len(names) > 1:
            fields.insert(0, Pick("Rules", draft.ruleset, self._put("ruleset"), names))
        if rules.rolls_dice:
            faces = {face: str(face) for face in range(1, 7)}
            fields.append(Row("The next rolls", draft.rolls, self._put("rolls"), faces, MOST_ROLLS))
        return fields

    def _goal(self) -> Part:
        draft, goals = self._draft, goals_of(self._draft.ruleset)
        menu = {"": "None: just play on"} | {
            name: goal.wording(min(draft.n, goal.most), draft.rules).rstrip(",")
            for name, goal in goals.items()
        }
        fields: list[Field] = [Pick("Goal", draft.goal, self._put("goal"), menu)]
        if draft.goal and goals[draft.goal].most > 1:
            fields.append(Number("How many", draft.n, self._put("n"), 1, goals[draft.goal].most))
        if draft.goal:
            fields.append(Number("Turns", draft.turns, self._put("turns"), 1, MOST_TURNS))
        if draft.players > 1:
            seats = dict(enumerate(draft.rules.seat_names[: draft.players]))
            fields.append(Pick("The learner's seat", draft.me, self._put("me"), seats))
        return Part("aim", "The goal", fields)

    def _options(self) -> Part:
        chosen = self._draft.options

        def put(name: str, value: object) -> None:
            self._changes["options"] = chosen | {name: value}

        fields = [
            Pick(one.title, chosen.get(one.name, one.default), partial(put, one.name), names)
            for one in editable_options(self._draft.rules)
            for names in [{value: _name_of(value) for value in one.values}]
        ]
        return Part("options", "Options and rulings", fields)


def _name_of(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return capital(str(value).replace("-", " "))
