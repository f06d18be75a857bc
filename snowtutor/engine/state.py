"""A position, and the stack of things that are still to happen in it."""

from collections.abc import Iterable
from typing import Any, ClassVar, Self

import msgspec

from .chance import Chance
from .events import Event
from .moves import Move
from .rules import Refusal, Rule

_NO_FACTS: dict[str, Any] = {}  # half of all events have none, and a history keeps every event


class Step(msgspec.Struct, frozen=True, gc=False, tag=True, tag_field="step"):
    """Something pending on the stack. Its class name and fields are stored in saves."""

    def run(self, state: Any) -> None:
        """Resolve a step that needs nobody's choice. It has already left the stack."""
        raise NotImplementedError


class Decision(Step, frozen=True):
    """A step that waits for one seat to choose among a few moves.

    `guard` is the one judge: it filters `candidates`, and explains any other move.
    """

    seat: int

    verbs: ClassVar[tuple[str, ...]]
    rule: ClassVar[Rule]  # what this decision is about; it refuses the other verbs
    # A main decision is the player's own to make: the screen never takes it for them, even
    # when it is forced, and the greedy bot looks no further.
    main: ClassVar[bool] = False
    always_ask: ClassVar[bool] = False  # even a forced move is worth showing, as with a curse
    # Set on a window for free actions: the move that lets it go by, which the screen takes.
    passing: ClassVar[Move | None] = None

    def candidates(self, state: Any) -> Iterable[Move]:
        raise NotImplementedError

    def guard(self, state: Any, move: Move) -> Refusal | None:
        """Judge a move with one of `verbs`. Its words may be anything that a person typed."""
        raise NotImplementedError

    def moves(self, state: Any) -> list[Move]:
        """Override only to share work between calls of the same guards."""
        guard = self.guard
        return [move for move in self.candidates(state) if guard(state, move) is None]

    def apply(self, state: Any, move: Move) -> None:
        """Play a legal move. The decision has already left the stack."""
        raise NotImplementedError

    def prompt(self, state: Any) -> str:
        """What the seat must do now, said to them: "Pay 2 more barley."."""
        raise NotImplementedError

    def label(self, state: Any, move: Move) -> str:
        """A legal move in a player's words, for buttons, hints and undo: "Activate Herder"."""
        raise NotImplementedError

    def propose(self, state: Any) -> Move | None:
        """For a chore such as paying: a sensible legal move that the player may accept."""
        return None

    def out_of_place(self, state: Any, move: Move) -> Refusal:
        """Refuse a verb that belongs to another decision. Override where a rule says why."""
        return Refusal(self.rule, f"Not now. {self.prompt(state)}")


class State(msgspec.Struct, kw_only=True):
    """What every game's position has. The game is over when the stack is empty."""

    pack: Any
    options: Any
    chance: Chance
    stack: list[Any] = []  # of Step; the last one is next
    turn: int = 0  # turns finished so far, by all seats together
    events: list[Event] = []  # of the move being played

    def copy(self) -> Self:
        """A hand-written copy that shares only what never changes, and has no events."""
        raise NotImplementedError

    def push(self, *steps: Step) -> None:
        """Put steps on the stack so that they happen next, in the order given."""
        self.stack += steps[::-1]

    def tell(self, rule: Rule, kind: str, seat: int | None, text: str, /, **facts: Any) -> None:
        self.events.append(Event(rule, kind, seat, text, facts or _NO_FACTS))

    def advance(self) -> None:
        """Resolve steps until someone must decide, or the game is over."""
        stack = self.stack
        while stack and not isinstance(stack[-1], Decision):
            stack.pop().run(self)

    def play(self, move: Move) -> None:
        """Apply a move that is known to be legal."""
        self.stack.pop().apply(self, move)
        self.advance()
