"""Looking back on a finished game: how the scores moved, and where another move was better."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import msgspec

from ..engine import Game, Move
from .coach import Coach
from .comparison import Comparison, Job, Work, compare

MOST_POINTS = 3
_MOST_CHOICES = 150  # a long campaign is reviewed from its end
_MOST_CHART_STEPS = 120
# The coach's own choice is noisy, so a doubt must stand up in fresh deals before it is shown.
_DOUBTS = 8
_SECOND_LOOKS = 4
_LEAST_EDGE = 0.5
_PARTS_A_POINT = 11


class TurningPoint(msgspec.Struct, frozen=True):
    place: int  # how many moves came before it
    turn: int  # from 0, by all seats together
    seat: int
    played: str
    instead: Comparison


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


def was_a_choice(game: Game, place: int) -> bool:
    """Whether the move is one that the coach can weigh against others."""
    played = game.history[place]
    if played.decision.passing or played.decision.is_aside(played.move):
        return False
    state = game.state_after(place)
    moves = played.decision.moves(state)
    return len(moves) > 1 and played.move in moves and not played.decision.propose(state)


class Review(Job):
    """Finds the turning points of some seats, a little at each `step`, and always the same."""

    def __init__(self, game: Game, seats: Sequence[int], names: Sequence[str]) -> None:
        self.points: list[TurningPoint] | None = None  # until it is done
        self._game, self._names = game.copy(), names
        self._places = [
            place
            for place, played in enumerate(game.history)
            if played.decision.seat in seats and was_a_choice(game, place)
        ][-_MOST_CHOICES:]
        super().__init__(self._find())

    @property
    def progress(self) -> float:
        parts = len(self._places) + _DOUBTS * _SECOND_LOOKS + MOST_POINTS * _PARTS_A_POINT
        return min(self.parts / parts, 0.99)

    def _coach(self, place: int, seed: int) -> Coach:
        return Coach(self._game.ruleset, self._game.state_after(place), Random(f"{place} {seed}"))

    def _find(self) -> Work[None]:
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
        points: list[TurningPoint] = []
        for doubt in self._one_a_turn(confirmed):
            if len(points) < MOST_POINTS and (point := (yield from self._point(doubt))):
                points.append(point)
        self.points = sorted(points, key=lambda point: point.place)

    def _one_a_turn(self, doubts: Sequence[_Doubt]) -> list[_Doubt]:
        """The greatest first."""
        by_turn: dict[int, _Doubt] = {}
        for doubt in sorted(doubts, key=lambda doubt: -doubt.edge):
            by_turn.setdefault(self._game.state_after(doubt.place).turn, doubt)
        return list(by_turn.values())

    def _point(self, doubt: _Doubt) -> Work[TurningPoint | None]:
        """None if, side by side, the moves are too close to call."""
        game, place = self._game, doubt.place
        state, played = game.state_after(place), game.history[place]
        random = Random(place)
        instead = yield from compare(
            game.ruleset, state, self._names, random, played.move, doubt.better
        )
        own = next(option for option in instead.options if option.own)
        if own.standing in ("best", "close"):
            return None
        return TurningPoint(place, state.turn, played.decision.seat, own.advice.label, instead)
