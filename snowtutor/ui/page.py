"""A live page that is not a board: data goes out, named commands come in."""

import base64
from collections.abc import Callable, Mapping
from typing import Any

import anywidget
import traitlets

from ..engine import Error
from .library import Linked

Action = Callable[[Any], object]


class LivePage(Linked):
    """`draw` gives the page's data, and is asked again after every command.

    An action gets whatever the browser sent, so it validates that. An `Error` that it raises is
    shown as a note. widgets/shared/page.js is the other side.
    """

    data: Any = traitlets.Dict().tag(sync=True)
    child = anywidget.WidgetTrait().tag(sync=True)

    def __init__(
        self, folder: str, module: str, draw: Callable[[], Any], actions: Mapping[str, Action]
    ) -> None:
        self._draw = draw
        self._actions = actions
        self._revision = 0
        self.on_close: list[Callable[[], None]] = []
        super().__init__(folder, module, data=self._next())
        self.on_msg(lambda _widget, message, _buffers: self.handle(message))

    def handle(self, message: Any) -> None:
        name = message.get("do") if isinstance(message, dict) else None
        try:
            if isinstance(name, str) and name in self._actions:
                self._actions[name](message.get("data"))
        except Error as fault:
            self.tell(str(fault))
        self.refresh()

    def refresh(self) -> None:
        try:
            self.data = self._next()
        except Error as fault:
            self.tell(str(fault))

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

    def _next(self) -> dict[str, Any]:
        self._revision += 1
        return {"revision": self._revision, "page": self._draw()}
