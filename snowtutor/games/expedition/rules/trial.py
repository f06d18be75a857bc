"""A move tried on a copy of the position, with the rest of its turn left to run out."""

from typing import Any

import msgspec

from snowtutor.engine import Decision, Event, Move, listing

from . import rules
from .actions import Aiming
from .camp import Camping
from .cells import Trading
from .companions import NewLead
from .events import Encounter
from .hexes import UNKNOWN
from .shapes import Verdict
from .state import Closing, Expedition, Member, Squad
from .turn import EndPhase

# What the squad does next, if it adds nothing to the move that is being tried.
_NOTHING_MORE: dict[type, Move] = {
    Camping: Move("rest"),
    Trading: Move("done"),
    EndPhase: Move("end"),
}
_SAVED, _TRADED = " unless this cell saves you", " unless you trade for more"
_DYING = {
    rules.LEAD_SPIRIT.id: " leading this move",
    rules.TRAP.id: " in the Trap",
    rules.FROST_DRAIN.id: " of Frost as the turn ends",
}


class Trial(msgspec.Struct, frozen=True):
    state: Expedition
    squad: Squad
    members: list[Member]  # as they ended up, the dead too
    hope: str  # what could still bring Supplies before they are counted
    first: dict[str, Event]  # of each kind that happened

    def facts(self, kind: str) -> dict[str, Any]:
        """Of the first such event, if there was one."""
        return self.first[kind].facts if kind in self.first else {}

    @property
    def is_late(self) -> bool:
        state = self.state
        return state.is_last_round and not self.squad.fate and isinstance(state.stack[-1], Closing)

    def verdict(self) -> Verdict:
        """Where it leaves the squad, and a warning of whatever is grave."""
        squad = self.squad
        kills, dying = self._deaths() if "death" in self.first else ([], [])
        warnings = ["You would spring a Trap."] if "trap" in self.first else []
        ending = self._ending()
        return {
            "after": {m.career.id: {"spirit": m.spirit, "frost": m.frost} for m in self.members},
            "left": {
                "supplies": squad.supplies,
                "tools": squad.tools,
                "luck": squad.luck,
                "gold": squad.gold,
            },
            "kills": kills,
            "ends": bool(ending),
            "wins": squad.fate == "won",
            "warning": " ".join([*warnings, *dying, ending]).strip(),
        }

    def _deaths(self) -> tuple[list[str], list[str]]:
        """Who would die, and a sentence for each way of dying."""
        deaths = [event.facts for event in self.state.events if event.kind == "death"]
        dying: dict[str, list[str]] = {}
        for death in deaths:
            dying.setdefault(_DYING.get(death["cause"], ""), []).append(death["name"])
        sentences = [f"{listing(names)} would die{how}." for how, names in dying.items()]
        return [death["name"] for death in deaths], sentences

    def _ending(self) -> str:
        if self.squad.fate == "lost":
            hope = _SAVED if self.hope == _SAVED and self.facts("drain") else ""
            return f"With nobody left, the mission would fail{hope}."
        if self.squad.fate == "starved":
            return f"Your Supplies would run out, ending the mission{self.hope}."
        if not self.is_late:
            return ""
        if self.hope == _SAVED and self.squad.at in self.state.land.flags:
            return "This is your last turn: the mission fails unless you meet the goal now."
        return "This is your last turn, so the mission would fail."


def tried(known: Expedition, move: Move) -> Trial:
    """`known` holds only what the seat to act knows, and is left as it is."""
    state = known.copy()
    decision = state.stack.pop()
    squad = state.squads[decision.seat]
    members, fogged = squad.members.copy(), squad.known
    decision.apply(state, move)
    hope, stack = "", state.stack
    while not isinstance(top := stack[-1], Closing):
        if not top.waits:
            stack.pop().run(state)
        elif isinstance(top, Encounter):  # which event it will be is not known
            stack.pop()
            hope = _SAVED
        elif plain := _NOTHING_MORE.get(type(top)) or _mildest(state, top):
            if isinstance(top, Trading) and not hope and _sells_supplies(state, top):
                hope = _TRADED
            stack.pop().apply(state, plain)
        else:
            break
    first = {event.kind: event for event in reversed(state.events)}
    if fogged[squad.at] == UNKNOWN and "cell" in first:
        hope = _SAVED
    return Trial(state, squad, members, hope, first)


def _sells_supplies(state: Expedition, trading: Trading) -> bool:
    offers = state.pack.trade
    return any(move.what and offers[move.what].get == "supplies" for move in trading.moves(state))


def _mildest(state: Expedition, decision: Decision) -> Move | None:
    """Of a choice that must be made on the way, the move that leaves the squad best off."""
    if not isinstance(decision, NewLead | Aiming):
        return None
    moves = decision.moves(state)
    if isinstance(decision, Aiming) and state.pack.card[decision.card].target == "cell":
        return moves[0]

    def outlook(move: Move) -> tuple[bool, int]:
        squad = tried(state, move).squad
        return squad.fate == "won", len(squad.members)

    return max(moves, key=outlook)
