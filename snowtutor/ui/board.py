"""The live board of a game, a lesson step or a puzzle."""

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any

import anywidget
import msgspec
import traitlets

from ..engine import Game
from ..games import title_of
from ..tutor.tables.exercises import exercise_for
from ..tutor.tables.frames import frame_of
from ..tutor.tables.table import Frame, Table
from ..tutor.tasks import Task
from .library import Linked, rulebook


def _as_text(frame: Frame, _widget: object) -> str:
    return msgspec.json.encode(frame).decode()


class Screen(Linked):
    """Draws frames, wherever they come from, and passes the browser's commands on."""

    # It travels as JSON text, which spares ipywidgets a walk through it in search of binary data.
    frame: Any = traitlets.Dict().tag(sync=True, to_json=_as_text)
    rulebook = anywidget.WidgetTrait().tag(sync=True)

    def __init__(self, frame: Frame, handle: Callable[[object], None]) -> None:
        self.ruleset: str = frame["ruleset"]
        self._revisions = count(1)
        package, rules = title_of(self.ruleset).package, rulebook(self.ruleset)
        super().__init__(package, "board.js", frame=self._numbered(frame), rulebook=rules)
        self.on_msg(lambda _widget, command, _buffers: handle(command))

    def show(self, frame: Frame) -> None:
        self.frame = self._numbered(frame)

    def _numbered(self, frame: Frame) -> Frame:
        # Every command gets a new frame, so the browser always knows that it was heard.
        return frame | {"revision": next(self._revisions)}


class Board(Screen):
    """The screen of a table in this kernel."""

    def __init__(self, table: Table) -> None:
        self.table = table
        super().__init__(frame_of(table), table.handle)
        table.watch(lambda: self.show(frame_of(table)))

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
