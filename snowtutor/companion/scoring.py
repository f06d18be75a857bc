"""Scoring a real game from plain numbers, through each game's own scoring functions."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import msgspec

from ..engine import Error, Rule, ScoreLine, capital, quoted, unknown
from ..games import find_ruleset
from ..games.snow_planner.challenge import rules as challenge_rules
from ..games.snow_planner.challenge import victory
from ..games.snow_planner.effects import COLOURS
from ..games.snow_planner.season import rules as season_rules
from ..games.snow_planner.season import scoring as season
from ..games.snowcrest import rules as snowcrest_rules
from ..games.snowcrest import scoring as snowcrest
from ..games.snowcrest.buildings import TRACK_SLOTS
from .setup import check_players

MOST = 999
LONGEST_NAME = 60

Row = Mapping[str, Any]  # "player", and a number for each column; an absent one is 0


class Column(msgspec.Struct, frozen=True):
    name: str
    label: str
    rule: Rule
    kind: Literal["number", "yes-no"] = "number"
    least: int = 0
    most: int = MOST
    tie_break: bool = False

    def fault(self, value: object) -> str:
        """Why the value cannot stand in this column, or "" if it can."""
        if self.kind == "yes-no":
            return "" if value in (True, False) else f"{quoted(value)} is not yes or no"
        if type(value) is not int:
            return f"{quoted(value)} is not a whole number"
        if value < 0 == self.least:
            return f"{value} is negative, but this is a count; write 0 or more"
        if not self.least <= value <= self.most:
            return f"{quoted(value)} is impossible; write {self.least} to {self.most}"
        return ""


class Player(msgspec.Struct, frozen=True):
    name: str
    total: int
    lines: list[ScoreLine]


class Scores(msgspec.Struct, frozen=True):
    players: list[Player]
    winners: list[str]
    rule: Rule  # the rule that decided
    verdict: str = ""  # the deciding tie-break, or how a co-op game's tests went
    average: float | None = None  # in a co-op game only
    failed: list[str] = []

    def as_json(self) -> dict[str, Any]:
        """The form that `snowtutor score --json` prints."""
        players = [
            {
                "name": player.name,
                "total": player.total,
                "lines": [{"label": line.label, "points": line.points} for line in player.lines],
            }
            for player in self.players
        ]
        data: dict[str, Any] = {"players": players, "winners": self.winners}
        if self.average is not None:
            data |= {"average": self.average, "won": not self.failed, "failed": self.failed}
        return data


_TOKENS = {
    "barley": "barley",
    "bells": "bell",
    "bowls": "bowl",
    "gold": "gold",
    "juniper": "juniper",
}
_SNOWCREST = (
    Column("scrolls", "Scrolls", snowcrest_rules.SCORE),
    Column("buildings", "Buildings", snowcrest_rules.SCORE_BUILDINGS, most=TRACK_SLOTS),
    Column("omen_track", "Omen track", snowcrest_rules.SCORE_OMENS, least=-MOST),
    Column("black_omens", "Black Omens", snowcrest_rules.SCORE_OMENS),
    *(Column(name, capital(name), snowcrest_rules.MAJORITY) for name in _TOKENS),
)
_TIE_BREAKS = {
    "hotel_windows": "Hotel Windows",
    "total_windows": "Windows in all",
    "guests": "Guests",
    "opening_guest": "Opening Guest number",
}
_SNOW_PLANNER = (
    Column("points", "Base game points", season_rules.FULL_GRID, least=-MOST),
    *(Column(f"{c}_track", f"{c.title()} track", season_rules.SCORE_TRACKS) for c in COLOURS),
    *(Column(f"{c}_houses", f"{c.title()} Houses", season_rules.SCORE_TRACKS) for c in COLOURS),
    Column("public_works", "Public Works", season_rules.SCORE_RANKS),
    Column("full_grid", "Full Window grid", season_rules.FULL_GRID, "yes-no"),
    *(Column(*named, season_rules.TIES, tie_break=True) for named in _TIE_BREAKS.items()),
)
_COLUMNS = {
    "snowcrest": _SNOWCREST,
    "snowcrest-basic": _SNOWCREST,
    "new-season": _SNOW_PLANNER,
    "new-challenge": _SNOW_PLANNER,
}
SCORED = tuple(_COLUMNS)


def columns(ruleset_id: str) -> tuple[Column, ...]:
    """In the order of scoring. A sheet must have the first; a co-op game ignores tie-breaks."""
    ruleset = find_ruleset(ruleset_id)
    if ruleset.id not in _COLUMNS:
        raise Error(f"{ruleset.title} has no score sheet. Choose from: {', '.join(SCORED)}.")
    return _COLUMNS[ruleset.id]


def score(
    ruleset_id: str, rows: Sequence[Row], *, empty_spaces: int = 0, missing_windows: int = 0
) -> Scores:
    """One row a player. The last two arguments describe New Challenge's Co-op board."""
    known, ruleset = columns(ruleset_id), find_ruleset(ruleset_id)
    check_players(ruleset.id, len(rows))
    names = _names(rows)
    numbers = [_numbers(name, row, known) for name, row in zip(names, rows, strict=True)]
    for gap, value in (("empty spaces", empty_spaces), ("missing Windows", missing_windows)):
        if type(value) is not int or not 0 <= value <= MOST:
            raise Error(f"The number of {gap} must be from 0 to {MOST}, not {quoted(value)}.")
        if value and not ruleset.cooperative:
            raise Error(f"{ruleset.title} has no Co-op board, so it has no {gap}.")
    if known is _SNOWCREST:
        return _score_snowcrest(names, numbers)
    base = challenge_rules.VICTORY if ruleset.cooperative else season_rules.EIGHT_ROUNDS
    players = [_hotel(name, row, base) for name, row in zip(names, numbers, strict=True)]
    if ruleset.cooperative:
        return _judge_group(players, empty_spaces, missing_windows)
    standings = [
        season.Standing(player.total, *(row[name] for name in _TIE_BREAKS))
        for player, row in zip(players, numbers, strict=True)
    ]
    seats, verdict = season.winners(standings)
    rule = season_rules.TIES if verdict else season_rules.SCORE_TRACKS
    return Scores(players, [names[seat] for seat in seats], rule, verdict)


