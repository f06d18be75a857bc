"""The position editor, and the page that one of its links opens."""

import html
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import Any, TypedDict

import msgspec

from ...engine import Error
from ...engine.forms import NumberDrawn, PickDrawn, RowDrawn
from ...engine.start import convert
from ...shelf import Title
from ...tutor.editor.draft import LONGEST_TEXT, LONGEST_TITLE, Draft, fresh_draft
from ...tutor.editor.editor import Editor
from ...tutor.editor.exercise import exercise_of
from ...tutor.editor.export import file_name, notebook_of
from ...tutor.editor.links import link_word, pack, unpack
from ...tutor.editor.verdict import Finding
from ...tutor.own_notebooks import add_notebook, folders
from ...widgets.board import Screen, SessionScreen
from ...widgets.page import Action, LivePage
from ..rooms.shapes import RoomName
from .classes.present import presenting
from .lessons import is_teacher, store_as_played
from .page import AGAIN, Learner, NotFound, Shown, above, link
from .shapes import StepDrawn
from .sharing import SharedLink, shareable

_SHARE = "share"


class Answer(msgspec.Struct):
    part: str
    label: str
    answer: Any


class FindingDrawn(TypedDict):
    solvable: bool | None
    say: str
    first_moves: list[tuple[str, int]]
    warning: str


class EditorDrawn(TypedDict):
    names: list[str]
    seat: int
    canUndo: bool
    menu: list[tuple[str, str]]
    open: str | None
    heading: str
    fields: list[NumberDrawn | PickDrawn | RowDrawn]
    problem: str
    news: str
    goal: str
    rivals: bool
    finding: FindingDrawn | None
    words: dict[str, tuple[str, int]]  # each text, with its longest length
    play: str
    present: str
    link: SharedLink | None
    classes: list[RoomName]
    canKeep: bool  # a teacher may save it among the operator's notebooks
    doubted: str | None  # the class that was not given an unsolvable position


def position_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    again = words[1:] == [AGAIN]
    words = words[:1] if again else words
    draft, address = _linked(title, words), link(title, "position", *words)
    exercise = exercise_of(draft)
    name = sha256(words[0].encode()).hexdigest()[:16]
    store_as_played(exercise, learner.progress, f"positions/{title.id}", name, again=again)
    exercise.onward = {"label": "Back to the map", "href": link(title)}
    links = {"Edit": link(title, "editor", *words), "Present": presenting(address)}
    prose = f"<p>{html.escape(draft.text)}</p>" if draft.text else ""
    data: StepDrawn = {"title": "", "prose": prose, "steps": [], "links": links}
    return Shown(
        "step", draft.heading, data, above(title), SessionScreen(exercise), address=address
    )


def editor_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    """It carries on with the learner's last draft. A link's position goes on top of that one."""
    slot = f"editor/{title.id}", "drafts"

    def keep(history: list[str]) -> None:
        learner.progress.keep_attempt(*slot, " ".join(history))

    history, fresh = learner.progress.attempt(*slot).split(), pack(fresh_draft(title.rulesets[0]))
    try:
        editor = Editor(history or [fresh], keep)
    except Error:  # the cards have changed since
        editor = Editor([fresh], keep)
    if words:
        editor.open(_linked(title, words))
    page = Workbench(learner, title, editor).page
    up = above(title)
    return Shown("editor", "Position editor", up=up, widget=page, address=link(title, "editor"))


def _linked(title: Title, words: list[str]) -> Draft:
    if len(words) != 1:
        raise NotFound
    draft = unpack(words[0])
    if draft.ruleset not in title.rulesets:
        raise NotFound
    return draft


