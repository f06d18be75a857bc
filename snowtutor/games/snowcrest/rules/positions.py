"""Positions as data, for lessons, puzzles and tests.

Moves
    activate a1         spaces are a1 to c3: the letter is the column, the digit the row from above
    add potter          from hand or display, then `place b1`; in setup it goes to the centre
    side left|right     a card's action (a lone action is `left`); `skip` declines a priced one.
                        A card with one free action needs neither.
    pay barley          one token; also `pay gold`, `pay b2` (flip), `pay potter` (discard from
                        hand) and `pay farm`. A flipped building is `used-farm`.
    build forge         when the action offers a choice
    bid 3, pass         Meditation
    offer, omen         meet one part of a curse (then `pay` or `discard`), or take the Omen
    ward b2             flip an anti-curse card
    discard potter      to a curse or from a full track; also `discard b2`, `discard used-farm`
    rest, wake          `wake` is for a player with no other move

A position describes seat 0 at its top level, and the other seats in `rivals`:

    {"village": "*herder potter pilgrim / . *novice . / peasant . monk",
     "hand": "blacksmith farmer", "tokens": "2 barley, 1 gold", "buildings": "farm used-forge",
     "rivals": [{"tokens": "4 bells"}], "juniper": 1, "forest": "snow-fox"}

Lists of cards or buildings are words with spaces between them; a deck's top card is first.

Each seat (default)
    village       three rows; "." is empty and "*" marks a face-down card (starters in the
                  corners: herder, pilgrim / peasant, monk)
    hand          (none)
    deck          its top cards; the seat's unnamed cards follow in pack order
    discards      (unnamed starters); with `empty_deck: true`, all unnamed cards too
    tokens        (none)
    buildings     ("farm")
    scrolls, omen, black_omens   (0); `omen` is the points at the marker
    deeds         "1 veneration, 1 meditation, 1 emptied forest", for achievements (none)

The table (default)
    display       its first cards; unnamed common villagers fill it in pack order
    commons, forest, guardians   the top cards of those decks
    achievements  those on display (none)
    juniper       in the forest (full)
    pool          (the starting pool less the scrolls held)
    supply        the buildings left, such as {"forge": 0} (all that nobody has)
    round         (1)
    to_act        the seat whose turn starts (0)
    setup         true to start at `to_act`'s centre card. Unnamed hands, barley and achievements
                  are then as setup deals them, and the opening events tell the rules of setup.
"""

from collections.abc import Collection, Iterable
from typing import Annotated

import msgspec

from snowtutor.engine import BadPosition, Chance, Error, quoted, unknown

from . import setup
from .pack import Count, Pack
from .scrolls import who_meets
from .state import USED, Options, Player, SnowcrestState
from .turn import MOST_ROUNDS, Turn
from .village import CENTRE, mask_of
from .vocabulary import BUILDINGS, DEEDS, RESOURCES, read_amounts

_BUILDING_PIECES = (*BUILDINGS, *(USED + kind for kind in BUILDINGS))


