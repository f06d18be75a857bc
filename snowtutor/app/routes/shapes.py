"""What the shell is sent, and the data of each page that it draws itself."""

from typing import Literal, NotRequired, TypedDict

from ...engine import Rule

Offer = str | None  # an address, if the title has that page
OptionValue = bool | str | int


class RoomEntry(TypedDict):
    code: str
    kind: str
    name: str
    href: str


class Box(TypedDict):
    name: str
    blurb: str
    cover: str  # SVG
    href: str
    done: int
    steps: int
    learn: Offer  # the next lesson
    quick: Literal["open", "done"] | None  # its quick start, if it has one
    play: str
    companion: Offer
    lookup: str
    resume: Offer  # a game in play


class HomeDrawn(TypedDict):
    games: list[Box]
    rooms: list[RoomEntry]


class BookEntry(TypedDict):
    title: str
    summary: str
    section: str
    guided: bool
    quick: bool
    href: str
    done: int
    steps: int
    playing: NotRequired[bool]  # its guided game has been begun
    retry: NotRequired[Offer]  # for a puzzle that was tried and not solved
    grade: NotRequired[int]  # a puzzle's, from 1 to 3
    tags: NotRequired[list[str]]  # the titles of a puzzle's rules


class DrillEntry(TypedDict):
    title: str
    href: str


class PracticeOffers(TypedDict):
    know: Offer
    ready: Offer
    mined: Offer
    editor: Offer
    drills: list[DrillEntry]


class MapDrawn(Box):
    lessons: list[BookEntry]
    puzzles: list[BookEntry]
    practice: PracticeOffers
    rules: str
    games: Offer


class RulesDrawn(TypedDict):
    rules: list[Rule]


class StartDrawn(TypedDict):
    about: str
    question: str
    answers: dict[str, str]  # each with its address


class Dot(TypedDict):
    title: str
    href: str
    done: bool
    here: bool


class StepDrawn(TypedDict):
    title: str
    prose: str  # HTML
    steps: list[Dot]
    links: NotRequired[dict[str, str]]


class OptionForm(TypedDict):
    name: str
    title: str
    description: str
    values: list[OptionValue]
    default: OptionValue
    players: list[int]


class RulesetForm(TypedDict):
    id: str
    title: str
    players: list[int]
    seatWord: str
    names: list[str]
    hidesHands: bool
    together: bool
    options: list[OptionForm]


class BotEntry(TypedDict):
    id: str
    label: str


class PresetEntry(TypedDict):
    id: str
    title: str
    blurb: str
    resume: Offer


class SetupDrawn(TypedDict):
    rulesets: list[RulesetForm]
    pack: str | None
    bots: list[BotEntry]
    resume: Offer
    games: Offer
    presets: list[PresetEntry]


class WayUp(TypedDict):
    label: str
    href: str


class ProblemDrawn(TypedDict):
    problem: str
    onward: NotRequired[WayUp]  # where it is not the home page


class ShellPages(TypedDict):
    """By `Shown.kind`."""

    home: HomeDrawn
    game: MapDrawn
    start: StartDrawn
    step: StepDrawn
    setup: SetupDrawn
    rules: RulesDrawn
    problem: ProblemDrawn


class Who(TypedDict):
    name: str
    shared: bool


class ShellDrawn(TypedDict):
    count: int
    asked: str  # the address that it answers
    address: str | None  # its exact address, if that differs
    kind: str
    heading: str
    up: WayUp | None
    data: object  # one of `ShellPages`, or nothing
    who: Who | None  # None where progress follows an account


JS_TYPES = {"app/types": [ShellDrawn, ShellPages]}
