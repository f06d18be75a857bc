"""Positions for lessons and tests, and the move notation.

Every field is optional. With none, Ada (Lead), Bram and Cora stand on a1 of a 5 by 3 map of Empty
Plains, in Preparation, with 5 AP, 12 Supplies, 4 Tools, no Luck, no hand and a deck of Hardtack,
under Fair weather that holds.

    {"map": ["P Fd Ps", "H Rn Px"], "hand": ["rope"], "ap": 4, "spirit": {"ada": 2}}

The map
    map       rows from the top; even rows sit half a hex to the right. A cell is a terrain (P, F,
              H, R), then a type unless it is Empty: n Normal, d Danger, o Obstacle, s Source,
              v Settlement, x Special Event (which is flagged). Columns are a, b, c...
    flags     more cells with a (false) flag;  home  where a rescue ends (seat 0's cell)
    fog       false: every squad knows the type of every cell
    events    {"b1": "chasm"} fixes a cell's event
    traps     [{"cell": "b1", "card": "pitfall", "owner": 1, "seen": false}]
    weather, stage, weather_holds (true), round (1); the mission is the `mission` option
The turn
    phase     "preparation", "end", "start" (the draw and the roll are still to come; `rolls=`
              scripts the dice), "lobby" or "city"
    seat      whose turn it is;  ap;  spent (true: AP has gone on Scouting, so no Camp)
Seat 0's squad, and each entry of `rivals`
    squad, lead, at, supplies, tools, luck, gold, found (true flags so far)
    spirit, frost, experience     by companion: {"ada": 2}
    hand, deck (top first), discard     a skill or an Injury may name its owner: "sprain:bram"
    scouted   cells whose type it knows;  visited  cells that it has activated
The lobby and the city
    In the lobby, `squad`, `deck`, `supplies`, `tools` and `luck` are what seat 0 has packed so
    far: nothing, unless given. In the city, `squad` is the roster, `gold` the purse, and
    `reputation`, `shop` and `recruits` may be given. The city needs no option; a mission or a
    lobby leads on to it with the `campaign` option.

Moves
    Lobby       default, take ada, leave ada, add rope, remove rope, bring supplies 20,
                mission rescue and city (in a campaign), start
    Turn        reroll, dispose rope, lead bram, scout b2, sort, move c1, stay, end,
                play hardtack (then target bram, or target c4, if it has a target)
    Camp        camp, then any of discard tea and heal sprain, then rest
    Event       choose rope; after a check, accept or reroll; in a Settlement, trade flour, done
    City        buy sled, hire elsa, train ada medic, swap ada shortcut (then learn break-trail),
                lobby, retire
"""

from collections.abc import Collection
from typing import Annotated, Literal, NoReturn

import msgspec
from msgspec.structs import replace

from snowtutor.engine import BadPosition, quoted, unknown

from .city import Homecoming, campaign_of, new_campaign, open_city
from .companions import Nightfall
from .fog import first_sight, show_type
from .hexes import COLUMNS, MOST_ROWS, TERRAINS, TYPES
from .levels import most_spirit, newcomer
from .lobby import SUGGESTED_SQUAD, Lobby, pack_as_given
from .pack import WeatherId
from .setup import SetOut
from .state import Career, Day, Expedition, Land, Member, Packing, Squad, Trap
from .turn import BASE_AP, Dawn, Dusk, NextTurn, Preparation

Count = Annotated[int, msgspec.Meta(ge=0, le=999)]
Names = Annotated[list[str], msgspec.Meta(max_length=150)]


class Party(msgspec.Struct, forbid_unknown_fields=True):
    squad: Names | None = None
    lead: str = ""
    at: str = "a1"
    supplies: Count | None = None
    tools: Count | None = None
    luck: Count = 0
    gold: Count = 0
    found: Count = 0
    spirit: dict[str, Count] = {}
    frost: dict[str, Count] = {}
    experience: dict[str, Count] = {}
    hand: Names = []
    deck: Names | None = None
    discard: Names = []
    scouted: Names = []
    visited: Names = []


class SetTrap(msgspec.Struct, forbid_unknown_fields=True):
    cell: str
    card: str
    owner: int = 1
    seen: bool = False


