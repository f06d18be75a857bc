"""What the position editor can change in a mission."""

from functools import partial
from typing import Any

from snowtutor.engine.forms import Field, Number, Options, Part, Pick, Row, into
from snowtutor.tutor.parts import Editing

from ..rules.companions import LEAST_FROST, MOST_FROST
from ..rules.hand import HAND_LIMIT
from ..rules.hexes import COLUMNS, MOST_ROWS, TERRAINS, TYPES
from ..rules.levels import most_spirit
from ..rules.lobby import SQUAD_MAX
from ..rules.pack import DECK_MAX
from ..rules.ruleset import ExpeditionRules
from ..rules.state import Expedition, Member

Data = dict[str, Any]


_PHASES = {"preparation": "Before the move", "end": "After the move"}


def _fit(position: Data, ruleset: str, players: int) -> None:
    position["rivals"] = position.get("rivals", [])[: players - 1]
    position["seat"] = position.get("seat", 0) % players
    position["traps"] = [t for t in position.get("traps", []) if t.get("owner", 1) < players]


def _parts(state: Expedition, position: Data, seat: int) -> list[Part]:
    form = _Form(state, position, seat)
    return [
        form.turn(),
        form.land(),
        form.weather(),
        form.stores(),
        form.hand(),
        form.companions(),
        *map(form.companion, form.squad.members),
        *map(form.cell, range(len(state.land.types))),
    ]


