"""A Guest's stay: the Station, Payment, Bonus and Check-out."""

from collections.abc import Iterable

from snowtutor.engine import Move, Pending, Refusal, listing

from ..effects import COLOURS, WINDOWS, Item
from ..pack import Space
from ..words import count
from . import rules
from .state import DONE, ROOMS, Area, HotelDecision, Resort, Stay
from .windows import windows_of

QUEUE = ("s1", "s2", "s3", "s4", "s5", "s6")
DISCARDED_IN_CLEANING = 2


def fill_station(state: Resort) -> None:
    while len(state.station) < len(QUEUE):
        guest = state.draw("Guest", state.guest_deck, state.guest_discards)
        if guest is None:
            return
        state.station.append(guest)


def clean_station(state: Resort) -> None:
    leaving = state.station[:DISCARDED_IN_CLEANING]
    del state.station[:DISCARDED_IN_CLEANING]
    guests = [state.pack.cards[guest] for guest in leaving]
    text = "{guests:list} left the Station." if guests else ""
    state.tell(rules.CLEANING, "clean", None, text, guests=[guest.name for guest in guests])
    for guest in guests:
        state.on_guest_discarded(guest)
    state.guest_discards += leaving
    fill_station(state)


class Station(Area):
    text = "Take a Guest. Your value is how far down the queue you reach."

    def allows(self, state: Resort, seat: int, space: Space, value: int) -> bool:
        return bool(state.station) and not all(state.hotels[seat].rooms)

    def refusal(self, state: Resort, seat: int, space: Space, value: int) -> Refusal:
        facts = "All of your rooms are full." if state.station else "The Station is empty."
        return Refusal(rules.STATION, facts)

    def act(self, state: Resort, seat: int, space: Space, value: int) -> None:
        state.push(HostGuest(seat, value))


class HostGuest(HotelDecision, frozen=True):
    value: int

    kind = "guest"
    verbs = ("host",)
    rule = rules.STATION

    def candidates(self, state: Resort) -> Iterable[Move]:
        return [Move("host", place) for place in QUEUE[: self.value]]

    def guard(self, state: Resort, move: Move) -> Refusal | None:
        if move.what not in QUEUE[: len(state.station)]:
            return Refusal(rules.STATION, "Nobody is waiting there.")
        place = QUEUE.index(move.what) + 1
        if place > self.value:
            facts = f"That Guest is number {place} in the queue. Your die reaches {self.value}."
            return Refusal(rules.STATION, facts)
        return None

    def apply(self, state: Resort, move: Move) -> None:
        guest = state.pack.cards[state.station.pop(QUEUE.index(move.what))]
        rooms = state.hotels[self.seat].rooms
        rooms[rooms.index(None)] = Stay(guest.id)
        text = "{who} welcomed {name}."
        state.tell(rules.STATION, "host", self.seat, text, card=guest.id, name=guest.name)
        state.stirred.append(self.seat)
        state.on_acquired(self.seat, guest)
        fill_station(state)

    def prompt(self, state: Resort) -> str:
        if self.value == 1:
            return "Take the first Guest in the queue."
        return f"Take one of the first {min(self.value, len(QUEUE))} Guests in the queue."

    def label(self, state: Resort, move: Move) -> str:
        return f"Welcome {state.pack.cards[state.station[QUEUE.index(move.what)]].name}"


def serve_refusal(state: Resort, seat: int, stay: Stay) -> Refusal | None:
    guest = state.pack.cards[stay.guest]
    if stay.served:
        return Refusal(rules.PAYMENT, f"You have already served {guest.name} this round.")
    rule = state.stay_rule(guest, rules.PAYMENT)
    return state.need_refusal(seat, guest, rule) or state.cost_refusal(seat, guest, rule)


