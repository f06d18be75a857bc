"""The Movement phase: reach, the price of a route, and what stops a squad on the way."""

from collections.abc import Sequence
from functools import lru_cache, partial
from operator import itemgetter

import msgspec

from snowtutor.engine import Pending, Refusal, Rule, count, listing, quoted

from . import rules
from .amounts import at_least
from .cells import Activation
from .companions import Regroup, change_frost, change_spirit
from .effects import Cause, resolve
from .fog import show_type
from .hexes import TERRAINS, UNKNOWN, ByTerrain, Grid, Prices, Routes, priced, routes
from .pack import Pack
from .passives import cite, conditions, modifiers
from .state import Expedition, Squad, Trap
from .supplies import Reckoning, eat, meal
from .vocabulary import Modifiers

LEAD_SPIRIT = 2
ANY_DISTANCE = 10_000
_place_of = "".join(TERRAINS).index
_on_terrains = itemgetter(*TERRAINS.values())


class Price(msgspec.Struct, frozen=True, gc=False):
    ap: int
    spirit: int  # for the Lead
    frost: int  # for everyone
    supplies: int


def price(ap: int, frost: int, companions: int, lead_spirit: int, changes: Modifiers) -> Price:
    """What a move costs, given the AP and the Frost of its cells."""
    spirit = at_least(0, LEAD_SPIRIT + changes.get("lead", 0))
    eaters = companions - (spirit >= lead_spirit)
    chill = at_least(0, frost + changes.get("frost", 0))
    return Price(ap, spirit, chill, meal(eaters, changes.get("eat", 0)))


def terrain_costs(state: Expedition, changes: Modifiers) -> tuple[ByTerrain, ByTerrain]:
    """The AP and the Frost of each terrain."""
    return _terrain_costs(state.pack, _on_terrains(changes))


@lru_cache(maxsize=256)
def _terrain_costs(pack: Pack, changes: ByTerrain) -> tuple[ByTerrain, ByTerrain]:
    rows = [pack.terrain[name] for name in TERRAINS.values()]
    costs = (at_least(1, row.ap + change) for row, change in zip(rows, changes, strict=True))
    return tuple(costs), tuple(row.frost for row in rows)


@lru_cache(maxsize=32)
def _prices(pack: Pack, board: Grid, terrain: str, changes: ByTerrain) -> Prices:
    return priced(board, terrain, *_terrain_costs(pack, changes))


def reach(state: Expedition, squad: Squad, ap: int, changes: Modifiers) -> Routes:
    seat, land = squad.seat, state.land
    snares: tuple[int, ...] = ()
    for trap in state.traps:
        seen = trap.owner != seat and seat in trap.seen_by
        if seen and state.pack.card[trap.card].trap == "stops":
            snares += (trap.cell,)
    prices = _prices(state.pack, land.grid, land.terrain, _on_terrains(changes))
    return routes(prices, squad.known, snares, squad.at, ap)


def off_map(state: Expedition, name: str, rule: Rule) -> Refusal | None:
    if name in state.grid.index:
        return None
    last = state.grid.names[-1]
    return Refusal(rule, f"There is no cell {quoted(name)}. The map runs from a1 to {last}.")


def too_few_ap(rule: Rule, what: str, cost: int, ap: int, note: str = "") -> Refusal | None:
    if cost <= ap:
        return None
    return Refusal(rule, partial("{} costs {} AP{}. You have {}.".format, what, cost, note, ap))


def cannot_set_out(moved: bool) -> Refusal | None:
    if moved:
        return Refusal(rules.PHASES, "You have made this turn's move. You get only one.")
    return None


def out_of_reach(state: Expedition, squad: Squad, name: str, rule: Rule) -> Refusal | None:
    if refusal := off_map(state, name, rule):
        return refusal
    cell, ap, changes = state.grid.index[name], state.day.ap, modifiers(state, squad)
    if cell in reach(state, squad, ap, changes).ends:
        return None
    if cell == squad.at:
        return Refusal(rule, f"Your squad is already on {name}.")
    far = reach(state, squad, ANY_DISTANCE, changes)
    if cell not in far.ends:
        return Refusal(rules.OBSTACLE, f"Every way to {name} crosses a cell that would stop you.")
    costs = dict(zip(TERRAINS, terrain_costs(state, changes)[0], strict=True))
    letters = [state.land.terrain[step] for step in far.cells(cell)]
    parts = [f"{state.pack.terrain[TERRAINS[letter]].name} {costs[letter]}" for letter in letters]
    sums = listing(parts) if len(parts) <= 5 else count(len(parts), "cell")
    return too_few_ap(rule, f"The best route to {name}", far.ap(cell), ap, f" ({sums})")


