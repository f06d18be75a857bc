"""The base game's areas, actions, rewards and counts, which each expansion adds to."""

from collections.abc import Mapping

from snowtutor.engine import Rule

from ..effects import COLOURS, RESOURCES, WINDOWS
from . import rules
from .events import draw_events
from .guests import Station
from .promotion import invite_vips, promote
from .state import Area, FreeAction, Grant, Resort, Tally
from .turn import School, Train, Yield
from .windows import gain_windows, hotel_windows, windows_of


def _stock(resource: str) -> Tally:
    return lambda state, seat: int(state.hotels[seat].stock[resource])


def _windows(colour: str) -> Tally:
    return lambda state, seat: windows_of(state, seat, colour)


def _guests(state: Resort, seat: int) -> int:
    hotel = state.hotels[seat]
    return len(hotel.checked_out) + len(hotel.rooms) - hotel.rooms.count(None)


def guests_in(colour: str) -> Tally:
    def tally(state: Resort, seat: int) -> int:
        hotel, cards, found = state.hotels[seat], state.pack.cards, 0
        for stay in hotel.rooms:
            found += stay is not None and cards[stay.guest].colour == colour
        for guest in hotel.checked_out:
            found += cards[guest].colour == colour
        return found

    return tally


AREAS: Mapping[str, Area] = {
    "snow": Yield("snow"),
    "restaurant": Yield("bread"),
    "promotion": Yield("promotion"),
    "station": Station(),
    "school": School(),
}
FREE_ACTIONS: Mapping[str, FreeAction] = {"train": Train()}
GRANTS: Mapping[str, Grant] = {
    "promotion": promote,
    "event": draw_events,
    "vip": invite_vips,
    **dict.fromkeys(("window", *WINDOWS), gain_windows),
}
TALLIES: Mapping[str, Tally] = {
    **{resource: _stock(resource) for resource in RESOURCES},
    **{f"{colour}-window": _windows(colour) for colour in COLOURS},
    **{f"{colour}-guest": guests_in(colour) for colour in COLOURS},
    "event": lambda state, seat: len(state.hotels[seat].hand),
    "point": lambda state, seat: state.hotels[seat].points,
    "promotion": lambda state, seat: state.hotels[seat].promotion,
    "window": lambda state, seat: len(state.hotels[seat].windows),
    "hotel-window": hotel_windows,
    "guest": _guests,
    "vip": lambda state, seat: len(state.hotels[seat].vips),
    "pip": lambda state, seat: sum(state.hotels[seat].dice),
}
TIMING: Mapping[str, tuple[Rule, str]] = {
    "place": (rules.PLACE, "You place a die only at the start of your turn in Main."),
    "host": (rules.STATION, "To take a Guest, first place a die at the Station."),
    "serve": (rules.PAYMENT, "Guests are served in Payment, after every die is placed."),
    "window": (rules.WINDOW, "You have no Window ready to place."),
    "vip": (rules.VIP, "VIPs come as rewards, such as those on the Promotion track."),
    **dict.fromkeys(
        ("train", "play", "goal"),
        (rules.FREE_ACTIONS, "Free actions come on your turn, before you place your die."),
    ),
}
