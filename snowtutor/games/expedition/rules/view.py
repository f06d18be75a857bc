"""What one seat may see: `shapes` says what each part is."""

from typing import cast

from snowtutor.engine import Move

from . import actions, city, lobby, movement, previews, shapes
from .camp import Camping
from .cells import Trading, has_event, terms
from .companions import DRAIN, MOST_FROST
from .events import Check, Encounter
from .faces import card_face, companion_face, person_face, specialization_face, weather_face
from .fog import seen_traps
from .hexes import TERRAINS, TYPES
from .levels import SCHOOL_LEVEL, newcomer
from .pack import DECK_MAX, DECK_MIN, SINGLE_USE_MAX, Mission, Pack, Trade
from .passives import conditions, frost_effects, modifiers
from .setup import roster
from .state import Campaign, Expedition, Member, Squad
from .supplies import Reckoning
from .vocabulary import Modifiers, say_modifiers

_KINDS = cast(dict[str, shapes.CellKind], TYPES)


def view(state: Expedition, seat: int, *, previewing: bool = True) -> shapes.View:
    on_mission = state.place == "mission"
    return {
        "seat": seat,
        "place": state.place,
        "goal": _goal(state, state.pack.mission[state.mission]),
        "campaign": _campaign(state, state.campaign) if state.campaign else None,
        "lobby": _lobby(state, seat) if state.place == "lobby" else None,
        "mission": _mission(state, state.squads[seat], previewing) if on_mission else None,
        "city": _city(state) if state.place == "city" else None,
    }


def onlookers_view(state: Expedition, seat: int) -> shapes.View:
    """Cards act from the hand, so costs are shown without them, and previews not at all."""
    if state.place != "mission":
        return view(state, seat)
    bare = state.copy()
    bare.squads[seat].hand = []
    shown = view(bare, seat, previewing=False)
    assert shown["mission"]
    shown["mission"]["squads"][seat] |= {"hand": None, "hand_size": len(state.squads[seat].hand)}
    return shown


def _goal(state: Expedition, mission: Mission) -> shapes.Goal:
    return {
        "id": mission.id,
        "name": mission.name,
        "text": mission.text,
        "basis": mission.basis,
        "turns": mission.turns,
        "flags": mission.flags,
        "needed": mission.needed,
        "home": mission.home,
        "reward": city.mission_pay(mission, state.campaign),
    }


def _campaign(state: Expedition, campaign: Campaign) -> shapes.Campaign:
    report, everyone = campaign.report, state.pack.companion
    return {
        "gold": campaign.gold,
        "reputation": campaign.reputation,
        "missions": campaign.missions,
        "wins": campaign.wins,
        "report": {
            "mission": state.pack.mission[report.mission].name,
            "fate": report.fate,
            "gold": report.gold,
            "reputation": report.reputation,
            "dead": [everyone[name].name for name in report.dead],
            "promoted": [everyone[name].name for name in report.promoted],
        }
        if report
        else None,
    }


