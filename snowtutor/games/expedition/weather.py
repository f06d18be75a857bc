"""The weather between rounds."""

from typing import get_args

from . import rules
from .pack import WeatherId
from .state import Expedition
from .vocabulary import say_modifiers


def turn_weather(state: Expedition) -> None:
    if state.weather_holds:
        return
    change = state.chance.pick("weather", ("holds", "stage", "kind"))
    if change == "holds":
        return
    if change == "stage":
        state.stage = 3 - state.stage
    else:
        others = [kind for kind in get_args(WeatherId) if kind != state.weather]
        state.weather, state.stage = state.chance.pick("weather", others), 1
    weather = state.pack.weather[state.weather, state.stage]
    facts = {"name": weather.name, "effect": say_modifiers(weather.modifiers)}
    text = "The weather turned to {name}: {effect}."
    state.tell(rules.WEATHER_CHANGES, "weather", None, text, **facts)
    state.tell(rules.WEATHER_ODDS, "note", None, "")
