"""Looking as far as the next main decision: all that the greedy bot does, and the coach's step."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from ..engine import Move, Ruleset, State

# How many moves may be tried out for one decision.
_BUDGET = 600
_LONGEST_TURN = 200


class Line(NamedTuple):
    """A move, what follows from it, and where that leads."""

    moves: tuple[Move, ...]
    worth: float
    after: State


class Glance:
    """Give it only imagined positions. `work` counts the moves that it has tried out."""

    def __init__(self, ruleset: Ruleset[Any], random: Random) -> None:
        self.ruleset = ruleset
        self.random = random
        self.work = 0

    def lines(self, state: State) -> list[Line]:
        """A line for each move, best first. Idle moves are left out if there is any other."""
        decision = state.stack[-1]
        moves = decision.moves(state)
        self.random.shuffle(moves)
        now = self.ruleset.worth(state, decision.seat)

        def is_idle(line: Line) -> bool:
            """A free action that gains nothing could be repeated for ever."""
            back = line.after.turn == state.turn and line.after.stack[-1:] == [decision]
            return back and line.worth <= now

        lines = sorted(self.follow_each(state, moves), key=lambda line: line.worth, reverse=True)
        return [line for line in lines if not is_idle(line)] or lines

    def follow_each(self, state: State, moves: Sequence[Move]) -> list[Line]:
        seat = state.stack[-1].seat
        return [self._follow(state, move, seat, _BUDGET // len(moves)) for move in moves]

    def repeat(self, state: State, moves: Sequence[Move]) -> State | None:
        """Play moves that were found elsewhere, if here too they lead to a main decision."""
        state = state.copy()
        for move in moves:
            if not state.stack or move not in state.stack[-1].moves(state):
                return None
            state.play(move)
            self.work += 1
        return state if not state.stack or state.stack[-1].main else None

    def _follow(self, state: State, move: Move, seat: int, budget: int) -> Line:
        """Play a move and what follows from it, with the seat's best choices along the way."""
        state, played = state.copy(), [move]
        state.play(move)
        self.work += 1
        for _ in range(_LONGEST_TURN):
            if not state.stack or state.stack[-1].main:
                break
            decision = state.stack[-1]
            plain = decision.passing or decision.propose(state)
            moves = [plain] if plain else decision.moves(state)
            if decision.seat == seat and 1 < len(moves) <= budget:
                share = budget // len(moves)
                lines = (self._follow(state, option, seat, share) for option in moves)
                best = max(lines, key=lambda line: line.worth)
                return Line((*played, *best.moves), best.worth, best.after)
            played.append(moves[0])
            state.play(moves[0])
            self.work += 1
        return Line(tuple(played), self.ruleset.worth(state, seat), state)
