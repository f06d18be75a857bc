"""A visitor's tie to their class, on whichever page they are."""

from collections.abc import Callable

from ..engine import Error
from ..tutor.tables.exercises import Exercise
from ..ui.board import Board
from .pages.join import room_address
from .pages.page import Learner, Shown
from .rooms.client import Away, Watch
from .rooms.protocol import Reply


class Attendance:
    """Calls them to the front when the teacher leads, and tells the teacher how they are doing."""

    def __init__(self, go: Callable[[str], None]) -> None:
        self._go = go
        self._code: str | None = None
        self._known = self._leading = False
        self._watch: Watch | None = None
        self._unsent: list[dict[str, object]] = []

    def opened(self, learner: Learner, shown: Shown, address: str) -> None:
        self._leading = shown.leads
        if not self._known or address.startswith(("#/class/", "#/join")) or address in ("", "#/"):
            self._find_class(learner)
        table = shown.widget.table if isinstance(shown.widget, Board) else None
        if self._code and isinstance(table, Exercise):
            self._follow_work(learner, table, shown, shown.address or address)

    def _find_class(self, learner: Learner) -> None:
        try:
            rooms = learner.rooms.call("rooms")
        except Error:  # silence does not mean that they have left: ask again on the next page
            self._known = False
            return
        room = next((room for room in rooms if room["kind"] == "class"), None)
        self._known = True
        code = room["code"] if room else None
        if code == self._code:
            return
        if self._watch:
            self._watch.stop()
        self._code, self._watch, self._unsent = code, None, []
        if room is None:
            return

        def hear(reply: Reply) -> None:
            if reply.problem:
                self._code = None
            elif reply.data[0] != "free" and not self._leading:
                self._go(room_address(room))

        self._watch = Watch(learner.rooms, "mode", room["code"], hear)

    def _follow_work(self, learner: Learner, exercise: Exercise, shown: Shown, place: str) -> None:
        title = ": ".join(filter(None, [shown.heading, shown.data.get("title")]))
        where = {"work": "/".join(place.split("/")[:4]), "place": place, "title": title}
        last: list[object] = [None, exercise.outcome]  # a miss from before a reload is no news

        def report(**news: object) -> None:
            self._unsent.append(where | news)
            while self._unsent:
                try:
                    learner.rooms.call("report", code=self._code, **self._unsent[0])
                except Away:
                    return  # it goes with the next one
                except Error:
                    pass  # they have left the class, or been removed from it
                del self._unsent[0]

        def notice() -> None:
            refusal, outcome = exercise.refusal, exercise.outcome
            if refusal and refusal is not last[0]:
                report(slip=_slip(exercise, refusal.rule.id, exercise.line))
            elif outcome is True and last[1] is not True:
                report(done=True)
            elif outcome not in (None, True) and last[1] is None:
                rules = exercise.task_frame()["rules"]
                report(slip=_slip(exercise, rules[0], "") if rules else None)
            last[:] = refusal, outcome

        report()
        exercise.watch(notice)


def _slip(exercise: Exercise, name: str, line: str) -> dict[str, str]:
    titles = {rule.id: rule.title for rule in exercise.game.ruleset.rules}
    return {"rule": name, "title": titles.get(name, "The game is over"), "line": line[:20_000]}
