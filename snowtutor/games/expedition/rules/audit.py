"""Whether a position is a possible one."""

from snowtutor.engine import BadPosition

from .companions import LEAST_FROST, MOST_FROST
from .hand import HAND_LIMIT
from .hexes import COLUMNS, MOST_ROWS, TERRAINS, TYPES, UNKNOWN
from .levels import most_spirit
from .lobby import SQUAD_MAX
from .pack import JUNK
from .state import Career, Expedition, Squad


def _require(holds: object, complaint: str) -> None:
    if not holds:
        raise BadPosition(f"The position is not possible: {complaint}.", complaint)


def _careers(state: Expedition, careers: list[Career]) -> None:
    pack = state.pack
    _require(len({career.id for career in careers}) == len(careers), "a companion appears twice")
    for career in careers:
        _require(career.id in pack.companion, "a companion is not in the pack")
        skills = {skill for name in career.specializations for skill in pack.skills[name]}
        _require(len(skills & set(career.skills)) == 2, "a companion needs two skill cards")


def audit(state: Expedition) -> None:
    pack = state.pack
    for loadout in state.loadouts:
        _require(set(loadout.deck) <= pack.card_names.keys(), "a packed card is unknown")
        _require(set(loadout.squad) <= pack.companion.keys(), "a chosen companion is unknown")
    if campaign := state.campaign:
        _careers(state, list(campaign.roster))
        _require(campaign.gold >= 0, "gold is below 0")
        cards = {*campaign.collection, *campaign.shop}
        _require(cards <= pack.card_names.keys(), "a card in the city is unknown")
        _require(
            campaign.roster or campaign.recruits or state.place != "city", "nobody can be hired"
        )
    if state.place != "mission":
        return
    land, size = state.land, len(state.land.terrain)
    shaped = 0 < land.width <= len(COLUMNS) and 0 < size <= land.width * MOST_ROWS
    _require(shaped and size == len(land.types) and not size % land.width, "the map is ragged")
    _require(set(land.terrain) <= set(TERRAINS), "the map has an unknown terrain")
    _require(set(land.types) <= set(TYPES), "the map has an unknown cell type")
    turns = pack.mission[state.mission].turns
    _require(1 <= state.round <= turns, f"the round must be from 1 to {turns}")
    _require(state.day.ap >= 0, "AP is below 0")
    _require(
        [s.seat for s in state.squads] == list(range(len(state.loadouts))), "a squad is missing"
    )
    for trap in state.traps:
        _require(0 <= trap.cell < size and pack.card[trap.card].trap, "a Trap is not a real one")
    for squad in state.squads:
        _squad(state, squad)


def _squad(state: Expedition, squad: Squad) -> None:
    pack, types = state.pack, state.land.types
    _careers(state, [*(member.career for member in squad.members), *squad.dead])
    _require(len(squad.members) <= SQUAD_MAX, f"a squad has at most {SQUAD_MAX} companions")
    for member in squad.members:
        name, most = state.name(member), most_spirit(pack, member.career)
        _require(1 <= member.spirit <= most, f"{name}'s spirit must be from 1 to {most}")
        _require(LEAST_FROST <= member.frost <= MOST_FROST, f"{name}'s frost must be from 1 to 10")
    _require(min(squad.supplies, squad.tools, squad.luck, squad.gold) >= 0, "a resource is below 0")
    _require(len(squad.hand) <= HAND_LIMIT, f"a hand holds at most {HAND_LIMIT} cards")
    _require(all(0 <= cell < len(types) for cell in squad.path), "a squad is off the map")
    seen = zip(squad.known, types, strict=True)
    _require(all(known in (UNKNOWN, true) for known, true in seen), "a cell is misremembered")
    _require(squad.known[squad.at] != UNKNOWN, "a squad's own cell is hidden from it")
    held = squad.hand + squad.deck + squad.discard
    actions = [card for card in (*held, *squad.spent, *squad.junked) if pack.card[card].is_action]
    _require(sorted(actions) == sorted(squad.owned), "an action card is lost or doubled")
    _require(held.count(JUNK) >= len(squad.junked), "a Junk card is lost")
    owners = {card.partition(":")[2] for card in held} - {""}
    _require(all(map(squad.member, owners)), "a card belongs to nobody in the squad")
