"""The components of both expansions and their base, read once from flat tables."""

import re
import tomllib
from collections.abc import Collection, Iterable
from functools import cache, cached_property
from importlib.resources import files
from string import ascii_lowercase
from typing import Literal

import msgspec

from snowtutor.engine.packs import BadPack, Fault, repeats

from . import shapes, tables
from .cards import AREAS, EVENT_KINDS, QUIET_WEEK, SEASONS, TRIGGER, Card, card_id, face
from .effects import COLOURS, COSTS, GAINS, RESOURCES, TALLIES, Items, parse_items

PLAYER_COUNTS = (2, 3, 4)
_CARD_TABLES = {
    "guests": "", "events": "", "rounds": "", "talents": "talent", "goals": "goal", "vips": "vip",
    "projects": "project", "milestones": "milestone", "tiles": "tile",
}  # fmt: skip
_ONE_OF_EACH = ("talent", "goal", "milestone", "tile", "opening", "vip", *SEASONS)
_ONE_ROW_FOR_EACH = {
    "areas": ("area", "players"),
    "promotion": ("at",),
    "thresholds": ("players", "row"),
}
_TEXT_CELLS = {"needs": TALLIES, "cost": COSTS, "reward": GAINS, "back": GAINS}
_PLAIN_CELLS = ("name", "basis", "box", "copies", "colour", "when", "penalty", "players")


class Space(msgspec.Struct, frozen=True):
    """Where a die can stand."""

    id: str
    area: str
    modifier: int


class PyramidSpace(msgspec.Struct, frozen=True):
    id: str
    row: int
    below: tuple[str, ...]
    cost: Items
    reward: Items


