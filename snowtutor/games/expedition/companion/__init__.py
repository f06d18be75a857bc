"""Expedition at a real table."""

from importlib.resources import files

from snowtutor.companion.live.trackers import Tool, Trackers
from snowtutor.companion.parts import Companion

from . import state, trackers
from .aid import AID
from .gallery import GALLERY
from .script import SCRIPT
from .setup import SETUP

_TOOLS = (
    Tool("deck", "Deck", "Deck checker", "May it set out?", "list"),
    Tool("squad", "Squad", "Squad sheet", "Spirit, Frost and stores", "ex-spirit"),
    Tool("die", "AP", "AP die", "Roll, reroll and move", "ex-ap"),
    Tool("camp", "Camp", "Camp and Dispose", "What it costs and gives", "ex-camp"),
)

COMPANION = Companion(
    wording=files(__package__) / "wording.toml",
    starters=["Camp after scouting?", "What is Junk?", "How far can I move?"],
    aid=AID,
    setup=SETUP,
    gallery=GALLERY,
    trackers=Trackers(
        play=state.Play,
        lay_out=state.lay_out,
        commands=trackers.COMMANDS,
        answers=trackers.answers,
        status=trackers.status,
        tools=_TOOLS,
        script=SCRIPT,
        options=["run_out"],
    ),
)

JS_TYPES = {"companion/types": [state.Play, trackers.Answers]}
