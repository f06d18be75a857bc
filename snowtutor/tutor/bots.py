"""Opponents. They search only positions in which all that they cannot see is redealt."""

from random import Random
from typing import Any

from ..engine import Decision, Error, Game, Move, Ruleset, State, quoted, unknown

# How many moves the greedy bot may try out for one decision.
_GREEDY_BUDGET = 600
_LONGEST_TURN = 200


class Bot:
    label = ""  # its name where a learner picks an opponent

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(seed)

    def choose(self, game: Game) -> Move:
        if not isinstance(game, Game):
            raise Error(f"A bot chooses a move in a game, not in {quoted(game)}.")
        moves = game.legal_moves()
        if not moves:
            raise Error("The game is over, so there is no move to choose.")
        return moves[0] if len(moves) == 1 else self._among(game, moves)

    def _among(self, game: Game, moves: list[Move]) -> Move:
        raise NotImplementedError


class RandomBot(Bot):
    label = "Careless bot"

    def _among(self, game: Game, moves: list[Move]) -> Move:
        return self.random.choice(moves)


class GreedyBot(Bot):
    """Takes the move that leaves it best off by the next main decision."""

    label = "Steady bot"

    def _among(self, game: Game, moves: list[Move]) -> Move:
        return greedy_move(game.ruleset, game.state, self.random)


def greedy_move(ruleset: Ruleset[Any], state: State, random: Random) -> Move:
    decision: Decision = state.stack[-1]
    imagined = ruleset.imagine(state, decision.seat, random)
    return decision.propose(imagined) or ranked(ruleset, imagined, random)[0]


def ranked(ruleset: Ruleset[Any], state: State, random: Random) -> list[Move]:
    """The legal moves of an imagined position, best first at a glance."""
    decision = state.stack[-1]
    seat = decision.seat
    moves: list[Move] = decision.moves(state)
    random.shuffle(moves)
    now = ruleset.worth(state, seat)

    def merit(move: Move) -> tuple[bool, float]:
        worth, after = _glance(ruleset, state, move, seat, _GREEDY_BUDGET // len(moves))
        # A free action that gains nothing could be repeated for ever.
        idle = after.turn == state.turn and after.stack[-1:] == [decision] and worth <= now
        return not idle, worth

    return sorted(moves, key=merit, reverse=True)


def _glance(
    ruleset: Ruleset[Any], state: State, move: Move, seat: int, budget: int
) -> tuple[float, State]:
    """Play a move and what follows from it, with the seat's best choices along the way."""
    state = state.copy()
    state.play(move)
    for _ in range(_LONGEST_TURN):
        if not state.stack or state.stack[-1].main:
            break
        decision = state.stack[-1]
        plain = decision.passing or decision.propose(state)
        moves = [plain] if plain else decision.moves(state)
        if decision.seat == seat and 1 < len(moves) <= budget:
            share = budget // len(moves)
            lines = (_glance(ruleset, state, option, seat, share) for option in moves)
            return max(lines, key=lambda line: line[0])
        state.play(moves[0])
    return ruleset.worth(state, seat), state


BOTS: dict[str, type[Bot]] = {"random": RandomBot, "greedy": GreedyBot}


def bot(name: str, seed: int | None = None) -> Bot:
    """An opponent by name. With a seed, it makes the same choices every time."""
    kind = BOTS.get(str(name).strip().lower())
    if kind is None:
        raise unknown("bot", name, BOTS)
    if seed is not None and type(seed) is not int:
        raise Error(f"The seed must be a whole number, not {quoted(seed)}.")
    return kind(seed)
