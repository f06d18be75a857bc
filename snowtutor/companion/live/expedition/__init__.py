"""Expedition at a real table."""

from ..table import Kit
from . import trackers
from .script import SCRIPT

KIT = Kit(trackers.Play, trackers.lay_out, trackers.COMMANDS, trackers.answers, SCRIPT, ["run_out"])
