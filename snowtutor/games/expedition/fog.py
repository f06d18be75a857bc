"""What each squad knows of the map, and how a bot guesses at the rest."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from .hexes import IN_PLAIN_SIGHT, LETTERS, TYPES, UNKNOWN, with_letter
from .state import Expedition, Squad, Trap

_FOGGED = {ord(letter): UNKNOWN for letter in TYPES if letter not in IN_PLAIN_SIGHT}


def first_sight(types: str) -> str:
    return types.translate(_FOGGED)


def show_type(state: Expedition, squads: Iterable[Squad], cell: int) -> None:
    for squad in squads:
        squad.known = with_letter(squad.known, cell, state.land.types[cell])


def survey(state: Expedition, squad: Squad, cell: int) -> None:
    """Look at a cell from afar: its type shows, and so does any Trap that is there now."""
    for viewer in state.squads if state.options.shared_scouting else [squad]:
        show_type(state, [viewer], cell)
        for place, trap in enumerate(state.traps):
            if trap.cell == cell and viewer.seat not in trap.seen_by:
                seen = replace(trap, seen_by=(*trap.seen_by, viewer.seat))
                state.traps = (*state.traps[:place], seen, *state.traps[place + 1 :])


def seen_traps(state: Expedition, seat: int) -> list[Trap]:
    return [trap for trap in state.traps if seat in trap.seen_by]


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
