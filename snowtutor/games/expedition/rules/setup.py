"""Setting out: a new map, and each squad with its deck."""

from functools import lru_cache

from snowtutor.engine import Chance, Pending

from . import hand, rules
from .fog import first_sight, show_type
from .hexes import LETTERS, TERRAINS, around, grid
from .levels import most_spirit, newcomer
from .pack import Mission, Pack
from .state import Career, Expedition, Land, Member, Squad
from .turn import Dawn

WIDTH, HEIGHT = 7, 11
SETTLEMENT_ROWS = ((2, 4), (6, 8))


@lru_cache(maxsize=16)
def _in_order(bag: str, size: int) -> str:
    return "".join(bag[place * len(bag) // size] for place in range(size))


def _in_shares(shares: dict[str, int], size: int, chance: Chance) -> list[str]:
    letters = list(_in_order("".join(letter * share for letter, share in shares.items()), size))
    chance.shuffle("land", letters)
    return letters


def make_land(pack: Pack, mission: Mission, seed: int) -> Land:
    """Every cell can be entered, and Sources are spread from end to end, so no map is a wall."""
    chance, board, size = Chance(seed), grid(WIDTH, HEIGHT), WIDTH * HEIGHT
    terrain = _in_shares({key: getattr(mission, t) for key, t in TERRAINS.items()}, size, chance)
    types = _in_shares({LETTERS[row.id]: row.share for row in pack.cells}, size, chance)
    home = size - 1 - WIDTH // 2
    terrain[home], types[home] = "P", "e"
    taken = [home]

    def site(first_row: int, last_row: int, apart: list[int]) -> int:
        cells = range((first_row - 1) * WIDTH, last_row * WIDTH)
        free = [cell for cell in cells if cell not in taken] or [
            cell for cell in range(size) if cell not in taken
        ]
        near = {cell for other in apart for cell in around(board, other, 2)}
        spread = [cell for cell in free if cell not in near]
        taken.append(chance.pick("land", spread or free))
        return taken[-1]

    flags: list[int] = []
    for _ in range(mission.flags):
        flags.append(site(mission.first_row, mission.last_row, flags))
    chance.shuffle("land", flags)
    for cell in flags[: mission.needed]:
        types[cell] = "x"
    for first, last in SETTLEMENT_ROWS:
        types[site(first, last, [])] = "v"
    for band in range(mission.sources):
        row = 2 + band * (HEIGHT - 3) // mission.sources
        types[site(row, row + 1, [])] = "s"
    return Land(WIDTH, "".join(terrain), "".join(types), home, tuple(sorted(flags)))


def roster(state: Expedition) -> dict[str, Career]:
    """Who can be taken on a mission."""
    if state.campaign:
        return {career.id: career for career in state.campaign.roster}
    return {name: newcomer(state.pack, name) for name in state.pack.companion}


def _muster(state: Expedition, seat: int, everyone: dict[str, Career]) -> Squad:
    loadout = state.loadouts[seat]
    careers = [everyone[name] for name in loadout.squad]
    skills = [f"{skill}:{career.id}" for career in careers for skill in career.skills]
    names = [state.pack.companion[name].name for name in loadout.squad]
    singles = sum(state.pack.card[card].single_use for card in loadout.deck)
    state.tell(rules.SQUAD, "squad", seat, "{who} set out with {names:list}.", names=names)
    text = "{who} packed {supplies:Supply}, {tools:Tool} and {luck} Luck."
    packed = {"supplies": loadout.supplies, "tools": loadout.tools, "luck": loadout.luck}
    state.tell(rules.RESOURCES, "packed", seat, text, **packed)
    state.cite(rules.DECK_SIZE, "deck", seat, n=len(loadout.deck))
    state.cite(rules.SINGLE_USE_LIMIT, "note", seat, n=singles)
    text = "{whose} companions added {n:skill card} to a deck of {cards}."
    state.tell(rules.SKILLS, "skills", seat, text, n=len(skills), cards=len(loadout.deck))
    state.cite(rules.SKILLS_EXTRA, "note", seat)
    return Squad(
        seat,
        [Member(career, most_spirit(state.pack, career)) for career in careers],
        lead=loadout.squad[0],
        supplies=loadout.supplies,
        tools=loadout.tools,
        luck=loadout.luck,
        known=first_sight(state.land.types),
        path=[state.land.home],
        hand=[],
        deck=[*loadout.deck, *skills],
        discard=[],
        owned=loadout.deck,
        stops=(state.land.home,),
    )


class SetOut(Pending, frozen=True):
    def run(self, state: Expedition) -> None:
        mission = state.pack.mission[state.mission]
        state.place, state.round, state.traps = "mission", 1, ()
        state.weather, state.stage = "fair", 1
        state.land = make_land(state.pack, mission, state.chance.below("land", 2**31))
        facts = {"name": mission.name, "story": mission.text}
        state.tell(rules.GOAL, "mission", None, "{name}. {story}", **facts)
        state.cite(rules.HIDDEN, "note", None)
        everyone = roster(state)
        state.squads = [_muster(state, seat, everyone) for seat in range(len(state.loadouts))]
        show_type(state, state.squads, state.land.home)
        for squad in state.squads:
            hand.shuffle(state, squad)
            hand.draw(state, squad, hand.HAND_LIMIT, rules.OPENING_HAND)
        state.push(Dawn(0))
