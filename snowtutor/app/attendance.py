"""A visitor's tie to their class, on whichever page they are."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..engine import Error
from ..tutor.drills.exercise import DrillExercise
from ..tutor.editor.exercise import is_unsolvable
from ..tutor.misses import broken_rule, has_failed
from ..tutor.sessions.exercises import Exercise
from ..tutor.sessions.frames import frame_of
from ..tutor.sessions.shapes import Link
from ..widgets.board import SessionScreen
from .rooms.client import Away, Watch
from .rooms.protocol import LONGEST_ADDRESS, Reply
from .routes.page import Learner, Shown

FROM = "from"  # in a class's address, it comes before the page to go back to
REMOVED = "removed"  # ends the address at which someone is told so
# Nobody is taken back to these, as they were only the way in.
_DOORS = ("", "class", "join", "return", "learners")


class Attendance:
    """Takes them where the teacher wants them and back, and tells the teacher how they are doing.

    The way back is kept in the address, so it outlasts a reload.
    """

    def __init__(self, go: Callable[[str], None]) -> None:
        self._go = go
        self._code: str | None = None
        self._known = self._leading = False
        self._address = ""
        self._heard: dict[str, Any] | None = None
        self._watch: Watch | None = None
        self._unsent: list[dict[str, object]] = []

    def opened(self, learner: Learner, shown: Shown, address: str) -> None:
        self._leading, self._address = shown.leads, shown.address or address
        if not self._known or address.startswith(("#/class/", "#/join")) or address in ("", "#/"):
            self._find_class(learner)
        screen = shown.widget
        if self._code and isinstance(screen, SessionScreen):
            self._follow_work(learner, screen, shown)

    def close(self) -> None:
        if self._watch:
            self._watch.stop()
        self._code, self._watch, self._heard, self._unsent = None, None, None, []

    def _find_class(self, learner: Learner) -> None:
        try:
            rooms = learner.rooms.call("rooms")
        except Error:  # silence does not mean that they have left: ask again on the next page
            self._known = False
            return
        room = next((room for room in rooms if room["kind"] == "class"), None)
        if not self._known:
            self._tell_of_removal(learner)
        self._known = True
        code = room["code"] if room else None
        if code == self._code:
            return
        self.close()
        self._code = code
        if room is None:
            return

        def hear(reply: Reply) -> None:
            if reply.problem:
                self._code = None
                self._tell_of_removal(learner)
            else:
                self._heed(reply.data)

        self._watch = Watch(learner.rooms, "mode", room["code"], hear)

    def _tell_of_removal(self, learner: Learner) -> None:
        with suppress(Error):  # they are told on their next visit
            for code in list(learner.rooms.call("removals"))[:1]:
                self._take_to(f"#/class/{code}/{REMOVED}")

    def _heed(self, wanted: dict[str, Any]) -> None:
        last, self._heard = self._heard, wanted
        front, here = f"#/class/{self._code}", self._address
        at_front = f"{here}/".startswith(f"{front}/")
        _, called, back = here.partition(f"{front}/{FROM}/")
        closed = last and not wanted["table"] and here.endswith(f"/table/{last['table']}")
        if closed:
            self._take_to(front)
        elif wanted["led"]:
            if not at_front and (last is None or last["cue"] != wanted["cue"]):
                way_back = f"{front}/{FROM}/{here.removeprefix('#/')}"
                door = [*here.split("/"), ""][1] in _DOORS
                self._take_to(front if door or len(way_back) > LONGEST_ADDRESS else way_back)
        elif last and wanted["table"] and wanted["table"] != last["table"]:
            self._take_to(f"#/table/{wanted['table']}")
        elif called:
            self._take_to(f"#/{back}")

    def _take_to(self, address: str) -> None:
        if not self._leading and address != self._address:
            self._go(address)

    def _follow_work(self, learner: Learner, screen: SessionScreen, shown: Shown) -> None:
        exercise, place = screen.session, self._address
        if not isinstance(exercise, Exercise):
            return
        title = ": ".join(filter(None, [shown.heading, shown.data.get("title")]))
        words = place.split("/")
        if lent := words[2] == "practise":  # the work counts for the page that it lends
            words = ["#", *words[3:]]
        work = "/".join(words[:4])
        where: dict[str, object] = {"work": work, "place": "/".join(words)}
        where |= {"title": title, "drill": isinstance(exercise, DrillExercise)}
        opened_at = exercise.position
        refusal, done, failed = exercise.refusal, exercise.outcome is True, has_failed(exercise)

        goes_on = exercise.onward and f"{exercise.onward['href']}/".startswith(f"{work}/")

        def lead_back(assigned: bool, completed: bool) -> None:
            if completed or (assigned and not (goes_on or lent)):
                way: Link = {"label": "Back to the class", "href": f"#/class/{self._code}"}
                if exercise.onward != way:
                    exercise.onward = way
                    screen.show(frame_of(exercise))

        def report(**news: object) -> None:
            self._unsent.append(where | news)
            while self._unsent:
                try:
                    standing = learner.rooms.call("report", code=self._code, **self._unsent[0])
                    if self._unsent[0]["work"] == work:
                        lead_back(**standing)
                except Away:
                    return  # it goes with the next one
                except Error:
                    pass  # they have left the class, or been removed from it
                del self._unsent[0]

        def notice() -> None:
            nonlocal refusal, done, failed
            if exercise.refusal is not refusal and (rule := broken_rule(exercise)):
                report(missed=True, slip=_slip(exercise, rule, exercise.line))
            if exercise.outcome is True and not done:
                report(done=True)
            # A dead end that is found again after a reload is no news.
            anew = has_failed(exercise) and not failed and exercise.position != opened_at
            if anew and not is_unsolvable(exercise):
                rules = exercise.task_frame()["rules"]
                report(missed=True, slip=_slip(exercise, rules[0], "") if rules else None)
            refusal, done, failed = exercise.refusal, exercise.outcome is True, has_failed(exercise)

        report()
        exercise.watch(notice)


def _slip(exercise: Exercise, name: str, line: str) -> dict[str, str]:
    return {"rule": name, "title": exercise.task.rule(name).title, "line": line[:20_000]}
