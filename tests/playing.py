"""Ways to set up and play games, shared by the tests of every ruleset."""

from snowtutor.contract import option_sets as option_sets
from snowtutor.contract import random_walk as random_walk
from snowtutor.engine import Game
from snowtutor.engine.start import start_game
from snowtutor.shelf import find_ruleset


def arranged(ruleset, position=None, *, players=2, seed=1, **more):
    """A game at a described position, or freshly dealt if there is none."""
    return start_game(Game, find_ruleset(ruleset), players, seed=seed, position=position, **more)


def play(game, line):
    """Play "activate a1; side left", and return all that happened."""
    return [event for move in line.split(";") for event in game.play(move)]


def played_by(game, bots, limit=20_000):
    """Let each seat's bot play to the end of the game, and return the result."""
    while not game.is_over:
        assert len(game.history) < limit, f"The game is still going after {limit} moves."
        game.play(bots[game.to_act].choose(game))
    return game.result
