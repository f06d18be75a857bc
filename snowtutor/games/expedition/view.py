"""What one seat may see.

`place` is "lobby", "mission" or "city", and the key of that name holds the screen's data; the
other two are None. `campaign` is None outside a campaign. In `mission`:

- `cells`: row by row, each with `name`, `terrain` and `type` (None under fog), and when true or
  present `flag`, `visited`, `used` (no event is left there for this seat) and `trap`.
- `squads`: by seat. `hand` holds card faces for the seat's own squad and is None for rivals.
- `reach` (by cell: route, price, warning), `stay` and `camp`: previews for the seat to act.
- `event`, `trades` and `aiming`: what is pending, if anything.
"""

from collections import Counter

from ...engine import Move, View
from . import actions, city, lobby, movement, previews
from .camp import Camping
from .cells import Trading, has_event, terms
from .companions import DRAIN, MOST_FROST
from .events import Check, Encounter, has, roll_needed, say_need, with_finds
from .faces import card_face, companion_face, outcome, specialization_face, weather_face
from .fog import seen_traps
from .hexes import TERRAINS, TYPES
from .levels import most_spirit, newcomer
from .pack import DECK_MAX, DECK_MIN, SINGLE_USE_MAX, Mission, Trade
from .passives import conditions, frost_effects, modifiers
from .setup import roster
from .state import Campaign, Expedition, Member, Squad
from .supplies import Reckoning
from .turn import Acting, Preparation
from .vocabulary import Modifiers, say_modifiers


def view(state: Expedition, seat: int) -> View:
    return {
        "seat": seat,
        "place": state.place,
        "goal": _goal(state.pack.mission[state.mission]),
        "campaign": state.campaign and _campaign(state, state.campaign),
        "lobby": _lobby(state, seat) if state.place == "lobby" else None,
        "mission": _mission(state, state.squads[seat]) if state.place == "mission" else None,
        "city": _city(state) if state.place == "city" else None,
    }


def onlookers_view(state: Expedition, seat: int) -> View:
    """Cards act from the hand, so costs are shown without them, and previews not at all."""
    if state.place != "mission":
        return view(state, seat)
    bare = state.copy()
    bare.squads[seat].hand = []
    shown = view(bare, seat)
    mission = shown["mission"]
    mission |= {"reach": {}, "stay": None, "camp": None}
    mission["squads"][seat] |= {"hand": None, "hand_size": len(state.squads[seat].hand)}
    if mission["event"]:
        mission["event"]["choices"] = []
    return shown


def _goal(mission: Mission) -> View:
    fields = ("id", "name", "text", "basis", "turns", "flags", "needed", "home", "reward")
    return {field: getattr(mission, field) for field in fields}


def _campaign(state: Expedition, campaign: Campaign) -> View:
    report, everyone = campaign.report, state.pack.companion
    return {
        "gold": campaign.gold,
        "reputation": campaign.reputation,
        "missions": campaign.missions,
        "wins": campaign.wins,
        "report": report
        and {
            "mission": state.pack.mission[report.mission].name,
            "fate": report.fate,
            "gold": report.gold,
            "reputation": report.reputation,
            "dead": [everyone[name].name for name in report.dead],
            "promoted": [everyone[name].name for name in report.promoted],
        },
    }


def _lobby(state: Expedition, seat: int) -> View:
    pack, loadout = state.pack, state.loadouts[seat]
    refusal = lobby.Lobby(seat).guard(state, Move("start"))
    weight, capacity = lobby.load(loadout), lobby.capacity(len(loadout.squad))
    return {
        "squad": list(loadout.squad),
        "companions": [companion_face(pack, career) for career in roster(state).values()],
        "cards": [
            card_face(pack, card) | {"owned": owned, "packed": loadout.deck.count(card)}
            for card, owned in Counter(lobby.collection(state)).items()
        ],
        "resources": {
            resource: {
                "amount": getattr(loadout, resource),
                "weight": each,
                "most": getattr(loadout, resource) + max(0, capacity - weight) // each,
            }
            for resource, each in lobby.WEIGHTS.items()
        },
        "limits": {
            "squad": {"now": len(loadout.squad), "least": 1, "most": lobby.SQUAD_MAX},
            "deck": {"now": len(loadout.deck), "least": DECK_MIN, "most": DECK_MAX},
            "single_use": {
                "now": lobby.single_uses(state, loadout.deck),
                "least": 0,
                "most": SINGLE_USE_MAX,
            },
            "load": {"now": weight, "least": 0, "most": capacity},
        },
        "missions": [_goal(mission) for mission in pack.missions] if state.campaign else [],
        "why_not": refusal.reason if refusal else "",
    }


