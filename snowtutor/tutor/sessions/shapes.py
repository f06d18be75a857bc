"""What a board is sent. It is all plain data: a Struct here stands for a dict of its fields."""

from typing import Literal, NotRequired, TypedDict

from ...engine import Rule, RuleId, View
from ..comparison import Comparison
from ..review import TurningPoint


class LogLine(TypedDict):
    id: str
    text: str
    kind: str
    rule: RuleId
    seat: int | None
    piece: str  # what it tells of, if its event has a `piece_id`
    fresh: bool


class Offer(TypedDict):
    move: str
    label: str


class Moment(TypedDict):
    """For free actions: one that is open now, or one to go back to."""

    place: int | None  # in the history
    move: str | None  # that steps in, if it is open now
    seat: int
    text: str
    past: bool


class Remark(TypedDict):
    text: str
    rule: RuleId


class Refused(TypedDict):
    reason: str
    rule: RuleId


class Points(TypedDict):
    label: str
    working: str
    points: int
    rule: RuleId


class ResultFrame(TypedDict):
    scores: list[int]
    winners: list[int]
    verdict: str
    together: bool
    lines: list[list[Points]]  # by seat


class Link(TypedDict):
    label: str
    href: str


class Hint(TypedDict):
    level: int
    rule: RuleId | None
    window: int | None
    move: str | None
    label: str | None


class ScriptFrame(TypedDict):
    explain: bool  # the step asks the learner to try Explain


class TaskFrame(TypedDict):
    text: str
    focus: list[str]  # the areas that stay bright; all of them if empty
    status: Literal["playing", "won", "lost"]
    say: str
    rules: list[RuleId]
    hint: Hint | None
    started: bool
    deadEnd: NotRequired[str | None]  # the move that put the goal out of reach
    blamed: NotRequired[bool]  # whether that move is known to be the one that lost the goal
    choices: NotRequired[list[str]]  # for a question
    workings: NotRequired[list[str]]  # the engine's account of a drill's answer
    tip: NotRequired[Remark | None]  # for a guided game
    script: NotRequired[ScriptFrame]  # only its next move is offered, and `text` is the cue for it


class HabitFrame(TypedDict):
    text: str
    advice: str
    won: bool  # in spite of it
    lesson: Link | None


class ReviewFrame(TypedDict):
    habits: list[HabitFrame]  # one for each rival person, or one for a team
    playback: str | None  # the address at which to watch the game again
    chart: list[tuple[int, list[int]]]  # the turns finished, and the scores then
    progress: float | None
    points: list[TurningPoint] | None


class Coaching(TypedDict):
    advice: Comparison | None
    thinking: bool
    replayed: int | None
    review: ReviewFrame | None


class PlaybackFrame(TypedDict):
    at: int
    last: int
    review: str  # its address


class DrillPiece(TypedDict):
    id: str
    label: str
    picked: bool
    right: bool | None


class DrillFrame(TypedDict):
    pieces: list[DrillPiece]
    single: bool


class Asking(TypedDict):
    prompt: str
    rule: RuleId | None
    moves: list[Offer]
    proposal: str | None


class Additions(TypedDict, total=False):
    """What only some sessions send."""

    coach: Coaching
    playback: PlaybackFrame
    kept: str  # the address of this finished game's review, where that is another page
    drill: DrillFrame
    quiz: bool  # a drill waits for its answer, which the board must not print
    marks: list[str]  # the pieces that a teacher has marked
    marking: bool  # whether a tap marks
    handsHidden: bool
    pause: int  # between bots' moves, in milliseconds
    watching: bool  # it is someone else's board
    part: list[str]  # the only areas to show
    paused: bool
    standing: ResultFrame  # as if the game ended now


class Frame(Asking, Additions):
    revision: int  # the screen counts the frames that it shows
    position: int  # changes when the position does
    ruleset: str
    ownPack: bool  # whether its owner entered any of the components
    houseRules: dict[str, Rule]  # the Rulings that this game's options turn the other way
    seat: int | None  # whose view this is
    you: int | None  # the seat that is called "you", if one is
    toAct: int | None
    names: list[str]
    view: View | None  # None while the device is being passed on
    undo: str | None
    noUndo: str  # why the last choice cannot be undone, among rivals
    waiting: bool
    handover: int | None
    windows: list[Moment]  # oldest first
    log: list[LogLine]  # newest first
    losses: list[Remark]  # what this screen's people have lost since their last choice
    refusal: Refused | None
    notice: str
    result: ResultFrame | None
    onward: Link | None
    task: TaskFrame | None


class Changes(Additions, total=False):
    """What a session may add to its frame, or put otherwise."""

    seat: int | None
    view: View | None
    prompt: str
    moves: list[Offer]
    proposal: str | None
    undo: str | None
    refusal: Refused | None
    notice: str
    result: ResultFrame | None
    task: TaskFrame | None


JS_TYPES = {"shared/frame": [Frame]}