class Workbench:
    def __init__(self, learner: Learner, title: Title, editor: Editor) -> None:
        self.learner, self.title, self.editor = learner, title, editor
        self._open: str | None = None  # the part whose fields are on show
        self._problem = self._news = ""
        self._classes: list[RoomName] = []
        self._can_keep = False  # a teacher may save into the operator's folder
        self._doubted: str | None = None
        self._board: Screen | None = None
        changes: dict[str, Action] = {
            "open": self._show,
            "answer": self._answer,
            "write": lambda data: editor.write(*convert(data, tuple[str, str], "text")),
            "undo": lambda _: editor.undo(),
            "clear": lambda _: editor.start_again(),
            "solve": lambda _: editor.solve(),
            "export": lambda _: self.page.offer(file_name(editor.draft), self._notebook()),
            "keep": self._keep,
            "assign": self._assign,
            "assign-anyway": self._hand_out,
        }
        actions = {name: self._reporting(change) for name, change in changes.items()}
        self.page = LivePage("editor", "editor.js", self._draw, actions)
        self._show_board()

    def _reporting(self, change: Action) -> Callable[[object], None]:
        """What is impossible is said beside the field that asked for it."""

        def act(data: object) -> None:
            self._problem, self._news, self._doubted = "", "", None
            try:
                change(data)
            except Error as fault:
                self._problem = str(fault)
            self._show_board()

        return act

    def _show_board(self) -> None:
        frame = self.editor.frame()
        if self._board and self._board.ruleset == frame["ruleset"]:
            self._board.show(frame)
        else:
            self._board = Screen(frame, lambda _: None)
            self.page.hold(self._board)

    def _show(self, data: object) -> None:
        """A tap names the piece, then each area around it. The first that can be edited opens."""
        editor, names = self.editor, convert(data, list[str], "part")
        seats = {f"seat {seat}": seat for seat in range(editor.draft.players)}
        if other := [seats[name] for name in names if name in seats]:
            editor.seat = other[0]
        keys = {name: part.key for part in editor.parts() for name in (part.key, *part.also)}
        keys[_SHARE] = _SHARE
        self._open = next((keys[name] for name in names if name in keys), None)
        if self._open == _SHARE:
            with suppress(Error):  # only a teacher has classes
                self._classes = self.learner.rooms.call("classes")
                self._can_keep = bool(folders())

    def _answer(self, data: object) -> None:
        self.editor.answer(*msgspec.structs.astuple(convert(data, Answer, "answer")))

    def _notebook(self) -> bytes:
        editor = self.editor
        if editor.draft.goal and not editor.draft.solution:
            editor.solve()
        if editor.finding and not editor.finding.solvable:
            raise Error(f"A notebook needs a solution. {editor.finding.say}")
        return notebook_of(editor.draft)

    def _keep(self, _: object) -> None:
        if not (folders() and is_teacher(self.learner)):
            raise Error("Only a teacher can save a position among the puzzles.")
        path = add_notebook(file_name(self.editor.draft), self._notebook())
        self._news = f"Saved as {path.name}. It is on the map, and ready to present or assign."

    def _assign(self, code: object) -> None:
        editor = self.editor
        if editor.draft.goal and not (editor.draft.solution or editor.finding):
            editor.solve()
        finding = editor.finding
        if finding and finding.solvable is False:
            self._doubted = str(code)
            raise Error(f"Not assigned. {finding.say}")
        self._hand_out(code)
        if finding and finding.solvable is None:
            self._problem = f"It may have no solution. {finding.say}"

    def _hand_out(self, code: object) -> None:
        work = {"address": self._address(), "title": self.editor.draft.heading, "steps": 1}
        self.learner.rooms.call("assign", code=code, assignment=work)
        self._news = "Assigned. The class keeps this version, whatever you change next."

    def _address(self) -> str:
        return link(self.title, "position", link_word(self.editor.draft))

    def _draw(self) -> EditorDrawn:
        editor, draft, address = self.editor, self.editor.draft, self._address()
        parts = [part for part in editor.parts() if part.fields]
        part = next((part for part in parts if part.key == self._open), None)
        sharing = self._open == _SHARE
        return {
            "names": list(draft.rules.seat_names[: draft.players]),
            "seat": editor.seat,
            "canUndo": len(editor.history) > 1,
            "menu": [(part.key, part.title) for part in parts],
            "open": _SHARE if sharing else part.key if part else None,
            "heading": part.title if part else "Share",
            "fields": [one.shown() for one in part.fields] if part else [],
            "problem": self._problem,
            "news": self._news,
            "goal": draft.wording() if draft.goal else "",
            "rivals": bool(draft.rival),
            "finding": _without_solution(editor.finding) if editor.finding else None,
            "words": {"title": (draft.title, LONGEST_TITLE), "text": (draft.text, LONGEST_TEXT)},
            "play": address,
            "present": presenting(address),
            "link": shareable(self.learner, address) if sharing else None,
            "classes": self._classes,
            "canKeep": self._can_keep,
            "doubted": self._doubted,
        }


def _without_solution(finding: Finding) -> FindingDrawn:
    return {
        "solvable": finding.solvable,
        "say": finding.say,
        "first_moves": list(finding.first_moves),
        "warning": finding.warning,
    }


JS_TYPES = {"editor/types": [EditorDrawn]}
