"""What the room service answers, where a page draws it."""

from typing import Any, Literal, NotRequired, TypedDict

Mode = Literal["free", "follow", "ask"]


class Invitation(TypedDict):
    code: str
    join: str  # the address that lets someone in


class RoomName(TypedDict):
    code: str
    name: str


class Assigned(TypedDict):
    address: str
    title: str
    steps: int


class OwnWork(Assigned):
    done: int
    finished: list[str]  # the addresses of those steps


class AnswerGroup(TypedDict):
    answer: str
    count: int
    right: NotRequired[bool]


class LearnerRow(TypedDict):
    id: int
    name: str
    place: str
    stuck: bool
    done: list[int]  # steps, by assignment


class HardRule(TypedDict):
    title: str
    learners: int
    times: int
    place: str  # with `line`, a position in which it was missed
    line: str


class Figures(TypedDict):
    name: str
    mode: Mode
    assignments: list[Assigned]
    learners: list[LearnerRow]
    hardest: list[HardRule]


class TableRow(RoomName):
    people: list[str]
    empty: int
    over: bool


class Seated(TypedDict):
    tables: list[TableRow]
    unseated: list[str]  # those who are connected and have no table


class DeskPicture(Invitation, Figures, Seated):
    pass


class ClaimRow(TypedDict):
    name: str
    number: int


class LecternPicture(RoomName):
    mode: Mode
    cue: int
    address: str
    revealed: bool
    right: str | None
    learners: int
    connected: int
    answers: list[AnswerGroup]


class ClassPicture(TypedDict):
    name: str
    me: str
    mode: Mode
    asked: int
    stage: dict[str, Any] | None
    answer: str | None
    line: str
    right: bool | None  # whether their moves solved the step, once that is revealed
    table: RoomName | None  # their seat
    answers: list[AnswerGroup] | None  # once the teacher reveals them
    assignments: list[OwnWork]


class TablePicture(Invitation):
    name: str
    host: bool
    of_class: str | None  # its code
    seat: int | None  # None for a teacher who watches
    seats: list[str | None]  # a person's name or a bot's, or None while it is empty
    sitters: list[int | None]  # set where a person sits
    frame: Any  # None while a seat is empty
    kept: str | None  # its slot among the caller's finished games
