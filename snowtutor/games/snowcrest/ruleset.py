"""Snowcrest as the engine sees it."""

from random import Random

from ...engine import Chance, Deck, Result, Ruleset, View
from . import audit, positions, rules, scoring, setup, text, view, worth
from .pack import Pack, practice_pack
from .state import COLOURS, Options, Table

VERBS = {
    "activate": "SPACE",
    "add": "CARD",
    "place": "SPACE",
    "rest": "",
    "side": "SIDE",
    "skip": "",
    "pay": "PIECE",
    "build": "BUILDING",
    "discard": "PIECE",
    "offer": "",
    "omen": "",
    "ward": "SPACE",
    "bid": "BELLS",
    "pass": "",
    "wake": "",
}


class Snowcrest(Ruleset[Table]):
    players = range(2, 5)
    seat_names = COLOURS
    verbs = VERBS
    state_type = Table
    pack_type = Pack
    options_type = Options
    position_type = positions.Position

    def __init__(self, *, basic: bool) -> None:
        self.basic = basic
        self.id = "snowcrest-basic" if basic else "snowcrest"
        self.title = "Snowcrest (basic rules)" if basic else "Snowcrest"
        self.rules = rules.BASIC_RULES if basic else rules.STANDARD_RULES

    def practice_pack(self) -> Pack:
        return practice_pack()

    def deal(self, players: int, options: Options, pack: Pack, chance: Chance) -> Table:
        return setup.deal(players, self.basic, options, pack, chance)

    def arrange(
        self,
        players: int,
        options: Options,
        pack: Pack,
        chance: Chance,
        position: positions.Position,
    ) -> Table:
        return positions.arrange(players, self.basic, options, pack, chance, position)

    def audit(self, state: Table) -> None:
        audit.audit(state, self.basic)

    def view(self, state: Table, seat: int) -> View:
        return view.view(state, seat)

    def onlookers_view(self, state: Table, seat: int) -> View:
        return view.view(state, view.ONLOOKER) | {"seat": seat}

    def describe(self, view: View) -> str:
        return text.describe(view)

    def result(self, state: Table) -> Result:
        return scoring.result(state)

    def redeal(self, state: Table, seat: int, random: Random) -> None:
        view.redeal(state, seat, random)

    def decks(self, state: Table) -> list[Deck]:
        villagers = {"Common villagers": state.commons} | {
            f"{name}'s deck": player.deck
            for name, player in zip(self.seat_names, state.players, strict=False)
        }
        spirits = {"Forest cards": state.forest, "Guardians": state.guardians}
        return [
            *(Deck(title, pile, [*map(state.name, pile)]) for title, pile in villagers.items()),
            *(
                Deck(title, pile, [state.pack.spirits[card].name for card in pile])
                for title, pile in spirits.items()
            ),
        ]

    def worth(self, state: Table, seat: int) -> float:
        return worth.worth(state, seat)