def _names(rows: Sequence[Row]) -> list[str]:
    names = [" ".join(str(row.get("player", "")).split()) for row in rows]
    for seat, name in enumerate(names):
        if not 0 < len(name) <= LONGEST_NAME:
            raise Error(f"Player {seat + 1} needs a name of 1 to {LONGEST_NAME} letters.")
        if name.casefold() in map(str.casefold, names[:seat]):
            raise Error(f"Two players are called {quoted(name)}. Give each a name of their own.")
    return names


def _numbers(name: str, row: Row, known: Sequence[Column]) -> dict[str, int]:
    numbers = {column.name: row.get(column.name, 0) for column in known}
    if strays := sorted(row.keys() - {"player", *numbers}):
        raise unknown("column", strays[0], numbers)
    for column in known:
        if fault := column.fault(numbers[column.name]):
            raise Error(f"{column.label} of {quoted(name)}: {fault}.")
    return numbers


def _score_snowcrest(names: list[str], rows: list[dict[str, int]]) -> Scores:
    result = snowcrest.score(
        [
            snowcrest.Tally(
                row["scrolls"],
                row["buildings"],
                row["omen_track"],
                row["black_omens"],
                {resource: row[column] for column, resource in _TOKENS.items()},
            )
            for row in rows
        ]
    )
    players = list(map(Player, names, result.scores, result.lines))
    rule = snowcrest_rules.TIE if result.verdict else snowcrest_rules.SCORE
    return Scores(players, [names[seat] for seat in result.winners], rule, result.verdict)


def _hotel(name: str, row: dict[str, int], base: Rule) -> Player:
    lines = [
        ScoreLine("Base game", row["points"], base),
        *season.season_lines(
            {colour: row[f"{colour}_track"] for colour in COLOURS},
            {colour: row[f"{colour}_houses"] for colour in COLOURS},
            row["public_works"],
            bool(row["full_grid"]),
        ),
    ]
    return Player(name, sum(line.points for line in lines), lines)


def _judge_group(players: list[Player], empty_spaces: int, missing_windows: int) -> Scores:
    totals = [player.total for player in players]
    failed = victory.failed_tests(totals, empty_spaces, missing_windows)
    verdict = victory.verdict(totals, empty_spaces, missing_windows)
    winners = [] if failed else [player.name for player in players]
    rule = victory.TESTS[failed[0]] if len(failed) == 1 else challenge_rules.VICTORY
    return Scores(players, winners, rule, verdict, victory.average(totals), failed)
