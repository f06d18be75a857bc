"""The base game's part of a seat's view. `season.view` documents the whole."""

import msgspec

from ....engine import View
from ..cards import AREAS
from ..effects import COLOURS, icons
from .guests import DISCARDED_IN_CLEANING
from .rounds import THIRD_WORKER_POINTS
from .state import DICE, HOTELS, ROOMS, Resort, Stay
from .turn import board, open_spaces
from .windows import supply


def base_view(state: Resort, seat: int) -> View:
    decision = state.stack[-1] if state.stack else None
    return {
        "seat": seat,
        "round": state.round,
        "rounds": len(state.round_cards),
        "phase": state.phase,
        "round_card": None if state.phase == "setup" else state.round_cards[state.round - 1],
        "order": state.order[:],
        "pending": decision and {"kind": decision.kind, **msgspec.structs.asdict(decision)},
        "areas": _areas(state),
        "station": state.station[:],
        "leaving": DISCARDED_IN_CLEANING,
        "goals": [{"card": goal, "owner": state.goal_owners.get(goal)} for goal in state.goals],
        "hotels": [_hotel(state, other) for other in range(len(state.hotels))],
        "hand": state.hotels[seat].hand[:],
        "decks": {"guests": len(state.guest_deck), "events": len(state.event_deck)},
        "window_supply": {colour: supply(state, colour) for colour in COLOURS},
        "grid": {space: icons(reward) for space, reward in state.pack.grid_rewards.items()},
        "promotion_marks": [
            {"at": at, "reward": icons(reward)} for at, reward in state.pack.marks.items()
        ],
        "third_worker_at": THIRD_WORKER_POINTS,
        "vips": {colour: vip.id for colour, vip in state.pack.vip_cards.items()},
    }


def _areas(state: Resort) -> list[View]:
    free = open_spaces(state)
    spaces: dict[str, list[View]] = {area: [] for area in AREAS}
    dice: dict[str, list[View]] = {}
    for seat, hotel in enumerate(state.hotels):
        for die, face, placed in zip(DICE, hotel.dice, hotel.placed, strict=False):
            dice.setdefault(placed, []).append({"seat": seat, "die": die, "face": face})
    for name, space in board(state).items():
        shown = {"id": name, "modifier": space.modifier, "open": space in free}
        spaces[space.area].append({**shown, "dice": dice.get(name, [])})
    return [
        {
            "id": area,
            "name": name.removeprefix("the ").removesuffix(" area"),
            "text": state.areas[area].text,
            "spaces": spaces[area],
        }
        for area, name in AREAS.items()
    ]


def _hotel(state: Resort, seat: int) -> View:
    hotel = state.hotels[seat]
    return {
        "name": HOTELS[seat],
        "opening": hotel.opening,
        "points": hotel.points,
        "promotion": hotel.promotion,
        "stock": hotel.stock.copy(),
        "dice": [
            {"id": die, "face": face, "space": placed or None}
            for die, face, placed in zip(DICE, hotel.dice, hotel.placed, strict=False)
        ],
        "rooms": {room: _room(state, stay) for room, stay in zip(ROOMS, hotel.rooms, strict=True)},
        "checked_out": [state.pack.cards[guest].colour for guest in hotel.checked_out],
        "vips": hotel.vips[:],
        "windows": hotel.windows.copy(),
        "hand": len(hotel.hand),
        "lasting": hotel.lasting[:],
        "talent": hotel.talent or None,
    }


def _room(state: Resort, stay: Stay | None) -> View | None:
    if stay is None:
        return None
    last = state.last_day(state.pack.cards[stay.guest])
    return {"card": stay.guest, "day": stay.day, "last_day": last, "served": stay.served}


def cards_shown(view: View) -> list[str | None]:
    shown = [view["round_card"], *view["station"], *view["hand"], *view["vips"].values()]
    shown += [goal["card"] for goal in view["goals"]]
    for hotel in view["hotels"]:
        shown += [hotel["talent"], *hotel["lasting"]]
        shown += [room["card"] for room in hotel["rooms"].values() if room]
    return shown
