"""A learner's page in a class: their assignments, the teacher's board, or a question."""

from copy import deepcopy
from typing import Any

import msgspec

from ....engine import Error, Game
from ....engine.saves import open_save
from ....engine.start import convert
from ....shelf import find_ruleset
from ....tutor.drills.picks import Picks
from ....tutor.sessions.answering import Answer, Answering, OneMove, WholeStep
from ....tutor.sessions.frames import frame_of
from ....tutor.sessions.session import Command
from ....tutor.sessions.shapes import Frame
from ....tutor.tasks import Step
from ....widgets.board import Screen, SessionScreen
from ....widgets.page import Action, LivePage
from ...attendance import FROM, REMOVED
from ...rooms.client import Watch
from ...rooms.protocol import Reply
from ...rooms.shapes import ClassPicture
from ..page import HOME, Learner, NotFound, Shown
from .shapes import ClassroomDrawn, RemovedDrawn
from .sources import source_at
from .syllabus import next_step


def class_page(learner: Learner, words: list[str]) -> Shown:
    """`#/class/CODE`. After it may come `from` and the page that the learner was called from."""
    if not words or words[1:2] not in ([], [FROM], [REMOVED]):
        raise NotFound
    code, rooms = words[0], learner.rooms
    if name := rooms.call("removals").get(code):

        def accept(_: object) -> None:
            rooms.call("accept_removal", code=code)
            page.go("#/")

        page = LivePage("rooms", "removed.js", lambda: RemovedDrawn(name=name), {"accept": accept})
        return Shown("live", name, up=HOME, widget=page)
    return Classroom(learner, code).shown


class Classroom:
    def __init__(self, learner: Learner, code: str) -> None:
        self._learner, self._rooms, self._code = learner, learner.rooms, code
        self._rooms.call("attend", code=code)
        self._picture: ClassPicture = self._rooms.call("stage", code=code)
        self._showing: object = None
        self._picks: tuple[int, Picks] | None = None  # with the number of their question
        self._handed_in = self._closed = False
        actions: dict[str, Action] = {"answer": self._choose, "leave": self._leave}
        self.page = LivePage("rooms", "classroom.js", self._draw, actions)
        self._set_stage()
        self.page.on_close.append(Watch(self._rooms, "stage", code, self._hear).stop)
        self.shown = Shown("table", self._picture["name"], up=HOME, widget=self.page)

    def _draw(self) -> ClassroomDrawn:
        picture, stage = self._picture, self._picture["stage"] or {}
        return {
            "me": picture["me"],
            "mode": picture["mode"],
            # The position itself stays in the kernel.
            "stage": {
                "text": stage.get("text"),
                "choices": stage.get("choices"),
                "picks": stage.get("picks"),
                "right": stage.get("right"),
            },
            "answer": picture["answer"],
            "right": picture["right"],
            "table": picture["table"],
            "closed": self._closed,
            "answers": picture["answers"],
            "assignments": [{**one, "next": next_step(one)} for one in picture["assignments"]],
        }

    def _hear(self, reply: Reply) -> None:
        if reply.problem:
            self._closed = True
            self.page.hold(None)
        else:
            self._picture = reply.data
            self._set_stage()
        self.page.refresh()

    def _set_stage(self) -> None:
        picture = self._picture
        stage, revealed = picture["stage"], picture["answers"] is not None
        if stage is None:
            self._showing = None
            self.page.hold(None)
        elif frame := stage.get("frame"):
            self._watch(self._own_picks(frame).on(frame) if stage.get("picks") else frame)
        elif self._showing != (picture["asked"], revealed):
            table = self._own_copy(stage)
            table.replay(picture["line"])
            if revealed:  # the question is closed, so their board is only to be looked at
                still: Any = {"watching": True, "waiting": False, "moves": [], "proposal": None}
                self.page.hold(Screen({**frame_of(table), **still}, lambda _command: None))
            else:
                self._handed_in = picture["answer"] is not None
                table.keep = lambda: self._hand_in(table)
                self.page.hold(SessionScreen(table))
            self._showing = picture["asked"], revealed

    def _watch(self, frame: Frame) -> None:
        screen = self.page.child
        if isinstance(screen, Screen) and self._showing == frame["ruleset"]:
            screen.show(frame)
        else:
            self._showing = frame["ruleset"]
            self.page.hold(Screen(frame, self._pick))

    def _own_picks(self, frame: Frame) -> Picks:
        """Once the answer is told, only those that were handed in are marked against it."""
        picture = self._picture
        told = picture["answers"] is not None
        if told or self._picks is None or self._picks[0] != picture["asked"]:
            self._picks = picture["asked"], Picks(frame["drill"], picture["line"])
        return self._picks[1]

    def _pick(self, message: object) -> None:
        stage = self._picture["stage"] or {}
        try:
            command = convert(message, Command, "command")
            if stage.get("picks") and self._picture["answers"] is None:
                picks = deepcopy(self._own_picks(stage["frame"]))
                answer = picks.obey(command.do, command.what)
                if answer or self._picture["answer"] is not None:
                    self._answer(answer)
                self._picks = self._picture["asked"], picks
        except Error as fault:
            self.page.tell(str(fault))
        self._set_stage()
        self.page.refresh()

    def _own_copy(self, stage: dict[str, Any]) -> Answering:
        if "save" in stage:
            return OneMove(open_save(Game, stage["save"], find_ruleset, "of the question"))
        _, task = source_at(self._learner, stage["step"])
        if not isinstance(task, Step):
            raise NotFound
        return WholeStep(task, stage["line"])

    def _hand_in(self, table: Answering) -> None:
        """If the service does not take it, the move is taken back, so no answer is lost unseen."""
        answer = table.answer
        if answer or self._handed_in:
            self._answer(answer)
            self._handed_in = answer is not None
            self.page.refresh()

    def _choose(self, answer: object) -> None:
        """The whole class may see an answer, so it is never in a learner's own words."""
        if answer not in (self._picture["stage"] or {}).get("choices", ()):
            raise Error("Choose one of the answers.")
        self._answer(str(answer))

    def _answer(self, answer: str | Answer | None) -> None:
        given = msgspec.to_builtins(answer)
        self._rooms.call("answer", code=self._code, asked=self._picture["asked"], answer=given)
        self._picture["answer"] = answer.words if isinstance(answer, Answer) else answer

    def _leave(self, _: object) -> None:
        self._rooms.call("leave", code=self._code)
        self.page.go("#/")
