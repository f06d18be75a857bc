"""The rows of a pack's tables. `effects` has the vocabulary of their text cells."""

from typing import Annotated, Literal

import msgspec

from snowtutor.engine.packs import Origin

Amount = Annotated[int, msgspec.Meta(ge=0, le=99)]
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=40)]
Players = Literal[2, 3, 4]
Colour = Literal["blue", "orange", "green"]
AreaName = Literal["snow", "restaurant", "promotion", "station", "project", "school"]


class Row(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    basis: Origin = "practice"


class CardRow(Row, frozen=True, kw_only=True):
    name: Name
    box: Literal["base", "season", "challenge"] = "base"
    copies: Amount = 1


class GuestRow(CardRow, frozen=True, kw_only=True):
    kind: Literal["guest", "partner", "inspector", "opening"] = "guest"
    colour: Literal["blue", "orange", "green", "purple"]
    cost: str
    needs: str = ""
    day1: str
    day2: str = ""
    day3: str = ""
    reward: str = ""  # an Opening Guest's starting gift
    penalty: Amount = 0


class EventRow(CardRow, frozen=True, kw_only=True):
    kind: Literal["instant", "permanent", "end-game", "shared"] = "instant"
    cost: str = ""
    reward: str
    when: AreaName | Literal[""] = ""


class TalentRow(CardRow, frozen=True, kw_only=True):
    when: AreaName
    reward: str


class GoalRow(CardRow, frozen=True, kw_only=True):
    needs: str
    cost: str = ""
    reward: str


class VipRow(CardRow, frozen=True, kw_only=True):
    colour: Colour
    reward: str


class RoundRow(CardRow, frozen=True, kw_only=True):
    kind: Literal["first", "low", "high", "year-end"]
    players: Players = 2
    reward: str


class ProjectRow(CardRow, frozen=True, kw_only=True):
    colour: Colour
    cost: str
    reward: str


class MilestoneRow(CardRow, frozen=True, kw_only=True):
    needs: str


class TileRow(CardRow, frozen=True, kw_only=True):
    reward: str
    back: str


class AreaRow(Row, frozen=True, kw_only=True):
    area: Literal["snow", "restaurant", "promotion", "station", "project"]
    players: Players
    modifiers: str  # of its spaces, from the left: "+1 0 -1"


class WindowRow(Row, frozen=True, kw_only=True):
    colour: Colour
    box: Literal["base", "season"] = "base"
    copies: Amount


class RewardRow(Row, frozen=True, kw_only=True):
    reward: str


class MarkRow(Row, frozen=True, kw_only=True):
    at: Annotated[int, msgspec.Meta(ge=1, le=99)]  # a marker starts on 0, and never reaches it
    reward: str


class TrackRow(Row, frozen=True, kw_only=True):
    value: Annotated[int, msgspec.Meta(ge=1, le=99)]


class RankRow(Row, frozen=True, kw_only=True):
    players: Players
    points: Amount


class PyramidRow(Row, frozen=True, kw_only=True):
    """One space. A row's spaces are listed from the left."""

    players: Players
    row: Literal[1, 2, 3, 4]
    cost: str = ""
    reward: str = ""


class ThresholdRow(Row, frozen=True, kw_only=True):
    players: Literal[2, 3]  # the rules give those of four Hotels
    row: Literal[2, 3, 4]
    points: Amount
