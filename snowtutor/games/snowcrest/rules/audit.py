"""Checking that a position is possible: every piece is there once, and every count in range."""

from collections import Counter
from collections.abc import Iterable

from snowtutor.engine import BadPosition, listing

from .buildings import TRACK_SLOTS
from .forest import full_forest
from .setup import DISPLAY_SLOTS, achievements_dealt, pool_size
from .state import COLOURS, NOWHERE, USED, Player, SnowcrestState
from .village import SPACES_IN
from .vocabulary import BUILDINGS, RESOURCES


def audit(state: SnowcrestState, basic: bool) -> None:
    _need(state.basic == basic, "it mixes the basic and the standard rules")
    pack, players = state.pack, len(state.players)
    _need(2 <= players <= len(COLOURS), "Snowcrest is for 2 to 4 players")
    commons = [*state.display, *state.commons]
    for seat, player in enumerate(state.players):
        laid = [*player.village, state.held if seat == state.active else ""]
        commons += [card for card in laid if card in pack.groups["common"]]
        own = [card for card in laid if card not in pack.groups["common"]]
        own += player.hand + player.deck + player.discards
        _once_each(f"{COLOURS[seat]}'s cards", own, pack.groups["starter"] + pack.groups["own"])
        _audit_player(state, player, COLOURS[seat])
    _once_each("the common villagers", commons, pack.groups["common"])
    _need(len(state.display) == DISPLAY_SLOTS, f"the display has {DISPLAY_SLOTS} slots")
    spirits = [*state.forest, *state.guardians, state.spirit]
    _once_each("the forest cards and Guardians", spirits, () if state.basic else pack.spirits)
    goals = state.achievements + [name for p in state.players for name in p.achievements]
    _once_each("the achievements", goals, pack.goals.keys() & goals)
    dealt = achievements_dealt(players, state.basic)
    _need(len(goals) <= dealt, f"this game has at most {dealt} achievements")
    least, most = 0 if state.spirit else 1, full_forest(players)
    _need(least <= state.juniper <= most, f"the forest holds 1 to {most} juniper")
    start = pool_size(players, state.basic)
    _need(0 <= state.pool <= start, f"the pool holds 0 to {start} scrolls")
    scrolls = state.pool + sum(player.scrolls for player in state.players)
    _need(scrolls == start + state.from_reserve, "the scrolls do not add up")
    for kind in BUILDINGS:
        counts = [state.supply[kind], state.boxed.get(kind, 0)]
        counts += [player.tally(kind, pack) for player in state.players]
        total = pack.buildings_of_each_kind
        _need(
            min(counts) >= 0 and sum(counts) == total,
            f"the supply and the buildings have {total} {kind.title()}s between them",
        )
    if state.acting != NOWHERE:
        player = state.players[state.active]
        face_up = 0 <= state.acting < 9 and not player.down >> state.acting & 1
        _need(face_up and bool(player.village[state.acting]), "the card in use must be face up")


def _audit_player(state: SnowcrestState, player: Player, name: str) -> None:
    pack = state.pack
    _need(len(player.village) == 9 and 0 <= player.down < 512, f"{name}'s village has 9 spaces")
    filled = all(player.village[space] for space in SPACES_IN[player.down])
    _need(filled, f"an empty space of {name}'s village cannot be face down")
    if state.basic:
        kept = all(starter in player.village for starter in pack.groups["starter"])
        _need(kept, f"{name}'s village keeps all four starters in the basic game")
    _need(player.tokens.keys() == set(RESOURCES), f"{name}'s tokens are of five kinds")
    counts = [*player.tokens.values(), player.scrolls, player.black_omens]
    _need(min(counts) >= 0, f"{name} cannot have less than nothing")
    _need(
        pack.omen_worst <= player.omen <= pack.omen_best,
        f"{name}'s omen marker must be from {pack.omen_worst} to {pack.omen_best}",
    )
    known = all(piece.removeprefix(USED) in BUILDINGS for piece in player.buildings)
    _need(
        known and len(player.buildings) <= TRACK_SLOTS,
        f"{name}'s buildings are at most {TRACK_SLOTS} Farms, Forges and Altars",
    )


def _once_each(what: str, found: Iterable[str], expected: Iterable[str]) -> None:
    have, want = Counter(card for card in found if card), Counter(iter(expected))
    if have != want:
        extra = have - want
        problem = f"one {listing(extra)} too many" if extra else f"no {listing(want - have)}"
        _need(False, f"{what} have {problem}")


def _need(holds: bool, rule: str) -> None:
    if not holds:
        raise BadPosition(f"This position is not possible: {rule}.", rule)