def _lobby(state: Expedition, seat: int) -> shapes.Lobby:
    pack, loadout = state.pack, state.loadouts[seat]
    refusal = lobby.Lobby(seat).guard(state, Move("start"))
    weight, capacity = lobby.load(loadout), lobby.capacity(len(loadout.squad))
    return {
        "squad": list(loadout.squad),
        "companions": [companion_face(pack, career) for career in roster(state).values()],
        "cards": [
            {**card_face(pack, card), "owned": owned, "packed": loadout.deck.count(card)}
            for card, owned in lobby.collection(state).items()
        ],
        "resources": {
            resource: {
                "amount": getattr(loadout, resource),
                "weight": each,
                "most": lobby.most_to_bring(loadout, resource),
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
        "missions": [_goal(state, mission) for mission in pack.missions] if state.campaign else [],
        "why_not": refusal.reason if refusal else "",
    }


def _city(state: Expedition) -> shapes.City:
    pack, campaign = state.pack, city.campaign_of(state)
    top = state.stack[-1] if state.stack else None
    learning: shapes.Learning | None = None
    if isinstance(top, city.Learning):
        learning = {"companion": top.companion, "old": top.old}
    return {
        "roster": [
            {
                **person_face(pack, career),
                "skills": [card_face(pack, skill) for skill in career.skills],
                "learnable": [card_face(pack, new) for new in city.skills_to_learn(pack, career)],
                "no_course": city.why_no_course(state, career),
            }
            for career in campaign.roster
        ],
        "shop": [
            {**card_face(pack, name), "price": pack.card[name].price} for name in campaign.shop
        ],
        "recruits": [
            {**companion_face(pack, newcomer(pack, name)), "price": city.hiring_fee(campaign)}
            for name in campaign.recruits
        ],
        "school": {
            "level": SCHOOL_LEVEL,
            "price": city.SCHOOL_FEE,
            "subjects": [specialization_face(pack, name) for name in pack.specialization],
        },
        "learning": learning,
        "collection": len(campaign.collection),
    }


def _mission(state: Expedition, squad: Squad, previewing: bool) -> shapes.Mission:
    pack, board, day = state.pack, state.grid, state.day
    top = state.stack[-1] if state.stack else None
    mine = previewing and top is not None and top.seat == squad.seat
    ahead = previews.Previews(state) if mine else None
    changes = modifiers(state, squad)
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
            {"name": one.name, "text": say_modifiers(one.modifiers), "rule": one.rule.id}
            for one in conditions(state, squad).influences
            if one.modifiers
        ],
        "squads": [_squad(state, one, changes if one is squad else None) for one in state.squads],
        "reach": ahead.routes() if ahead else {},
        "stay": ahead.staying() if ahead else None,
        "camp": ahead.camping() if ahead else None,
        "warnings": ahead.warnings() if ahead else {},
        "event": _event(state, top, ahead.choices() if ahead else [])
        if isinstance(top, Encounter | Check)
        else None,
        "trades": [_trade(row) for row in pack.trades] if isinstance(top, Trading) else [],
        "aiming": card_face(pack, top.card) if isinstance(top, actions.Aiming) else None,
    }


def _trade(row: Trade) -> shapes.Trade:
    return {"id": row.id, "name": row.name, "text": terms(row), "give": row.give, "get": row.get}


def _phase(state: Expedition) -> shapes.Phase:
    if not state.stack:
        return "over"
    if not state.day.moved:
        return "camp" if isinstance(state.stack[-1], Camping) else "preparation"
    return "activation" if any(isinstance(step, Reckoning) for step in state.stack) else "end"


def _cells(state: Expedition, squad: Squad) -> list[shapes.Cell]:
    land = state.land
    cells: list[shapes.Cell] = [
        {"name": name, "terrain": TERRAINS[terrain], "type": _KINDS.get(known)}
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


def _squad(state: Expedition, squad: Squad, changes: Modifiers | None) -> shapes.Squad:
    """`changes` is given only for the viewer's own squad."""
    pack, names = state.pack, state.grid.names
    hand = None if changes is None else [_in_hand(pack, held, changes) for held in squad.hand]
    return {
        "at": names[squad.at],
        "path": [names[cell] for cell in squad.path],
        "lead": squad.lead,
        "members": [(_figure if hand is None else _member)(state, m) for m in squad.members],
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


def _in_hand(pack: Pack, held: str, changes: Modifiers) -> shapes.Card:
    face = card_face(pack, held)
    return (
        face if face["ap"] is None else face | {"ap": actions.card_cost(pack.card[held], changes)}
    )


def _member(state: Expedition, member: Member) -> shapes.Member:
    skills = companion_face(state.pack, member.career)["skills"]
    return {**_figure(state, member), "skills": skills}


def _figure(state: Expedition, member: Member) -> shapes.Figure:
    return {
        **person_face(state.pack, member.career),
        "spirit": member.spirit,
        "frost": member.frost,
        "cold": _cold(member.frost),
    }


def _cold(frost: int) -> str:
    effects = frost_effects(frost)
    drain = f", −{DRAIN} Spirit each turn" if frost == MOST_FROST else ""
    return say_modifiers(effects) + drain if effects else ""


def _event(state: Expedition, top: Encounter | Check, choices: list[shapes.Choice]) -> shapes.Scene:
    """Rivals see the scene, but not the choices, whose odds would betray the hand."""
    squad, scene = state.squads[top.seat], state.pack.event[top.event]
    check: shapes.Check | None = None
    if isinstance(top, Check):
        check = {"choice": top.choice, "die": top.die, "least": top.least, "passed": top.passed}
    return {
        "id": scene.id,
        "name": scene.name,
        "type": scene.type,
        "text": scene.text,
        "basis": scene.basis,
        "cell": state.grid.names[squad.at],
        "choices": choices,
        "check": check,
    }
