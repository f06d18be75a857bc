"""Scoring a real game from plain numbers, and the pages of its score pad."""

from collections.abc import Mapping

from snowtutor.companion.live.trackers import PadSection
from snowtutor.companion.scoring import MOST, Column, Numbers, Player, Scores, ScoreSheet
from snowtutor.engine import Rule, ScoreLine

from ..rules.challenge import rules as challenge
from ..rules.challenge import victory
from ..rules.effects import COLOURS
from ..rules.season import rules, scoring

_TIE_BREAKS = (
    Column("hotel_windows", "Hotel Windows", rules.TIES, tie_break=True, icon="sp-hotel-window"),
    Column("total_windows", "Windows in all", rules.TIES, tie_break=True, icon="sp-window"),
    Column("guests", "Guests", rules.TIES, tie_break=True, icon="sp-guest"),
    Column("opening_guest", "Opening Guest number", rules.TIES, tie_break=True, icon="sp-vip"),
)
_COLUMNS = (
    Column("points", "Base game points", rules.FULL_GRID, least=-MOST, icon="sp-point"),
    *(
        Column(f"{c}_track", f"{c.title()} track", rules.SCORE_TRACKS, icon=f"sp-{c}-guest")
        for c in COLOURS
    ),
    *(
        Column(f"{c}_houses", f"{c.title()} Houses", rules.SCORE_TRACKS, icon=f"sp-{c}-house")
        for c in COLOURS
    ),
    Column("public_works", "Public Works", rules.SCORE_RANKS, icon="sp-works"),
    Column("full_grid", "Full Window grid", rules.FULL_GRID, "yes-no"),
    *_TIE_BREAKS,
)
_GAPS = (
    Column("empty_spaces", "Empty spaces", challenge.TEST_PROJECTS, icon="sp-pyramid"),
    Column(
        "missing_windows", "Projects without a Window", challenge.TEST_WINDOWS, icon="sp-window"
    ),
)


def _hotel(name: str, row: Numbers, base: Rule) -> Player:
    lines = [
        ScoreLine("Base game", row["points"], base),
        *scoring.season_lines(
            {colour: row[f"{colour}_track"] for colour in COLOURS},
            {colour: row[f"{colour}_houses"] for colour in COLOURS},
            row["public_works"],
            bool(row["full_grid"]),
        ),
    ]
    return Player(name, sum(line.points for line in lines), lines)


def _rank(rows: Mapping[str, Numbers], _: Numbers) -> Scores:
    players = [_hotel(name, row, rules.EIGHT_ROUNDS) for name, row in rows.items()]
    standings = [
        scoring.Standing(player.total, *(rows[player.name][one.name] for one in _TIE_BREAKS))
        for player in players
    ]
    seats, verdict = scoring.winners(standings)
    rule = rules.TIES if verdict else rules.SCORE_TRACKS
    return Scores(players, [players[seat].name for seat in seats], rule, verdict)


def _judge_group(rows: Mapping[str, Numbers], board: Numbers) -> Scores:
    players = [_hotel(name, row, challenge.VICTORY) for name, row in rows.items()]
    empty_spaces, missing_windows = board["empty_spaces"], board["missing_windows"]
    totals = [player.total for player in players]
    failed = victory.failed_tests(totals, empty_spaces, missing_windows)
    verdict = victory.verdict(totals, empty_spaces, missing_windows)
    winners = [] if failed else [player.name for player in players]
    rule = victory.TESTS[failed[0]] if len(failed) == 1 else challenge.VICTORY
    return Scores(players, winners, rule, verdict, victory.average(totals), failed)


SEASON_SHEET = ScoreSheet(_COLUMNS, _rank)
CHALLENGE_SHEET = ScoreSheet(_COLUMNS, _judge_group, _GAPS, "The Co-op board")

_SCORING = (
    PadSection(
        "Base game",
        "Score by your base rules, but leave out their bonus for a full Window grid.",
        [rules.FULL_GRID],
        ["points", "full_grid"],
    ),
    PadSection(
        "Score Tracks",
        "Read the value printed at each cube, and count your House icons. Leave an unmoved track "
        "at 0: it counts as 1.",
        [rules.SCORE_TRACKS, rules.UNADVANCED, rules.PROJECT_WINDOW],
        [f"{colour}_{part}" for colour in COLOURS for part in ("track", "houses")],
    ),
    PadSection("Public Works", "Add up your ranks' points.", [rules.SCORE_RANKS], ["public_works"]),
)
_TIES = PadSection(
    "Tie-breaks",
    "These count only in a tie, and in this order.",
    [rules.TIES],
    ["hotel_windows", "total_windows", "guests", "opening_guest"],
)
_BOARD = PadSection(
    "Co-op board",
    "Check these against your Co-op board.",
    [challenge.TEST_PROJECTS, challenge.TEST_WINDOWS],
    ["empty_spaces", "missing_windows"],
)
SEASON_PAD = (*_SCORING, _TIES)
CHALLENGE_PAD = (*_SCORING, _BOARD)