def _city(state: Expedition) -> View:
    pack, campaign = state.pack, city.campaign_of(state)
    top = state.stack[-1] if state.stack else None
    learning = None
    if isinstance(top, city.Learning):
        learning = {"companion": top.companion, "old": top.old}
    return {
        "roster": [
            companion_face(pack, career)
            | {
                "skills": [card_face(pack, skill) for skill in career.skills],
                "learnable": [card_face(pack, new) for new in city.skills_to_learn(pack, career)],
            }
            for career in campaign.roster
        ],
        "shop": [
            card_face(pack, name) | {"price": pack.card[name].price} for name in campaign.shop
        ],
        "recruits": [
            companion_face(pack, newcomer(pack, name)) | {"price": city.hiring_fee(campaign)}
            for name in campaign.recruits
        ],
        "school": {
            "price": city.SCHOOL_FEE,
            "subjects": [specialization_face(pack, name) for name in pack.specialization],
        },
        "learning": learning,
        "collection": len(campaign.collection),
    }


def _mission(state: Expedition, squad: Squad) -> View:
    pack, board, day = state.pack, state.grid, state.day
    top = state.stack[-1] if state.stack else None
    mine = top is not None and top.seat == squad.seat
    changes = modifiers(state, squad)
    preparing = mine and isinstance(top, Preparation)
    pitched = top if mine and isinstance(top, Camping) else None
    costs, frosts = movement.terrain_costs(state, changes)
    return {
        "width": board.width,
        "height": board.height,
        "home": board.names[state.land.home],
        "cells": _cells(state, squad),
        "terrains": {
            name: {"name": pack.terrain[name].name, "ap": ap, "frost": frost}
            for name, ap, frost in zip(TERRAINS.values(), costs, frosts, strict=True)
        },
        "types": {row.id: {"name": row.name, "camp_tools": row.camp_tools} for row in pack.cells},
        "weather": weather_face(pack.weather[state.weather, state.stage]),
        "round": state.round,
        "active": day.seat,
        "phase": _phase(state),
        "die": day.die,
        "ap": day.ap,
        "costs": {"scout": actions.scout_cost(changes), "sort": actions.sort_cost(changes)},
        "influences": [
            {"name": name, "text": say_modifiers(effect), "rule": rule.id}
            for rule, name, effect in conditions(state, squad).influences
            if effect
        ],
        "squads": [_squad(state, one, changes if one is squad else None) for one in state.squads],
        "reach": previews.routes(state, squad, changes) if preparing else {},
        "stay": previews.staying(state, squad, changes) if preparing else None,
        "camp": previews.camping(state, squad, changes, pitched)
        if pitched or (mine and isinstance(top, Acting))
        else None,
        "event": _event(state, top, changes if mine else None)
        if isinstance(top, Encounter | Check)
        else None,
        "trades": [_trade(row) for row in pack.trades] if isinstance(top, Trading) else [],
        "aiming": card_face(pack, top.card) if isinstance(top, actions.Aiming) else None,
    }


def _trade(row: Trade) -> View:
    return {"id": row.id, "name": row.name, "text": terms(row), "give": row.give, "get": row.get}


def _phase(state: Expedition) -> str:
    if not state.stack:
        return "over"
    if not state.day.moved:
        return "camp" if isinstance(state.stack[-1], Camping) else "preparation"
    return "activation" if any(isinstance(step, Reckoning) for step in state.stack) else "end"


