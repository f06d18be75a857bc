"""A learner's page in a class: their assignments, the teacher's board, or a question."""

from typing import Any

from ....engine import Error, Game
from ....engine.saves import open_save
from ....games import find_ruleset
from ....tutor.tables.seat import Answering
from ....ui.board import Board, Screen
from ....ui.page import Action, LivePage
from ...rooms.client import Watch
from ...rooms.protocol import Reply
from ..page import HOME, Learner, NotFound, Shown


def class_page(learner: Learner, words: list[str]) -> Shown:
    if len(words) != 1:
        raise NotFound
    return Classroom(learner, words[0]).shown


class Classroom:
    def __init__(self, learner: Learner, code: str) -> None:
        self._rooms, self._code = learner.rooms, code
        self._rooms.call("attend", code=code)
        self._picture = self._rooms.call("stage", code=code)
        self._showing: object = None
        actions: dict[str, Action] = {"answer": self._choose, "leave": self._leave}
        self.page = LivePage("rooms", "classroom.js", self._draw, actions)
        self._set_stage()
        self.page.on_close.append(Watch(self._rooms, "stage", code, self._hear).stop)
        self.shown = Shown("table", self._picture["name"], up=HOME, widget=self.page)

    def _draw(self) -> dict[str, Any]:
        stage = self._picture["stage"] or {}
        shown = {name: stage.get(name) for name in ("text", "choices", "right")}
        return {**self._picture, "stage": shown}  # the position itself stays in the kernel

    def _hear(self, reply: Reply) -> None:
        if reply.problem:
            self.page.go("#/join")
            return
        self._picture = reply.data
        self._set_stage()
        self.page.refresh()

    def _set_stage(self) -> None:
        stage, screen = self._picture["stage"], self.page.child
        if stage is None:
            self._showing = None
            self.page.hold(None)
        elif frame := stage.get("frame"):
            if isinstance(screen, Screen) and self._showing == frame["ruleset"]:
                screen.show(frame)
            else:
                self._showing = frame["ruleset"]
                self.page.hold(Screen(frame, lambda _command: None))
        elif self._showing != self._picture["asked"]:
            self._showing = self._picture["asked"]
            table = Answering(open_save(Game, stage["save"], find_ruleset, "of the question"))
            table.keep = lambda: self._hand_in(table)
            self.page.hold(Board(table))

    def _hand_in(self, table: Answering) -> None:
        """If the service does not take it, the move is taken back, so no answer is lost unseen."""
        if (answer := table.answer) is not None:
            self._answer(answer)
            self.page.refresh()

    def _choose(self, answer: object) -> None:
        """The whole class may see an answer, so it is never in a learner's own words."""
        if answer not in (self._picture["stage"] or {}).get("choices", ()):
            raise Error("Choose one of the answers.")
        self._answer(answer)

    def _answer(self, answer: object) -> None:
        self._rooms.call("answer", code=self._code, asked=self._picture["asked"], answer=answer)
        self._picture["answer"] = answer

    def _leave(self, _: object) -> None:
        self._rooms.call("leave", code=self._code)
        self.page.go("#/")
