"""The turn's meal, the goal, and running out."""

from ...engine import Rule, Step
from . import rules
from .state import Expedition, Squad


def meal(companions: int, extra: int = 0) -> int:
    """The Supplies that a squad eats in a turn."""
    return max(1, companions + extra) if companions else 0


def runs_out(supplies: int, eaten: int, ruling: str = "empty") -> bool:
    """Whether this meal ends the mission, if nothing is found afterwards."""
    return supplies < eaten if ruling == "short" else supplies <= eaten


def eat(state: Expedition, squad: Squad, eaten: int, rule: Rule) -> None:
    short = squad.supplies < eaten
    paid = min(eaten, squad.supplies)
    squad.supplies -= paid
    squad.meals += 1
    text = "{whose} squad ate {n:Supply}, leaving {left}."
    state.tell(rule, "meal", squad.seat, text, n=paid, left=squad.supplies)
    state.tell(rules.ONE_CHARGE, "note", squad.seat, "")
    if short and state.options.run_out == "short":
        _starve(state, squad)


def _starve(state: Expedition, squad: Squad) -> None:
    text = "{whose} Supplies ran out, so the mission failed."
    state.tell(rules.STARVED, "failed", squad.seat, text, fate="starved")
    state.tell(rules.RUN_OUT, "note", squad.seat, "")
    state.finish(squad, "starved")


def meets_goal(state: Expedition, flags: int, cell: int) -> bool:
    mission = state.pack.mission[state.mission]
    return flags >= mission.needed and (not mission.home or cell == state.land.home)


class Reckoning(Step, frozen=True):
    """Once a turn: has the squad won, or run out?"""

    seat: int

    def run(self, state: Expedition) -> None:
        squad = state.squads[self.seat]
        if meets_goal(state, squad.flags, squad.at):
            state.tell(rules.MISSION_END, "won", self.seat, "{who} won the mission!")
            for rival in state.rivals(squad):
                rival.fate = "beaten"
            state.finish(squad, "won")
        elif not squad.supplies and state.options.run_out == "empty":
            _starve(state, squad)
