"""What each squad knows of the map, and how a bot guesses at the rest."""

from collections.abc import Collection, Iterable
from random import Random

from msgspec.structs import replace

from snowtutor.engine import Chance

from .hexes import IN_PLAIN_SIGHT, LETTERS, TYPES, UNKNOWN, with_letter
from .state import Expedition, Squad, Trap

_FOGGED = {ord(letter): UNKNOWN for letter in TYPES if letter not in IN_PLAIN_SIGHT}


def first_sight(types: str) -> str:
    return types.translate(_FOGGED)


def show_type(state: Expedition, squads: Iterable[Squad], cell: int) -> None:
    letter = state.land.types[cell]
    for squad in squads:
        if squad.known[cell] != letter:
            squad.known = with_letter(squad.known, cell, letter)


def survey(state: Expedition, squad: Squad, cells: Collection[int]) -> None:
    """Look at cells from afar: their types show, and so does any Trap that is there now."""
    viewers = state.squads if state.options.shared_scouting else [squad]
    for cell in cells:
        show_type(state, viewers, cell)
    for place, trap in enumerate(state.traps):
        if trap.cell in cells:
            new = [viewer.seat for viewer in viewers if viewer.seat not in trap.seen_by]
            seen = replace(trap, seen_by=(*trap.seen_by, *new))
            state.traps = (*state.traps[:place], seen, *state.traps[place + 1 :])


def seen_traps(state: Expedition, seat: int) -> list[Trap]:
    return [trap for trap in state.traps if seat in trap.seen_by]


def as_all_know(state: Expedition) -> Expedition:
    """A copy in which each squad has forgotten whatever another has not seen."""
    state = state.copy()
    cells = zip(*(squad.known for squad in state.squads), strict=True)
    known = "".join(UNKNOWN if UNKNOWN in letters else letters[0] for letters in cells)
    for squad in state.squads:
        squad.known = known
    seats = {squad.seat for squad in state.squads}
    state.traps = tuple(trap for trap in state.traps if seats <= set(trap.seen_by))
    return state


def as_known(state: Expedition, seat: int) -> Expedition:
    """A copy in which nothing that the seat cannot see has any effect."""
    state = state.copy()
    squad = state.squads[seat]
    state.land = replace(state.land, types=squad.known.replace(UNKNOWN, "e"), scripted=())
    state.traps, state.chance = tuple(seen_traps(state, seat)), Chance(0)
    squad.deck.sort()
    return state


def redeal(state: Expedition, seat: int, random: Random) -> None:
    if state.place != "mission":
        return
    land, known = state.land, state.squads[seat].known
    hidden = [cell for cell, letter in enumerate(known) if letter == UNKNOWN]
    letters = [LETTERS[row.id] for row in state.pack.cells]
    guesses = random.choices(letters, [row.share for row in state.pack.cells], k=len(hidden))
    types = list(known)
    for cell, letter in zip(hidden, guesses, strict=True):
        types[cell] = letter
    # The mission says how many flags are true, so the number still hidden is no secret.
    flags = [cell for cell in land.flags if known[cell] == UNKNOWN]
    for cell in random.sample(flags, sum(land.types[cell] == "x" for cell in flags)):
        types[cell] = "x"
    state.land = replace(land, types="".join(types), scripted=())
    state.traps = tuple(
        trap
        if seat in trap.seen_by
        else Trap(random.randrange(len(known)), trap.card, trap.owner, (trap.owner,))
        for trap in state.traps
    )
    for squad in state.squads:
        pairs = zip(squad.known, types, strict=True)
        squad.known = "".join(old if old == UNKNOWN else new for old, new in pairs)
        held = 0 if squad.seat == seat else len(squad.hand)
        unseen = sorted(squad.deck + squad.hand[:held])
        random.shuffle(unseen)
        squad.hand[:held], squad.deck = unseen[:held], unseen[held:]
