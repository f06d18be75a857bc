"""Snowcrest at a real table."""

from ....games.snowcrest import rules
from ..table import Kit, PadStep
from . import trackers
from .script import SCRIPT

_PAD = (
    PadStep("Scrolls", "Count your scrolls.", [rules.SCORE], ["scrolls"]),
    PadStep("Buildings", "Count your buildings.", [rules.SCORE_BUILDINGS], ["buildings"]),
    PadStep(
        "Omens",
        "Read the points at your marker, and count your black Omens.",
        [rules.SCORE_OMENS],
        ["omen_track", "black_omens"],
    ),
    PadStep(
        "Majorities",
        "First take the corners of your face-up cards and of your hand. Then count your tokens.",
        [rules.LEFTOVERS, rules.MAJORITY, rules.MAJORITY_COUNT],
        ["barley", "bells", "bowls", "gold", "juniper"],
    ),
)

KIT = Kit(
    trackers.Play,
    trackers.lay_out,
    trackers.COMMANDS,
    trackers.answers,
    SCRIPT,
    options=("outbidders_pay", "all_juniper_from_forest"),
    pad=_PAD,
    tracked=trackers.tracked,
)
