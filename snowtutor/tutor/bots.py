"""Opponents. They search only positions in which all that they cannot see is redealt."""

from random import Random
from typing import Any, Protocol

from ..engine import Decision, Error, Game, IllegalMove, Move, Ruleset, State, quoted, unknown
from .coach import Coach
from .glance import Glance


class Chooser(Protocol):
    """All that a bot of one's own needs."""

    def choose(self, game: Game, /) -> Move | str: ...


class Bot:
    """An opponent. `snowtutor.bot` makes one."""

    label = ""  # its name where a learner picks an opponent

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(seed)

    def choose(self, game: Game) -> Move:
        """A legal move for the seat to act. It is not played."""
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


class CoachBot(Bot):
    """Plays its best few moves on for a turn or two, in several imagined deals."""

    label = "Sharp bot"

    def _among(self, game: Game, moves: list[Move]) -> Move:
        return Coach(game.ruleset, game.state, self.random).choose()


def greedy_move(ruleset: Ruleset[Any], state: State, random: Random) -> Move:
    decision: Decision = state.stack[-1]
    imagined = ruleset.imagine(state, decision.seat, random)
    return decision.propose(imagined) or Glance(ruleset, random).lines(imagined)[0].moves[0]


BOTS: dict[str, type[Bot]] = {"random": RandomBot, "greedy": GreedyBot, "coach": CoachBot}


def bot(name: str, seed: int | None = None) -> Bot:
    """An opponent by name. With a seed, it makes the same choices every time."""
    kind = BOTS.get(str(name).strip().lower())
    if kind is None:
        raise unknown("bot", name, BOTS, listed=True)
    if seed is not None and type(seed) is not int:
        raise Error(f"The seed must be a whole number, not {quoted(seed)}.")
    return kind(seed)


class OwnBot(Bot):
    """Someone's own bot. It may try moves on the game that it is given, which is a copy."""

    def __init__(self, chooser: Chooser) -> None:
        super().__init__()
        self._chooser = chooser

    def choose(self, game: Game) -> Move:
        chosen = self._chooser.choose(game.copy())
        try:
            move = game.parse(chosen)
            if refusal := game.why_not(move):
                raise IllegalMove(refusal)
        except Error as fault:
            raise Error(f"The bot for seat {game.to_act} chose {quoted(chosen)}. {fault}") from None
        return move


def as_bot(given: str | Chooser, seed: int | None = None) -> Bot:
    """From a name, which the seed is for, or from any object with `choose(game)`."""
    if isinstance(given, str):
        return bot(given, seed)
    if isinstance(given, type) or not callable(getattr(given, "choose", None)):
        raise Error(
            f"{quoted(given)} is not a bot. Give an object with choose(game), "
            f"or choose from: {', '.join(BOTS)}."
        )
    return OwnBot(given)
