"""New Season, as the engine sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, TypeVar

import msgspec

from snowtutor.engine import Chance, Deck, Error, Result, Rule, Ruleset

from .. import limits
from ..base import rules as base_rules
from ..base.setup import STARTING_DICE
from ..base.state import HOTELS
from ..pack import Pack, practice_pack
from ..shapes import SeasonView
from ..words import UNCOUNTED
from . import hidden, rules, scoring, setup
from .audit import audit_season
from .pieces import Options
from .position import Position, arrange_hotels, arrange_table, begin
from .public_works import KeepTile
from .state import SeasonState
from .view import describe, season_view, without_secrets
from .worth import hotel_worth

S = TypeVar("S", bound=SeasonState)

VERBS = {
    "place": "DIE SPACE", "train": "DIE", "play": "EVENT", "goal": "GOAL", "tile": "TILE SIDE",
    "snowman": "[DIE] [SPACE]", "host": "PLACE", "take": "PLACE", "discard": "CARD",
    "colour": "COLOUR", "window": "SPACE", "move": "FROM TO", "serve": "ROOM", "vip": "COLOUR",
    "track": "COLOUR", "keep": "TILE", "talent": "TALENT", "milestone": "MILESTONE", "done": "",
}  # fmt: skip


class SnowPlanner(Ruleset[S]):
    """What both expansions share."""

    players = range(2, 5)
    seat_names = HOTELS
    uncounted = UNCOUNTED
    pack_type = Pack
    alone: str  # the answer to a request for one seat

    def practice_pack(self) -> Pack:
        return practice_pack()

    def past_bounds(self, pack: Pack) -> list[str]:
        return [str(fault) for fault in limits.past_bounds(pack)]

    def redeal(self, state: S, seat: int, random: Random) -> None:
        hidden.redeal(state, seat, random)

    def return_hands(self, state: S) -> None:
        hidden.return_hands(state)

    def unseen(self, state: S) -> object:
        looking = any(isinstance(step, KeepTile) for step in state.stack[-1:])
        round_card = state.round, state.phase == "setup"
        return super().unseen(state), round_card, len(state.tile_pool), looking

    def decks(self, state: S) -> list[Deck]:
        piles = {
            "Guests": state.guest_deck,
            "Events": state.event_deck,
            "Projects": state.project_deck,
        }
        return [
            Deck(title, pile, [state.pack.cards[card].name for card in pile], top=-1)
            for title, pile in piles.items()
        ]

    def check_players(self, players: object) -> None:
        if type(players) is int and players == 1:
            raise Error(self.alone)
        super().check_players(players)


class NewSeason(SnowPlanner[SeasonState]):
    id = "new-season"
    title = "Snow Planner: New Season"
    rules: Sequence[Rule] = (*base_rules.BOOK.rules, *rules.BOOK.rules)
    verbs: Mapping[str, str] = VERBS
    open_verbs = VERBS.keys() - {"discard", "keep"}
    state_type = SeasonState
    options_type: type[msgspec.Struct] = Options
    position_type = Position
    alone = (
        "New Season allows one player, but its rules do not say how the Automa plays. "
        "Choose 2 players, and let a bot take the other seat."
    )

    def deal(self, players: int, options: Any, pack: Any, chance: Chance) -> SeasonState:
        state = SeasonState(pack=pack, options=options, chance=chance)
        setup.deal(state, players)
        return state

    def arrange(
        self, players: int, options: Any, pack: Any, chance: Chance, position: Any
    ) -> SeasonState:
        state = SeasonState(pack=pack, options=options, chance=chance)
        arrange_hotels(state, players, STARTING_DICE, position.hotels)
        arrange_table(state, position)
        begin(state, position)
        return state

    def audit(self, state: SeasonState) -> None:
        audit_season(state)

    def view(self, state: SeasonState, seat: int) -> SeasonView:
        return season_view(state, seat)

    def onlookers_view(self, state: SeasonState, seat: int) -> SeasonView:
        return without_secrets(self.view(state, seat))

    def describe(self, view: SeasonView) -> str:
        return "\n".join(describe(view))

    def result(self, state: SeasonState) -> Result:
        return scoring.result(state)

    def worth(self, state: SeasonState, seat: int) -> float:
        return hotel_worth(state, seat)