def _stopper(
    state: Expedition, squad: Squad, cell: int, traps: list[Trap]
) -> tuple[Rule, str] | None:
    for trap in traps:
        if state.pack.card[trap.card].trap == "stops":
            return rules.TRAP, "A Trap"
    if state.land.types[cell] == "o":
        return rules.OBSTACLE, "An Obstacle"
    if state.land.types[cell] == "d" and squad.known[cell] == UNKNOWN:
        return rules.DANGER, "A hidden Danger"
    return None


def travel(state: Expedition, squad: Squad, name: str) -> None:
    now = conditions(state, squad)
    seat, names, changes = squad.seat, state.grid.names, now.total
    walked: list[int] = []
    sprung: list[Trap] = []
    stop = None
    for cell in reach(state, squad, state.day.ap, changes).cells(state.grid.index[name]):
        walked.append(cell)
        for trap in state.traps:
            if trap.cell == cell and trap.owner != seat:
                sprung.append(trap)
        if stop := _stopper(state, squad, cell, sprung):
            break
    letters = [state.land.terrain[cell] for cell in walked]
    cost = _walking_price(state, squad, letters, changes)
    if state.land.types[squad.at] == "o":
        state.cite(rules.ON_ENTRY, "note", seat)
    squad.path += walked
    show_type(state, state.squads, squad.at)
    state.day.ap -= cost.ap
    state.day.moved = True
    route = [names[cell] for cell in walked]
    text = "{who} moved to {cell} for {ap} AP."
    state.tell(rules.REACH, "move", seat, text, cell=route[-1], ap=cost.ap, route=route)
    state.cite(rules.ROUTE, "note", seat)
    if stop and route[-1] != name:
        text = "{cause} stopped {whose} squad on {cell}, short of {goal}."
        state.tell_loss(stop[0], "stopped", seat, text, cause=stop[1], cell=route[-1], goal=name)
        state.cite(rules.FORCED_STOP, "note", seat)
    crossed = {TERRAINS[letter]: None for letter in letters}  # once each, in order
    cite(state, squad, [*crossed, "lead", "frost", "eat"], now)
    springs = _take_up(state, seat, sprung) if sprung else ()
    state.push(Regroup(seat), *springs, Activation(seat), Reckoning(seat))
    _pay(state, squad, cost)


def _take_up(state: Expedition, seat: int, sprung: list[Trap]) -> list["Spring"]:
    state.traps = tuple(trap for trap in state.traps if trap not in sprung)
    return [Spring(seat, trap.owner, trap.cell, trap.card) for trap in sprung]


def _walking_price(
    state: Expedition, squad: Squad, letters: Sequence[str], changes: Modifiers
) -> Price:
    costs, frosts = terrain_costs(state, changes)
    ap = frost = 0
    for kind in map(_place_of, letters):
        ap, frost = ap + costs[kind], frost + frosts[kind]
    lead = squad.member(squad.lead)
    assert lead
    return price(ap, frost, len(squad.members), lead.spirit, changes)


def _pay(state: Expedition, squad: Squad, cost: Price) -> None:
    lead = squad.member(squad.lead)
    assert lead
    text = "{name} led the way and lost {n} Spirit."
    state.tell(rules.LEAD_SPIRIT, "spirit", squad.seat, text, name=state.name(lead), n=cost.spirit)
    state.cite(rules.SPIRIT_ONCE, "note", squad.seat)
    change_spirit(state, squad, [lead], -cost.spirit, rules.LEAD_SPIRIT)
    if squad.members:
        _chill(state, squad, cost.frost, rules.MOVE_FROST)
        state.cite(rules.MOVE_ORDER, "note", squad.seat)
        eat(state, squad, cost.supplies, rules.SUPPLIES)


def _chill(state: Expedition, squad: Squad, frost: int, rule: Rule) -> None:
    if frost:
        state.tell(rule, "frost", squad.seat, "Everyone gained {n} Frost.", n=frost)
        change_frost(state, squad, squad.members, frost)


def stay(state: Expedition, squad: Squad) -> None:
    frost = state.pack.terrain[TERRAINS[state.land.terrain[squad.at]]].frost
    now = conditions(state, squad)
    eaten = meal(len(squad.members), now.total["eat"])
    state.tell(rules.STAY, "stay", squad.seat, "{who} stayed put.")
    cite(state, squad, ("eat",), now)
    state.push(Reckoning(squad.seat))
    _chill(state, squad, frost, rules.STAY)
    eat(state, squad, eaten, rules.STAY)


class Spring(Pending, frozen=True):
    seat: int
    owner: int
    cell: int
    card: str

    def run(self, state: Expedition) -> None:
        card, cell = state.pack.card[self.card], state.grid.names[self.cell]
        text = "{who} sprang {owner:whose} {card} on {cell}."
        facts = {"owner": self.owner, "card": card.name, "cell": cell}
        state.tell_loss(rules.TRAP, "trap", self.seat, text, **facts)
        state.cite(rules.TRAP_ONCE, "note", self.seat)
        cause = Cause(card.name, self.owner)
        resolve(state, state.squads[self.seat], card.effects, rules.TRAP, cause)
