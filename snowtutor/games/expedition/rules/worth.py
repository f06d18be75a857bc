"""How good a position looks, for the bots. A point is about one AP of progress."""

from functools import lru_cache
from itertools import pairwise, permutations
from math import log1p

from . import lobby
from .city import campaign_of
from .events import Encounter
from .hexes import TERRAINS, UNKNOWN, ByTerrain, Grid, priced, routes
from .levels import level
from .movement import ANY_DISTANCE, terrain_costs
from .pack import Card
from .passives import NO_CHANGE
from .state import Campaign, Expedition, Squad
from .supplies import meets_goal

WON, FAILED = 300.0, -300.0
TURN = 4.0  # the price of using up a turn, so that free gains are taken first
FLAG = 5.0  # a flag takes a stop as well as the way there
FOG = 0.08  # for each cell whose type is unknown
CAREER = 6  # the missions after which a bot retires, as nothing else ends a campaign
RIVALRY = 0.5  # what a rival's loss is worth, against the same gain of one's own


def worth(state: Expedition, seat: int) -> float:
    total = _standing(state, state.campaign) if state.campaign else 0.0
    if state.place == "lobby":
        return total + 2 + (state.loadouts[seat] == lobby.suggestion(state))
    if state.place == "city":
        return total if state.stack else total + _retiring(campaign_of(state))
    squad = state.squads[seat]
    if squad.fate:
        return WON + len(squad.members) if squad.fate == "won" else FAILED
    # Above any lobby, so that a packed squad sets out.
    return total + 150 + _prospects(state, squad)


def _standing(state: Expedition, campaign: Campaign) -> float:
    """A lost mission counts against the campaign, as the city follows it at once."""
    people = sum(level(c) + 15 * len(c.specializations) for c in campaign.roster)
    surplus = 14 * max(0, len(campaign.roster) - lobby.SUGGESTED_SQUAD)
    cards = 1.2 * sum(state.pack.card[card].price for card in campaign.collection)
    record = 2 * WON * campaign.wins + FAILED * campaign.missions
    return record + people - surplus + cards + campaign.gold


def _retiring(campaign: Campaign) -> float:
    """In the end it beats any mission, and gold is better kept for the score than spent."""
    return 3 * WON + 20 * campaign.gold if campaign.missions >= CAREER else FAILED


@lru_cache(maxsize=256)
def _distances(board: Grid, terrain: str, costs: ByTerrain, goal: int) -> list[int]:
    """The AP from each cell to the goal."""
    cost = dict(zip(TERRAINS, costs, strict=True))
    blind = UNKNOWN * len(terrain)
    back = routes(priced(board, terrain, costs, (0,) * len(costs)), blind, (), goal, ANY_DISTANCE)
    return [
        back.ap(cell) - cost[letter] + cost[terrain[goal]] if cell != goal else 0
        for cell, letter in enumerate(terrain)
    ]


def _way_to_go(state: Expedition, squad: Squad) -> float:
    """The shortest tour of the flags that may still be true."""
    land, mission = state.land, state.pack.mission[state.mission]
    missing = mission.needed - squad.flags
    flags = [
        c for c in land.flags if missing > 0 and c not in squad.stops and squad.known[c] in "?x"
    ]
    if len(sure := [cell for cell in flags if squad.known[cell] == "x"]) >= missing:
        flags = sure
    last = [land.home] if mission.home else []
    costs = terrain_costs(state, NO_CHANGE)[0]
    to = {cell: _distances(state.grid, land.terrain, costs, cell) for cell in flags + last}
    tours = permutations(flags[:5])
    ways = (sum(to[b][a] for a, b in pairwise((squad.at, *tour, *last))) for tour in tours)
    return min(ways) + FLAG * len(flags)


def _card(card: Card) -> float:
    if card.kind in ("injury", "junk"):
        return -1.0 if card.kind == "injury" else -0.3
    return 0.7 if card.passive or card.single_use else 0.3


def _prospects(state: Expedition, squad: Squad) -> float:
    if meets_goal(state, squad.flags, squad.at):
        return 100
    way, cards, day = _way_to_go(state, squad), state.pack.card, state.day
    supplies = squad.supplies
    top = state.stack[-1]
    if isinstance(top, Encounter) and top.seat == squad.seat and squad.known[squad.at] == "s":
        supplies += 5
    total = -way - TURN * squad.meals + _larder(squad, supplies)
    total -= FOG * squad.known.count(UNKNOWN)
    total += 2.5 * log1p(squad.tools) + 1.5 * squad.luck + 0.15 * squad.gold
    for member in squad.members:
        total += 12 + 3 * log1p(member.spirit) - 0.05 * member.frost**2
        if member.career.id == squad.lead:
            total += 0.02 * member.spirit
    total += sum(_card(cards[held]) for held in squad.hand)
    total -= sum(
        cards[held].kind == "injury" for held in (*squad.hand, *squad.deck, *squad.discard)
    )
    if day.seat == squad.seat and not day.moved:
        total += 0.9 * (day.ap - day.rolled)
    return total + _hindrance(state, squad)


def _larder(squad: Squad, supplies: int) -> float:
    meals = supplies / len(squad.members) if squad.members else 0
    return 9 * log1p(meals) + 0.2 * supplies


def _hindrance(state: Expedition, squad: Squad) -> float:
    """Rivals' want of Supplies, and Traps that lie between a rival and a flag."""
    rivals, land, total = state.rivals(squad), state.land, 0.0
    for rival in rivals:
        total += RIVALRY * (_larder(rival, 20) - _larder(rival, rival.supplies)) / len(rivals)
        for trap in state.traps:
            if trap.owner == squad.seat:
                costs = terrain_costs(state, NO_CHANGE)[0]
                here = _distances(state.grid, land.terrain, costs, trap.cell)[rival.at]
                ways = (_distances(state.grid, land.terrain, costs, flag) for flag in land.flags)
                if any(here + to[trap.cell] == to[rival.at] for to in ways):
                    total += 1.5 if state.pack.card[trap.card].trap == "stops" else 0.6
    return total
