"""Looking back on a finished game: how the scores moved, and where another move was better."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import msgspec

from ..engine import Game, Move
from .advice import Advice, advice_for
from .coach import Coach

MOST_POINTS = 3
_MOST_CHOICES = 150  # a long campaign is reviewed from its end
_MOST_CHART_STEPS = 120
_WORK_A_STEP = 2500
# The coach's own choice is noisy, so a doubt must stand up in fresh deals before it is shown.
_DOUBTS = 8
_SECOND_LOOKS = 4
_LEAST_EDGE = 0.5


class TurningPoint(msgspec.Struct, frozen=True):
    place: int  # how many moves came before it
    turn: int  # from 0, by all seats together
    seat: int
    played: str
    instead: Advice


class _Doubt(NamedTuple):
    edge: float
    place: int
    better: Move


def score_chart(game: Game) -> list[tuple[int, list[int]]]:
    """The turns finished, and the scores if the game had ended then."""
    again, result = game.copy(), game.ruleset.result
    again.rewind(0)
    steps: list[tuple[int, list[int]]] = []
    for _ in game.history:
        if not steps or again.state.turn > steps[-1][0]:
            steps.append((again.state.turn, result(again.state).scores))
        again.redo()
    # A game may end in the middle of a turn, which then counts as its last.
    last = max(game.state.turn, steps[-1][0] + 1 if steps else 0)
    stride = len(steps) // _MOST_CHART_STEPS + 1
    return [*steps[::stride], (last, result(game.state).scores)]


class Review:
    """Finds the turning points of some seats, a little at each `step`, and always the same."""

    def __init__(self, game: Game, seats: Sequence[int], names: Sequence[str]) -> None:
        self.points: list[TurningPoint] | None = None  # until it is done
        self.progress = 0.0
        self._game, self._names = game.copy(), names
        self._places = [
            place
            for place, played in enumerate(game.history)
            if played.decision.seat in seats and self._was_a_choice(place)
        ][-_MOST_CHOICES:]
        self._search = self._find()

    def step(self) -> None:
        work = 0
        while self.points is None and work < _WORK_A_STEP:
            work += next(self._search, 0)
            self.progress += 1 / (len(self._places) + _DOUBTS * _SECOND_LOOKS)

    def _was_a_choice(self, place: int) -> bool:
        decision = self._game.history[place].decision
        if decision.passing:
            return False
        state = self._game.state_after(place)
        return len(decision.moves(state)) > 1 and not decision.propose(state)

    def _coach(self, place: int, seed: int) -> Coach:
        return Coach(self._game.ruleset, self._game.state_after(place), Random(f"{place} {seed}"))

    def _find(self) -> Iterator[int]:
        """Yields the work done since it last yielded."""
        history, doubts = self._game.history, []
        for place in self._places:
            coach = self._coach(place, 0)
            better = coach.choose()
            if better != history[place].move:
                doubts.append(_Doubt(coach.edge(better, history[place].move), place, better))
            yield coach.work
        confirmed = []
        for _, place, better in self._one_a_turn(doubts)[:_DOUBTS]:
            edges = []
            for look in range(_SECOND_LOOKS):
                coach = self._coach(place, 1 + look)
                edges.append(coach.edge(better, history[place].move))
                yield coach.work
            edge = fmean(edges) - stdev(edges) / len(edges) ** 0.5
            if edge >= _LEAST_EDGE:
                confirmed.append(_Doubt(edge, place, better))
        worst = self._one_a_turn(confirmed)[:MOST_POINTS]
        self.points = [self._point(doubt) for doubt in sorted(worst, key=lambda d: d.place)]

    def _one_a_turn(self, doubts: Sequence[_Doubt]) -> list[_Doubt]:
        """The greatest first."""
        by_turn: dict[int, _Doubt] = {}
        for doubt in sorted(doubts, key=lambda doubt: -doubt.edge):
            by_turn.setdefault(self._game.state_after(doubt.place).turn, doubt)
        return list(by_turn.values())

    def _point(self, doubt: _Doubt) -> TurningPoint:
        state = self._game.state_after(doubt.place)
        played = self._game.history[doubt.place]
        instead = advice_for(self._game.ruleset, state, doubt.better, self._names, Random(0))
        label = played.decision.label(state, played.move)
        return TurningPoint(doubt.place, state.turn, played.decision.seat, label, instead)
