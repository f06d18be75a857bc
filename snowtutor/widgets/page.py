"""A live page that is not a board: data goes out, named commands come in."""

import base64
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import anywidget
import msgspec
import traitlets

from ..engine import Error
from ..engine.taps import Tap
from .library import Linked

Action = Callable[[Any], object]


class Command(msgspec.Struct):
    do: str
    data: Any = None
    tap: Tap = Tap()


class LivePage(Linked):
    """`draw` gives the page's data, and is asked again after every command.

    An action gets whatever the browser sent, so it validates that. An `Error` that it raises is
    shown as a note. widgets/shared/page.js is the other side.

    When a connection is lost, the person is told of the commands that got no answer. A page that
    gives a name in `resumes` is sent them again instead, so its actions must be safe to repeat,
    if need be by storing `tap` with what they change.
    """

    data: Any = traitlets.Dict().tag(sync=True)
    child = anywidget.WidgetTrait().tag(sync=True)

    def __init__(
        self,
        folder: str | Path,
        module: str,
        draw: Callable[[], Any],
        actions: Mapping[str, Action],
        resumes: str | None = None,
    ) -> None:
        self._draw = draw
        self._actions = actions
        self._resumes = resumes
        self._revision = self._answered = 0
        self.tap = Tap()  # of the command in hand
        self.on_close: list[Callable[[], None]] = []
        super().__init__(folder, module, data=self._numbered(draw()))
        self.on_msg(lambda _widget, message, _buffers: self.handle(message))

    def handle(self, message: Any) -> None:
        try:
            command = msgspec.convert(message, Command)
        except (msgspec.ValidationError, UnicodeError):
            return
        self.tap = command.tap
        try:
            if command.do in self._actions:
                self._actions[command.do](command.data)
        except Error as fault:
            self.tell(str(fault))
        finally:
            self._answered = max(self._answered, command.tap.number)
            self.refresh()

    def refresh(self) -> None:
        page = self.data["page"]
        try:
            page = self._draw()
        except Error as fault:
            self.tell(str(fault))
        self.data = self._numbered(page)

    def hold(self, child: Linked | None) -> None:
        """Show a board, or another widget, in the page's slot."""
        last, self.child = self.child, child
        if last is not None and last is not child:
            last.close()

    def tell(self, problem: str) -> None:
        self.send({"problem": problem})

    def go(self, address: str) -> None:
        self.send({"go": address})

    def offer(self, name: str, content: bytes) -> None:
        """Have the browser download a file."""
        self.send({"file": name, "content": base64.b64encode(content).decode()})

    def close(self) -> None:
        while self.on_close:
            self.on_close.pop()()
        self.hold(None)
        super().close()

    def _numbered(self, page: Any) -> dict[str, Any]:
        self._revision += 1
        return {
            "revision": self._revision,
            "answered": self._answered,
            "resumes": self._resumes,
            "page": msgspec.to_builtins(page),
        }
