"""The weather between rounds."""

from typing import get_args

from . import rules
from .pack import WeatherId
from .state import Expedition

_KINDS = get_args(WeatherId)
_OTHER_KINDS = {now: [kind for kind in _KINDS if kind != now] for now in _KINDS}


def turn_weather(state: Expedition) -> None:
    if state.weather_holds:
        return
    change = state.chance.pick("weather", ("holds", "stage", "kind"))
    if change == "holds":
        return
    if change == "stage":
        state.stage = 3 - state.stage
    else:
        state.weather, state.stage = state.chance.pick("weather", _OTHER_KINDS[state.weather]), 1
    weather = state.pack.weather[state.weather, state.stage]
    text = "The weather turned to {name}: {effect}."
    state.tell(rules.WEATHER_CHANGES, "weather", None, text, name=weather.name, effect=weather.said)
    state.cite(rules.WEATHER_ODDS, "note", None)
