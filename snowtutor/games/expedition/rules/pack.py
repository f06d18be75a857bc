"""The components: flat tables of rows, checked once when a pack is built."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import cache, cached_property
from importlib.resources import files
from typing import Annotated, Any, Literal, get_args

import msgspec

from snowtutor.engine import quoted
from snowtutor.engine.packs import BadPack, Fault, Origin, repeats

from . import vocabulary
from .vocabulary import Modifiers, Phrase

TerrainId = Literal["plain", "forest", "hills", "river"]
CellType = Literal["empty", "normal", "danger", "obstacle", "settlement", "source", "special"]
WeatherId = Literal["fair", "snowstorm", "freezing-rain", "frost", "thaw", "mosquitoes"]
MissionId = Literal["reach", "rescue", "gather"]
Small = Annotated[int, msgspec.Meta(ge=0, le=60)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=60)]

JUNK = "junk"
DECK_MIN, DECK_MAX, SINGLE_USE_MAX = 15, 20, 3


class Row(msgspec.Struct, frozen=True, dict=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    name: str
    basis: Origin = "practice"


class Passive(Row, frozen=True, kw_only=True):
    passive: str = ""

    @cached_property
    def modifiers(self) -> Modifiers:
        return vocabulary.modifiers(self.passive)

    @cached_property
    def said(self) -> str:
        return vocabulary.say_modifiers(self.modifiers)


class Terrain(Row, frozen=True, kw_only=True):
    ap: Positive
    frost: Small


class Cell(Row, frozen=True, kw_only=True):
    camp_tools: Small
    share: Small = 0  # of the hidden cells


class Weather(Passive, frozen=True, kw_only=True):
    kind: WeatherId
    stage: Literal[1, 2]


class Specialization(Passive, frozen=True, kw_only=True):
    pass


class Trait(Passive, frozen=True, kw_only=True):
    seasoned: str = ""  # what it becomes with levels

    @cached_property
    def seasoned_modifiers(self) -> Modifiers:
        return vocabulary.modifiers(self.seasoned)


class Companion(Row, frozen=True, kw_only=True):
    specialization: str
    positive: str
    negative: str
    spirit: Positive
    text: str = ""


class Card(Passive, frozen=True, kw_only=True):
    kind: Literal["provision", "equipment", "skill", "injury", "junk"]
    ap: Small = 0
    tools: Small = 0
    target: Literal["", "companion", "cell"] = ""
    steps: Small = 0  # how far off its cell may be
    effect: str = ""  # a Trap's effect is on its victim
    trap: Literal["", "stops", "harms"] = ""
    single_use: bool = False
    specialization: str = ""
    price: Small = 0
    owned: Small = 0  # copies in the starting collection
    solo: Small = 0  # copies in the suggested deck, alone and against rivals
    versus: Small = 0

    @cached_property
    def effects(self) -> tuple[Phrase, ...]:
        return vocabulary.effects(self.effect)

    @cached_property
    def hostile(self) -> bool:
        return bool(self.trap) or any(effect.who == "rivals" for effect in self.effects)

    @cached_property
    def activated(self) -> bool:
        return bool(self.effect or self.trap)

    @property
    def is_action(self) -> bool:
        return self.kind in ("provision", "equipment")


class Mission(Row, frozen=True, kw_only=True):
    text: str
    turns: Positive
    flags: Annotated[int, msgspec.Meta(ge=1, le=5)]
    needed: Positive  # how many of the flags are true
    home: bool = False  # whether the squad must then get back
    first_row: Positive  # the rows in which flags stand
    last_row: Annotated[int, msgspec.Meta(ge=1, le=9)]
    sources: Annotated[int, msgspec.Meta(ge=0, le=9)]
    reward: Small
    plain: Positive  # each terrain's share of the map
    forest: Small
    hills: Small
    river: Small


class Scene(Row, frozen=True, kw_only=True):
    """An event. `terrain` and `weather` list where it can happen; empty means anywhere."""

    type: CellType
    text: str
    terrain: str = ""
    weather: str = ""
    mission: str = ""


class Choice(Row, frozen=True, kw_only=True):
    event: str
    needs: str = ""
    check: Annotated[int, msgspec.Meta(ge=0, le=6)] = 0
    then: str = ""
    effect: str = ""
    otherwise: str = ""  # the story and the effect of a failed check
    penalty: str = ""

    @cached_property
    def needed(self) -> tuple[Phrase, ...]:
        return vocabulary.needs(self.needs)

    @cached_property
    def effects(self) -> tuple[Phrase, ...]:
        return vocabulary.effects(self.effect)

    @cached_property
    def penalties(self) -> tuple[Phrase, ...]:
        return vocabulary.effects(self.penalty)


class Trade(Row, frozen=True, kw_only=True):
    give: Literal["supplies", "tools", "gold"]
    price: Positive
    get: Literal["supplies", "tools", "luck"]
    amount: Positive


class Pack(msgspec.Struct, frozen=True, dict=True, eq=False, forbid_unknown_fields=True):
    """Compared by identity, which makes it a cheap key for what is worked out from it."""

    version: Literal[1]
    name: str
    terrains: tuple[Terrain, ...]
    cells: tuple[Cell, ...]
    weathers: tuple[Weather, ...]
    specializations: tuple[Specialization, ...]
    traits: tuple[Trait, ...]
    companions: tuple[Companion, ...]  # the first three are the suggested squad
    cards: tuple[Card, ...]
    missions: tuple[Mission, ...]
    events: tuple[Scene, ...]
    choices: tuple[Choice, ...]
    trades: tuple[Trade, ...]

    def __post_init__(self) -> None:
        if faults := [*_check_ids(self), *_check_cells(self), *_check_playable(self)]:
            raise BadPack(faults)

    @cached_property
    def terrain(self) -> dict[str, Terrain]:
        return {row.id: row for row in self.terrains}

    @cached_property
    def cell(self) -> dict[str, Cell]:
        return {row.id: row for row in self.cells}

    @cached_property
    def weather(self) -> dict[tuple[str, int], Weather]:
        return {(row.kind, row.stage): row for row in self.weathers}

    @cached_property
    def specialization(self) -> dict[str, Specialization]:
        return {row.id: row for row in self.specializations}

    @cached_property
    def trait(self) -> dict[str, Trait]:
        return {row.id: row for row in self.traits}

    @cached_property
    def companion(self) -> dict[str, Companion]:
        return {row.id: row for row in self.companions}

    @cached_property
    def card(self) -> dict[str, Card]:
        """By id, and also as "sprain:ada": a skill or an Injury in play names its companion."""
        personal = [row for row in self.cards if row.kind in ("skill", "injury")]
        held = {f"{row.id}:{owner}": row for row in personal for owner in self.companion}
        return {row.id: row for row in self.cards} | held

    @cached_property
    def personal(self) -> dict[str, frozenset[str]]:
        """By companion, the skills and Injuries that would name them."""
        return {
            owner: frozenset(held for held in self.card if held.endswith(f":{owner}"))
            for owner in self.companion
        }

    @cached_property
    def passive_cards(self) -> frozenset[str]:
        return frozenset(held for held, row in self.card.items() if row.passive)

    @cached_property
    def card_names(self) -> dict[str, str]:
        return {row.id: row.name for row in self.cards}

    @cached_property
    def skills(self) -> dict[str, list[str]]:
        taught: dict[str, list[str]] = {name: [] for name in self.specialization}
        for row in self.cards:
            if row.kind == "skill" and row.specialization in taught:
                taught[row.specialization].append(row.id)
        return taught

    @cached_property
    def collection(self) -> list[str]:
        return [row.id for row in self.cards if row.is_action for _ in range(row.owned)]

    @cached_property
    def copies(self) -> Counter[str]:
        return Counter(self.collection)

    @cached_property
    def mission(self) -> dict[str, Mission]:
        return {row.id: row for row in self.missions}

    @cached_property
    def event(self) -> dict[str, Scene]:
        return {row.id: row for row in self.events}

    @cached_property
    def choices_of(self) -> dict[str, dict[str, Choice]]:
        found: dict[str, dict[str, Choice]] = {name: {} for name in self.event}
        for choice in self.choices:
            if choice.event in found:
                found[choice.event][choice.id] = choice
        return found

    @cached_property
    def called_for(self) -> frozenset[str]:
        """The cards that open a choice in some event."""
        return frozenset(n.name for c in self.choices for n in c.needed if n.what == "card")

    @cached_property
    def trade(self) -> dict[str, Trade]:
        return {row.id: row for row in self.trades}


class _Unknown(ValueError):
    def __init__(self, problem: str, guess: str) -> None:
        super().__init__(problem)
        self.guess = guess


def _each(pack: Pack, table: str, column: str, check: Callable[[Any], object]) -> Iterator[Fault]:
    for number, row in enumerate(getattr(pack, table), 1):
        try:
            check(getattr(row, column))
        except ValueError as fault:
            guess = fault.guess if isinstance(fault, _Unknown) else ""
            yield Fault(table, str(fault), number, column, guess)


def _among(known: Iterable[str], what: str = "", *, many: bool = False) -> Callable[[str], None]:
    """`what` stands in a message for a list that may be too long to read."""
    names = dict.fromkeys(known)
    wanted = what or f"one of: {', '.join(filter(None, names))}"

    def check(cell: str) -> None:
        for name in cell.split() if many else [cell]:
            if name not in names:
                near = get_close_matches(name, names, n=1, cutoff=0.75)
                said = f"{quoted(name)} is not" if name else "the cell is empty; write"
                raise _Unknown(f"{said} {wanted}", "".join(near))

    return check


def _check_ids(pack: Pack) -> Iterator[Fault]:
    def one_word(name: str) -> None:
        if not re.fullmatch(r"[a-z][a-z-]{0,29}", name):
            said = f"{quoted(name)} cannot be an id" if name else "the cell is empty"
            raise ValueError(f'{said}; write one short word without digits, such as "old-map"')

    for table in pack.__struct_fields__[2:]:
        yield from _each(pack, table, "id", one_word)
        first: dict[tuple[str, str], int] = {}
        for number, row in enumerate(getattr(pack, table), 1):
            key = (getattr(row, "event", ""), row.id)
            if first.setdefault(key, number) < number:
                yield Fault(
                    table, f"{quoted(key[1])} is used twice; give it another id", number, "id"
                )
    for table, ids in (("terrains", TerrainId), ("cells", CellType), ("missions", MissionId)):
        if {row.id for row in getattr(pack, table)} != set(get_args(ids)):
            yield Fault(table, f"needs a row for each of: {', '.join(get_args(ids))}")
    yield from repeats("weathers", pack.weathers, ("kind", "stage"))
    if len(pack.weather) != 2 * len(get_args(WeatherId)):
        yield Fault("weathers", "needs both stages of each of the six kinds")


def _check_cells(pack: Pack) -> Iterator[Fault]:
    named = {
        "card": _among(
            (row.id for row in pack.cards if row.is_action),
            "the id of a provision or of equipment in the cards table",
        ),
        "injury": _among(row.id for row in pack.cards if row.kind == "injury"),
        "companion": _among(pack.specialization),
    }

    def naming(parse: Callable[[str], tuple[Phrase, ...]]) -> Callable[[str], object]:
        return lambda cell: [named[part.what](part.name) for part in parse(cell) if part.name]

    for table in ("weathers", "specializations", "traits", "cards"):
        yield from _each(pack, table, "passive", vocabulary.modifiers)
    yield from _each(pack, "traits", "seasoned", vocabulary.modifiers)
    yield from _each(pack, "companions", "specialization", named["companion"])
    for side in ("positive", "negative"):
        yield from _each(pack, "companions", side, _among(pack.trait, "an id in the traits table"))
    yield from _each(pack, "cards", "effect", naming(vocabulary.effects))
    yield from _each(pack, "cards", "specialization", _among(["", *pack.specialization]))
    yield from _each(pack, "events", "terrain", _among(get_args(TerrainId), many=True))
    yield from _each(pack, "events", "weather", _among(get_args(WeatherId), many=True))
    yield from _each(pack, "events", "mission", _among(pack.mission, many=True))
    yield from _each(pack, "choices", "event", _among(pack.event, "an id in the events table"))
    yield from _each(pack, "choices", "needs", naming(vocabulary.needs))
    yield from _each(pack, "choices", "effect", naming(vocabulary.effects))
    yield from _each(pack, "choices", "penalty", naming(vocabulary.effects))


def _check_playable(pack: Pack) -> Iterator[Fault]:
    def require(
        table: str, column: str, holds: Callable[[Any], object], advice: str
    ) -> list[Fault]:
        rows = enumerate(getattr(pack, table), 1)
        return [Fault(table, advice, number, column) for number, row in rows if not holds(row)]

    yield from require(
        "specializations",
        "id",
        lambda row: len(pack.skills[row.id]) > 1,
        "it needs two skill cards; add them to the cards table",
    )
    yield from require(
        "cards",
        "target",
        lambda row: not row.trap or row.target == "cell",
        'a Trap is set on a cell; write "cell"',
    )
    yield from require(
        "missions",
        "needed",
        lambda row: row.needed <= row.flags,
        "it needs more flags than it has; lower this, or raise flags",
    )
    yield from require(
        "missions",
        "first_row",
        lambda row: row.first_row <= row.last_row,
        "this comes after last_row; swap them",
    )
    yield from require(
        "events",
        "id",
        lambda row: any(not choice.needs for choice in pack.choices_of[row.id].values()),
        "it must have a choice that needs nothing; add one with this event to the choices table",
    )
    for number, choice in enumerate(pack.choices, 1):
        if choice.penalty and not choice.check:
            yield Fault("choices", "a penalty needs a check to fail; give one", number, "check")
    if not any(row.id == JUNK and row.kind == "junk" for row in pack.cards):
        yield Fault("cards", 'needs a row with the id and the kind "junk"')
    if sum(row.owned for row in pack.cards if row.is_action and not row.single_use) < DECK_MIN:
        yield Fault("cards", f"needs {DECK_MIN} owned cards that are not single-use")
    if len(pack.companions) < 4:
        yield Fault("companions", "needs at least 4 rows")
    shared = {row.id for row in pack.cells if row.share}
    if not shared or shared & {"source", "settlement", "special"}:
        yield Fault("cells", "gives shares to empty, normal, danger and obstacle only")


@cache
def practice_pack() -> Pack:
    text = files(__package__).joinpath("practice.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(text), Pack)
