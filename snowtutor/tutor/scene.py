"""What a goal looks at: a position, and all that has happened since the step began."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import msgspec

from ..engine import Decision, Event, Game, Move, Result, Ruleset, View

ME: Any = object()  # the learner's seat, whichever it is


@dataclass(frozen=True, slots=True)
class Scene:
    ruleset: Ruleset[Any]
    me: int
    start: Any
    state: Any
    events: tuple[Event, ...] = ()
    moves: tuple[tuple[int, Move], ...] = ()  # with the seat that played each
    asked: set[str] = field(default_factory=set)  # every kind of event that a goal has looked for
    choices: tuple[Move, ...] = ()  # the moves, but for those that only open or close a moment

    @classmethod
    def of(cls, game: Game, me: int, since: int, asked: set[str] | None = None) -> "Scene":
        history = game.history[since:]
        return cls(
            game.ruleset,
            me,
            game.state_after(since),
            game.state,
            tuple(event for played in history for event in played.events),
            tuple((played.decision.seat, played.move) for played in history),
            set() if asked is None else asked,
            tuple(one.move for one in history if not one.decision.is_aside(one.move)),
        )

    def after(self, move: Move) -> "Scene":
        state = self.state.copy()
        decision = state.decision_for(move)
        moves = (*self.moves, (decision.seat, move))
        choices = self.choices if decision.is_aside(move) else (*self.choices, move)
        state.play(move)
        events = (*self.events, *state.events)
        return Scene(self.ruleset, self.me, self.start, state, events, moves, self.asked, choices)

    @property
    def decision(self) -> Decision | None:
        return self.state.stack[-1] if self.state.stack else None

    @property
    def view(self) -> View:
        return self.ruleset.view(self.state, self.me)

    @property
    def result(self) -> Result:
        """The score if the game ended now."""
        return self.ruleset.result(self.state)

    @property
    def is_over(self) -> bool:
        return not self.state.stack

    @property
    def turns(self) -> int:
        """How many turns have ended, the rivals' included."""
        return int(self.state.turn - self.start.turn)

    def happened(self, kind: str, /, seat: int | None = ME, **facts: object) -> int:
        """How many events of a kind, or under a rule, fit. `seat=None` means anyone's."""
        return sum(1 for _ in self.matching(kind, seat, facts))

    def total(self, kind: str, fact: str, /, seat: int | None = ME, **facts: object) -> int:
        return sum(event.facts.get(fact, 0) for event in self.matching(kind, seat, facts))

    def key(self) -> tuple[bytes, frozenset[str]]:
        """Equal for two scenes that no goal should tell apart."""
        state, idle, asked = self.state, self.ruleset.idle_events, self.asked
        fields = [getattr(state, name) for name in state.__struct_fields__ if name not in _FIXED]
        return (
            msgspec.msgpack.encode([fields, state.chance.drawn], order="deterministic"),
            frozenset(
                f"{e.rule.id}{e.kind}{e.seat}{e.facts}"
                for e in self.events
                if e.kind not in idle or e.kind in asked or e.rule.id in asked
            ),
        )

    def matching(self, kind: str, seat: int | None, facts: dict[str, object]) -> Iterator[Event]:
        self.asked.add(kind)
        seat = self.me if seat is ME else seat
        for event in self.events:
            if (
                kind in (event.kind, event.rule.id)
                and seat in (None, event.seat)
                and all(str(event.facts.get(name)) == str(want) for name, want in facts.items())
            ):
                yield event


_FIXED = ("pack", "options", "events", "chance")
