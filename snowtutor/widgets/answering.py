"""Telling the browser which of its commands have been handled."""

from collections.abc import Callable
from typing import Any

import traitlets

from .library import Linked


class Answering(Linked):
    """`followOutbox` in widgets/shared/outbox.js is the other side."""

    answered: Any = traitlets.Dict().tag(sync=True)  # the tap of the last command

    def answer_with(self, handle: Callable[[object], None]) -> None:
        def answer(_widget: object, command: object, _buffers: object) -> None:
            tap = command.pop("tap", None) if isinstance(command, dict) else None
            try:
                handle(command)
            finally:
                if isinstance(tap, dict):
                    self.answered = tap

        self.on_msg(answer)
