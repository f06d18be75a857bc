"""The live board of a game, a lesson step or a puzzle."""

from collections.abc import Callable
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

import anywidget
import msgspec
import traitlets

from ..engine import Game
from ..shelf import title_of
from ..tutor.sessions.exercises import exercise_for
from ..tutor.sessions.frames import frame_of
from ..tutor.sessions.session import Session
from ..tutor.sessions.shapes import Frame
from ..tutor.tasks import Task
from .answering import Answering
from .library import rulebook


def _as_text(frame: Frame, _widget: object) -> str:
    return msgspec.json.encode(frame).decode()


class Screen(Answering):
    """Draws frames, wherever they come from, and passes the browser's commands on."""

    # It travels as JSON text, which spares ipywidgets a walk through it in search of binary data.
    frame: Any = traitlets.Dict().tag(sync=True, to_json=_as_text)
    rulebook = anywidget.WidgetTrait().tag(sync=True)

    def __init__(self, frame: Frame, handle: Callable[[object], None], **traits: Any) -> None:
        self.ruleset: str = frame["ruleset"]
        self._revisions = count(1)
        folder, rules = title_of(self.ruleset).board, rulebook(self.ruleset)
        super().__init__(folder, "board.js", frame=self._numbered(frame), rulebook=rules, **traits)
        self.answer_with(handle)

    def show(self, frame: Frame) -> None:
        self.frame = self._numbered(frame)

    def _numbered(self, frame: Frame) -> Frame:
        return frame | {"revision": next(self._revisions)}


class SessionScreen(Screen):
    """The screen of a table in this kernel."""

    def __init__(self, session: Session, **traits: Any) -> None:
        self.session = session
        super().__init__(frame_of(session), session.handle, **traits)
        session.watch(lambda: self.show(frame_of(session)))

    def close(self) -> None:
        """Remove it from the page, and stop following the game."""
        if hasattr(self, "session"):  # a widget that refused its arguments is closed too
            self.session.close()
        super().close()

    def bundle(self, text: str) -> dict[str, Any]:
        shown = self._repr_mimebundle_()
        assert shown is not None
        return shown[0] | {"text/plain": text}


# By their game's id. ipywidgets holds each open widget, so closing a board lets its game go.
_boards: WeakValueDictionary[int, SessionScreen] = WeakValueDictionary()


def show_game(game: Game) -> dict[str, Any]:
    board = _boards.get(id(game))
    if board is None or board.comm is None:
        board = _boards[id(game)] = SessionScreen(Session(game, [None] * game.players))
    return board.bundle(repr(game))


def show_task(task: Task) -> dict[str, Any]:
    return SessionScreen(exercise_for(task)).bundle(repr(task))
