"""A position, and the stack of things that are still to happen in it."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any, ClassVar, Self

import msgspec

from .chance import Chance
from .events import Event
from .moves import Move
from .rules import Refusal, Rule

_NO_FACTS: dict[str, Any] = {}  # half of all events have none, and a history keeps every event


class Pending(msgspec.Struct, frozen=True, gc=False, tag=True, tag_field="step"):
    """Something pending on the stack. Its class name and fields are stored in saves."""

    waits: ClassVar[bool] = False  # whether it is a `Decision`; quicker to ask than `isinstance`

    def run(self, state: Any) -> None:
        """Resolve a step that needs nobody's choice. It has already left the stack."""
        raise NotImplementedError


class Decision(Pending, frozen=True):
    """A step that waits for one seat to choose among a few moves.

    `guard` is the one judge: it filters `candidates`, and explains any other move.
    """

    seat: int

    waits = True
    verbs: ClassVar[tuple[str, ...]]
    rule: ClassVar[Rule]  # what this decision is about; it refuses the other verbs
    # A main decision is the player's own to make: the screen never takes it for them, even
    # when it is forced, and the greedy bot looks no further.
    main: ClassVar[bool] = False
    always_ask: ClassVar[bool] = False  # even a forced move is worth showing
    # Set on a moment for free actions: the move that lets it go by, which the screen takes.
    passing: ClassVar[Move | None] = None
    opened: ClassVar[bool] = False  # its seat asked for this moment, so only they let it go by

    def candidates(self, state: Any) -> Iterable[Move]:
        raise NotImplementedError

    def guard(self, state: Any, move: Move) -> Refusal | None:
        """Judge a move with one of `verbs`. Its words may be anything that a person typed."""
        raise NotImplementedError

    def moves(self, state: Any) -> list[Move]:
        """Override only to share work between calls of the same guards."""
        guard = self.guard
        return [move for move in self.candidates(state) if guard(state, move) is None]

    def detours(self, state: Any) -> list[Move]:
        """Ways back that only a person needs. The guard allows them, but bots do without."""
        return []

    def apply(self, state: Any, move: Move) -> None:
        """Play a legal move. The decision has already left the stack."""
        raise NotImplementedError

    def prompt(self, state: Any) -> str:
        """What the seat must do now, said to them: "Place a die."."""
        raise NotImplementedError

    def label(self, state: Any, move: Move) -> str:
        """A legal move in a player's words, for buttons, hints and undo: "Draw a card"."""
        raise NotImplementedError

    def propose(self, state: Any) -> Move | None:
        """For a chore such as paying: a sensible legal move that the player may accept."""
        return None

    def moment(self) -> str:
        """The name of a moment for free actions: "Before scoring"."""
        raise NotImplementedError

    def could_prevent_a_loss(self, state: Any) -> bool:
        """Whether the screen should stop at this moment for free actions."""
        return False

    def is_aside(self, move: Move) -> bool:
        """Whether the move only opens or closes a moment, and so is no choice to undo or judge."""
        return move == self.passing

    def out_of_place(self, state: Any, move: Move) -> Refusal:
        """Refuse a verb that belongs to another decision. Override where a rule says why."""
        return Refusal(self.rule, f"Not now. {self.prompt(state)}")


class State(msgspec.Struct, kw_only=True):
    """What every game's position has. The game is over when the stack is empty."""

    pack: Any
    options: Any
    chance: Chance
    stack: list[Any] = []  # of Pending; the last one is next
    turn: int = 0  # turns finished so far, by all seats together
    events: list[Event] = []  # of the move being played

    def copy(self) -> Self:
        """Shares only what never changes, and has no events. One written by hand is faster."""
        own = (name for name in self.__struct_fields__ if name not in State.__struct_fields__)
        fields = {name: deepcopy(getattr(self, name)) for name in own}
        return msgspec.structs.replace(
            self, chance=self.chance.copy(), stack=self.stack.copy(), events=[], **fields
        )

    def push(self, *steps: Pending) -> None:
        """Put steps on the stack so that they happen next, in the order given."""
        self.stack.extend(steps[::-1])

    def tell(self, rule: Rule, kind: str, seat: int | None, text: str, /, **facts: Any) -> None:
        self.events.append(Event(rule, kind, seat, text, facts or _NO_FACTS))

    def cite(self, rule: Rule, kind: str, seat: int | None, /, **facts: Any) -> None:
        """Mark a rule as used, with nothing to show. Goals, tips and hints can see it."""
        self.events.append(Event(rule, kind, seat, "", facts or _NO_FACTS))

    def confide(
        self, rule: Rule, kind: str, seat: int, text: str, private: str, /, **facts: Any
    ) -> None:
        """Tell the seat `private`, and everyone else only `text`, which may be empty."""
        self.events.append(Event(rule, kind, seat, text, facts or _NO_FACTS, False, private))

    def tell_loss(
        self, rule: Rule, kind: str, seat: int | None, text: str, /, **facts: Any
    ) -> None:
        """Tell of something that the seat, or everyone, lost without choosing to give it up.

        A board shows it before their next choice, so the text says what was lost and why.
        """
        self.events.append(Event(rule, kind, seat, text, facts or _NO_FACTS, True))

    def step_ins(self) -> dict[int, Move]:
        """By seat, the move that interrupts the pending decision with a moment for free actions.

        It is legal beside the decision's own moves, but is not listed with them: bots do without.
        """
        return {}

    def decision_for(self, move: Move) -> Decision:
        """The pending decision, unless the move is one that steps in."""
        decision: Decision = self.stack[-1]
        return decision

    def advance(self) -> None:
        """Resolve steps until someone must decide, or the game is over."""
        stack = self.stack
        while stack and not stack[-1].waits:
            stack.pop().run(self)

    def play(self, move: Move) -> None:
        """Apply a move that is known to be legal."""
        self.stack.pop().apply(self, move)
        self.advance()
