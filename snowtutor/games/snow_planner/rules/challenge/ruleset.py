"""New Challenge, as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from snowtutor.engine import Chance, Result, Rule

from ..season.ruleset import VERBS, SnowPlanner
from ..season.view import without_secrets
from ..shapes import ChallengeView, SeasonView
from . import rules, setup, victory
from .pieces import ChallengeOptions
from .position import Position, arrange, audit
from .state import ChallengeState
from .view import challenge_view, describe
from .worth import group_worth


class NewChallenge(SnowPlanner[ChallengeState]):
    id = "new-challenge"
    title = "Snow Planner: New Challenge"
    seat_word = "Hotel"
    cooperative = True
    rules: Sequence[Rule] = (*rules.INHERITED, *rules.BOOK.rules)
    verbs: Mapping[str, str] = VERBS | {
        "site": "SPACE", "sled": "RESOURCE HOTEL", "step-in": "HOTEL", "pass": "",
    }  # fmt: skip
    open_verbs = tuple(verbs)
    state_type = ChallengeState
    options_type = ChallengeOptions
    position_type = Position
    alone = (
        "In New Challenge, solo is one person running two or more Hotels, with no Automa. "
        "Choose 2, 3 or 4 Hotels, and play them all."
    )

    def deal(self, players: int, options: Any, pack: Any, chance: Chance) -> ChallengeState:
        state = ChallengeState(pack=pack, options=options, chance=chance)
        setup.deal(state, players)
        return state

    def arrange(
        self, players: int, options: Any, pack: Any, chance: Chance, position: Any
    ) -> ChallengeState:
        state = ChallengeState(pack=pack, options=options, chance=chance)
        arrange(state, players, position)
        return state

    def audit(self, state: ChallengeState) -> None:
        audit(state)

    def view(self, state: ChallengeState, seat: int) -> ChallengeView:
        return challenge_view(state, seat)

    def onlookers_view(self, state: ChallengeState, seat: int) -> SeasonView:
        view = self.view(state, seat)
        return without_secrets(view, (event["card"] for event in view["shared"]))

    def describe(self, view: ChallengeView) -> str:
        return "\n".join(describe(view))

    def result(self, state: ChallengeState) -> Result:
        return victory.result(state)

    def worth(self, state: ChallengeState, seat: int) -> float:
        return group_worth(state)