class ServeGuests(HotelDecision, frozen=True):
    kind = "payment"
    verbs = ("serve", "done")
    rule = rules.PAYMENT

    def needed(self, state: Resort) -> bool:
        for stay in state.hotels[self.seat].rooms:
            if stay and not stay.served and serve_refusal(state, self.seat, stay) is None:
                return True
        return False

    def candidates(self, state: Resort) -> Iterable[Move]:
        rooms = zip(ROOMS, state.hotels[self.seat].rooms, strict=True)
        return [*(Move("serve", room) for room, stay in rooms if stay), DONE]

    def guard(self, state: Resort, move: Move) -> Refusal | None:
        if move.verb == "done":
            return None
        stay = self._stay(state, move) if move.what in ROOMS else None
        if stay is None:
            return Refusal(rules.PAYMENT, "There is no Guest in that room.")
        return serve_refusal(state, self.seat, stay)

    def _stay(self, state: Resort, move: Move) -> Stay | None:
        return state.hotels[self.seat].rooms[ROOMS.index(move.what)]

    def apply(self, state: Resort, move: Move) -> None:
        stay = self._stay(state, move) if move.what else None
        if stay is None:
            return
        guest = state.pack.cards[stay.guest]
        state.hotels[self.seat].rooms[ROOMS.index(move.what)] = Stay(stay.guest, stay.day, True)
        state.tell(
            state.stay_rule(guest, rules.PAYMENT), "serve", self.seat,
            "{who} served {name} for {cost:list}.", card=guest.id, name=guest.name, cost=guest.cost,
        )  # fmt: skip
        state.push(self)
        state.pay(self.seat, guest.cost)

    def propose(self, state: Resort) -> Move:
        """The Guest who has stayed longest, as later Days give more."""
        stays = {move: self._stay(state, move) for move in self.moves(state) if move.what}
        days = {move: stay.day for move, stay in stays.items() if stay}
        return max(days, key=days.__getitem__)

    def prompt(self, state: Resort) -> str:
        return "Serve your Guests. Those that you do not serve will leave."

    def label(self, state: Resort, move: Move) -> str:
        stay = self._stay(state, move) if move.what else None
        if stay is None:
            return "Serve nobody else"
        guest = state.pack.cards[stay.guest]
        return f"Serve {guest.name} for {listing(guest.cost)}"


class GuestBonus(Pending, frozen=True):
    seat: int
    room: int

    def run(self, state: Resort) -> None:
        stay = state.hotels[self.seat].rooms[self.room]
        if stay:
            guest = state.pack.cards[stay.guest]
            bonus = guest.days[stay.day - 1]
            state.gain(self.seat, bonus, rules.BONUS, f"{guest.name} on Day {stay.day}")
            for item in bonus:
                if item.per in ("window", *WINDOWS):
                    colour = item.per.rpartition("-")[0]
                    state.on_windows_counted(self.seat, [colour] if colour else COLOURS)


class HotelBonus(Pending, frozen=True):
    seat: int

    def run(self, state: Resort) -> None:
        if len(state.hotels[self.seat].windows) < len(COLOURS):
            return
        if sets := min(windows_of(state, self.seat, colour) for colour in COLOURS):
            source = f"{count(sets, 'set')} of Windows"
            state.gain(self.seat, (Item("point", sets),), rules.WINDOW_SETS, source)
            state.on_windows_counted(self.seat, COLOURS)


def bonus_steps(state: Resort, seat: int) -> list[Pending]:
    rooms = enumerate(state.hotels[seat].rooms)
    return [*(GuestBonus(seat, n) for n, stay in rooms if stay and stay.served), HotelBonus(seat)]


def check_out(state: Resort, seat: int) -> None:
    hotel = state.hotels[seat]
    for room, stay in enumerate(hotel.rooms):
        if stay is None:
            continue
        guest = state.pack.cards[stay.guest]
        if stay.served and stay.day < state.last_day(guest):
            hotel.rooms[room] = Stay(stay.guest, stay.day + 1)
            continue
        hotel.rooms[room] = None
        hotel.checked_out.append(guest.id)
        tell = state.tell if stay.served else state.tell_loss
        tell(
            state.stay_rule(guest, rules.CHECK_OUT), "check-out", seat,
            "{name} left {whose} rooms after Day {day}." if stay.served
            else "{name} was not served, and left {whose} rooms.",
            card=guest.id, name=guest.name, day=stay.day,
        )  # fmt: skip
        if windows := windows_of(state, seat, guest.colour):
            source = f"{count(windows, f'{guest.colour} Window')} at Check-out"
            state.gain(seat, (Item("point", windows),), rules.CHECK_OUT, source)
            state.on_windows_counted(seat, [guest.colour])
