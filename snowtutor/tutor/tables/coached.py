"""A table for free play: the coach advises during the game, and reviews it afterwards."""

from collections.abc import Sequence
from random import Random

import msgspec

from ...engine import Game
from ..advice import Advice, advice_for
from ..bots import Bot
from ..coach import Coach
from ..review import Review, score_chart
from .table import Action, Frame, Table


class CoachedTable(Table):
    def __init__(self, game: Game, bots: Sequence[Bot | None], *, private: bool = False) -> None:
        self._advice: Advice | None = None
        self._review: Review | None = None
        self._finished: Game | None = None  # set aside while a turning point is replayed
        self._replayed: int | None = None  # that point's turn
        super().__init__(game, bots, private=private)

    @property
    def record(self) -> Game:
        """The game to store. A replay is only a try-out, and never takes its place."""
        return self._finished or self.game

    @property
    def reviewing(self) -> bool:
        return self._review is not None and self._review.points is None

    @property
    def waiting(self) -> bool:
        return super().waiting or self.reviewing

    def actions(self) -> dict[str, Action]:
        return super().actions() | {
            "advise": self._advise,
            "review": self._begin_review,
            "replay": self._replay,
            "return": self._return,
        }

    def extras(self) -> Frame:
        looking_back = self.game.is_over and self._finished is None
        coach = {
            "advice": msgspec.to_builtins(self._advice) if self.my_move else None,
            "replayed": self._replayed,
            "review": self._review_frame() if looking_back else None,
        }
        return super().extras() | {"coach": coach}

    def _review_frame(self) -> Frame:
        review = self._review
        return {
            "chart": [[turn, scores] for turn, scores in score_chart(self.game)],
            "progress": round(review.progress, 2) if review and self.reviewing else None,
            "points": msgspec.to_builtins(review and review.points),
        }

    def _advise(self, _: str) -> None:
        if self.my_move and self._advice is None:
            game = self.game
            random = Random(len(game.history))  # so that a position always gets the same advice
            move = Coach(game.ruleset, game.state, random).choose()
            self._advice = advice_for(game.ruleset, game.state, move, self.names, random)

    def _begin_review(self, _: str) -> None:
        if self.game.is_over and self._review is None:
            self._review = Review(self.game, self.people, self.names)

    def _tick(self, what: str) -> None:
        if self._review and self.reviewing:
            self._review.step()
        super()._tick(what)

    def _replay(self, place: str) -> None:
        for point in (self._review and self._review.points) or ():
            if str(point.place) == place:
                self._finished = self.record
                trial = self._finished.copy()
                trial.rewind(point.place)
                self._first, self._replayed = point.place, point.turn
                self.seat_at(trial, self.bots)
                self._advice = point.instead

    def _return(self, _: str) -> None:
        if self._finished:
            self._first = 0
            self.seat_at(self._finished, self.bots)
            self._finished = self._replayed = None

    def _game_changed(self) -> None:
        self._advice = None
        if self._finished is None:
            self._review = None
        super()._game_changed()
