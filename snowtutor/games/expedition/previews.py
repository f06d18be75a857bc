"""What a move or a Camp would do, from what the squad knows and nothing else."""

from collections.abc import Sequence

from ...engine import View, listing
from . import camp, hand, movement
from .cells import has_event
from .companions import DRAIN, MOST_FROST, frost_after, spirit_after
from .fog import seen_traps
from .hexes import UNKNOWN
from .levels import most_spirit
from .movement import Price
from .state import Expedition, Squad
from .supplies import meets_goal, runs_out
from .vocabulary import Modifiers


def _dying(state: Expedition, squad: Squad, cost: Price) -> tuple[list[str], list[str]]:
    """Who would die of leading, and who of Frost as the turn ends."""
    spent, frozen = [], []
    for member in squad.members:
        spirit = member.spirit - cost.spirit * (member.career.id == squad.lead)
        if spirit <= 0:
            spent.append(state.name(member))
        elif spirit <= DRAIN and frost_after(member.frost, cost.frost) == MOST_FROST:
            frozen.append(state.name(member))
    return spent, frozen


def _ending(state: Expedition, squad: Squad, eaten: int, *, may_find: bool = False) -> str:
    """Why the mission would be over after a turn that does not win it."""
    if runs_out(squad.supplies, eaten, state.options.run_out):
        hope = (
            " unless this cell saves you" if may_find and state.options.run_out == "empty" else ""
        )
        return f"Your Supplies would run out, ending the mission{hope}."
    if state.round == state.pack.mission[state.mission].turns:
        return "This is your last turn: the mission fails unless you meet the goal now."
    return ""


def _forecast(state: Expedition, squad: Squad, cost: Price, cells: Sequence[int]) -> View:
    cell = cells[-1] if cells else squad.at
    spent, frozen = _dying(state, squad, cost)
    true_flag = squad.known[cell] == "x" and cell not in squad.stops
    unpaid = state.options.run_out == "short" and squad.supplies < cost.supplies
    arrives = len(spent) < len(squad.members)
    wins = arrives and not unpaid and meets_goal(state, squad.flags + true_flag, cell)
    frozen = [] if wins else frozen
    warnings = [f"{name} would die leading this move." for name in spent]
    if frozen:
        warnings.append(f"{listing(frozen)} would die of Frost as the turn ends.")
    ending = ""
    if len(spent + frozen) == len(squad.members):
        ending = "With nobody left, the mission would fail."
    elif not wins:
        may_find = bool(cells) and squad.known[cell] != "e" and has_event(state, squad, cell)
        ending = _ending(state, squad, cost.supplies, may_find=may_find)
    if any(t.cell in cells and t.owner != squad.seat for t in seen_traps(state, squad.seat)):
        warnings.append("You would spring a Trap.")
    return {
        **cost._asdict(),
        "kills": spent + frozen,
        "ends": bool(ending),
        "wins": wins,
        "warning": " ".join([*warnings, ending]).strip(),
    }


def routes(state: Expedition, squad: Squad, changes: Modifiers) -> View:
    names, found = state.grid.names, {}
    for cell, route in movement.reach(state, squad, state.day.ap, changes).items():
        cost = movement.route_price(squad, route.ap, route.frost, changes)
        found[names[cell]] = {
            "route": [names[step] for step in route.cells],
            "unknown": sum(squad.known[step] == UNKNOWN for step in route.cells[:-1]),
            **_forecast(state, squad, cost, route.cells),
        }
    return found


def staying(state: Expedition, squad: Squad, changes: Modifiers) -> View:
    return _forecast(state, squad, movement.staying_price(state, squad, changes), ())


def camping(
    state: Expedition, squad: Squad, changes: Modifiers, pitched: camp.Camping | None
) -> View:
    cost = camp.cost_here(state, squad, changes)
    refusal = None if pitched else camp.cannot_camp(state, squad, changes)
    discarded = pitched.discarded if pitched else ()
    rest = camp.rest(len(discarded), changes)
    hurts = [] if pitched and pitched.healed else hand.injuries(state, squad)
    return {
        "open": pitched is not None,
        "allowed": refusal is None,
        "why_not": refusal.reason if refusal else "",
        "rule": refusal.rule.id if refusal else "",
        **cost._asdict(),
        **rest._asdict(),
        "discarded": [state.pack.card[card].name for card in discarded],
        "injuries": [{"id": state.pack.card[h].id, "name": state.pack.card[h].name} for h in hurts],
        "after": {
            m.career.id: {
                "spirit": spirit_after(m.spirit, rest.spirit, most_spirit(state.pack, m.career)),
                "frost": frost_after(m.frost, -rest.frost),
            }
            for m in squad.members
        },
        "warning": "" if refusal else _ending(state, squad, 0 if pitched else cost.supplies),
    }
