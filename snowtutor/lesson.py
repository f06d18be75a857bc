"""What a lesson's notebook imports. Each task shows as its live board."""

import os
from typing import Any

from .engine.files import read_json
from .tutor import script, tasks
from .tutor.goals import Reach
from .tutor.needs import AllOf, Need, Win
from .tutor.proofs import text_form
from .tutor.tasks import Mistake, Refused

__all__ = [
    "AllOf",
    "Guided",
    "Mistake",
    "Need",
    "Puzzle",
    "Question",
    "Reach",
    "Refused",
    "Script",
    "Step",
    "Win",
]


class _Shown(tasks.Task):
    def __post_init__(self) -> None:
        """A pack's file is read at once, while the notebook's folder is the current one."""
        super().__post_init__()
        if isinstance(self.pack, str | os.PathLike):
            from .companion.spreadsheets.packs import pack_files, read_pack

            if files := pack_files(self.pack):
                self.pack, self.pack_notes = read_pack(self.ruleset, files)
            else:
                self.pack = read_json(self.pack, "pack")

    def __repr__(self) -> str:
        return text_form(self)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from .widgets.board import show_task  # widgets load only when something is shown

        return show_task(self)


class Step(tasks.Step, _Shown):
    pass


class Puzzle(tasks.Puzzle, _Shown):
    pass


class Question(tasks.Question, _Shown):
    pass


class Guided(tasks.Guided, _Shown):
    pass


class Scripted(script.Scripted, Step):
    pass


class Script(script.Script):
    table_type = _Shown
    step_type = Scripted
