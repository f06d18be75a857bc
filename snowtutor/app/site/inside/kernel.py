"""One visit, with a list of messages for a channel. ../browser/worker.js is the other side."""

import logging
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import traitlets

from ....engine import Error
from ....tutor.own_notebooks import name_notebooks
from ...comms import hand_to_widget, speak_through
from ...routes.page import Learner, Shown
from ...store.database import Database
from ...visit import Visit
from ..settings import Settings, read_settings
from .late import LateParts

_FULL = "This device's storage is full, so this was not stored. Make some room, and try again."


class BrowserDatabase(Database):
    """One file in memory, whose changes the worker stores before any message leaves."""

    journal = "MEMORY"
    full = False

    @contextmanager
    def transaction(self, kind: str = "IMMEDIATE") -> Iterator[sqlite3.Connection]:
        if self.full and kind != "DEFERRED":
            raise Error(_FULL)
        with super().transaction(kind) as connection:
            yield connection


class BrowserVisit(Visit):
    alone = traitlets.Bool(True).tag(sync=True)

    def __init__(self, database: Database, settings: Settings, late: LateParts) -> None:
        super().__init__(database, settings.packs)
        self._titles, self._late = settings.titles, late

    def _page_at(self, learner: Learner, address: str) -> Shown:
        """A game's widgets come with its code, but reading a file fetches nothing."""
        if part := self._titles.get(address.lstrip("#/").partition("/")[0]):
            self._late.unpack(part)
        return super()._page_at(learner, address)


class Kernel(logging.Handler):
    """It speaks as ../../server/line.py does. It hears the log, where ipywidgets puts faults."""

    def __init__(self, database: str, late: LateParts) -> None:
        super().__init__(logging.WARNING)
        self.database = BrowserDatabase(Path(database))
        self._said: list[bytes] = []
        tell = self._tell
        speak_through(lambda kind, said, buffers: tell(type=kind, content=said, buffers=buffers))
        logging.getLogger().addHandler(self)
        settings = read_settings()
        name_notebooks(
            [*map(Path, settings.notebooks)], Path(one) if (one := settings.notebook) else None
        )
        self.visit = BrowserVisit(self.database, settings, late)
        tell(type="show", content={"comm_id": self.visit.model_id})

    def hear(self, text: str) -> None:
        content = msgspec.json.decode(text.encode(errors="replace"))
        buffers = msgspec.convert(content.pop("buffers", []), list[bytes])
        hand_to_widget(content, buffers)

    def take(self) -> str:
        """All that was said since it was last taken, as a JSON list."""
        said, self._said = self._said, []
        return (b"[" + b",".join(said) + b"]").decode()

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), file=sys.stderr)
        if record.exc_info and not record.name.startswith("snowtutor"):  # a visit tells of its own
            self._tell(type="fault")

    def _tell(self, **message: object) -> None:
        self._said.append(msgspec.json.encode(message))
