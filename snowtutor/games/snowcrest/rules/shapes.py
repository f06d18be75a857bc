"""What one seat can see, as plain data. A piece's `piece` is the word for it in a move."""

from typing import Literal, NotRequired, TypedDict

from snowtutor.engine.packs import Origin

Kind = Literal[
    "setup", "turn", "place", "side", "pay", "build", "discard", "curse", "bid", "outbid"
]


class Amount(TypedDict):
    n: int
    what: str


class Need(Amount):
    text: str


class Effect(Amount):
    verb: str
    per: str


class Action(TypedDict):
    price: Amount | None
    effects: list[Effect]
    text: str


class Side(Action):
    side: str


class Label(TypedDict):
    name: str
    basis: Origin
    note: str
    text: str


class Card(Label):
    group: str
    cost: int
    corner: Amount | None
    actions: list[Side]
    anti_curse: bool


class Spirit(Label):
    id: str
    deck: Literal["guardian", "forest"]
    curse: list[Need]
    lesser_curse: list[Need]
    reward: Action


class Progress(Amount):
    have: list[int]  # by seat


class Achievement(Label):
    id: str
    goal: list[Progress]
    scrolls: int


class Space(TypedDict):
    piece: str
    card: str | None
    down: bool
    shows_corner: bool
    completes_line: bool
    in_line: bool


class Building(TypedDict):
    piece: str
    kind: str
    used: bool
    pays: str


class Player(TypedDict):
    village: list[Space]
    must_rest: bool
    lines: list[list[str]]
    rest_gives: dict[str, int]
    hand: list[str] | None  # None for the others until the game is over
    hand_size: int
    deck: int
    discards: list[str]
    tokens: dict[str, int]
    can_raise: dict[str, int] | None
    final_tokens: dict[str, int] | None
    buildings: list[Building]
    omen: int
    black_omens: int
    scrolls: int
    achievements: list[str]
    points: int  # the score without majorities


class Pending(TypedDict):
    kind: Kind
    seat: int
    resource: NotRequired[str]
    owed: NotRequired[int]
    purpose: NotRequired[str]
    need: NotRequired[Need]
    part: NotRequired[int]
    lesser: NotRequired[bool]
    least: NotRequired[int]
    most: NotRequired[int | None]


class Bid(TypedDict):
    seat: int
    bid: int


class Meditation(TypedDict):
    bids: list[Bid]
    prize: int


class Forest(TypedDict):
    juniper: int
    full: int
    cards: int
    owed: int


class OmenTrack(TypedDict):
    best: int
    worst: int


class View(TypedDict):
    seat: int
    basic: bool
    over: bool
    round: int
    active: int
    last_round: bool
    pool: int
    pool_start: int
    display: list[str | None]
    commons: int
    forest: Forest
    guardians: int
    spirit: Spirit | None  # the forest card or Guardian that is face up
    achievements: list[Achievement]
    supply: dict[str, int]
    building_pays: dict[str, str]
    building_points: list[int]
    omen_track: OmenTrack
    meditation: Meditation | None
    acting: str | None
    held: str | None
    pending: Pending | None  # the decision now open
    players: list[Player]
    cards: dict[str, Card]  # every villager that is named anywhere else in the view, by id


JS_TYPES = {"types": [View]}