class _Form:
    def __init__(self, state: Expedition, position: Data, seat: int) -> None:
        rivals = position.setdefault("rivals", [])
        rivals += [{"at": position.get("at", "a1")} for _ in state.squads[len(rivals) + 1 :]]
        self.state, self.pack, self.position = state, state.pack, position
        self.parties: list[Data] = [position, *rivals]
        self.squad, self.mine = state.squads[seat], self.parties[seat]
        self.seats = dict(enumerate(ExpeditionRules.seat_names[: len(state.squads)]))
        self.whose = self.seats[seat]
        land = state.land
        self.cells = [a + b.replace("e", "") for a, b in zip(land.terrain, land.types, strict=True)]

    def turn(self) -> Part:
        state, position = self.state, self.position
        turns = self.pack.mission[state.mission].turns
        fields: list[Field] = [
            Number("Turn", state.round, into(position, "round"), 1, turns),
            Number("AP left", position.get("ap", 5), into(position, "ap"), most=12),
            Pick("When", position.get("phase", "preparation"), into(position, "phase"), _PHASES),
        ]
        if len(self.seats) > 1:
            seat = position.get("seat", 0)
            fields.append(Pick("Whose turn", seat, into(position, "seat"), self.seats))
        return Part("turn", "The turn", fields, ["die", "goal"])

    def land(self) -> Part:
        width, height, position = self.state.grid.width, self.state.grid.height, self.position
        fields: list[Field] = [
            Number("Columns", width, lambda n: self._resize(n, height), 1, len(COLUMNS)),
            Number("Rows", height, lambda n: self._resize(width, n), 1, MOST_ROWS),
            Pick(
                "Cell types hidden from players", position.get("fog", True), into(position, "fog")
            ),
        ]
        return Part("map", "The map", fields, ["legend"])

    def weather(self) -> Part:
        state, position = self.state, self.position
        kinds = {kind: row.name for (kind, stage), row in self.pack.weather.items() if stage == 1}
        fields: list[Field] = [
            Pick("Weather", state.weather, into(position, "weather"), kinds),
            Number("Stage", state.stage, into(position, "stage"), 1, 2),
            Pick("Stays the same", state.weather_holds, into(position, "weather_holds")),
        ]
        return Part("weather", "The weather", fields)

    def stores(self) -> Part:
        fields = [
            Number(what.title(), getattr(self.squad, what), into(self.mine, what), most=most)
            for what, most in {"supplies": 60, "tools": 20, "luck": 9, "gold": 99}.items()
        ]
        most = self.pack.mission[self.state.mission].needed - 1
        if most:
            put = into(self.mine, "found")
            fields.append(Number("True flags found", self.squad.flags, put, most=most))
        return Part("resources", f"{self.whose}'s resources", fields)

    def hand(self) -> Part:
        squad = self.squad
        callings = {"", *(name for one in squad.members for name in one.career.specializations)}
        usable = (card for card in self.pack.cards if card.specialization in callings)
        cards = dict(sorted((card.id, card.name) for card in usable))
        piles = [
            ("Hand", "hand", squad.hand, HAND_LIMIT),
            ("Deck, from the top", "deck", squad.deck[::-1], DECK_MAX),
            ("Discards", "discard", squad.discard, DECK_MAX),
        ]
        fields = [
            Row(label, pile, into(self.mine, field), cards, most, names=names)
            for label, field, pile, most in piles
            for names in [{held: self.pack.card[held].name for held in pile}]
        ]
        return Part("hand", f"{self.whose}'s cards", fields)

    def companions(self) -> Part:
        mine, everyone = self.mine, {one.id: one.name for one in self.pack.companions}
        present = {one.career.id: everyone[one.career.id] for one in self.squad.members}

        def put(names: list[str]) -> None:
            mine["squad"] = names
            mine["lead"] = self.squad.lead if self.squad.lead in names else ""
            for field in ("spirit", "frost", "experience"):
                mine[field] = {name: n for name, n in mine.get(field, {}).items() if name in names}
            for field in ("hand", "deck", "discard"):  # their skills and Injuries go with them
                if mine.get(field):
                    mine[field] = [c for c in mine[field] if self._owner(field, c) in ("", *names)]

        fields: list[Field] = [
            Row("Companions", list(present), put, everyone, SQUAD_MAX, repeats=False),
            Pick("Lead", self.squad.lead, into(mine, "lead"), present),
        ]
        return Part("squad", f"{self.whose}'s squad", fields)

    def companion(self, member: Member) -> Part:
        name, most = member.career.id, most_spirit(self.pack, member.career)

        def put(field: str, n: int) -> None:
            self.mine.setdefault(field, {})[name] = n

        fields: list[Field] = [
            Number("Spirit", member.spirit, partial(put, "spirit"), 1, most),
            Number("Frost", member.frost, partial(put, "frost"), LEAST_FROST, MOST_FROST),
            *self.companions().fields[::-1],
        ]
        return Part(f"companion {name}", f"{self.whose}'s {self.state.name(member)}", fields)

    def cell(self, cell: int) -> Part:
        position, pack, name = self.position, self.pack, self.state.grid.names[cell]
        terrain, letter = self.state.land.terrain[cell], self.state.land.types[cell]
        terrains = {key: pack.terrain[word].name for key, word in TERRAINS.items()}
        types = {key: pack.cell[word].name for key, word in TYPES.items()}
        events = {e.id: e.name for e in pack.event.values() if e.type == TYPES[letter]}

        def script(event: str) -> None:
            scripted = position.get("events", {}) | {name: event}
            position["events"] = {at: one for at, one in scripted.items() if one}

        def paint(ground: str, kind: str) -> None:
            if kind != letter:
                script("")
            self.cells[cell] = ground + kind.replace("e", "")
            self._resize(self.state.grid.width, self.state.grid.height)

        here = {True: f"Put {self.whose}'s squad here"}
        fields: list[Field] = [
            Pick("Terrain", terrain, lambda ground: paint(ground, letter), terrains),
            Pick("Type", letter, partial(paint, terrain), types),
            Pick("Squad", self.squad.at == cell, lambda _: self.mine.update(at=name), here),
        ]
        if events:
            event = position.get("events", {}).get(name, "")
            fields.append(Pick("Event", event, script, {"": "Any", **events}))
        if letter != "x":
            fields.append(_listed("False flag", position, "flags", name))
        fields.append(_listed(f"Scouted by {self.whose}", self.mine, "scouted", name))
        fields.append(_listed(f"Visited by {self.whose}", self.mine, "visited", name))
        if pack.mission[self.state.mission].home:
            start, put = self.state.land.home == cell, lambda _: position.update(home=name)
            fields.append(Pick("Start", start, put, {True: "The mission began here"}))
        return Part(f"cell {name}", f"Cell {name}", fields + self._trap(name))

    def _trap(self, name: str) -> list[Field]:
        traps, seat = self.position.get("traps", []), self.squad.seat
        own = [trap for trap in traps if (trap["cell"], trap.get("owner", 1)) == (name, seat)]
        cards: Options = {"": "None"} | {c.id: c.name for c in self.pack.cards if c.trap}

        def put(card: str) -> None:
            laid = [{"cell": name, "card": card, "owner": seat}] if card else []
            self.position["traps"] = [trap for trap in traps if trap not in own] + laid

        pick = Pick(f"{self.whose}'s Trap", own[0]["card"] if own else "", put, cards)
        return [pick] if len(self.seats) > 1 else []

    def _owner(self, pile: str, card: str) -> str:
        held = (one for one in getattr(self.squad, pile) if card in (one, one.partition(":")[0]))
        return next(held, card).partition(":")[2]

    def _resize(self, width: int, height: int) -> None:
        """New cells are Plains. What lay on a lost cell goes too, and a squad there goes to a1."""
        old, position = dict(zip(self.state.grid.names, self.cells, strict=True)), self.position
        rows = [[f"{column}{y + 1}" for column in COLUMNS[:width]] for y in range(height)]
        position["map"] = [" ".join(old.get(name, "P") for name in row) for row in rows]
        kept = {name for row in rows for name in row}
        position["events"] = {at: e for at, e in position.get("events", {}).items() if at in kept}
        position["traps"] = [trap for trap in position.get("traps", []) if trap["cell"] in kept]
        for party in self.parties:
            for field in {"flags", "scouted", "visited"} & party.keys():
                party[field] = [name for name in party[field] if name in kept]
            for field in {"at", "home"} & party.keys():
                party[field] = party[field] if party[field] in kept else "a1"


def _listed(label: str, holder: Data, field: str, name: str) -> Pick:
    names = holder.get(field, [])

    def put(wanted: bool) -> None:
        holder[field] = [other for other in names if other != name] + [name] * wanted

    return Pick(label, name in names, put)


EDITING = Editing(
    start={"map": ["P F P H P", "P P F P Px", "R P P F H"], "at": "a2"},
    parts=_parts,
    fit=_fit,
    allowed={"phase": ["preparation", "end"]},
    unhidden={"fog": False},
    fixed_options=("lobby",),
)
