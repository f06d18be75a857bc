"""What the position editor can change on a table of New Season or New Challenge."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from snowtutor.engine.forms import Field, Number, Options, Part, Pick, Put, Row, into
from snowtutor.tutor.parts import Editing

from ..rules.base.setup import DECK_EVENT_KINDS, STATION_KINDS
from ..rules.base.state import DICE, HOTELS, ROOMS
from ..rules.base.turn import HIGHEST_FACE, board
from ..rules.cards import AREAS, SEASONS, TRIGGER
from ..rules.challenge import pyramid
from ..rules.challenge.state import ChallengeState
from ..rules.effects import COLOURS
from ..rules.season.pieces import BLOCKED, SLOTS, TRACKS
from ..rules.season.setup import GOALS_REVEALED, MOST_MILESTONES
from ..rules.season.state import SeasonState
from ..rules.season.tracks import last_step

Data = dict[str, Any]


_COLOURS: Options = {colour: colour.title() for colour in COLOURS}
_WINDOWS: Options = {"": "None", **_COLOURS}
_STOCK = {"snow": "Snow", "bread": "Bread", "tickets": "Tickets", "points": "Points"}


def _fit(position: Data, ruleset: str, players: int) -> None:
    position["hotels"] = position.get("hotels", [])[:players]
    position["to_act"] = (position.get("to_act") or 0) % players
    position.pop("snowman", None)
    if "card_tokens" in position:
        position["card_tokens"] = min(position["card_tokens"], players - 1)
    played = position.get("goals_played", {})
    position["goals_played"] = {goal: seat for goal, seat in played.items() if seat < players}
    for cubes in map(position.get, ("shared", "milestones")):
        for seats in cubes.values() if isinstance(cubes, dict) else ():
            seats[:] = [seat for seat in seats if seat < players]


def _parts(state: SeasonState, position: Data, seat: int) -> list[Part]:
    together = isinstance(state, ChallengeState)
    form = (_ChallengeForm if together else _Form)(state, position, seat)
    return [
        form.turn(),
        form.dice(),
        form.rooms(),
        form.windows(),
        form.hand(),
        form.tracks(),
        form.projects(),
        form.station(),
        form.goals(),
        form.works(),
        *form.shared_parts(),
    ]


class _Form:
    def __init__(self, state: Any, position: Data, seat: int) -> None:
        self.described: list[Data] = position.setdefault("hotels", [])
        self.described += [{} for _ in state.hotels[len(self.described) :]]
        self.state, self.position, self.seat = state, position, seat
        self.hotel, self.mine, self.whose = state.hotels[seat], self.described[seat], HOTELS[seat]
        self.seats = dict(enumerate(HOTELS[: len(state.hotels)]))

    def turn(self) -> Part:
        state, position = self.state, self.position
        cards = {"": "Quiet Week", **self._cards(SEASONS)}
        fields: list[Field] = [
            Pick("Whose turn", position.get("to_act") or 0, into(position, "to_act"), self.seats),
            Number("Round", state.round, into(position, "round"), 1, len(state.seasons)),
            Pick("Round card", position.get("round_card", ""), into(position, "round_card"), cards),
        ]
        if state.options.snowman:
            fields.append(Pick("The Snowman", state.snowman, into(position, "snowman"), self.seats))
        return Part("turn", "The turn", fields, ["round"])

    def dice(self) -> Part:
        dice, mine = self.hotel.dice, self.mine
        placed = {die: at for die, at in zip(DICE, self.hotel.placed, strict=False) if at}
        spaces = {"": "At home"}
        for space in board(self.state).values():
            area, number = AREAS[space.area].removeprefix("the "), space.id.partition("-")[2]
            spaces[space.id] = f"{area} {number.upper()}".strip()

        def put_count(n: int) -> None:
            mine["dice"] = [*dice, 1][:n]
            mine["placed"] = {die: at for die, at in placed.items() if die in DICE[:n]}

        fields: list[Field] = [
            Number(label, mine.get(what, 0), into(mine, what), most=99 if what == "points" else 20)
            for what, label in _STOCK.items()
        ]
        fields.append(Number("Dice", len(dice), put_count, 1, len(DICE)))
        for n, (die, face) in enumerate(zip(DICE, dice, strict=False)):
            turn, send = _in_list(mine, "dice", dice, n), _in_dict(mine, "placed", placed, die)
            fields.append(Number(f"Die {n + 1}", face, turn, 1, HIGHEST_FACE))
            fields.append(Pick(f"Place of die {n + 1}", placed.get(die, ""), send, spaces))
        return Part("dice", f"{self.whose}'s dice and stock", fields + self._sled(), ["areas"])

    def rooms(self) -> Part:
        cards, mine = self._cards(STATION_KINDS), self.mine
        stays = [stay for stay in self.hotel.rooms if stay]
        written = [f"{stay.guest}:{stay.day}" for stay in stays]

        def put_day(room: int, day: int) -> None:
            _in_list(mine, "guests", written, room)(f"{stays[room].guest}:{day}")

        staying = {text: cards[stay.guest] for text, stay in zip(written, stays, strict=True)}
        guests = Row("Guests", written, into(mine, "guests"), cards, len(ROOMS), names=staying)
        fields: list[Field] = [guests]
        for n, stay in enumerate(stays):
            last = self.state.last_day(self.state.pack.cards[stay.guest])
            label = f"Day of Guest {n + 1}: {cards[stay.guest]}"
            fields.append(Number(label, stay.day, partial(put_day, n), 1, last))
        fields.append(Row("Checked out", self.hotel.checked_out, into(mine, "checked_out"), cards))
        fields.append(Row("VIPs", self.hotel.vips, into(mine, "vips"), _COLOURS))
        return Part("rooms", f"{self.whose}'s Guests", fields)

    def windows(self) -> Part:
        mine, windows, cards = self.mine, self.hotel.windows, self._cards(["project"])
        own = {at: card for at, card in self.state.projects[self.seat].items() if at[0] == "p"}
        written = [_glazed(card, windows.get(at, "")) for at, card in own.items()]
        built = {text: cards[card] for text, card in zip(written, own.values(), strict=True)}

        def glaze(n: int, card: str, colour: str) -> None:
            _in_list(mine, "projects", written, n)(_glazed(card, colour))

        fields: list[Field] = [Row("Projects", written, into(mine, "projects"), cards, names=built)]
        for n, (at, card) in enumerate(own.items()):
            label = f"Window on Project {n + 1}: {cards[card]}"
            fields.append(Pick(label, windows.get(at, ""), partial(glaze, n, card), _WINDOWS))
        grid = {at: windows.get(at, "") for at in self.state.pack.grid_rewards}
        for at, colour in grid.items():
            put = _in_dict(mine, "windows", grid, at)
            fields.append(Pick(f"Window in Hotel space {at[1:]}", colour, put, _WINDOWS))
        return Part("windows", f"{self.whose}'s Projects and Windows", fields)

    def hand(self) -> Part:
        mine, hotel, tiles = self.mine, self.hotel, self.state.tiles[self.seat]
        talents = {"": "None", **self._cards(["talent"])}
        fields: list[Field] = [
            *self._events(),
            Pick("Talent", hotel.talent, into(mine, "talent"), talents),
            Row("Bonus tiles", tiles, into(mine, "tiles"), self._cards(["tile"]), repeats=False),
            self._top("Event", "event_top", self._cards((*DECK_EVENT_KINDS, "shared"))),
        ]
        return Part("hand", f"{self.whose}'s cards", fields)

    def tracks(self) -> Part:
        state, mine, tracks = self.state, self.mine, self.state.tracks[self.seat]
        fields: list[Field] = [
            Number(f"{one.title()} track", tracks[one], put, 0, last_step(state, one))
            for one in TRACKS
            for put in [_in_dict(mine, "tracks", tracks, one)]
        ]
        fields.append(Number("Promotion", self.hotel.promotion, into(mine, "promotion")))
        return Part("tracks", f"{self.whose}'s tracks", fields, ["promotion"])

    def projects(self) -> Part:
        cards = self._cards(["project"])
        slots = self._line("display", [f"Slot {slot.upper()}" for slot in SLOTS], cards)
        top = self._top("Project", "project_top", cards)
        return Part("projects", "Projects on display", [*slots, top])

    def station(self) -> Part:
        cards = self._cards(STATION_KINDS)
        labels = [f"Place {n + 1}" for n in range(len(self.state.station))]
        top = self._top("Guest", "guest_top", cards)
        return Part("station", "The Station", [*self._line("station", labels, cards), top])

    def goals(self) -> Part:
        position, owners, cards = self.position, self.state.goal_owners, self._cards(["goal"])

        def put(goals: list[str]) -> None:
            position["goals"] = goals
            position["goals_played"] = {goal: owners[goal] for goal in goals if goal in owners}

        def give(goal: str, seat: int | None) -> None:
            played = (owners | {goal: seat}).items()
            position["goals_played"] = {name: by for name, by in played if by is not None}

        by: Options = {None: "Nobody", **self.seats}
        shown = Row("On display", self.state.goals, put, cards, GOALS_REVEALED, repeats=False)
        played = [
            Pick(f"{cards[goal]} played by", owners.get(goal), partial(give, goal), by)
            for goal in self.state.goals
        ]
        return Part("goals", "Goals", [shown, *played])

    def works(self) -> Part:
        ranks, cards = self.state.finishers, self._cards(["milestone"])
        fields = self._cubes("milestones", ranks, cards, "Ranks of {}, in order", self._rankers())
        fields[0] = fields[0]._replace(most=MOST_MILESTONES)
        return Part("works", "Public Works", fields)

    def shared_parts(self) -> list[Part]:
        return []

    def _sled(self) -> list[Field]:
        return []

    def _rankers(self) -> Options:
        return self.seats

    def _events(self) -> list[Field]:
        held = {**self._cards(DECK_EVENT_KINDS), TRIGGER.id: TRIGGER.name}
        lasting = self._cards(["permanent", "end-game"])
        return [
            Row("Hand", self.hotel.hand, into(self.mine, "hand"), held),
            Row("Events in play", self.hotel.lasting, into(self.mine, "lasting"), lasting),
        ]

    def _cards(self, kinds: Collection[str]) -> Options:
        pack = self.state.pack
        cards = [pack.cards[card] for card in sorted(set(pack.deck(kinds, self.state.boxes)))]
        return {c.id: f"{c.name} ({c.colour})" if c.colour else c.name for c in cards}

    def _line(self, field: str, labels: Sequence[str], cards: Options) -> list[Field]:
        line = getattr(self.state, field)
        return [
            Pick(label, line[n], _in_list(self.position, field, line, n), cards)
            for n, label in enumerate(labels)
        ]

    def _top(self, deck: str, field: str, cards: Options) -> Row:
        label, put = f"Top of the {deck} deck, in order", into(self.position, field)
        return Row(label, self.position.get(field, []), put, cards, most=6)

    def _cubes(
        self, field: str, cubes: dict[str, list[int]], cards: Options, label: str, owners: Options
    ) -> list[Row]:
        """Cards on display, and then the cubes on each."""

        def put(names: list[str]) -> None:
            self.position[field] = {name: cubes.get(name, []) for name in names}

        def put_cubes(card: str, seats: list[int]) -> None:
            self.position[field] = cubes | {card: seats}

        return [Row("On display", list(cubes), put, cards, repeats=False)] + [
            Row(label.format(cards[card]), seats, partial(put_cubes, card), owners, repeats=False)
            for card, seats in cubes.items()
        ]


class _ChallengeForm(_Form):
    def shared_parts(self) -> list[Part]:
        state = self.state
        cubes = {event.card: list(event.cubes) for event in state.shared.values()}
        cards = self._cards(["instant", "shared"])
        events = self._cubes("shared", cubes, cards, "Cubes on {}", self.seats)
        put = into(self.position, "card_tokens")
        tokens = Number("Card tokens", state.card_tokens, put, most=len(self.seats) - 1)
        shared = Part("shared", "Shared Events", [*events, tokens])
        return [shared, *map(self._brick, pyramid.spaces(state))]

    def _sled(self) -> list[Field]:
        sides = {True: "Face up", False: "Face down"}
        return [Pick("Dog Sled", self.mine.get("sled", False), into(self.mine, "sled"), sides)]

    def _rankers(self) -> Options:
        return {**self.seats, BLOCKED: "Blocked"}

    def _events(self) -> list[Field]:
        return []

    def _brick(self, space: str) -> Part:
        built = pyramid.owner(self.state, space)
        owner = self.seat if built is None else built
        card = self.state.projects[owner].get(space, "")
        window = self.state.hotels[owner].windows.get(space, "")

        def put(by: int, project: str, colour: str) -> None:
            self.described[owner].get("pyramid", {}).pop(space, None)
            if project:
                self.described[by].setdefault("pyramid", {})[space] = _glazed(project, colour)

        cards = {"": "Empty", **self._cards(["project"])}
        fields = [Pick("Project", card, lambda other: put(owner, other, window), cards)]
        if card:
            fields.append(Pick("Owner", owner, lambda by: put(by, card, window), self.seats))
            fields.append(Pick("Window", window, partial(put, owner, card), _WINDOWS))
        return Part(f"brick {space}", f"Co-op space {space.upper()}", fields)


def _glazed(project: str, window: str) -> str:
    return f"{project}+{window}" if window else project


def _in_list(holder: Data, field: str, now: Sequence[Any], place: int) -> Put:
    return lambda value: holder.update({field: [*now[:place], value, *now[place + 1 :]]})


def _in_dict(holder: Data, field: str, now: Data, key: str) -> Put:
    """An empty value takes its key away."""
    return lambda value: holder.update(
        {field: {k: v for k, v in (now | {key: value}).items() if v}}
    )


EDITING = Editing(
    start={"to_act": 0},
    parts=_parts,
    fit=_fit,
    allowed={"phase": ["main"]},
)
