"""New Season and New Challenge at a real table."""

from dataclasses import replace
from importlib.resources import files

from snowtutor.companion.live.trackers import Tool, Trackers
from snowtutor.companion.parts import Companion

from . import pyramid, rounds, season, shared_events
from .aid import CHALLENGE_AID, SEASON_AID
from .gallery import GALLERY
from .score_sheet import CHALLENGE_PAD, CHALLENGE_SHEET, SEASON_PAD, SEASON_SHEET
from .script import CHALLENGE_SCRIPT, SEASON_SCRIPT
from .setup import CHALLENGE_SETUP, SEASON_SETUP
from .state import Play, lay_out

_WORDING = files(__package__) / "wording.toml"

_SEASON = Trackers(
    play=Play,
    lay_out=lay_out,
    commands=(*rounds.COMMANDS, *season.COMMANDS),
    answers=season.answers,
    status=rounds.status,
    tools=(
        Tool("round", "Round", "Round guide", "Phases, turn order and the Snowman", "sp-slope"),
        Tool("die", "Die", "Project die", "Which Projects can it take?", "sp-pip"),
        Tool("tracks", "Tracks", "Score Tracks", "Guests and House icons", "sp-track-step"),
        Tool("works", "Works", "Public Works", "Ranks and Bonus tiles", "sp-works"),
        Tool("goals", "Goals", "Goals", "Three for the whole table", "sp-goal"),
    ),
    script=SEASON_SCRIPT,
    options=("snowman", "window_icon", "purple_step_pays"),
    pad=SEASON_PAD,
    tracked=season.tracked,
    hints=season.hints,
)
_CHALLENGE = replace(
    _SEASON,
    commands=(*_SEASON.commands, *shared_events.COMMANDS, *pyramid.COMMANDS),
    answers=pyramid.answers,
    tools=(
        *_SEASON.tools,
        Tool("events", "Events", "Shared Events", "Cubes, Card tokens and costs", "sp-event"),
        Tool("pyramid", "Pyramid", "Pyramid checker", "Where can it be built?", "sp-pyramid"),
        Tool("sleds", "Sleds", "Dog Sleds", "Who can still send?", "sp-sled"),
    ),
    script=CHALLENGE_SCRIPT,
    options=(*_SEASON.options, "harder_sled", "threshold"),
    pad=CHALLENGE_PAD,
    pad_tool=Tool("score", "Victory", "Victory check", "Score, then the three tests", "crown"),
    tracked=lambda table, seat: season.tracked(table, seat) | pyramid.gaps(table),
)

NEW_SEASON = Companion(
    wording=_WORDING,
    starters=["What can I take with a 4?", "How many Goals?", "Who gets the Snowman?"],
    aid=SEASON_AID,
    setup=SEASON_SETUP,
    score_sheet=SEASON_SHEET,
    gallery=GALLERY,
    trackers=_SEASON,
)
NEW_CHALLENGE = Companion(
    wording=_WORDING,
    starters=["Is an average of 50 enough?", "Can I send bread?", "Same Event twice?"],
    aid=CHALLENGE_AID,
    setup=CHALLENGE_SETUP,
    score_sheet=CHALLENGE_SHEET,
    gallery=GALLERY,
    trackers=_CHALLENGE,
)

JS_TYPES = {"companion/types": [Play, season.SeasonAnswers, pyramid.ChallengeAnswers]}
