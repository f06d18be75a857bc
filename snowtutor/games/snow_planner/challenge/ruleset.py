"""New Challenge, as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from ....engine import Chance, Result, Rule, View
from ..season.ruleset import VERBS, SnowPlanner
from . import rules, setup, victory
from .layer import ChallengeGame
from .position import Position, arrange, audit
from .state import ChallengeOptions
from .view import challenge_view, describe
from .worth import group_worth


class NewChallenge(SnowPlanner[ChallengeGame]):
    id = "new-challenge"
    title = "Snow Planner: New Challenge"
    seat_word = "Hotel"
    cooperative = True
    rules: Sequence[Rule] = (*rules.INHERITED, *rules.BOOK.rules)
    verbs: Mapping[str, str] = VERBS | {"site": "SPACE", "sled": "RESOURCE HOTEL", "pass": ""}
    state_type = ChallengeGame
    options_type = ChallengeOptions
    position_type = Position
    alone = (
        "In New Challenge, solo is one person running two or more Hotels, with no Automa. "
        "Choose 2, 3 or 4 Hotels, and play them all."
    )

    def deal(self, players: int, options: Any, pack: Any, chance: Chance) -> ChallengeGame:
        state = ChallengeGame(pack=pack, options=options, chance=chance)
        setup.deal(state, players)
        return state

    def arrange(
        self, players: int, options: Any, pack: Any, chance: Chance, position: Any
    ) -> ChallengeGame:
        state = ChallengeGame(pack=pack, options=options, chance=chance)
        arrange(state, players, position)
        return state

    def audit(self, state: ChallengeGame) -> None:
        audit(state)

    def view(self, state: ChallengeGame, seat: int) -> View:
        return challenge_view(state, seat)

    def describe(self, view: View) -> str:
        return "\n".join(describe(view))

    def result(self, state: ChallengeGame) -> Result:
        return victory.result(state)

    def worth(self, state: ChallengeGame, seat: int) -> float:
        return group_worth(state)
