"""Setting up the base game."""

from collections.abc import Callable, Sequence

from snowtutor.engine import Error
from snowtutor.engine.packs import has_own_rows

from ..cards import Card
from ..effects import RESOURCES
from . import rules
from .state import ROOMS, Hotel, Resort, Stay

STARTING_DICE = (2, 3)
SEASONS = ("low",) * 4 + ("high",) * 3 + ("year-end",)
STATION_KINDS = ("guest", "partner", "inspector")
DECK_EVENT_KINDS = ("instant", "permanent", "end-game")


def shuffled(state: Resort, name: str, kinds: Sequence[str], least: int = 0) -> list[str]:
    deck = state.pack.deck(kinds, state.boxes)
    if len(deck) < least:
        raise Error(f"This game needs at least {least} {name}s, and the pack has {len(deck)}.")
    state.chance.shuffle(name, deck)
    return deck


def empty_hotels(state: Resort, players: int, dice: Sequence[int]) -> None:
    state.order = list(range(players))
    state.hotels = [
        Hotel(seat + 1, [*dice], [""] * len(dice), dict.fromkeys(RESOURCES, 0), [None] * len(ROOMS))
        for seat in state.order
    ]


def open_hotels(state: Resort, players: int, dice: Sequence[int]) -> None:
    cards = "your pack" if has_own_rows(state.pack) else "practice cards"
    state.tell(rules.BASE, "setup", None, f"This game uses our practice base and {cards}.")
    state.cite(rules.RESOURCES, "setup", None)
    empty_hotels(state, players, dice)
    guests = state.pack.deck(["opening"], state.boxes)
    if len(guests) < players:
        raise Error(f"This game needs {players} Opening Guests, and the pack has {len(guests)}.")
    for seat, hotel in enumerate(state.hotels):
        guest = state.pack.cards[guests[seat]]
        hotel.rooms[0] = Stay(guest.id)
        state.gain(seat, guest.reward, rules.OPENING, f"Opening Guest {seat + 1}, {guest.name}")


def stack_rounds(
    cards: Sequence[Card],
    seasons: Sequence[str],
    shuffle: Callable[[list[str]], None],
    revealed: Sequence[str] = (),
) -> list[str]:
    """One Round card for each round, after those that are already known."""
    pool = {card.id: card.kind for card in cards if card.id not in revealed}
    names = list(pool)
    shuffle(names)
    stack = list(revealed)
    for season in seasons[len(revealed) :]:
        name = next((name for name in names if pool[name] == season), None)
        if name is None:
            raise Error(f'The pack has too few Round cards of the kind "{season}".')
        names.remove(name)
        stack.append(name)
    return stack
