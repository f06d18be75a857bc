"""Setting up New Challenge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snowtutor.engine import Error

from ..base.guests import QUEUE, fill_station
from ..base.setup import open_hotels
from ..limits import MOST_REDEALS, MOST_SHARED
from ..season.setup import DraftTalent, draft_milestones, lay_out
from . import rules
from .events import display_event, reveal_event
from .pieces import CUBES

if TYPE_CHECKING:
    from .state import ChallengeState

SEASONS = ("first", "low", "low", "high", "high", "year-end")
STARTING_DICE = (1, 4)
MOST_OPENING_INSPECTORS = 3
EVENTS_REVEALED = 3


def hand_out_pieces(state: ChallengeState) -> None:
    hotels = len(state.hotels)
    state.cubes, state.sleds, state.sleds_used = [CUBES] * hotels, [1] * hotels, [0] * hotels


def deal(state: ChallengeState, hotels: int) -> None:
    open_hotels(state, hotels, STARTING_DICE)
    state.tell(rules.TOGETHER, "setup", None, "You have six rounds to win together.")
    lay_out(state, events_needed=EVENTS_REVEALED)
    shape = rules.SHAPE if hotels == 4 else rules.SMALL_PYRAMIDS
    for rule in (rules.SOLO, rules.COMPONENTS, rules.BOARD, shape, rules.ROUND_DECK):
        state.cite(rule, "setup", None)
    _open_station(state)
    state.tell(rules.SETUP_EVENTS, "setup", None, "The two co-op Events were laid out.")
    shared = state.pack.deck(["shared"], state.boxes)
    state.boxed += shared[MOST_SHARED:]
    for card in shared[:MOST_SHARED]:
        display_event(state, card)
    for _ in range(EVENTS_REVEALED):
        reveal_event(state)
    hand_out_pieces(state)
    for hotel in state.hotels:
        hotel.stock["ticket"] += 1
    text = "Each Hotel took workers at 1 and 4, a Ticket, a Dog Sled and 20 cubes."
    state.tell(rules.SETUP_HOTELS, "setup", None, text)
    draft_milestones(state)
    state.push(*map(DraftTalent, state.order))


def _open_station(state: ChallengeState) -> None:
    def inspectors(guests: list[str]) -> int:
        return sum(state.pack.cards[guest].kind == "inspector" for guest in guests)

    least = len(QUEUE) - MOST_OPENING_INSPECTORS
    if len(state.guest_deck) - inspectors(state.guest_deck) < least:
        raise Error(f"The pack needs at least {least} Guests who are not Inspectors.")
    fill_station(state)
    deals = 1
    while (found := inspectors(state.station)) > MOST_OPENING_INSPECTORS:
        text = "The Station showed {found:Inspector}, so all six cards were shuffled back."
        state.tell(rules.SETUP_STATION, "redeal", None, text, found=found)
        state.guest_deck += state.station
        state.station = []
        state.chance.shuffle("Guest", state.guest_deck)
        if (deals := deals + 1) > MOST_REDEALS:
            state.station = [guest for guest in state.guest_deck if not inspectors([guest])][:least]
            for guest in state.station:
                state.guest_deck.remove(guest)
            text = "Too many deals failed, so three other Guests opened the Station."
            state.tell(rules.LIMITS, "setup", None, text)
        fill_station(state)
    text = "The Station opened with {found:Inspector}."
    state.tell(rules.SETUP_STATION, "setup", None, text, found=found)
