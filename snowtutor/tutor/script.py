"""One continuous piece of play, cut into steps whose every tap is told."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from ..engine import Error, Game, IllegalMove, Move, listing
from ..engine.game import refusal_of
from .needs import Need
from .scene import Scene
from .tasks import Mistake, Step, Task, routine_move


@dataclass(eq=False, repr=False, kw_only=True)
class Scripted(Step):
    """A step with one way through. `Script.Step` makes it."""

    moves: Sequence[Move]  # all of them: the rivals' and the forced ones too
    cues: Sequence[str]  # what the learner reads before each of those
    states: Mapping[str, str] = field(default_factory=dict)  # by rule, the words that state it
    explain: bool = False  # it asks the learner to try the Explain button

    def outcome(self, scene: Scene) -> bool | Mistake | None:
        played = [move for _, move in scene.moves]
        if played != list(self.moves[: len(played)]):
            return False
        return True if len(played) == len(self.moves) else None

    def lacks(self, scene: Scene) -> str:
        return f"This game goes another way. {self.text}"


class Script:
    """The game that the steps share. Each begins where the one before it ended."""

    table_type = Task
    step_type = Scripted

    def __init__(self, ruleset_id: str, **table: Any) -> None:
        self._table = self.table_type(ruleset_id, "", success="", **table)
        self._steps: list[Scripted] = []

    def Step(
        self,
        number: int,
        cues: Mapping[str, str],
        *,
        success: str,
        states: Mapping[str, str] | None = None,
        rival: str = "",
        focus: Sequence[str] = (),
        explain: bool = False,
        pause: bool = False,
    ) -> Scripted:
        """`cues` gives the learner's moves for each instruction. Running a cell again is safe."""
        if not 1 <= number <= len(self._steps) + 1:
            raise Error(f"Step {len(self._steps) + 1} comes next. Run the cells in order.")
        del self._steps[number - 1 :]
        table = {one.name: getattr(self._table, one.name) for one in fields(Task)}
        earlier = (str(move) for step in self._steps for move in step.moves)
        table |= {
            "text": " ".join(cues),
            "success": success,
            "before": "; ".join(filter(None, [table["before"], *earlier])),
            "rival": rival or table["rival"],
            "focus": focus,
        }
        task = Task(**table)
        task.opening = self._game_so_far()
        end, told = _play(task, cues, pause)
        moves = [move for _, move in end.moves]
        step = self.step_type(
            **table,
            goal=Need(lambda scene: scene.moves == end.moves, "The step is not played out."),
            solution="; ".join(cues.values()),
            turns=end.turns + 1,
            moves=moves,
            cues=told,
            states=states or {},
            explain=explain,
        )
        step.opening = task.opening
        if unseen := {step.rule(name).id for name in step.states} - rules_shown(step, end):
            raise Error(f"It states {listing(sorted(unseen))}, which the learner does not see.")
        self._steps.append(step)
        return step

    def _game_so_far(self) -> Game:
        """The same as replaying `before`, for which the first step's learner would have to wait."""
        if not self._steps:
            return self._table.opening
        game = self._steps[-1].opening.copy()
        for move in self._steps[-1].moves:
            game.play(move)
        game.bookmark()
        return game


def _play(task: Task, cues: Mapping[str, str], pause: bool) -> tuple[Scene, list[str]]:
    """Up to the first real choice after the cues' moves, with the cue for each move on the way.

    With `pause`, a moment for free actions counts as one.
    """
    waiting = [(move, cue) for cue, line in cues.items() for move in task.line(line)]
    if not waiting:
        raise Error("A step needs a cue with a move.")
    scene, told, cue = task.scene(), [], waiting[0][1]
    while decision := scene.decision:
        if decision.seat not in task.seats:
            move = task.reply(scene.state)
        elif waiting and waiting[0][0] in decision.moves(scene.state):
            move, cue = waiting.pop(0)
        elif pause and decision.passing and not waiting:
            break
        elif routine := routine_move(scene.state):
            move = routine
        else:
            break
        scene = scene.after(move)
        told.append(cue)
    if waiting:
        refusal = scene.decision and refusal_of(scene.state, waiting[0][0])
        raise IllegalMove(refusal) if refusal else Error(f'"{waiting[0][0]}" is never played.')
    return scene, told


def rules_shown(step: Scripted, end: Scene) -> set[str]:
    """Those of each event that the learner can read."""
    names = step.ruleset.seat_names
    return {event.rule.id for event in end.events if event.sentence(names, step.me)}
