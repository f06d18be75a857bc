"""Two devices' copies of a game on the screen, and which of them loses nothing."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...engine import Game, count
from ...engine.saves import Save, snapshot
from ...tutor.sessions.exercises import exercise_for
from ...tutor.tasks import Task, routine_move

Verdict = Literal["same", "older", "later", "unplayed", "free", "ask"]


class Copy(NamedTuple):
    origin: object  # all that was settled before the first move
    moves: Sequence[str]
    is_played: bool  # a person has chosen something
    is_over: bool = False

    def describe(self) -> str:
        moves = count(len(self.moves), "move")
        return f"Finished, after {moves}" if self.is_over else f"In play, after {moves}"


def judge(here: Copy, there: Copy) -> Verdict:
    """What the imported copy is. "free" means that what is here need not be kept."""
    shared = min(len(here.moves), len(there.moves))
    if here.origin == there.origin and here.moves[:shared] == there.moves[:shared]:
        if len(here.moves) == len(there.moves):
            return "same"
        return "older" if shared == len(there.moves) else "later"
    if not there.is_played:
        return "unplayed"
    return "ask" if here.is_played else "free"


def copy_of_game(game: Game | Save, seats: Sequence[str]) -> Copy:
    if isinstance(game, Save):  # without the rules, any move may be a person's choice
        moves = [saved.move for saved in game.moves]
        begun = game.ruleset, game.options, game.pack, game.start
        return Copy(begun, moves, bool(moves), game.is_over)
    origin = game.ruleset.id, game.state.options, game.state.pack, snapshot(game.state_after(0))
    people = {seat for seat, who in enumerate(seats) if who == "person"}
    is_played = any(
        played.decision.seat in people and played.move != routine_move(game.state_after(n))
        for n, played in enumerate(game.history)
    )
    return Copy(origin, [str(played.move) for played in game.history], is_played, game.is_over)


def copy_of_try(task: Task, line: str) -> Copy:
    exercise = exercise_for(task)
    exercise.resume(line)
    is_played = exercise.last_choice() is not None
    return Copy(None, line.split("; "), is_played, exercise.outcome is not None)
