"""Snowcrest at a real table."""

from importlib.resources import files

from snowtutor.companion.live.trackers import Tool, Trackers
from snowtutor.companion.parts import Companion

from . import state, trackers
from .aid import AID
from .gallery import GALLERY
from .score_sheet import PAD, SCORE_SHEET
from .script import SCRIPT
from .setup import SETUP

_TOOLS = (
    Tool("village", "Rest", "Must I Rest?", "And what it gives", "sc-rest"),
    Tool("meditation", "Bids", "Meditation", "Who wins the bid?", "sc-meditate"),
    Tool("forest", "Forest", "Forest and Guardians", "Juniper, and who is cursed", "sc-juniper"),
    Tool("omens", "Omens", "Omens", "Markers and black Omens", "sc-omen"),
    Tool("scrolls", "Scrolls", "Scroll pool", "When is the last round?", "sc-scroll"),
)

COMPANION = Companion(
    wording=files(__package__) / "wording.toml",
    starters=["Can I rest whenever?", "Is gold wild?", "Who wins a tie?"],
    aid=AID,
    setup=SETUP,
    score_sheet=SCORE_SHEET,
    gallery=GALLERY,
    trackers=Trackers(
        play=state.Play,
        lay_out=state.lay_out,
        commands=trackers.COMMANDS,
        answers=trackers.answers,
        status=trackers.status,
        tools=_TOOLS,
        script=SCRIPT,
        options=("outbidders_pay", "all_juniper_from_forest"),
        pad=PAD,
        tracked=trackers.tracked,
    ),
)

JS_TYPES = {"companion/types": [state.Play, trackers.Answers]}
