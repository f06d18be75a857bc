"""The teacher's pages: their classes, and the desk of one class."""

from typing import Any

import msgspec

from ....companion.spreadsheets.exports import csv_file
from ....engine import Error, Ruleset
from ....engine.start import convert
from ....shelf import find_ruleset, working_titles
from ....tutor.own_notebooks import lone_notebook, own_faults
from ....widgets.page import Action, LivePage
from ...rooms.client import Away, Watch
from ...rooms.protocol import Reply
from ...rooms.shapes import ClaimRow, DeskPicture
from ..page import HOME, Learner, Shown
from ..sharing import shareable
from .house import house_of
from .lectern import last_class
from .present import presenting, to_the_class
from .shapes import DeskDrawn, SyllabusItem, TableChoice, TeachDrawn
from .syllabus import explorables, syllabuses, with_positions


def teach_page(learner: Learner, words: list[str]) -> Shown:
    """`#/teach`, `#/teach/key/SECRET` as the server prints it, or `#/teach/CODE`."""
    rooms = learner.rooms
    if len(words) == 1:
        return Desk(learner, words[0]).shown
    if words:
        rooms.call("sign_in", secret="/".join(["#/teach", *words]))

    def draw() -> TeachDrawn:
        try:
            classes, problem = rooms.call("classes"), None
        except Away as fault:
            classes, problem = None, str(fault)
        except Error:
            classes, problem = None, None
        faults = [] if classes is None else [str(fault) for fault in own_faults()]
        return {
            "classes": classes,
            "problem": problem,
            "faults": faults,
            "games": games,
            "explorables": to_explore,
        }

    games, to_explore = syllabuses(), explorables()
    actions: dict[str, Action] = {
        "sign-in": lambda secret: rooms.call("sign_in", secret=secret),
        "sign-out": lambda _: rooms.call("sign_out"),
        "open": lambda name: page.go(f"#/teach/{rooms.call('open_class', name=name)}"),
    }
    page = LivePage("rooms", "teach.js", draw, actions)
    # The exact address leaves the secret out, as this screen may be on a projector.
    return Shown("live", "For teachers", up=HOME, widget=page, address="#/teach")


def _for_the_class(item: SyllabusItem) -> SyllabusItem:
    return item | {"present": to_the_class(item["present"])}


def _for_tables(teacher: Learner, ruleset: Ruleset[Any]) -> TableChoice:
    options, pack = house_of(teacher, ruleset)
    return {
        "id": ruleset.id,
        "title": ruleset.title,
        "players": list(ruleset.players),
        "pack": pack.name if pack else None,
        "houseRules": [rule.title for rule in ruleset.house_rules(options)],
    }


class SeatingForm(msgspec.Struct):
    ruleset: str
    size: int
    own: bool = True  # whether to play with the teacher's own pack, if they have one


class Desk:
    def __init__(self, learner: Learner, code: str) -> None:
        self._teacher, self._rooms, self._code = learner, learner.rooms, code
        self._desk: DeskPicture = self._rooms.call("desk", code=code)
        self._claims: list[ClaimRow] = self._rooms.call("claims", code=code)
        last_class(learner).change("", code=code)
        self._link, self._games = shareable(learner, self._desk["join"]), syllabuses()
        self._rulesets = [
            _for_tables(learner, ruleset)
            for title in ([] if lone_notebook() else working_titles())
            for ruleset in map(find_ruleset, title.rulesets)
        ]
        actions: dict[str, Action] = {
            "assign": lambda assignment: self._call("assign", assignment=assignment),
            "unassign": lambda address: self._call("unassign", address=address),
            "rename": self._rename,
            "vouch": lambda number: self._call("vouch", number=number, known=True),
            "refuse": lambda number: self._call("vouch", number=number, known=False),
            "remove": lambda member: self._call("remove", member=member),
            "free": lambda _: self._call("lead", mode="free"),
            "seat": self._seat,
            "close-tables": lambda _: self._call("close_tables"),
            "export": lambda _: self.page.offer("results.csv", csv_file(self._call("export"))),
            "delete": lambda _: self._call("delete_class"),
        }
        self.page = LivePage("rooms", "desk.js", self._draw, actions)
        self.page.on_close.append(Watch(self._rooms, "desk", code, self._hear, pause=0.3).stop)
        self.page.on_close.append(Watch(self._rooms, "claims", code, self._hear_claims).stop)
        up = ("For teachers", "#/teach")
        self.shown = Shown("live", self._desk["name"], up=up, widget=self.page, leads=True)

    def _draw(self) -> DeskDrawn:
        desk = self._desk
        games = [with_positions(game, desk["assignments"]) for game in self._games]
        return {
            "code": desk["code"],
            "mode": desk["mode"],
            "link": self._link,
            "assignments": desk["assignments"],
            "learners": desk["learners"],
            "claims": self._claims,
            "hardest": [
                {**slip, "href": to_the_class(presenting(slip["place"], slip["line"]))}
                for slip in desk["hardest"]
            ],
            "games": [game | {"items": list(map(_for_the_class, game["items"]))} for game in games],
            "rulesets": self._rulesets,
            "tables": desk["tables"],
            "unseated": desk["unseated"],
        }

    def _hear(self, reply: Reply) -> None:
        if reply.problem:
            self.page.go("#/teach")
        else:
            self._desk = reply.data
            self.page.refresh()

    def _hear_claims(self, reply: Reply) -> None:
        self._claims = reply.data or []
        self.page.refresh()

    def _rename(self, data: Any) -> None:
        if isinstance(data, dict):
            self._call("rename", member=data.get("member"), name=data.get("name"))

    def _seat(self, data: object) -> None:
        form = convert(data, SeatingForm, "choice")
        options, pack = house_of(self._teacher, find_ruleset(form.ruleset))
        cards = msgspec.to_builtins(pack) if form.own else None
        self._call("seat_class", ruleset=form.ruleset, size=form.size, options=options, pack=cards)

    def _call(self, action: str, **data: object) -> Any:
        return self._rooms.call(action, code=self._code, **data)
