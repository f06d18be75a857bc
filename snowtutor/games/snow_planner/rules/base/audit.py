"""Whether a position of the base game is possible."""

from collections import Counter
from collections.abc import Collection, Iterable

from snowtutor.engine import BadPosition, quoted

from ..cards import EVENT_KINDS, SEASONS, TRIGGER
from ..effects import COLOURS, RESOURCES
from .guests import QUEUE
from .setup import STATION_KINDS
from .state import DICE, PHASES, ROOMS, Resort
from .turn import HIGHEST_FACE, board
from .windows import supply


def require(holds: object, problem: str, plainly: str = "") -> None:
    """`plainly` is for a problem that names a field, and that the editor can run into."""
    if not holds:
        raise BadPosition(f"This position is not possible: {problem}.", plainly or problem)


def all_of_kind(state: Resort, cards: Iterable[str], kinds: Collection[str], field: str) -> None:
    known = state.pack.cards
    require(all(c in known and known[c].kind in kinds for c in cards), f"{field} has a wrong card")


def accounted(state: Resort, kinds: Collection[str], cards: list[str]) -> None:
    cards += [card for card in state.boxed if state.pack.cards[card].kind in kinds]
    found, packed = Counter(cards), Counter(state.pack.deck(kinds, state.boxes))
    for card in (found - packed) + (packed - found):
        name = state.pack.cards[card].name if card in state.pack.cards else quoted(card)
        require(False, f"it has {found[card]} of {name}, and the pack has {packed[card]}")


def audit_base(state: Resort, other_events: Iterable[str]) -> None:
    seats = list(range(len(state.hotels)))
    require(sorted(state.order) == seats, "order must list every seat once")
    openings = sorted(hotel.opening - 1 for hotel in state.hotels)
    require(openings == seats, "each opening number from 1 up must be used once")
    require(1 <= state.round <= len(state.round_cards), "there is no such round")
    require(state.phase in ("setup", *PHASES, "over"), "there is no such phase")
    require(len(state.station) <= len(QUEUE), "the station has too many Guests")
    all_of_kind(state, state.round_cards, (*SEASONS, "quiet"), "the Round deck")
    all_of_kind(state, state.goals, ["goal"], "goals")
    require(all(seat in seats for seat in state.goal_owners.values()), "goals_played needs seats")
    standing = [s for hotel in state.hotels for s in hotel.placed if s and s != "school"]
    require(len(set(standing)) == len(standing), "two dice are placed on one space")
    for space in set(standing) - board(state).keys():
        require(
            False,
            f"a die is placed on {quoted(space)}, which is not a space",
            "a die stands on a space that such a table does not have",
        )
    guests = state.station + state.guest_deck + state.guest_discards
    events = [*state.event_deck, *state.event_discards, *other_events]
    for seat, hotel in enumerate(state.hotels):
        _audit_hotel(state, seat)
        guests += [g for g in hotel.guests() if state.pack.cards[g].kind != "opening"]
        events += [card for card in hotel.hand + hotel.lasting if card != TRIGGER.id]
    accounted(state, STATION_KINDS, guests)
    accounted(state, EVENT_KINDS, events)
    require(all(supply(state, c) >= 0 for c in COLOURS), "it has more windows than the supply")


def _audit_hotel(state: Resort, seat: int) -> None:
    hotel, field = state.hotels[seat], f"hotels[{seat}]"
    require(0 < len(hotel.dice) == len(hotel.placed) <= len(DICE), f"{field} has the wrong dice")
    require(all(1 <= face <= HIGHEST_FACE for face in hotel.dice), f"{field} has a wrong face")
    require(hotel.stock.keys() == set(RESOURCES), f"{field} has a wrong resource")
    require(min(hotel.points, hotel.promotion, *hotel.stock.values()) >= 0, f"{field} is in debt")
    require(len(hotel.rooms) == len(ROOMS), f"{field} has the wrong rooms")
    all_of_kind(state, hotel.guests(), (*STATION_KINDS, "opening"), f"{field}.guests")
    all_of_kind(state, filter(None, [hotel.talent]), ["talent"], f"{field}.talent")
    for stay in filter(None, hotel.rooms):
        guest = state.pack.cards[stay.guest]
        last = state.last_day(guest)
        problem = f"{guest.name} stays Days 1 to {last}"
        require(1 <= stay.day <= last, f"in {field}.guests, {problem}", problem)
    spaces = state.window_spaces(seat)
    for space, colour in hotel.windows.items():
        require(space in spaces, f"{field}.windows has no space {quoted(space)}")
        require(colour in COLOURS, f"{field}.windows cannot be {quoted(colour)}")
