"""Finding: turns of a bot game in which a few random lines do far better than the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat
from random import Random
from typing import NamedTuple

from ...engine import Game
from ...engine.start import start_game
from ...shelf import Title, find_ruleset
from ..bots import greedy_move
from ..scene import Scene
from ..tasks import Puzzle, routine_move
from .aims import Aim, Seam

_LINES = 40  # tried in each position
_RARE = 0.15  # the share of them that may reach the best result
_LONGEST_LINE = 30
_OPENING_ROUNDS = 2  # in which too little is on the table


class Candidate(NamedTuple):
    puzzle: Puzzle  # its solution is the line as it was stumbled on, and it has no words yet
    aim: Aim
    failures: Sequence[Scene]  # where the lines that fell short ended


def candidates(title: Title, seam: Seam, random: Random) -> Iterator[Candidate | None]:
    """Endless. None stands for a turn that had none."""
    ruleset = find_ruleset(title.rulesets[0])
    # The first game is searched for one aim alone, or the easiest to find would always win.
    for aims in chain([[random.choice(seam.aims)]], repeat(seam.aims)):
        seed = random.getrandbits(32)
        game = start_game(Game, ruleset, seam.players, seed=seed)
        tried = _OPENING_ROUNDS * seam.players - 1 + random.randrange(4 * seam.players)
        while decision := game.decision:
            if decision.main and decision.seat == 0 and game.state.turn > tried:
                tried = game.state.turn
                yield from _in_this_turn(game, seed, seam._replace(aims=aims), random)
            moves = game.legal_moves()
            game.play(moves[0] if len(moves) == 1 else greedy_move(ruleset, game.state, random))
            yield None


def _in_this_turn(game: Game, seed: int, seam: Seam, random: Random) -> Iterator[Candidate | None]:
    turn = Puzzle(
        game.ruleset.id,
        "",
        success="",
        players=game.players,
        seed=seed,
        before="; ".join(str(played.move) for played in game.history),
        goal=lambda _: False,
        solution="",
    )
    turn.opening = game.copy()  # the same as replaying `before`
    start = turn.scene()
    lines = [_random_line(turn, start, seam, random) for _ in range(_LINES)]
    if not all(seam.calm(line[-1]) for line in lines):
        return
    for aim in random.sample(seam.aims, len(seam.aims)):
        results = [max(map(aim.measure, line)) for line in lines]
        best = max(results)
        if best >= aim.least and results.count(best) <= _RARE * _LINES:
            line = lines[results.index(best)]
            end = next(scene for scene in line if aim.measure(scene) == best)
            puzzle = replace(
                turn,
                text=aim.wording(best, game.ruleset),
                goal=aim.goal(best),
                solution=solution_of(turn, end),
            )
            failures = [one[-1] for one, n in zip(lines, results, strict=True) if n < best]
            yield Candidate(puzzle, aim, failures)


def solution_of(puzzle: Puzzle, end: Scene) -> str:
    return "; ".join(str(move) for seat, move in end.moves if seat in puzzle.seats)


def _random_line(turn: Puzzle, scene: Scene, seam: Seam, random: Random) -> list[Scene]:
    """Verbs are drawn first, so that one with many moves does not drown the others."""
    line = [scene]
    while (decision := scene.decision) and not scene.turns and len(line) < _LONGEST_LINE:
        state = scene.state
        if decision.seat not in turn.seats:
            move = turn.reply(state)
        elif routine := routine_move(state):
            move = routine
        else:
            moves = decision.moves(state)
            moves = [move for move in moves if move.verb not in seam.blind] or moves
            verb = random.choice(sorted({move.verb for move in moves}))
            move = random.choice([move for move in moves if move.verb == verb])
        line.append(scene := scene.after(move))
    return line
