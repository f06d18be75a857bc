"""What the presenter puts on the class's screens: its board, or a question."""

from typing import Any

from ....engine import Error, Game
from ....engine.saves import to_save
from ....tutor.drills.drill import Drill
from ....tutor.drills.exercise import question_on_board
from ....tutor.sessions.answering import model_answer
from ....tutor.sessions.presenter import Presenter
from ....tutor.sessions.projection import class_frame
from ....tutor.tasks import Question, Step
from .shapes import ChoicesDrawn


def board(presenter: Presenter) -> dict[str, Any]:
    return {"text": presenter.ending or presenter.caption, "frame": class_frame(presenter)}


def question(presenter: Presenter, address: str | None) -> dict[str, Any]:
    """The service keeps `right` from the class until it is revealed."""
    game, task, line = presenter.game, presenter.task, presenter.line
    if isinstance(task, Question):
        return choice(presenter, told=False)
    if game.is_over:
        raise Error("The game is over, so there is no move to ask for. Step back first.")
    if isinstance(task, Step) and line is not None and task.outcome(task.scene(game)) is None:
        return {"text": task.text, "step": address, "line": line, "right": model_answer(task, line)}
    position = Game(game.ruleset, game.players, game.state.copy())
    return {"text": "What would you play?", "save": to_save(position)}


def choice(presenter: Presenter, *, told: bool) -> dict[str, Any]:
    """In its own position, even while the projector is in a what-if."""
    task = presenter.task
    assert isinstance(task, Question)
    asking = Presenter(task.opening.copy(), task)
    asking.show_hand(presenter.hand)
    asking.tell(told and isinstance(task, Drill))  # only a drill marks its answer on the board
    frame = class_frame(asking) | {"marks": presenter.marks}
    if isinstance(task, Drill) and task.pieces:
        lit = {} if told else question_on_board(task)
        return {"text": task.text, "frame": {**frame, **lit}, "picks": True, "right": task.right}
    choices = [str(one) for one in task.choices]
    return {"text": task.text, "frame": frame, "choices": choices, "right": task.right}


def choices_in_words(presenter: Presenter) -> ChoicesDrawn:
    """A question's, unless the room can think of them without help, and the right one once told."""
    task = presenter.task
    if not (isinstance(task, Question) and presenter.at_start):
        return {"choices": [], "right": None}
    right = task.right if presenter.told else None
    if isinstance(task, Drill) and (task.pieces or isinstance(task.choices, range)):
        return {"choices": [], "right": right}
    return {"choices": [str(one) for one in task.choices], "right": right}
