"""What the pages of a class are sent."""

from typing import NotRequired, TypedDict

from ...rooms.shapes import (
    AnswerGroup,
    Assigned,
    ClaimRow,
    HardRule,
    LearnerRow,
    LecternPicture,
    Mode,
    OwnWork,
    RoomName,
    Seated,
)
from ..sharing import SharedLink


class RemovedDrawn(TypedDict):
    name: str


class StageDrawn(TypedDict):
    text: str | None
    choices: list[str] | None
    picks: bool | None
    right: str | None


class WorkDrawn(OwnWork):
    next: str


class ClassroomDrawn(TypedDict):
    me: str
    mode: Mode
    stage: StageDrawn
    answer: str | None
    right: bool | None
    table: RoomName | None
    closed: bool
    answers: list[AnswerGroup] | None
    assignments: list[WorkDrawn]


class SyllabusItem(Assigned):
    shelf: str
    present: str
    print: NotRequired[str]
    own: NotRequired[bool]  # a position from the editor


class Syllabus(TypedDict):
    name: str
    items: list[SyllabusItem]
    editor: str | None
    puzzles: str | None  # their worksheet


class Explorable(TypedDict):
    title: str
    href: str


class TeachDrawn(TypedDict):
    classes: list[RoomName] | None  # None until the teacher signs in
    problem: str | None
    games: list[Syllabus]
    explorables: list[Explorable]
    faults: list[str]  # of the teacher's own notebooks


class HardRuleDrawn(HardRule):
    href: str


class TableChoice(TypedDict):
    id: str
    title: str
    players: list[int]
    pack: str | None
    houseRules: list[str]


class DeskDrawn(Seated):
    code: str
    mode: Mode
    link: SharedLink
    assignments: list[Assigned]
    learners: list[LearnerRow]
    claims: list[ClaimRow]
    hardest: list[HardRuleDrawn]
    games: list[Syllabus]
    rulesets: list[TableChoice]


class ChoicesDrawn(TypedDict):
    choices: list[str]  # of a question
    right: str | None  # once it is told


class DeckDrawn(TypedDict):
    title: str
    names: list[str]


class ShowDrawn(ChoicesDrawn):
    heading: str
    count: str
    caption: str
    ending: str
    asksForHand: bool  # "Your move" would give the class a hidden hand
    notes: str
    tool: str
    hand: int | str
    pause: int
    whatIf: bool
    offLine: bool  # there is a lesson's line to go back to
    forward: str  # what the clicker's next press does
    onward: str
    exit: str
    names: list[str]
    dice: bool
    roll: int | None
    decks: list[DeckDrawn]
    lectern: LecternPicture | None


JS_TYPES = {"rooms/types": [RemovedDrawn, ClassroomDrawn, TeachDrawn, DeskDrawn, ShowDrawn]}
