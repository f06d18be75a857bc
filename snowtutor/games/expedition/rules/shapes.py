"""What one seat may see, as plain data."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from snowtutor.engine import RuleId
from snowtutor.engine.packs import Origin

CellKind = Literal["empty", "normal", "danger", "obstacle", "source", "settlement", "special"]
Phase = Literal["preparation", "camp", "activation", "end", "over"]


class Named(TypedDict):
    id: str
    name: str


class Told(TypedDict):
    name: str
    text: str


class Specialization(Named):
    text: str


class Effect(TypedDict):
    icon: str
    amount: int
    who: str


class Effects(TypedDict):
    effects: list[Effect]
    text: str


class Card(Named, Effects):
    kind: str
    basis: Origin
    ap: int | None
    tools: int
    target: str
    trap: str
    single_use: bool
    passive: bool
    dispose: str
    owner: str


class Person(Named):
    basis: Origin
    text: str
    level: int
    experience: int
    next_level: int | None
    most_spirit: int
    positive: Told
    negative: Told
    specializations: list[Specialization]


class Companion(Person):
    skills: list[Named]


class Figure(Person):
    """All that rivals see of a squad's member."""

    spirit: int
    frost: int
    cold: str


class Member(Figure):
    """A Figure of the seat's own squad."""

    skills: list[Named]


class Goal(Named):
    text: str
    basis: Origin
    turns: int
    flags: int
    needed: int
    home: bool
    reward: int


class Health(TypedDict):
    spirit: int
    frost: int


class Verdict(TypedDict):
    """Where a move would leave the squad."""

    after: dict[str, Health]
    left: dict[str, int]
    kills: list[str]
    ends: bool
    wins: bool
    warning: str


class Outcome(Effects, Verdict):
    pass


class Bill(Verdict):
    ap: int
    spirit: int  # all that the Lead loses
    frost: int  # the most that anyone gains
    supplies: int


class Route(Bill):
    route: list[str]
    unknown: int  # cells on the way that are under fog


class Camp(TypedDict):
    open: bool
    allowed: bool
    why_not: str
    rule: RuleId | Literal[""]
    discarded: list[str]
    injuries: list[Named]
    tools: int  # this and `supplies` are still to be paid
    supplies: int
    spirit: int  # each gets up to this and `frost`
    frost: int
    after: dict[str, Health]
    warning: str
    left: NotRequired[dict[str, int]]  # the rest of a Verdict, if it is allowed
    kills: NotRequired[list[str]]
    ends: NotRequired[bool]
    wins: NotRequired[bool]


class Need(TypedDict):
    icon: str
    text: str
    met: bool


class Choice(Named):
    needs: list[Need]
    open: bool
    least: int | None
    odds: str
    success: Outcome
    failure: Outcome | None


class Check(TypedDict):
    choice: str
    die: int
    least: int
    passed: bool


class Scene(Named):
    type: str
    text: str
    basis: Origin
    cell: str
    choices: list[Choice]
    check: Check | None


class Trade(Named):
    text: str
    give: str
    get: str


class Trap(TypedDict):
    name: str
    kind: str
    owner: int


class Cell(TypedDict):
    name: str
    terrain: str
    type: CellKind | None  # None under fog
    flag: NotRequired[bool]  # these three only when true
    visited: NotRequired[bool]
    used: NotRequired[bool]  # no event is left there for this seat
    trap: NotRequired[Trap]


class Squad(TypedDict):
    at: str
    path: list[str]
    lead: str
    members: Sequence[Figure]  # each a Member where `hand` is shown
    dead: list[Named]
    supplies: int
    tools: int
    luck: int
    gold: int
    found: int
    fate: str
    hand: list[Card] | None  # None for rivals
    hand_size: int
    deck: int
    discard: int


class Terrain(TypedDict):
    name: str
    ap: int
    frost: int


class CellType(TypedDict):
    name: str
    camp_tools: int


class Weather(Told):
    kind: str
    stage: int
    basis: Origin


class Influence(Told):
    rule: RuleId


class Costs(TypedDict):
    scout: int
    sort: int


class Mission(TypedDict):
    width: int
    height: int
    home: str
    cells: list[Cell]  # row by row
    terrains: dict[str, Terrain]
    types: dict[str, CellType]
    weather: Weather
    round: int
    active: int
    phase: Phase
    die: int
    ap: int
    costs: Costs
    influences: list[Influence]
    squads: list[Squad]  # by seat
    # Previews, for the seat to act:
    reach: dict[str, Route]  # by cell
    stay: Bill | None
    camp: Camp | None
    warnings: dict[str, str]  # by move, for the other moves that would kill or fail
    # What is pending, if anything:
    event: Scene | None
    trades: list[Trade]
    aiming: Card | None


class OwnedCard(Card):
    owned: int
    packed: int


class Resource(TypedDict):
    amount: int
    weight: int
    most: int


class Limit(TypedDict):
    now: int
    least: int
    most: int


class Limits(TypedDict):
    squad: Limit
    deck: Limit
    single_use: Limit
    load: Limit


class Lobby(TypedDict):
    squad: list[str]
    companions: list[Companion]
    cards: list[OwnedCard]
    resources: dict[str, Resource]
    limits: Limits
    missions: list[Goal]
    why_not: str


class Veteran(Person):
    """One of the crew."""

    skills: list[Card]
    learnable: list[Card]
    no_course: str  # why the School has none for them now


class Ware(Card):
    price: int


class Recruit(Companion):
    price: int


class School(TypedDict):
    level: int  # that a course needs
    price: int
    subjects: list[Specialization]


class Learning(TypedDict):
    companion: str
    old: str


class City(TypedDict):
    roster: list[Veteran]
    shop: list[Ware]
    recruits: list[Recruit]
    school: School
    learning: Learning | None
    collection: int


class Report(TypedDict):
    mission: str
    fate: str
    gold: int
    reputation: int
    dead: list[str]
    promoted: list[str]


class Campaign(TypedDict):
    gold: int
    reputation: int
    missions: int
    wins: int
    report: Report | None


class View(TypedDict):
    seat: int
    place: str  # "lobby", "mission" or "city": the one of those three that is not None
    goal: Goal
    campaign: Campaign | None
    lobby: Lobby | None
    mission: Mission | None
    city: City | None


JS_TYPES = {"view": [View, Member]}
