"""What a seat sees, as plain data. A card is named by its id, and `cards[id]` is its face."""

from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from snowtutor.engine import RuleId
from snowtutor.engine.packs import Origin

# An amount, with the kinds of `effects`.
Icon = Annotated[
    list[str | int],
    Meta(
        title="Item", extra={"js": "[kind: string, amount: number, per?: string, every?: number]"}
    ),
]
Condition = Literal["support", "colour", "cost", "points"]
TestId = Literal["projects", "windows", "average"]
Rank = int | Literal["blocked"] | None  # a seat's cube, if any


class Card(TypedDict):
    """Empty parts are left out, to keep views small."""

    name: str
    kind: str
    basis: Origin
    text: str
    colour: NotRequired[str]
    needs: NotRequired[list[Icon]]
    cost: NotRequired[list[Icon]]
    reward: NotRequired[list[Icon]]
    back: NotRequired[list[Icon]]
    days: NotRequired[list[list[Icon]]]  # a bonus for each Day
    when: NotRequired[str]
    penalty: NotRequired[int]


class Pending(TypedDict):
    """The open decision's `kind`, and its own fields."""

    kind: str
    seat: int
    value: NotRequired[int]
    slot: NotRequired[str]
    owed: NotRequired[int]
    colour: NotRequired[str]
    source: NotRequired[str]
    before: NotRequired[str]


class PlacedDie(TypedDict):
    seat: int
    die: str
    face: int


class Space(TypedDict):
    id: str
    modifier: int
    open: bool
    dice: list[PlacedDie]


class Area(TypedDict):
    id: str
    name: str
    text: str
    spaces: list[Space]


class Goal(TypedDict):
    card: str
    owner: int | None


class Mark(TypedDict):
    at: int
    reward: list[Icon]


class Die(TypedDict):
    id: str
    face: int
    space: str | None


class Stay(TypedDict):
    card: str
    day: int
    last_day: int
    served: bool


class Cooperation(TypedDict, total=False):
    """What a Hotel has only in New Challenge."""

    word: str  # for it in a Dog Sled's move
    cubes: int
    sleds: int
    sleds_up: int
    inspector_loss: int


class BaseHotel(Cooperation):
    name: str
    opening: int
    points: int  # gained so far
    promotion: int
    stock: dict[str, int]
    dice: list[Die]
    rooms: dict[str, Stay | None]
    checked_out: list[str]
    vips: list[str]
    windows: dict[str, str]  # the colour on each filled space, in the `grid` or on a Project
    hand: int
    lasting: list[str]
    talent: str | None


class BaseView(TypedDict):
    seat: int
    round: int
    rounds: int
    phase: str
    round_card: str | None
    order: list[int]
    pending: Pending | None  # None at the end
    areas: list[Area]
    station: list[str]  # the queue, whose places are s1 to s6
    leaving: int  # how many of the first go in Cleaning
    goals: list[Goal]
    hand: list[str]  # the seat's own
    window_supply: dict[str, int]
    grid: dict[str, list[Icon]]
    promotion_marks: list[Mark]
    third_worker_at: int
    vips: dict[str, str]


class Built(TypedDict):
    space: str
    name: str
    colour: str


class Hotel(BaseHotel):
    score: int  # the total if the game ended now
    projects: list[Built]
    houses: dict[str, int]
    tracks: dict[str, int]
    multipliers: dict[str, int]
    tiles: int
    triggers: int


class Reach(TypedDict):
    value: int  # of the die there
    rule: RuleId  # for that value
    reach: list[str]  # places
    can_pay: list[str]
    refresh: bool
    with_snowman: NotRequired["Reach"]  # where the Snowman could help


class Hindrance(TypedDict):
    reason: str
    rule: RuleId


class Milestone(TypedDict):
    card: str
    ranks: list[Rank]
    progress: list[int]  # each seat's count of the first need


class Decks(TypedDict):
    guests: int
    events: int
    projects: int
    tiles: int


class SeasonView(BaseView):
    hotels: list[Hotel]
    decks: Decks
    projects: dict[str, str | None]
    building: list[str]
    # By die and open Project space, for the dice at home of the seat to act.
    reach: dict[str, dict[str, Reach]]
    # `beyond["place d1"]["take b"]`, also for "snowman d1" and "host s4": what keeps that die from
    # that card, wherever it is placed. A card that it can get is left out.
    beyond: dict[str, dict[str, Hindrance]]
    die_rules: list[RuleId]  # what each value can take, lowest first
    die_rule: RuleId | None  # the one for the Project that is being taken
    track_values: list[int]
    purple_rewards: list[list[Icon]]
    score_token: int
    rank_points: list[int]
    milestones: list[Milestone]
    milestone_offer: list[str]
    talent_offer: list[str]  # these three are the seat's own
    tiles: list[str]
    tile_offer: list[str]
    goals_left: int
    snowman: int | None
    cards: dict[str, Card]


class SharedEvent(TypedDict):
    key: str  # the word for `play` and `discard`
    card: str
    cubes: list[int]


class Sited(TypedDict):
    owner: int
    colour: str
    window: str | None


class PyramidSpace(TypedDict):
    id: str
    row: int
    below: list[str]
    cost: list[Icon]
    reward: list[Icon]
    over: int | None  # the row's threshold
    project: Sited | None
    # If it is empty: for each colour of Project, the conditions that the seat to act fails there
    # now. A refused `site` names the first.
    fails: NotRequired[dict[str, list[Condition]]]


class Test(TypedDict):
    id: TestId
    passed: bool
    have: float
    target: float
    text: str


class ChallengeView(SeasonView):
    shared: list[SharedEvent]  # the Events on display
    card_tokens: int
    pyramid: list[PyramidSpace]  # bottom row first
    pyramid_basis: Origin
    tests: list[Test]  # of victory, as they would stand if the game ended now
    inspector_loss: int  # the penalties of the Inspectors that Cleaning would discard now
    block_round: int


JS_TYPES = {"view": [SeasonView, ChallengeView]}
