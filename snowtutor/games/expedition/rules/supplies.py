"""The turn's meal, the goal, and running out."""

import msgspec

from snowtutor.engine import Pending, Rule

from . import rules
from .amounts import at_least, at_most
from .state import Expedition, Squad


def meal(companions: int, extra: int = 0) -> int:
    """The Supplies that a squad eats in a turn."""
    return at_least(1, companions + extra) if companions else 0


def runs_out(supplies: int, eaten: int, ruling: str = "empty") -> bool:
    """Whether this meal ends the mission, if nothing is found afterwards."""
    return supplies < eaten if ruling == "short" else supplies <= eaten


class Meal(msgspec.Struct, frozen=True, gc=False):
    paid: int
    starves: bool  # at once, before any cell could save the squad


def serve(supplies: int, eaten: int, ruling: str) -> Meal:
    return Meal(at_most(supplies, eaten), ruling == "short" and runs_out(supplies, eaten, ruling))


def eat(state: Expedition, squad: Squad, eaten: int, rule: Rule) -> None:
    served = serve(squad.supplies, eaten, state.options.run_out)
    squad.supplies -= served.paid
    squad.meals += 1
    text = "{whose} squad ate {n:Supply}, leaving {left}."
    state.tell(rule, "meal", squad.seat, text, n=served.paid, left=squad.supplies)
    state.cite(rules.ONE_CHARGE, "note", squad.seat)
    if served.starves:
        _starve(state, squad)


def _starve(state: Expedition, squad: Squad) -> None:
    text = "{whose} Supplies ran out, so the mission failed."
    state.tell_loss(rules.STARVED, "failed", squad.seat, text, fate="starved")
    state.cite(rules.RUN_OUT, "note", squad.seat)
    state.finish(squad, "starved")


def meets_goal(state: Expedition, flags: int, cell: int) -> bool:
    mission = state.pack.mission[state.mission]
    return flags >= mission.needed and (not mission.home or cell == state.land.home)


class Reckoning(Pending, frozen=True):
    """Once a turn: has the squad won, or run out?"""

    seat: int

    def run(self, state: Expedition) -> None:
        squad = state.squads[self.seat]
        if meets_goal(state, squad.flags, squad.at):
            state.tell(rules.MISSION_END, "won", self.seat, "{who} won the mission!")
            for rival in state.rivals(squad):
                rival.fate = "beaten"
                text = "{by:who} met the goal first, so {whose} mission failed."
                facts = {"by": self.seat, "fate": "beaten"}
                state.tell_loss(rules.MISSION_END, "failed", rival.seat, text, **facts)
            state.finish(squad, "won")
        elif runs_out(squad.supplies, 0, state.options.run_out):
            _starve(state, squad)
