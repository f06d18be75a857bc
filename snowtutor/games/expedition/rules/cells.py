"""The Cell activation phase, and trade in a Settlement."""

from snowtutor.engine import Decision, Move, Pending, Refusal, quoted

from . import rules
from .effects import gain
from .events import begin_event
from .hexes import IN_PLAIN_SIGHT, TYPES
from .pack import Trade
from .state import Expedition, Squad
from .vocabulary import RESOURCES
from .words import count

RULE_OF_TYPE = {
    "empty": rules.EMPTY,
    "normal": rules.NORMAL,
    "danger": rules.DANGER,
    "obstacle": rules.OBSTACLE,
    "settlement": rules.SETTLEMENT,
    "source": rules.SOURCE,
    "special": rules.SPECIAL,
}


def has_event(state: Expedition, squad: Squad, cell: int) -> bool:
    """Whether stopping there would still set something off. Reads only what the squad knows."""
    if squad.known[cell] in IN_PLAIN_SIGHT:
        return cell not in squad.stops
    return not _was_visited(state, cell)


def _was_visited(state: Expedition, cell: int) -> bool:
    return any(cell in other.stops for other in state.squads)


class Activation(Pending, frozen=True):
    seat: int

    def run(self, state: Expedition) -> None:
        seat, squad = self.seat, state.squads[self.seat]
        cell = squad.at
        name, kind = state.grid.names[cell], TYPES[state.land.types[cell]]
        fresh = has_event(state, squad, cell)
        state.cite(rules.HIDDEN, "reveal", seat, cell=name, type=kind)
        if fresh:
            called = state.pack.cell[kind].name
            text = "Cell {cell}: {called}." + (" Nothing happened." if kind == "empty" else "")
            state.tell(RULE_OF_TYPE[kind], "cell", seat, text, cell=name, type=kind, called=called)
            state.cite(rules.VISITED, "note", seat)
            if state.land.types[cell] in IN_PLAIN_SIGHT and _was_visited(state, cell):
                state.cite(rules.EACH_ONCE, "note", seat)
        elif state.land.types[cell] in IN_PLAIN_SIGHT:
            text = "{who} had already used {cell}, so it gave nothing more."
            state.tell(RULE_OF_TYPE[kind], "visited", seat, text, cell=name)
        else:
            text = "Cell {cell} had been visited before, so there was no event."
            state.tell(rules.VISITED, "visited", seat, text, cell=name)
        if cell not in squad.stops:
            squad.stops += (cell,)
            if cell in state.land.flags:
                _read_flag(state, squad, kind == "special")
        if fresh and kind == "settlement":
            state.push(Trading(seat))
        if fresh and kind != "empty":
            begin_event(state, squad, kind)


def _read_flag(state: Expedition, squad: Squad, true: bool) -> None:
    squad.flags += true
    needed = state.pack.mission[state.mission].needed
    text = "The flag was true: {n} of {needed} found." if true else "The flag was a false lead."
    state.tell(rules.GOAL, "flag", squad.seat, text, n=squad.flags, needed=needed, true=true)


def terms(trade: Trade) -> str:
    give, get = RESOURCES[trade.give], RESOURCES[trade.get]
    return f"{count(trade.price, give)} for {count(trade.amount, get)}"


class Trading(Decision, frozen=True):
    verbs = ("trade", "done")
    rule = rules.SETTLEMENT
    main = True

    def candidates(self, state: Expedition) -> list[Move]:
        return [Move("done"), *(Move("trade", name) for name in state.pack.trade)]

    def guard(self, state: Expedition, move: Move) -> Refusal | None:
        if move.verb == "done":
            return None
        trade = state.pack.trade.get(move.what)
        if trade is None:
            return Refusal(self.rule, f"Nobody here offers {quoted(move.what)}.")
        have = getattr(state.squads[self.seat], trade.give)
        if have < trade.price:
            owned = count(have, RESOURCES[trade.give])
            return Refusal(self.rule, f"The trade is {terms(trade)}. You have {owned}.")
        return None

    def apply(self, state: Expedition, move: Move) -> None:
        if move.verb == "trade":
            squad, trade = state.squads[self.seat], state.pack.trade[move.what]
            gain(squad, trade.give, -trade.price)
            gain(squad, trade.get, trade.amount)
            state.tell(self.rule, "trade", self.seat, "{who} traded {terms}.", terms=terms(trade))
            state.push(self)

    def prompt(self, state: Expedition) -> str:
        return "Trade as often as you like. This Settlement serves you only once."

    def label(self, state: Expedition, move: Move) -> str:
        if move.verb == "done":
            return "Finish trading"
        return f"Trade {terms(state.pack.trade[move.what])}"
