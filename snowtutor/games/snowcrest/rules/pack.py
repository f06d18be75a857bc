"""A pack: the cards and counts that a game is played with. vocabulary.py reads its cells."""

import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from importlib.resources import files
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from snowtutor.engine import quoted
from snowtutor.engine.packs import BadPack, Fault, Origin

from .village import SPACES
from .vocabulary import (
    ANY,
    BUILDINGS,
    MEASURES,
    PIECES,
    RESOURCES,
    Action,
    Amount,
    goal_text,
    read_action,
    read_amount,
    read_amounts,
    read_reward,
)

T = TypeVar("T")
Count = Annotated[int, msgspec.Meta(ge=0, le=99)]
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=40)]
Group = Literal["starter", "own", "common"]

MOST_ROWS = 200
# A move names a piece by one word, so no villager may take one of these.
_TAKEN_WORDS = (*SPACES, *RESOURCES, *BUILDINGS, *(f"used-{kind}" for kind in BUILDINGS))
_SMALLEST_FOREST = 6


class Row(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    name: Name
    basis: Origin = "practice"
    note: str = ""  # which of its facts have another basis

    @property
    def id(self) -> str:
        return "-".join(re.findall(r"[^\W_]+", self.name.lower().replace("'", "")))


class VillagerRow(Row, frozen=True, kw_only=True):
    group: Group
    cost: Count = 0
    corner: str = ""  # on the back, for a starter
    left: str = ""
    right: str = ""
    anti_curse: bool = False


class SpiritRow(Row, frozen=True, kw_only=True):
    curse: str
    lesser_curse: str
    reward: str


class AchievementRow(Row, frozen=True, kw_only=True):
    goal: str


class Card(msgspec.Struct, frozen=True, cache_hash=True):
    id: str
    name: str
    group: Group
    starter: bool
    cost: int
    corner: Amount | None
    actions: tuple[Action, ...]
    anti_curse: bool
    row: Row


class Spirit(msgspec.Struct, frozen=True):
    """A forest card or a Guardian."""

    id: str
    name: str
    guardian: bool
    curse: tuple[Amount, ...]
    lesser_curse: tuple[Amount, ...]
    reward: Action
    row: Row


class Achievement(msgspec.Struct, frozen=True):
    id: str
    name: str
    goal: tuple[Amount, ...]
    measures: frozenset[str]
    text: str
    row: Row


class Pack(msgspec.Struct, frozen=True, dict=True, forbid_unknown_fields=True, kw_only=True):
    version: Literal[1] = 1
    name: Name
    omen_best: Count
    omen_worst: Annotated[int, msgspec.Meta(ge=-99, le=0)]
    buildings_of_each_kind: Annotated[int, msgspec.Meta(ge=4, le=99)]
    villagers: tuple[VillagerRow, ...]
    forest: tuple[SpiritRow, ...]
    guardians: tuple[SpiritRow, ...]
    achievements: tuple[AchievementRow, ...]

    def __post_init__(self) -> None:
        _ = self.cards, self.spirits, self.goals
        groups = [row.group for row in self.villagers]  # of rows, as two may share a name
        for table, kind, found, least, most in (
            ("villagers", "starters", groups.count("starter"), 4, 4),
            ("villagers", "own cards", groups.count("own"), 9, 9),
            ("villagers", "common villagers", groups.count("common"), 5, MOST_ROWS),
            ("forest", "cards", len(self.forest), 1, MOST_ROWS),
            ("guardians", "cards", len(self.guardians), 1, MOST_ROWS),
            ("achievements", "cards", len(self.achievements), 5, MOST_ROWS),
        ):
            if not least <= found <= most:
                needed = least if least == most else f"{least} to {most}"
                self._faults.append(Fault(table, f"needs {needed} {kind}, and has {found}"))
        if self._faults:
            raise BadPack(self._faults)

    @cached_property
    def _faults(self) -> list[Fault]:
        return []

    @cached_property
    def cards(self) -> dict[str, Card]:
        cards = {}
        for row, cell in _rows("villagers", self.villagers, _TAKEN_WORDS, self._faults):
            starter = row.group == "starter"
            if starter and row.cost:
                cell("cost", _refuse_cost)
            corner = cell("corner", _read_corner)
            sides = [side for side in ("left", "right") if getattr(row, side).strip()]
            actions = tuple(cell(side, read_action) for side in sides)
            cards[row.id] = Card(
                row.id, row.name, row.group, starter, row.cost, corner, actions, row.anti_curse, row
            )
        return cards

    @cached_property
    def spirits(self) -> dict[str, Spirit]:
        spirits: dict[str, Spirit] = {}
        for table, rows in (("forest", self.forest), ("guardians", self.guardians)):
            guardian = table == "guardians"
            for row, cell in _rows(table, rows, list(spirits), self._faults):
                curse, lesser = cell("curse", _read_curse), cell("lesser_curse", _read_curse)
                reward = cell("reward", read_reward if guardian else _read_forest_reward)
                spirits[row.id] = Spirit(row.id, row.name, guardian, curse, lesser, reward, row)
        return spirits

    @cached_property
    def goals(self) -> dict[str, Achievement]:
        goals = {}
        for row, cell in _rows("achievements", self.achievements, (), self._faults):
            goal = cell("goal", _read_goal) or ()
            measures = frozenset(amount.what for amount in goal)
            goals[row.id] = Achievement(row.id, row.name, goal, measures, goal_text(goal), row)
        return goals

    @cached_property
    def groups(self) -> dict[str, tuple[str, ...]]:
        return {
            group: tuple(card.id for card in self.cards.values() if card.group == group)
            for group in ("starter", "own", "common")
        }

    @cached_property
    def pays(self) -> dict[str, dict[str, int]]:
        """By resource and card: what the card pays towards that resource. "" is no card."""
        return {
            resource: {"": 0} | {card.id: _pays(card, resource) for card in self.cards.values()}
            for resource in (*RESOURCES, ANY)
        }

    @cached_property
    def best_in_hand(self) -> dict[str, int]:
        """By resource: the most that one unseen hand card could pay."""
        return {
            resource: max(pays[card] for card in self.groups["own"])
            for resource, pays in self.pays.items()
        }


def _pays(card: Card, resource: str) -> int:
    if card.starter or card.corner is None:
        return 0
    return card.corner.n if resource == ANY or card.corner.what in (resource, "gold") else 0


R = TypeVar("R", bound=Row)
ReadCell = Callable[[str, Callable[[Any], Any]], Any]


def _rows(
    table: str, rows: Sequence[R], taken: Sequence[str], faults: list[Fault]
) -> Iterator[tuple[R, ReadCell]]:
    """Each row, with a reader of its cells that notes a fault and gives None for it."""
    seen = set(taken)
    for number, row in enumerate(rows, 1):

        def cell(
            column: str, read: Callable[[Any], T], row: R = row, number: int = number
        ) -> T | None:
            try:
                return read(getattr(row, column))
            except ValueError as fault:
                faults.append(Fault(table, str(fault), number, column))
                return None

        if not row.id or row.id in seen:
            faults.append(Fault(table, _name_fault(row), number, "name"))
        seen.add(row.id)
        yield row, cell


def _name_fault(row: Row) -> str:
    name = quoted(row.name)
    if not row.id:
        return f"{name} has no letters; give it a name"
    if isinstance(row, VillagerRow) and row.id in _TAKEN_WORDS:
        return f"{name} already names a piece or a space; add a word to it"
    return f"another card is called {name} too; give each its own name, as by adding 2"


def _refuse_cost(cost: int) -> None:
    raise ValueError(f"a starter has no cost, so write 0 in place of {cost}")


def _read_corner(cell: str) -> Amount | None:
    return read_amount(cell, RESOURCES) if cell.strip() else None


def _read_curse(cell: str) -> tuple[Amount, ...]:
    return read_amounts(cell, (*RESOURCES, ANY, *PIECES))


def _read_forest_reward(cell: str) -> Action:
    reward = read_reward(cell)
    if sum(effect.n for effect in reward.effects if effect.what == "juniper") >= _SMALLEST_FOREST:
        raise ValueError(f"{_SMALLEST_FOREST} juniper or more would empty the forest for ever")
    return reward


def _read_goal(cell: str) -> tuple[Amount, ...]:
    if goal := read_amounts(cell, MEASURES):
        return goal
    raise ValueError('it needs a goal, such as "3 farms"')


@cache
def practice_pack() -> Pack:
    text = files(__package__).joinpath("practice.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(text), Pack)
