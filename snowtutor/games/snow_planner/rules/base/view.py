"""The base game's part of a seat's view."""

from typing import cast

import msgspec

from .. import shapes
from ..cards import AREAS
from ..effects import COLOURS, icons
from .guests import DISCARDED_IN_CLEANING
from .rounds import THIRD_WORKER_POINTS
from .state import DICE, HOTELS, ROOMS, Resort, Stay
from .turn import board, open_spaces
from .windows import supply


def base_view(state: Resort, seat: int) -> shapes.BaseView:
    return {
        "seat": seat,
        "round": state.round,
        "rounds": len(state.round_cards),
        "phase": state.phase,
        "round_card": None if state.phase == "setup" else state.round_cards[state.round - 1],
        "order": state.order[:],
        "pending": _pending(state),
        "areas": _areas(state),
        "station": state.station[:],
        "leaving": DISCARDED_IN_CLEANING,
        "goals": [{"card": goal, "owner": state.goal_owners.get(goal)} for goal in state.goals],
        "hand": state.hotels[seat].hand[:],
        "window_supply": {colour: supply(state, colour) for colour in COLOURS},
        "grid": {space: icons(reward) for space, reward in state.pack.grid_rewards.items()},
        "promotion_marks": [
            {"at": at, "reward": icons(reward)} for at, reward in state.pack.marks.items()
        ],
        "third_worker_at": THIRD_WORKER_POINTS,
        "vips": {colour: vip.id for colour, vip in state.pack.vip_cards.items()},
    }


def _pending(state: Resort) -> shapes.Pending | None:
    if not state.stack:
        return None
    decision = state.stack[-1]
    return cast(shapes.Pending, {"kind": decision.kind, **msgspec.structs.asdict(decision)})


def _areas(state: Resort) -> list[shapes.Area]:
    free = open_spaces(state)
    spaces: dict[str, list[shapes.Space]] = {area: [] for area in AREAS}
    dice: dict[str, list[shapes.PlacedDie]] = {}
    for seat, hotel in enumerate(state.hotels):
        for die, face, placed in zip(DICE, hotel.dice, hotel.placed, strict=False):
            dice.setdefault(placed, []).append({"seat": seat, "die": die, "face": face})
    for name, space in board(state).items():
        spaces[space.area].append(
            {
                "id": name,
                "modifier": space.modifier,
                "open": space in free,
                "dice": dice.get(name, []),
            }
        )
    return [
        {
            "id": area,
            "name": name.removeprefix("the ").removesuffix(" area"),
            "text": state.areas[area].text,
            "spaces": spaces[area],
        }
        for area, name in AREAS.items()
    ]


def base_hotel(state: Resort, seat: int) -> shapes.BaseHotel:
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


def _room(state: Resort, stay: Stay | None) -> shapes.Stay | None:
    if stay is None:
        return None
    last = state.last_day(state.pack.cards[stay.guest])
    return {"card": stay.guest, "day": stay.day, "last_day": last, "served": stay.served}
