"""The components of a notebook. docs/components.md shows them at work."""

from collections.abc import Mapping, Sequence
from typing import Any

import anywidget
import traitlets

from ..engine import Error, Game, quoted, unknown
from ..shelf import find_ruleset, title_of
from ..tutor import tasks
from ..tutor.bots import Chooser
from ..tutor.sessions.exercises import Exercise, exercise_for
from ..tutor.sessions.notebook import NotebookSession
from ..tutor.sessions.session import Session
from .board import SessionScreen
from .following import Following, checked

Bots = Mapping[int, str | Chooser]


def parts(ruleset: str) -> list[str]:
    """The names that `Part` takes for a ruleset. Every game has "log" and "score"."""
    return list(_areas(find_ruleset(ruleset).id))


def _areas(ruleset: str) -> dict[str, Sequence[str]]:
    return {**title_of(ruleset).parts, "log": ["log"], "score": ["score"]}


class _Playable(Following, SessionScreen):
    def __init__(self, session: Session, size: str, **traits: Any) -> None:
        super().__init__(session, **traits)
        self.add_class(size)
        self.game = session.game


class _Seated(_Playable):
    session: NotebookSession

    def _readers(self) -> tuple[Sequence[int], Sequence[str]]:
        return self.session.insiders, self.session.names

    def _check(self, game: Game) -> None:
        if game.ruleset.id != self.ruleset:
            raise Error(f'This component draws "{self.ruleset}", not "{game.ruleset.id}".')
        self.session.bots_for(game)

    def _turn_to(self, game: Game) -> None:
        if game is not self.session.game:
            self.session.seat_at(game, self.session.bots_for(game))
        super()._turn_to(game)


class Board(_Seated):
    """A game's whole table, to play on.

    With a `seat`, it plays that seat and holds only what that seat may know. Without one, it
    shows whichever person is to act. `bots` maps seats to a bot's name, or to any object with
    `choose(game)`; they move while the board is on a page. Other keywords, such as `layout`, are
    those of any ipywidget.

    Observe `last_move`, `events`, `to_act`, `scores`, `is_over` or `moves`.
    """

    def __init__(
        self, game: Game, seat: int | None = None, bots: Bots | None = None, **traits: Any
    ) -> None:
        super().__init__(NotebookSession(checked(game), seat, bots or {}), "st-wide", **traits)

    def __repr__(self) -> str:
        return f"Board({self.ruleset}, seat={self.session.seat})"


class Part(_Seated):
    """One part of a game's table, by a name from `parts(ruleset)`. Its pieces can be played.

    `seat`, `bots` and the traits to observe are as for `Board`.
    """

    def __init__(
        self,
        game: Game,
        name: str,
        seat: int | None = None,
        bots: Bots | None = None,
        **traits: Any,
    ) -> None:
        areas = _areas(checked(game).ruleset.id)
        if not isinstance(name, str) or name not in areas:
            raise unknown("part", name, areas, listed=True)
        self.name = name
        session = NotebookSession(game, seat, bots or {}, areas[name])
        super().__init__(session, "st-narrow", **traits)

    def __repr__(self) -> str:
        return f"Part({self.ruleset}, {self.name}, seat={self.session.seat})"


class Task(_Playable):
    """A step, puzzle, question or guided game of `snowtutor.lesson`, to be solved.

    Observe `solved`, or the traits of a `Board`. `game` is the game that the learner plays.
    """

    solved = traitlets.Bool(read_only=True, help="Whether the goal is met just now.").tag(sync=True)
    session: Exercise

    def __init__(self, task: tasks.Task, **traits: Any) -> None:
        if not isinstance(task, tasks.Task):
            raise Error(f"{quoted(task)} is not a task. Give a Step, Puzzle, Question or Guided.")
        super().__init__(exercise_for(task), "st-wide", **traits)
        self.session.watch(self._follow)  # an answer need not move the game

    def __repr__(self) -> str:
        return repr(self.session.task)

    def _readers(self) -> tuple[Sequence[int], Sequence[str]]:
        return self.session.people, self.session.names

    def _check(self, game: Game) -> None:
        if game is not self.session.game:
            raise Error("A task has a game of its own. Make another Task for another position.")

    def _news(self) -> dict[str, Any]:
        return super()._news() | {"solved": self.session.outcome is True}


class Timeline(Following):
    """A slider over a game's moves. Setting `value` moves the game, back or forward, up to `max`.

    Later moves are kept until another is played in their place. The traits to observe are as for
    `Board`. Without a `seat`, they hold only what an onlooker may know.
    """

    max = traitlets.Int(read_only=True, help="The number of moves in all.").tag(sync=True)
    value = traitlets.Int(help="The number of moves that are played.").tag(sync=True)

    def __init__(self, game: Game, seat: int | None = None, **traits: Any) -> None:
        self.seat = seat
        self._check(checked(game))
        value = traits.pop("value", len(game.history))
        super().__init__("notebook", "timeline.js", **traits)
        self.add_class("st-narrow")
        self.game = game
        self.value = value

    def __repr__(self) -> str:
        return f"Timeline(value={self.value}, max={self.max})"

    def set_state(self, sync_data: Any) -> None:
        """The browser may move the slider, and nothing else."""
        if type(sync_data.get("value")) is int:
            anywidget.AnyWidget.set_state(self, {"value": sync_data["value"]})

    def _readers(self) -> tuple[Sequence[int], Sequence[str]]:
        names = enumerate(self.game.ruleset.seat_names)
        seats = [] if self.seat is None else [self.seat]
        return seats, ["you" if seat == self.seat else name for seat, name in names]

    def _check(self, game: Game) -> None:
        if self.seat is not None:
            game.check_seat(self.seat)

    def _news(self) -> dict[str, Any]:
        return {"max": self.game.length, "value": len(self.game.history), **super()._news()}

    @traitlets.validate("value")
    def _within_bounds(self, proposal: Any) -> int:
        return min(max(0, int(proposal.value)), int(self.game.length))

    def notify_change(self, change: Any) -> None:
        """The game moves before any observer hears of the new value."""
        if change["name"] == "value" and self._unwatch:
            self.game.seek(self.value)
        super().notify_change(change)
