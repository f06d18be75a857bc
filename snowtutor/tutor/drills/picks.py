"""A learner's taps on a drill that their teacher has put to the class. Nothing here judges them."""

import json

from ...engine import listing
from ..sessions.answering import Answer
from ..sessions.shapes import DrillFrame, Frame
from .drill import NONE


class Picks:
    """`line` is that of the answer which they last handed in, if there is one."""

    def __init__(self, drill: DrillFrame, line: str) -> None:
        self._labels = {piece["id"]: piece["label"] for piece in drill["pieces"]}
        self._single = drill["single"]
        self.picked: set[str] = set(json.loads(line or "[]"))

    def obey(self, action: str, piece: str) -> Answer | None:
        """Their answer after that command. A change withdraws it, until it is handed in again."""
        if action == "pick" and piece in self._labels:
            self.picked = {piece} if self._single else self.picked ^ {piece}
        if not (self.picked if self._single else action == "check"):
            return None
        named = [label for name, label in self._labels.items() if name in self.picked]
        return Answer(listing(named) if named else NONE, None, json.dumps(sorted(self.picked)))

    def on(self, frame: Frame) -> Frame:
        drill = frame["drill"].copy()
        drill["pieces"] = [one | {"picked": one["id"] in self.picked} for one in drill["pieces"]]
        return frame | {"drill": drill}
