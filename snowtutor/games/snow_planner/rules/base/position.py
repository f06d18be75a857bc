"""The base game's part of a described position. `season.position` documents the format."""

from collections.abc import Collection, Sequence
from typing import Annotated, Literal

import msgspec

from snowtutor.engine import BadPosition, Error, number, quoted, unknown

from ..cards import QUIET_WEEK, SEASONS, TRIGGER, card_id
from ..effects import COLOURS
from .guests import QUEUE
from .rounds import BeginPhase, EndPhase
from .setup import DECK_EVENT_KINDS, STATION_KINDS, shuffled
from .state import DICE, HOTELS, PHASES, ROOMS, Resort, Stay
from .turn import next_turn

Count = Annotated[int, msgspec.Meta(ge=0, le=999)]
Face = Annotated[int, msgspec.Meta(ge=1, le=6)]


class BaseHotel(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    dice: Annotated[list[Face], msgspec.Meta(min_length=1, max_length=len(DICE))] | None = None
    placed: dict[str, str] = {}
    done: bool = False
    opening: int | None = None
    snow: Count = 0
    bread: Count = 0
    tickets: Count = 0
    points: Count = 0
    promotion: Count = 0
    guests: Annotated[list[str], msgspec.Meta(max_length=len(ROOMS))] = []
    checked_out: list[str] = []
    vips: list[Literal["blue", "orange", "green"]] = []
    windows: list[str] | dict[str, str] = []
    hand: list[str] = []
    lasting: list[str] = []
    talent: str = ""


class BasePosition(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    round: int = 1
    phase: str = "main"
    round_card: str = ""
    to_act: int | None = None
    order: list[int] | None = None
    station: Annotated[list[str], msgspec.Meta(max_length=len(QUEUE))] = []
    guest_top: list[str] = []
    event_top: list[str] = []
    guests_left: Count | None = None
    events_left: Count | None = None
    goals: Annotated[list[str], msgspec.Meta(max_length=5)] = []
    goals_played: dict[str, int] = {}


def named(state: Resort, name: str, kinds: Collection[str], field: str) -> str:
    known = [c.id for c in state.pack.cards.values() if c.kind in kinds and c.box in state.boxes]
    if card_id(name) not in known:
        raise Error(f"In {field}: {unknown('such card as', name, known)}")
    return card_id(name)


def pull(state: Resort, deck: list[str], name: str, kinds: Collection[str], field: str) -> str:
    """Take a card out of a deck: by its name, or the pack's first that is left in a colour."""
    if name in (*COLOURS, "purple"):
        left = (c for c in state.pack.cards.values() if c.colour == name and c.id in deck)
        card = next((card.id for card in left), "")
    else:
        card = named(state, name, kinds, field)
    if card not in deck:
        what = state.pack.cards[card].name if card else f"any {name} card"
        lack = "the pack has no more copies of"
        raise BadPosition(f"In {field}: {lack} {quoted(name)}.", f"{lack} {what}")
    deck.remove(card)
    return card


def cut(deck: list[str], top: Sequence[str], left: int | None, rest: list[str]) -> None:
    """Put cards on top of a deck, then keep only so many and move the others to `rest`."""
    deck += reversed(top)
    if left is not None:
        extra = max(len(deck) - left, 0)
        rest += deck[:extra]
        del deck[:extra]


def shuffle_decks(state: Resort) -> None:
    state.guest_deck = shuffled(state, "Guest", STATION_KINDS)
    state.event_deck = shuffled(state, "Event", (*DECK_EVENT_KINDS, "shared"))


def arrange_hotel(state: Resort, seat: int, given: BaseHotel) -> None:
    hotel, field = state.hotels[seat], f"hotels[{seat}]"
    hotel.dice = list(given.dice or hotel.dice)
    dice = DICE[: len(hotel.dice)]
    for die in given.placed.keys() - set(dice):
        raise Error(f"In {field}.placed: {unknown('die', die, dice)}")
    hotel.placed = [given.placed.get(die, "school" if given.done else "") for die in dice]
    hotel.opening = hotel.opening if given.opening is None else given.opening
    hotel.stock = {"snow": given.snow, "bread": given.bread, "ticket": given.tickets}
    hotel.points, hotel.promotion, hotel.vips = given.points, given.promotion, list(given.vips)
    for room, guest in enumerate(given.guests):
        hotel.rooms[room] = _stay(state, guest, f"{field}.guests")
    hotel.checked_out = [_guest(state, g, f"{field}.checked_out") for g in given.checked_out]
    if isinstance(given.windows, dict):
        hotel.windows = dict(given.windows)
    else:
        hotel.windows = {f"w{space}": colour for space, colour in enumerate(given.windows, 1)}
    hotel.hand = [
        name if name == TRIGGER.id else pull_event(state, name, f"{field}.hand")
        for name in given.hand
    ]
    lasting = ("permanent", "end-game")
    hotel.lasting = [
        pull(state, state.event_deck, name, lasting, f"{field}.lasting") for name in given.lasting
    ]
    hotel.talent = given.talent and named(state, given.talent, ["talent"], f"{field}.talent")


def pull_event(state: Resort, name: str, field: str) -> str:
    return pull(state, state.event_deck, name, (*DECK_EVENT_KINDS, "shared"), field)


def _guest(state: Resort, name: str, field: str) -> str:
    return pull(state, state.guest_deck, name, STATION_KINDS, field)


def _stay(state: Resort, text: str, field: str) -> Stay:
    name, _, rest = text.partition(":")
    day, _, served = rest.partition(":")
    if number(day or "1") is None or served not in ("", "served"):
        raise Error(f'In {field}: write {quoted(text)} as "skier", "skier:2" or "skier:2:served".')
    return Stay(_guest(state, name, field), int(day or 1), bool(served))


def arrange_table(state: Resort, given: BasePosition, rounds: int) -> list[str]:
    """Lay out all but the Hotels. Returns the Round cards that are known so far."""
    if not 1 <= given.round <= rounds:
        raise Error(f"In round: this game has rounds 1 to {rounds}, not {given.round}.")
    state.round = given.round
    state.order = list(state.order if given.order is None else given.order)
    state.station = [_guest(state, name, "station") for name in given.station]
    guest_top = [_guest(state, name, "guest_top") for name in given.guest_top]
    plain = [guest for guest in state.guest_deck if state.pack.cards[guest].kind == "guest"]
    for guest in plain[: len(QUEUE) - len(state.station)]:
        state.station.append(_guest(state, guest, "station"))
    cut(state.guest_deck, guest_top, given.guests_left, state.guest_discards)
    event_top = [pull_event(state, name, "event_top") for name in given.event_top]
    cut(state.event_deck, event_top, given.events_left, state.event_discards)
    state.goal_owners = {
        named(state, name, ["goal"], "goals_played"): seat
        for name, seat in given.goals_played.items()
    }
    goals = [named(state, name, ["goal"], "goals") for name in given.goals]
    state.goals = list(dict.fromkeys([*goals, *state.goal_owners]))
    current = given.round_card and named(state, given.round_card, SEASONS, "round_card")
    return [*[QUIET_WEEK.id] * (given.round - 1), current or QUIET_WEEK.id]


def begin(state: Resort, given: BasePosition) -> None:
    if given.phase not in PHASES:
        raise Error(f"In phase: {unknown('phase', given.phase, PHASES)}")
    state.phase = given.phase
    seat = given.to_act
    if given.phase != "main":
        if seat is not None:
            raise Error("In to_act: it is only for the Main phase. Elsewhere, give an order.")
        state.push(BeginPhase(given.phase))
        return
    if sorted(state.order) != list(range(len(state.hotels))):
        raise Error("In order: list every seat once.")
    if seat is not None and (seat not in state.order or all(state.hotels[seat].placed)):
        who = HOTELS[seat] if seat in state.order else "that Hotel"
        lack = "has no die to place"
        raise BadPosition(f"In to_act: seat {seat} {lack}.", f"{who} {lack}")
    state.push(EndPhase())
    next_turn(state, 0 if seat is None else state.order.index(seat))