class Pack(msgspec.Struct, frozen=True, dict=True, kw_only=True, forbid_unknown_fields=True):
    version: Literal[1]
    name: str
    areas: tuple[tables.AreaRow, ...]
    guests: tuple[tables.GuestRow, ...]
    vips: tuple[tables.VipRow, ...]
    events: tuple[tables.EventRow, ...]
    talents: tuple[tables.TalentRow, ...]
    goals: tuple[tables.GoalRow, ...]
    rounds: tuple[tables.RoundRow, ...]
    windows: tuple[tables.WindowRow, ...]
    grid: tuple[tables.RewardRow, ...]
    promotion: tuple[tables.MarkRow, ...]
    projects: tuple[tables.ProjectRow, ...]
    track: tuple[tables.TrackRow, ...]
    purple_track: tuple[tables.RewardRow, ...]
    milestones: tuple[tables.MilestoneRow, ...]
    ranks: tuple[tables.RankRow, ...]
    tiles: tuple[tables.TileRow, ...]
    pyramid: tuple[tables.PyramidRow, ...]
    thresholds: tuple[tables.ThresholdRow, ...]

    def __post_init__(self) -> None:
        for table in ("grid", "track", "purple_track"):
            if not getattr(self, table):
                self._faults.append(Fault(table, "needs at least one row"))
        if sorted(vip.colour for vip in self.vips) != sorted(COLOURS):
            self._faults.append(Fault("vips", "needs one row of each colour"))
        for table, columns in _ONE_ROW_FOR_EACH.items():
            self._faults.extend(repeats(table, getattr(self, table), columns))
        for name in ("cards", "spaces", "grid_rewards", "marks", "purple_rewards", "pyramids"):
            getattr(self, name)
        if self._faults:
            raise BadPack(self._faults)

    @cached_property
    def _faults(self) -> list[Fault]:
        return []

    def _refuse(self, table: str, row: int, column: str, problem: object) -> None:
        self._faults.append(Fault(table, str(problem), row, column))

    def _cell(self, table: str, row: int, column: str, kinds: Collection[str] = GAINS) -> Items:
        try:
            return parse_items(getattr(getattr(self, table)[row - 1], column, ""), kinds)
        except ValueError as problem:
            self._refuse(table, row, column, problem)
            return ()

    @cached_property
    def cards(self) -> dict[str, Card]:
        cards = {card.id: card for card in (TRIGGER, QUIET_WEEK)}
        for table, kind in _CARD_TABLES.items():
            for number, row in enumerate(getattr(self, table), 1):
                card = self._card(table, number, kind or row.kind)
                if not card.id or card.id in cards:
                    self._refuse(table, number, "name", "every card needs a name of its own")
                cards[card.id] = card
        return cards

    def _card(self, table: str, number: int, kind: str) -> Card:
        row = getattr(self, table)[number - 1]
        cells = {name: getattr(row, name) for name in _PLAIN_CELLS if hasattr(row, name)}
        for column, kinds in _TEXT_CELLS.items():
            cells[column] = self._cell(table, number, column, kinds)
        days = [self._cell(table, number, f"day{day}") for day in (1, 2, 3)]
        while days and not days[-1]:
            days.pop()
        card = Card(id=card_id(row.name), kind=kind, days=tuple(days), **cells)
        for column, wrong, problem in (
            ("day1", table == "guests" and not days, "a Guest needs a bonus"),
            ("needs", kind == "milestone" and not card.needs,
             'a Milestone needs something to reach, such as "3 blue guests"'),
            ("colour", (kind == "partner") != (card.colour == "purple"),
             "purple means a Partner, and every Partner is purple; change the colour or the kind"),
            ("when", kind in EVENT_KINDS and (kind == "permanent") != bool(card.when),
             "a permanent Event names an area, and no other Event does"),
            ("reward", kind == "end-game" and any(i.kind != "point" for i in card.reward),
             "an end-game Event gives only points"),
            ("reward", kind == "opening" and any(i.kind not in RESOURCES for i in card.reward),
             "an Opening Guest gives only resources"),
            ("reward", table == "guests" and kind != "opening" and card.reward,
             "only an Opening Guest has a reward; put it under a Day"),
            ("penalty", kind != "inspector" and card.penalty, "only an Inspector has a penalty"),
            ("day3", kind == "inspector" and days[2:], "an Inspector leaves after Day 2"),
            ("copies", card.copies != 1 and kind in _ONE_OF_EACH, "there is exactly one of each"),
        ):  # fmt: skip
            if wrong:
                self._refuse(table, number, column, problem)
        return card

    @cached_property
    def faces(self) -> dict[str, shapes.Card]:
        return {name: face(card) for name, card in self.cards.items()}

    def deck(self, kinds: Collection[str], boxes: Collection[str]) -> list[str]:
        key = (tuple(kinds), tuple(boxes))
        if key not in self._decks:
            cards = [c for c in self.cards.values() if c.kind in kinds and c.box in boxes]
            self._decks[key] = [card.id for card in cards for _ in range(card.copies)]
        return self._decks[key][:]

    @cached_property
    def _decks(self) -> dict[object, list[str]]:
        return {}

    @cached_property
    def vip_cards(self) -> dict[str, Card]:
        return {card.colour: card for card in self.cards.values() if card.kind == "vip"}

    @cached_property
    def spaces(self) -> dict[int, dict[str, Space]]:
        """By player count and id, from left to right within each area."""
        spaces: dict[int, dict[str, Space]] = {players: {} for players in PLAYER_COUNTS}
        for number, row in enumerate(self.areas, 1):
            words = row.modifiers.split()
            names: Iterable[object] = "abc" if row.area == "project" else range(1, 7)
            named = list(zip(names, words, strict=False))
            if len(named) < len(words) or not all(re.fullmatch("[+-]?[0-5]", w) for w in words):
                advice = 'write up to six, or three for Projects, such as "+1 0 -1"'
                self._refuse("areas", number, "modifiers", advice)
                named = [("a", "0")]  # so that the area is not also reported as missing
            for name, word in named:
                space = Space(f"{row.area}-{name}", row.area, int(word))
                spaces[row.players][space.id] = space
        for players, board in spaces.items():
            board["school"] = Space("school", "school", 0)
            for area in sorted(AREAS.keys() - {space.area for space in board.values()}):
                self._faults.append(Fault("areas", f"has no {area} spaces for {players} players"))
        return spaces

    @cached_property
    def spaces_by_area(self) -> dict[int, list[list[Space]]]:
        return {
            players: [[space for space in board.values() if space.area == area] for area in AREAS]
            for players, board in self.spaces.items()
        }

    @cached_property
    def window_supply(self) -> dict[str, int]:
        return {c: sum(row.copies for row in self.windows if row.colour == c) for c in COLOURS}

    @cached_property
    def grid_rewards(self) -> dict[str, Items]:
        # A move that earned another move would never end.
        kinds = [kind for kind in GAINS if kind != "window-move"]
        numbers = range(1, len(self.grid) + 1)
        return {f"w{number}": self._cell("grid", number, "reward", kinds) for number in numbers}

    @cached_property
    def marks(self) -> dict[int, Items]:
        rows = enumerate(self.promotion, 1)
        marks = {row.at: self._cell("promotion", number, "reward") for number, row in rows}
        return dict(sorted(marks.items()))

    @cached_property
    def purple_rewards(self) -> list[Items]:
        # A step that earned another step would never end.
        kinds = [kind for kind in GAINS if kind != "track-step"]
        numbers = range(1, len(self.purple_track) + 1)
        return [self._cell("purple_track", number, "reward", kinds) for number in numbers]

    @cached_property
    def rank_points(self) -> dict[int, list[int]]:
        return {n: [row.points for row in self.ranks if row.players == n] for n in PLAYER_COUNTS}

    @cached_property
    def pyramids(self) -> dict[int, dict[str, PyramidSpace]]:
        """By player count and id: "1a" is the left end of the bottom row."""
        pyramids: dict[int, dict[str, PyramidSpace]] = {n: {} for n in PLAYER_COUNTS}
        for number, row in enumerate(self.pyramid, 1):
            spaces = pyramids[row.players]
            index = sum(space.row == row.row for space in spaces.values())
            if index >= len(ascii_lowercase) - 1:
                self._refuse("pyramid", number, "row", "this row has too many spaces")
                break
            letters = ascii_lowercase[index : index + 2]
            below = tuple(f"{row.row - 1}{letter}" for letter in letters if row.row > 1)
            if not all(support in spaces for support in below):
                self._refuse("pyramid", number, "row", "list the two spaces below it first")
            listed = any((t.players, t.row) == (row.players, row.row) for t in self.thresholds)
            if below and row.players < 4 and not listed:
                self._refuse("pyramid", number, "row", "table thresholds lacks this row")
            cost = self._cell("pyramid", number, "cost", RESOURCES)
            reward = self._cell("pyramid", number, "reward", RESOURCES)
            name = f"{row.row}{letters[0]}"
            spaces[name] = PyramidSpace(name, row.row, below, cost, reward)
        if not all(pyramids.values()):
            self._faults.append(Fault("pyramid", "needs spaces for 2, 3 and 4 players"))
        return pyramids


@cache
def practice_pack() -> Pack:
    text = files(__package__).joinpath("practice.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(text), Pack)
