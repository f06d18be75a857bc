"""The habits that cost a mission. In a campaign they are counted over all of its missions."""

from collections.abc import Iterator

from snowtutor.engine import Game
from snowtutor.tutor.habits import Habit, events_of

from ..rules import rules

_STOPS, _HALTS = 2, 3  # fewer than these is no habit


def starving(game: Game, seat: int) -> Iterator[Habit]:
    starved = sum(event.facts["fate"] == "starved" for event in events_of(game, "failed", seat))
    if starved:
        sources = sum(event.facts["type"] == "source" for event in events_of(game, "cell", seat))
        text = "{whose} Supplies ran out" + " in {n:mission}" * bool(game.state.campaign)
        text += ", with {sources:stop} at a Source." if sources else ", with no stop at a Source."
        advice = "A move eats as much whether it is short or long. Go far, by way of Sources."
        yield Habit(10 * starved, rules.SOURCE, text, advice, {"n": starved, "sources": sources})


def tiring_the_lead(game: Game, seat: int) -> Iterator[Habit]:
    deaths = events_of(game, "death", seat)
    if names := [one.facts["name"] for one in deaths if one.facts["cause"] == rules.LEAD_SPIRIT.id]:
        text = "{names:list} ran out of Spirit while leading {whose} squad."
        advice = "Changing the Lead is free. Give it to whoever has the most Spirit."
        yield Habit(6 * len(names), rules.LEAD, text, advice, {"names": names})


def freezing(game: Game, seat: int) -> Iterator[Habit]:
    if drains := len(events_of(game, "drain", seat)):
        camps = len(events_of(game, "camp", seat))
        text = "Frost drained Spirit from {whose} squad in {n:turn}, and {who} "
        text += "made Camp {camps:time}." if camps else "never made Camp."
        advice = "Camp sheds Frost, so make it before anyone reaches the top of the track."
        yield Habit(4 * drains, rules.CAMP_REST, text, advice, {"n": drains, "camps": camps})


def walking_blind(game: Game, seat: int) -> Iterator[Habit]:
    stops = sum(event.rule != rules.TRAP for event in events_of(game, "stopped", seat))
    if stops >= _STOPS:
        text = "An Obstacle or a hidden Danger stopped {whose} squad short {n:time}."
        advice = "Scout a cell before you count on crossing it."
        yield Habit(2 * stops, rules.SCOUT, text, advice, {"n": stops})


def standing_still(game: Game, seat: int) -> Iterator[Habit]:
    if (halts := len(events_of(game, "stay", seat))) >= _HALTS:
        text = "{whose} squad stayed put in {n:turn}."
        advice = "A squad eats even then, and the goal comes no nearer."
        yield Habit(4 * halts, rules.SUPPLIES, text, advice, {"n": halts})


HABITS = (starving, tiring_the_lead, freezing, walking_blind, standing_still)
