"""Snowcrest as the engine sees it."""

from random import Random

from snowtutor.engine import Chance, Deck, Result, Ruleset

from . import audit, bounds, positions, rules, scoring, setup, text, view, worth
from .pack import Pack, practice_pack
from .shapes import View
from .state import COLOURS, Options, SnowcrestState
from .words import UNCOUNTED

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


class Snowcrest(Ruleset[SnowcrestState]):
    players = range(2, 5)
    seat_names = COLOURS
    verbs = VERBS
    open_verbs = tuple(VERBS)
    uncounted = UNCOUNTED
    state_type = SnowcrestState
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

    def deal(self, players: int, options: Options, pack: Pack, chance: Chance) -> SnowcrestState:
        return setup.deal(players, self.basic, options, pack, chance)

    def arrange(
        self,
        players: int,
        options: Options,
        pack: Pack,
        chance: Chance,
        position: positions.Position,
    ) -> SnowcrestState:
        return positions.arrange(players, self.basic, options, pack, chance, position)

    def audit(self, state: SnowcrestState) -> None:
        audit.audit(state, self.basic)

    def view(self, state: SnowcrestState, seat: int) -> View:
        return view.view(state, seat)

    def onlookers_view(self, state: SnowcrestState, seat: int) -> View:
        return view.view(state, view.ONLOOKER) | {"seat": seat}

    def describe(self, view: View) -> str:
        return text.describe(view)

    def result(self, state: SnowcrestState) -> Result:
        return scoring.result(state)

    def known_result(self, state: SnowcrestState, seat: int) -> Result:
        """Rivals' hands, whose corners count towards the majorities, are left out."""
        state = state.copy()
        for other, player in enumerate(state.players):
            if other != seat:
                player.hand = []
        return scoring.result(state)

    def redeal(self, state: SnowcrestState, seat: int, random: Random) -> None:
        view.redeal(state, seat, random)

    def past_bounds(self, pack: Pack) -> list[str]:
        return list(bounds.past_bounds(pack))

    def decks(self, state: SnowcrestState) -> list[Deck]:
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

    def unseen(self, state: SnowcrestState) -> object:
        """No deck has two cards alike, and putting one underneath reveals nothing."""
        return [deck.cards[:1] for deck in self.decks(state)]

    def return_hands(self, state: SnowcrestState) -> None:
        for player in state.players:
            player.deck, player.hand = player.deck + player.hand, []

    def worth(self, state: SnowcrestState, seat: int) -> float:
        return worth.worth(state, seat)
