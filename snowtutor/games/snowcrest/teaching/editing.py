"""What the position editor can change on a Snowcrest table."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from snowtutor.engine.forms import Field, Number, Options, Part, Pick, Put, Row, into
from snowtutor.tutor.parts import Editing

from ..rules.buildings import TRACK_SLOTS
from ..rules.forest import full_forest
from ..rules.setup import DISPLAY_SLOTS, achievements_dealt, pool_size
from ..rules.state import COLOURS, USED, Player, SnowcrestState
from ..rules.village import SPACES
from ..rules.vocabulary import BUILDINGS, DEEDS
from ..rules.words import count

Data = dict[str, Any]


def _fit(position: Data, ruleset: str, players: int) -> None:
    position["rivals"] = position.get("rivals", [])[: players - 1]
    position["to_act"] = position.get("to_act", 0) % players
    basic = ruleset == "snowcrest-basic"
    for field, most in {"juniper": full_forest(players), "pool": pool_size(players, basic)}.items():
        if position.get(field):
            position[field] = min(position[field], most)
    for field in ("forest", "guardians", "achievements") if basic else ():
        position.pop(field, None)


def _parts(state: SnowcrestState, position: Data, seat: int) -> list[Part]:
    form = _Form(state, position, seat)
    seats = dict(enumerate(COLOURS[: len(state.players)]))
    turn = Pick("Whose turn", position.get("to_act", 0), into(position, "to_act"), seats)
    return [
        Part("turn", "The turn", [turn]),
        form.tokens(),
        form.hand(),
        form.buildings(),
        form.omens(),
        form.display(),
        form.middle(),
        *([] if state.basic else [form.achievements()]),
        *map(form.space, range(len(SPACES))),
    ]


class _Form:
    def __init__(self, state: SnowcrestState, position: Data, seat: int) -> None:
        rivals = position.setdefault("rivals", [])
        rivals += [{} for _ in state.players[len(rivals) + 1 :]]
        self.state, self.position, self.seats = state, position, [position, *rivals]
        self.player, self.mine, self.whose = state.players[seat], self.seats[seat], COLOURS[seat]

    def space(self, space: int) -> Part:
        card, down = self.player.village[space], bool(self.player.down >> space & 1)
        cards = {"": "Empty", **self._cards("starter", "own", "common")}
        fields = [Pick("Card", card, partial(self._house, space, down=False), cards)]
        if card:
            sides = {False: "Face up", True: "Face down"}
            fields.append(Pick("Side", down, partial(self._house, space, card), sides))
        name = SPACES[space]
        return Part(f"space {name}", f"{self.whose}'s village: space {name}", fields)

    def tokens(self) -> Part:
        fields = self._counts("tokens", self.player.tokens, str.title)
        scrolls = Number("Scrolls", self.player.scrolls, into(self.mine, "scrolls"), most=40)
        return Part("tokens", f"{self.whose}'s tokens", [*fields, scrolls])

    def hand(self) -> Part:
        cards = self._cards("own", "starter")
        labels = {"hand": "Hand", "deck": "Top of the deck, in order", "discards": "Discards"}
        fields = [self._pile(label, self.mine, field, cards) for field, label in labels.items()]
        return Part("hand", f"{self.whose}'s cards", fields)

    def buildings(self) -> Part:
        kinds = {kind: kind.title() for kind in BUILDINGS}
        kinds |= {USED + kind: f"{name} (used)" for kind, name in kinds.items()}
        put = _as_words(self.mine, "buildings")
        row = Row("Buildings", self.player.buildings, put, kinds, TRACK_SLOTS)
        return Part("buildings", f"{self.whose}'s buildings", [row])

    def omens(self) -> Part:
        pack, player, mine = self.state.pack, self.player, self.mine
        marker = Number("Marker", player.omen, into(mine, "omen"), pack.omen_worst, pack.omen_best)
        black = Number("Black Omens", player.black_omens, into(mine, "black_omens"), most=20)
        return Part("omens", f"{self.whose}'s Omens", [marker, black])

    def display(self) -> Part:
        cards = self._cards("common")
        slots = [
            Pick(f"Slot {slot + 1}", self.state.display[slot], partial(self._show, slot), cards)
            for slot in range(DISPLAY_SLOTS)
        ]
        top = self._pile("Top of the common deck, in order", self.position, "commons", cards)
        return Part("display", "The display", [*slots, top])

    def middle(self) -> Part:
        state, position, players = self.state, self.position, len(self.seats)
        most = pool_size(players, state.basic)
        fields: list[Field] = [
            Number("Scroll pool", state.pool, into(position, "pool"), 0, most),
            Number("Juniper", state.juniper, into(position, "juniper"), 1, full_forest(players)),
        ]
        for field, label in {"forest": "Next forest card", "guardians": "Next Guardian"}.items():
            if deck := getattr(state, field):
                names = {card: state.pack.spirits[card].name for card in sorted(deck)}
                fields.append(Pick(label, deck[0], into(position, field), names))
        return Part("middle", "The pool and the forest", fields)

    def achievements(self) -> Part:
        names = {name: goal.name for name, goal in self.state.pack.goals.items()}
        put, most = (
            _as_words(self.position, "achievements"),
            achievements_dealt(len(self.seats), False),
        )
        shown = Row("On display", self.state.achievements, put, names, most, repeats=False)
        done = {deed: self.player.deeds.get(deed, 0) for deed in DEEDS}
        deeds = self._counts("deeds", done, lambda deed: f"{self.whose}'s {deed}s so far")
        return Part("achievements", "Achievements", [shown, *deeds])

    def _cards(self, *groups: str) -> Options:
        pack = self.state.pack
        names = {card: pack.cards[card].name for group in groups for card in pack.groups[group]}
        return dict(sorted(names.items()))

    def _counts(
        self, field: str, counts: dict[str, int], label: Callable[[str], str]
    ) -> list[Field]:
        def put(what: str, n: int) -> None:
            amounts = (counts | {what: n}).items()
            self.mine[field] = ", ".join(count(n, what) for what, n in amounts if n)

        return [Number(label(what), n, partial(put, what), most=20) for what, n in counts.items()]

    def _pile(self, label: str, holder: Data, field: str, cards: Options) -> Row:
        def put(pile: Sequence[str]) -> None:
            self._lift(pile)
            holder[field] = " ".join(pile)

        return Row(label, (holder.get(field) or "").split(), put, cards, repeats=False)

    def _house(self, space: int, card: str, down: bool) -> None:
        """A card that is already in the village changes places with the one here."""
        cells = self._cells(self.player)
        if card and card in self.player.village:
            cells[self.player.village.index(card)] = cells[space]
        self._lift([card])
        cells[space] = "*" * down + card or "."
        self.mine["village"] = _rows(cells)

    def _show(self, slot: int, card: str) -> None:
        display = list(self.state.display)
        if card in display:
            display[display.index(card)] = display[slot]
        display[slot] = card
        self._lift([card])
        self.position["display"] = " ".join(display)

    def _lift(self, cards: Sequence[str]) -> None:
        """There is one of each card, so it leaves wherever it was."""
        commons = [card for card in cards if card in self.state.pack.groups["common"]]
        for described, player in zip(self.seats, self.state.players, strict=True):
            gone = cards if described is self.mine else commons
            if any(card and card in gone for card in player.village):
                cells = self._cells(player)
                described["village"] = _rows(["." if c.lstrip("*") in gone else c for c in cells])
            for field in ("hand", "deck", "discards", "display", "commons"):
                if described.get(field):
                    kept = (card for card in described[field].split() if card not in gone)
                    described[field] = " ".join(kept)

    @staticmethod
    def _cells(player: Player) -> list[str]:
        village = enumerate(player.village)
        return ["*" * (player.down >> space & 1) + card or "." for space, card in village]


def _rows(cells: Sequence[str]) -> str:
    return " / ".join(" ".join(cells[start : start + 3]) for start in (0, 3, 6))


def _as_words(holder: Data, field: str) -> Put:
    def put(words: Iterable[str]) -> None:
        holder[field] = " ".join(words)

    return put


EDITING = Editing(
    start={"tokens": "2 barley"},
    parts=_parts,
    fit=_fit,
    allowed={"setup": [False]},
)