class Seat(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    village: str | None = None
    hand: str | None = None
    deck: str = ""
    discards: str = ""
    empty_deck: bool = False
    tokens: str | None = None
    buildings: str = "farm"
    scrolls: Count = 0
    omen: int = 0
    black_omens: Count = 0
    deeds: str = ""


class Position(Seat, frozen=True):
    rivals: tuple[Seat, ...] = ()
    display: str = ""
    commons: str = ""
    forest: str = ""
    guardians: str = ""
    achievements: str | None = None
    juniper: Annotated[int, msgspec.Meta(ge=1)] | None = None
    pool: Count | None = None
    supply: dict[str, Count] = {}
    round: Annotated[int, msgspec.Meta(ge=1, le=MOST_ROUNDS)] = 1
    to_act: Count = 0
    setup: bool = False


def arrange(
    players: int, basic: bool, options: Options, pack: Pack, chance: Chance, position: Position
) -> SnowcrestState:
    if len(position.rivals) >= players:
        raise _fault("rivals", f"a game for {players} has room for {players - 1}")
    if position.to_act >= players:
        raise _fault("to_act", f"the seats are 0 to {players - 1}")
    state = setup.bare_table(players, basic, options, pack, chance)
    seats = [position, *position.rivals, *[Seat()] * players]
    for seat, player in enumerate(state.players):
        _seat_player(player, seats[seat], pack)
        if position.setup and seat >= position.to_act:
            _prepare_for_setup(player, seats[seat], seat)
    _lay_cards(state, position)
    _lay_counts(state, position)
    for name in state.achievements:
        if who_meets(state, pack.goals[name]):
            raise _fault(
                "achievements",
                f"{state.pack.goals[name].name} is already met, so it would have been claimed",
            )
    if position.setup:
        setup.tell_setup(state)
        state.push(*map(setup.LayCentre, range(position.to_act, players)), setup.StartPlay())
    else:
        state.turn = (position.round - 1) * players + position.to_act
        state.push(Turn(position.to_act))
    return state


def _seat_player(player: Player, seat: Seat, pack: Pack) -> None:
    if seat.village is not None:
        cells = seat.village.lower().replace("/", " ").split()
        if len(cells) != 9:
            raise _fault("village", f'it needs 9 spaces ("." for an empty one), not {len(cells)}')
        names = [cell.removeprefix("*") for cell in cells]
        _words("village", " ".join(name for name in names if name != "."), pack.cards)
        player.village = ["" if name == "." else name for name in names]
        player.down = mask_of(space for space, cell in enumerate(cells) if cell.startswith("*"))
    own = pack.groups["starter"] + pack.groups["own"]
    player.hand = sorted(_words("hand", seat.hand or "", own))
    player.deck = _words("deck", seat.deck, own)
    player.discards = _words("discards", seat.discards, own)
    named = player.village + player.hand + player.deck + player.discards
    player.discards += _others(pack.groups["starter"], named)
    (player.discards if seat.empty_deck else player.deck).extend(_others(pack.groups["own"], named))
    player.tokens |= _counts("tokens", seat.tokens or "", RESOURCES)
    player.deeds = _counts("deeds", seat.deeds, DEEDS)
    player.buildings = _words("buildings", seat.buildings, _BUILDING_PIECES)
    player.scrolls, player.omen, player.black_omens = seat.scrolls, seat.omen, seat.black_omens


def _prepare_for_setup(player: Player, described: Seat, seat: int) -> None:
    if described.hand is None:
        drawn = setup.STARTING_HAND
        player.hand, player.deck = sorted(player.deck[:drawn]), player.deck[drawn:]
    if described.tokens is None:
        player.tokens["barley"] = setup.starting_barley(seat)
    if player.village[CENTRE] or player.down or not player.hand:
        raise _fault("setup", "each player needs a hand, an empty centre and no face-down card")


def _lay_cards(state: SnowcrestState, position: Position) -> None:
    pack = state.pack
    display = _words("display", position.display, state.commons)
    if len(display) > setup.DISPLAY_SLOTS:
        raise _fault("display", f"it has room for {setup.DISPLAY_SLOTS} cards")
    top = _words("commons", position.commons, state.commons)
    housed = [card for player in state.players for card in player.village]
    unnamed = _others(state.commons, display + top + housed)
    gaps = setup.DISPLAY_SLOTS - len(display)
    state.display = (display + unnamed + [""] * gaps)[: setup.DISPLAY_SLOTS]
    state.commons = top + unnamed[gaps:]
    for field in ("forest", "guardians", "achievements"):
        if state.basic and getattr(position, field):
            raise _fault(field, "the basic game does not use these cards")
    for field in ("forest", "guardians"):
        deck = getattr(state, field)
        top = _words(field, getattr(position, field), deck)
        deck[:] = top + _others(deck, top)
    state.achievements = _words("achievements", position.achievements or "", pack.goals)
    if position.setup and position.achievements is None:
        dealt = setup.achievements_dealt(len(state.players), state.basic)
        state.achievements = list(pack.goals)[:dealt]


def _lay_counts(state: SnowcrestState, position: Position) -> None:
    state.juniper = position.juniper or state.juniper
    start, held = state.pool, sum(player.scrolls for player in state.players)
    state.pool = max(0, start - held) if position.pool is None else position.pool
    state.from_reserve = held + state.pool - start
    _words("supply", " ".join(position.supply), BUILDINGS)
    for kind in BUILDINGS:
        built = sum(player.tally(kind, state.pack) for player in state.players)
        left = state.pack.buildings_of_each_kind - built
        state.supply[kind] = position.supply.get(kind, left)
        state.boxed[kind] = left - state.supply[kind]


def _words(field: str, text: str, known: Collection[str]) -> list[str]:
    words = text.lower().replace(",", " ").split()
    for word in words:
        if word not in known:
            raise Error(f"In the position's {field}: {unknown('such piece as', word, known)}")
    return words


def _counts(field: str, text: str, things: Collection[str]) -> dict[str, int]:
    try:
        amounts = read_amounts(text, things)
    except ValueError as fault:
        raise _fault(field, str(fault)) from None
    counts = {amount.what: amount.n for amount in amounts}
    if len(counts) < len(amounts):
        raise _fault(field, f"{quoted(text)} counts one thing twice")
    return counts


def _others(cards: Iterable[str], named: Collection[str]) -> list[str]:
    return [card for card in cards if card not in named]


def _fault(field: str, problem: str) -> Error:
    return BadPosition(f"In the position's {field}: {problem}.", problem)
