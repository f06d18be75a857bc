"""New Season and New Challenge at a real table."""

from ....games.snow_planner.challenge import rules as challenge
from ....games.snow_planner.effects import COLOURS
from ....games.snow_planner.season import rules
from ..table import Kit, PadStep
from . import pyramid, rounds, season, shared_events
from .script import CHALLENGE_SCRIPT, SEASON_SCRIPT
from .state import Play, lay_out

_OPTIONS = ("snowman", "window_icon", "purple_step_pays")
_SCORING = (
    PadStep(
        "Base game",
        "Score by your base rules, but leave out their bonus for a full Window grid.",
        [rules.FULL_GRID],
        ["points", "full_grid"],
    ),
    PadStep(
        "Score Tracks",
        "Read the value printed at each cube, and count your House icons. Leave an unmoved track "
        "at 0: it counts as 1.",
        [rules.SCORE_TRACKS, rules.UNADVANCED, rules.PROJECT_WINDOW],
        [f"{colour}_{part}" for colour in COLOURS for part in ("track", "houses")],
    ),
    PadStep("Public Works", "Add up your ranks' points.", [rules.SCORE_RANKS], ["public_works"]),
)
_TIES = PadStep(
    "Tie-breaks",
    "These count only in a tie, and in this order.",
    [rules.TIES],
    ["hotel_windows", "total_windows", "guests", "opening_guest"],
)
_BOARD = PadStep(
    "Co-op board",
    "Check these against your Co-op board.",
    [challenge.TEST_PROJECTS, challenge.TEST_WINDOWS],
    ["empty_spaces", "missing_windows"],
)

SEASON_KIT = Kit(
    Play,
    lay_out,
    (*rounds.COMMANDS, *season.COMMANDS),
    lambda table: rounds.answers(table) | season.answers(table),
    SEASON_SCRIPT,
    _OPTIONS,
    pad=(*_SCORING, _TIES),
    tracked=season.tracked,
    hints=season.hints,
)

CHALLENGE_KIT = Kit(
    Play,
    lay_out,
    (*SEASON_KIT.commands, *shared_events.COMMANDS, *pyramid.COMMANDS),
    lambda table: SEASON_KIT.answers(table) | shared_events.answers(table) | pyramid.answers(table),
    CHALLENGE_SCRIPT,
    (*_OPTIONS, "harder_sled", "threshold"),
    pad=(*_SCORING, _BOARD),
    tracked=lambda table, seat: season.tracked(table, seat) | pyramid.gaps(table),
    hints=season.hints,
)
