"""Ways to set up and play games, shared by the tests of every ruleset."""

import itertools
from random import Random

from snowtutor.engine import Game
from snowtutor.engine.start import start_game
from snowtutor.games import find_ruleset


def arranged(ruleset, position=None, *, players=2, seed=1, **more):
    """A game at a described position, or freshly dealt if there is none."""
    return start_game(Game, find_ruleset(ruleset), players, seed=seed, position=position, **more)


def play(game, line):
    """Play "activate a1; side left", and return all that happened."""
    return [event for move in line.split(";") for event in game.play(move)]


def random_walk(game, seed, limit=20_000):
    """Yield each random move just before it is played, to the end of the game."""
    random = Random(seed)
    for _ in itertools.repeat(None, limit):
        if game.is_over:
            return
        move = random.choice(game.legal_moves())
        yield move
        game.play(move)
    raise AssertionError(f"The game is still going after {limit} moves.")


def played_by(game, bots, limit=20_000):
    """Let each seat's bot play to the end of the game, and return the result."""
    while not game.is_over:
        assert len(game.history) < limit, f"The game is still going after {limit} moves."
        game.play(bots[game.to_act].choose(game))
    return game.result


def option_sets(ruleset):
    """The defaults, then each other value of each option that free play offers."""
    yield {}
    for option in ruleset.offered_options():
        yield from ({option.name: value} for value in option.values if value != option.default)
