"""The live board of a game, a lesson step or a puzzle."""

from functools import cache
from typing import Any

import anywidget
import traitlets

from ..engine import Game
from ..games import title_of
from ..tutor.exercises import exercise_for
from ..tutor.frames import frame_of
from ..tutor.table import Table
from ..tutor.tasks import Task
from .library import Linked, rulebook


class Board(Linked):
    frame: Any = traitlets.Dict().tag(sync=True)
    rulebook = anywidget.WidgetTrait().tag(sync=True)

    def __init__(self, table: Table) -> None:
        self._table = table
        self._revision = 0
        ruleset = table.game.ruleset.id
        super().__init__(
            title_of(ruleset).package, "board.js", frame=self._next(), rulebook=rulebook(ruleset)
        )
        table.watch(self._redraw)
        self.on_msg(lambda _widget, command, _buffers: table.handle(command))

    def _next(self) -> dict[str, Any]:
        # Every command gets a new frame, so the browser always knows that it was heard.
        self._revision += 1
        return frame_of(self._table) | {"revision": self._revision}

    def _redraw(self) -> None:
        self.frame = self._next()

    def bundle(self, text: str) -> dict[str, Any]:
        shown = self._repr_mimebundle_()
        assert shown is not None
        return shown[0] | {"text/plain": text}


@cache
def _board_of(game: Game) -> Board:
    return Board(Table(game, [None] * game.players))


def show_game(game: Game) -> dict[str, Any]:
    return _board_of(game).bundle(repr(game))


def show_task(task: Task) -> dict[str, Any]:
    return Board(exercise_for(task)).bundle(repr(task))