class Position(Party, forbid_unknown_fields=True):
    map: list[str] = msgspec.field(default_factory=lambda: ["P P P P P"] * 3)
    flags: Names = []
    home: str = ""
    fog: bool = True
    events: dict[str, str] = {}
    traps: list[SetTrap] = []
    weather: WeatherId = "fair"
    stage: Literal[1, 2] = 1
    weather_holds: bool = True
    round: Count = 1
    phase: Literal["preparation", "end", "start", "lobby", "city"] = "preparation"
    seat: int = 0
    ap: Annotated[int, msgspec.Meta(ge=0, le=20)] = 5
    spent: bool = False
    rivals: list[Party] = []
    reputation: Annotated[int, msgspec.Meta(ge=-999, le=999)] = 0
    shop: Names | None = None
    recruits: Names | None = None


def _impossible(field: str, why: object) -> NoReturn:
    raise BadPosition(f'Cannot use the position field "{field}". {why}', str(why))


def _known(field: str, kind: str, name: str, known: Collection[str]) -> str:
    if name not in known:
        _impossible(field, unknown(kind, name, known))
    return name


def _cell(state: Expedition, field: str, name: str) -> int:
    return state.grid.index[_known(field, "cell", name, state.grid.index)]


def arrange(state: Expedition, position: Position) -> None:
    players = len(state.loadouts)
    if len(position.rivals) >= players:
        _impossible("rivals", f"That is too many for a game of {players}.")
    if not 0 <= position.seat < players:
        _impossible("seat", f"Seats are 0 to {players - 1}.")
    if position.phase == "city" or state.options.campaign:
        _campaign(state, position)
    if position.phase == "city":
        _city(state, position)
        return
    if state.campaign:
        state.push(Homecoming())
    if position.phase == "lobby":
        squad, deck = tuple(position.squad or ()), tuple(position.deck or ())
        packing = Packing(squad, deck, position.supplies or 0, position.tools or 0, position.luck)
        state.loadouts[0] = pack_as_given(state, packing, finished=False)
        state.push(*(Lobby(seat) for seat in range(players)), SetOut())
    else:
        _mission(state, position)


def _careers(state: Expedition, party: Party) -> list[Career]:
    everyone = state.pack.companion
    names = list(everyone)[:SUGGESTED_SQUAD] if party.squad is None else party.squad
    for name in names:
        _known("squad", "companion", name, everyone)
    for field in ("spirit", "frost", "experience"):
        for name in getattr(party, field):
            _known(field, "companion in the squad called", name, names)
    return [newcomer(state.pack, name, party.experience.get(name, 0)) for name in names]


def _campaign(state: Expedition, position: Position) -> None:
    if len(state.loadouts) > 1:
        _impossible("phase", "The city is for one player.")
    campaign = state.campaign = new_campaign(state.pack)
    campaign.reputation = position.reputation
    if position.phase != "lobby":
        campaign.roster = tuple(_careers(state, position))
        campaign.gold = position.gold if position.phase == "city" else 0


def _city(state: Expedition, position: Position) -> None:
    open_city(state)
    campaign, pack = campaign_of(state), state.pack
    if position.shop is not None:
        wares = [card.id for card in pack.cards if card.is_action]
        campaign.shop = tuple({_known("shop", "card", name, wares): 0 for name in position.shop})
    if position.recruits is not None:
        free = [name for name in pack.companion if all(c.id != name for c in campaign.roster)]
        named = [_known("recruits", "recruit", name, free) for name in position.recruits]
        campaign.recruits = tuple(dict.fromkeys(named))


