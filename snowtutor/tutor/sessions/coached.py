"""A table for free play: the coach advises during the game, and reviews it afterwards."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

import msgspec
from msgspec.structs import replace

from ...engine import Game, Move
from ...shelf import title_of
from ..bots import Bot
from ..comparison import Comparison, Job, Work, compare
from ..habits import costliest
from ..parts import teaching_of
from ..review import Review, score_chart, was_a_choice
from .session import Action, Session
from .shapes import Changes, Coaching, HabitFrame, Link, ReviewFrame


class CoachedSession(Session):
    shows_results = True

    def __init__(self, game: Game, bots: Sequence[Bot | None], *, private: bool = False) -> None:
        self.lesson_about: Callable[[str], Link | None] = lambda _rule: None
        self.playback: Callable[[], str | None] = lambda: None
        self._advice: Comparison | None = None
        self._thinking: Job | None = None
        self._taken_back: Move | None = None  # the move that Undo has just taken back
        self._review: Review | None = None
        self._summary: ReviewFrame | None = None
        self._finished: Game | None = None  # set aside while a turning point is replayed
        self._replayed: int | None = None  # that point's turn
        self._settled = 0  # the moves of the game itself that cannot be undone
        super().__init__(game, bots, private=private)

    def look_back(self) -> None:
        """Close a finished game to Undo, and begin its review."""
        self._first = self._settled = len(self.game.history)
        self._begin_review("")

    @property
    def record(self) -> Game:
        """The game to store. A replay is only a try-out, and never takes its place."""
        return self._finished or self.game

    @property
    def reviewing(self) -> bool:
        return self._review is not None and self._review.points is None

    @property
    def waiting(self) -> bool:
        return super().waiting or self.reviewing or self._thinking is not None

    def actions(self) -> dict[str, Action]:
        return super().actions() | {
            "advise": self._advise,
            "judge": self._judge,
            "review": self._begin_review,
            "replay": self._replay,
            "return": self._return,
        }

    def extras(self) -> Changes:
        looking_back = self.game.is_over and self._finished is None
        advice = self._advice if self.my_move else None
        coach: Coaching = {
            "advice": msgspec.to_builtins(advice),
            "thinking": self._thinking is not None,
            "replayed": self._replayed,
            "review": self._review_frame() if looking_back else None,
        }
        return super().extras() | {"coach": coach}

    def _review_frame(self) -> ReviewFrame:
        review = self._review
        self._summary = self._summary or {
            "habits": list(self._habits()),
            "playback": self.playback(),
            "chart": score_chart(self.game),
            "progress": None,
            "points": None,
        }
        frame: ReviewFrame = self._summary | {
            "progress": round(review.progress, 2) if review and self.reviewing else None,
            "points": msgspec.to_builtins(review and review.points),
        }
        return frame

    def _habits(self) -> Iterator[HabitFrame]:
        game, ruleset = self.game, self.game.ruleset
        spotters = teaching_of(title_of(ruleset.id)).habits
        for seats in [self.people] if ruleset.cooperative else [[one] for one in self.people]:
            if found := costliest(game, seats, spotters):
                seat, habit = found
                yield {
                    "text": habit.sentence(seat, self.names),
                    "advice": habit.advice,
                    "won": seat in ruleset.result(game.state).winners,
                    "lesson": self.lesson_about(habit.rule.id),
                }

    def _advise(self, _: str) -> None:
        if self.my_move and not (self._thinking or (self._advice and self._advice.move)):
            self._think(len(self.game.history), self._taken_back)

    def _judge(self, _: str) -> None:
        if self.my_move and (place := self._last_main_choice()) is not None:
            self._think(place, self.game.history[place].move)

    def _last_main_choice(self) -> int | None:
        """That of whoever holds the device, or of any teammate."""
        game = self.game
        seats = self.people if game.ruleset.cooperative else [self.holder]
        for place in reversed(range(self._first, len(game.history))):
            decision = game.history[place].decision
            if decision.main and decision.seat in seats and was_a_choice(game, place):
                return place
        return None

    def _think(self, place: int, own: Move | None) -> None:
        game = self.game

        def work() -> Work[None]:
            state, random = game.state_after(place), Random(place)  # always the same advice
            advice = yield from compare(game.ruleset, state, self.names, random, own)
            if place < len(game.history):
                self._advice = replace(advice, move="")
            else:
                self._advice = replace(advice, can_judge=self._last_main_choice() is not None)
            self._thinking = None

        self._advice, self._thinking = None, Job(work())
        self._thinking.step()

    def _undo(self, what: str) -> None:
        game, before = self.game, self.game.copy()
        super()._undo(what)
        place = len(game.history)
        if place < len(before.history) and was_a_choice(before, place):
            self._taken_back = before.history[place].move

    def _begin_review(self, _: str) -> None:
        if self.game.is_over and self._review is None:
            self._review = Review(self.game, self.people, self.names)

    def _tick(self, what: str) -> None:
        if job := self._review if self.reviewing else self._thinking:
            job.step()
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
            self._first = self._settled
            self.seat_at(self._finished, self.bots)
            self._finished = self._replayed = None

    def _game_changed(self) -> None:
        self._advice = self._thinking = self._taken_back = None
        if self._finished is None:
            self._review = self._summary = None
        super()._game_changed()
