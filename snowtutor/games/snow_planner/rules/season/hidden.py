"""What a seat cannot see in New Season, dealt afresh."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from ..base.hidden import redeal_piles
from ..base.setup import stack_rounds
from ..cards import TRIGGER
from .view import sees_tiles

if TYPE_CHECKING:
    from .state import SeasonState


def redeal(state: SeasonState, seat: int, random: Random) -> None:
    others = [other for other in range(len(state.hotels)) if other != seat]
    redeal_piles([state.guest_deck], random)
    _redeal_events(state, others, random)

    under = state.project_deck[:-1]  # the top one is face up
    redeal_piles([under], random)
    state.project_deck[:-1] = under

    known = state.round_cards[: 0 if state.phase == "setup" else state.round]
    state.round_cards = stack_rounds(state.round_pool(), state.seasons, random.shuffle, known)

    seen = [*state.talent_offers[seat], *(hotel.talent for hotel in state.hotels)]
    talents = [t for t in state.pack.deck(["talent"], state.boxes) if t not in seen]
    redeal_piles([state.talent_offers[other] for other in others], random, talents)

    piles, seen = [state.tiles[other] for other in others], state.tiles[seat] + state.tiles_used
    if sees_tiles(state, seat):
        seen += state.tile_pool
    else:
        piles.append(state.tile_pool)
    tiles = [tile for tile in state.pack.deck(["tile"], state.boxes) if tile not in seen]
    redeal_piles(piles, random, tiles)


def return_hands(state: SeasonState) -> None:
    for seat, hotel in enumerate(state.hotels):
        state.event_deck += [card for card in hotel.hand if card != TRIGGER.id]
        hotel.hand, state.talent_offers[seat], state.tiles[seat] = [], [], []
    state.tile_pool = []


def _redeal_events(state: SeasonState, others: list[int], random: Random) -> None:
    """Everyone saw who took a Trigger, so those stay where they are."""
    hotels = [state.hotels[other] for other in others]
    hands = [[card for card in hotel.hand if card != TRIGGER.id] for hotel in hotels]
    redeal_piles([state.event_deck, state.event_discards, *hands], random)
    for hotel, hand in zip(hotels, hands, strict=True):
        hotel.hand = hand + [TRIGGER.id] * (len(hotel.hand) - len(hand))