def _land(state: Expedition, position: Position) -> None:
    rows = [row.split() for row in position.map]
    widths = {len(row) for row in rows}
    if len(widths) != 1 or not 1 <= min(widths) <= len(COLUMNS) or len(rows) > MOST_ROWS:
        _impossible("map", f"It needs 1 to {MOST_ROWS} equal rows of 1 to {len(COLUMNS)} cells.")
    cells = [cell for row in rows for cell in row]
    for word in cells:
        if word[0] not in TERRAINS or (word[1:] or "e") not in TYPES:
            _impossible("map", f'Cannot read the cell {quoted(word)}. Write one like "P" or "Fd".')
    types = "".join(cell[1:] or "e" for cell in cells)
    state.land = Land(widths.pop(), "".join(cell[0] for cell in cells), types)
    flags = {_cell(state, "flags", name) for name in position.flags}
    flags |= {cell for cell, letter in enumerate(types) if letter == "x"}
    scripted = []
    for name, event in position.events.items():
        cell, scene = (
            _cell(state, "events", name),
            _known("events", "event", event, state.pack.event),
        )
        if (kind := state.pack.event[scene].type) != TYPES[types[cell]]:
            _impossible("events", f"The event {event} needs {name} to be of the type {kind}.")
        scripted.append((cell, scene))
    home = _cell(state, "home" if position.home else "at", position.home or position.at)
    state.land = replace(
        state.land, home=home, flags=tuple(sorted(flags)), scripted=tuple(scripted)
    )


def _pile(state: Expedition, field: str, names: list[str], careers: list[Career]) -> list[str]:
    pile = []
    for entry in names:
        name, _, owner = entry.partition(":")
        card = state.pack.card[_known(field, "card", name, state.pack.card_names)]
        if card.kind in ("skill", "injury"):
            owners = [c.id for c in careers if card.specialization in ("", *c.specializations)]
            if not owners or owner not in ("", *owners):
                _impossible(field, f"{quoted(entry)} cannot belong to anyone in this squad.")
            name += f":{owner or owners[0]}"
        pile.append(name)
    return pile


def _squad(state: Expedition, seat: int, party: Party) -> Squad:
    pack, careers = state.pack, _careers(state, party)
    if not careers:
        _impossible("squad", "A squad on a mission needs a companion.")
    members = [
        Member(c, party.spirit.get(c.id, most_spirit(pack, c)), party.frost.get(c.id, 1))
        for c in careers
    ]
    names, at = [career.id for career in careers], _cell(state, "at", party.at)
    top_first = [pack.collection[0]] * 10 if party.deck is None else party.deck
    hand, discard = (_pile(state, f, getattr(party, f), careers) for f in ("hand", "discard"))
    deck = _pile(state, "deck", top_first, careers)[::-1]
    return Squad(
        seat,
        members,
        lead=_known("lead", "companion in the squad called", party.lead or names[0], names),
        supplies=12 if party.supplies is None else party.supplies,
        tools=4 if party.tools is None else party.tools,
        luck=party.luck,
        known=first_sight(state.land.types),
        path=[at],
        hand=hand,
        deck=deck,
        discard=discard,
        owned=tuple(sorted(held for held in hand + deck + discard if pack.card[held].is_action)),
        stops=tuple(sorted({at, *(_cell(state, "visited", name) for name in party.visited)})),
        gold=party.gold,
        flags=party.found,
    )


def _mission(state: Expedition, position: Position) -> None:
    state.place, state.round = "mission", position.round
    state.weather, state.stage = position.weather, position.stage
    state.weather_holds = position.weather_holds
    _land(state, position)
    players = len(state.loadouts)
    parties = [position, *position.rivals, *[Party(at=position.at)] * players][:players]
    state.squads = [_squad(state, seat, party) for seat, party in enumerate(parties)]
    for squad, party in zip(state.squads, parties, strict=True):
        for cell in squad.stops if position.fog else range(len(state.land.types)):
            show_type(state, state.squads, cell)
        for name in party.scouted:
            show_type(state, [squad], _cell(state, "scouted", name))
    for trap in position.traps:
        card = _known("traps", "Trap", trap.card, [c.id for c in state.pack.cards if c.trap])
        if not 0 <= trap.owner < players:
            _impossible("traps", f"A game of {players} has no seat {trap.owner} to own a Trap.")
        seen = tuple(range(players)) if trap.seen else (trap.owner,)
        state.traps += (Trap(_cell(state, "traps", trap.cell), card, trap.owner, seen),)
    seat, ap = position.seat, position.ap
    if position.phase == "start":
        state.push(Dawn(seat))
        return
    moved, spent = position.phase == "end", position.spent
    die = max(1, min(6, ap + (spent or moved) - BASE_AP))
    state.day = Day(seat, die, ap, max(1, ap), "Scouting" if spent else "", moved=moved)
    state.push(Dusk(seat) if moved else Preparation(seat), Nightfall(seat), NextTurn(seat))