def _cells(state: Expedition, squad: Squad) -> list[View]:
    land = state.land
    cells: list[View] = [
        {"name": name, "terrain": TERRAINS[terrain], "type": TYPES.get(known)}
        for name, terrain, known in zip(state.grid.names, land.terrain, squad.known, strict=True)
    ]
    for cell in land.flags:
        cells[cell]["flag"] = True
    for other in state.squads:
        for cell in other.stops:
            cells[cell]["visited"] = True
            if not has_event(state, squad, cell):
                cells[cell]["used"] = True
    # A rival's Trap goes last, as it is the one to show where two share a cell.
    for trap in sorted(seen_traps(state, squad.seat), key=lambda trap: trap.owner != squad.seat):
        card = state.pack.card[trap.card]
        cells[trap.cell]["trap"] = {"name": card.name, "kind": card.trap, "owner": trap.owner}
    return cells


def _squad(state: Expedition, squad: Squad, changes: Modifiers | None) -> View:
    """`changes` is given only for the viewer's own squad."""
    pack, names = state.pack, state.grid.names
    hand = None
    if changes is not None:
        hand = [card_face(pack, held) for held in squad.hand]
        for face in hand:
            if face["ap"] is not None:
                face["ap"] = actions.card_cost(pack.card[face["id"]], changes)
    return {
        "at": names[squad.at],
        "path": [names[cell] for cell in squad.path],
        "lead": squad.lead,
        "members": [
            (companion_face(pack, m.career) if hand is not None else _stranger(state, m))
            | {"spirit": m.spirit, "frost": m.frost, "cold": _cold(m.frost)}
            for m in squad.members
        ],
        "dead": [{"id": c.id, "name": pack.companion[c.id].name} for c in squad.dead],
        "supplies": squad.supplies,
        "tools": squad.tools,
        "luck": squad.luck,
        "gold": squad.gold,
        "found": squad.flags,
        "fate": squad.fate,
        "hand": hand,
        "hand_size": len(squad.hand),
        "deck": len(squad.deck),
        "discard": len(squad.discard),
    }


def _stranger(state: Expedition, member: Member) -> View:
    career = member.career
    return {
        "id": career.id,
        "name": state.name(member),
        "most_spirit": most_spirit(state.pack, career),
    }


def _cold(frost: int) -> str:
    effects = frost_effects(frost)
    drain = f", −{DRAIN} Spirit each turn" if frost == MOST_FROST else ""
    return say_modifiers(effects) + drain if effects else ""


def _event(state: Expedition, top: Encounter | Check, changes: Modifiers | None) -> View:
    """Rivals see the scene, but not the choices, whose odds would betray the hand."""
    pack, squad, scene = state.pack, state.squads[top.seat], state.pack.event[top.event]
    check = None
    if isinstance(top, Check):
        check = {"choice": top.choice, "die": top.die, "least": top.least}
        check["passed"] = top.die >= top.least
    choices = []
    for choice in pack.choices_of[scene.id].values() if changes is not None else ():
        assert changes is not None
        least = roll_needed(scene, choice, changes) if choice.check else None
        if isinstance(top, Check) and top.choice == choice.id:
            least = top.least
        needs = [
            {"icon": need.what, "text": say_need(pack, need), "met": has(state, squad, need)}
            for need in choice.needed
        ]
        choices.append(
            {
                "id": choice.id,
                "name": choice.name,
                "needs": needs,
                "open": all(need["met"] for need in needs),
                "least": least,
                "odds": f"{7 - least} in 6" if least else "",
                "success": outcome(pack, with_finds(choice.effects, changes)),
                "failure": outcome(pack, with_finds(choice.penalties, changes)) if least else None,
            }
        )
    fields = {field: getattr(scene, field) for field in ("id", "name", "type", "text", "basis")}
    return fields | {"cell": state.grid.names[squad.at], "choices": choices, "check": check}
