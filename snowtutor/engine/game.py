"""One game in play: its position, and the history that led there."""

import os
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Self

import msgspec

from .chance import Outcome
from .errors import Error, IllegalMove, quoted
from .events import Event
from .moves import Move, parse_move
from .rules import Refusal, Rule
from .ruleset import Result, Ruleset, View
from .state import Decision, State

GAME_OVER = Rule(
    "game.over", "The game is over", "Once a game is scored, nobody moves again.", "source"
)

# Undo replays from the nearest kept position, so that a move need not copy anything.
_KEEP_EVERY = 32
_BOOKMARKS = 8


class Played(msgspec.Struct, frozen=True, gc=False):
    move: Move
    decision: Decision
    events: Sequence[Event]
    outcomes: Sequence[Outcome]


class Game:
    """A game in play. `snowtutor.new_game` and `snowtutor.load` make one."""

    def __init__(self, ruleset: Ruleset[Any], players: int, state: State) -> None:
        state.advance()
        self.ruleset = ruleset
        self.players = players
        self.opening: Sequence[Event] = state.events
        self.history: list[Played] = []
        self.revision = 0  # grows with every change, undo included
        self.state: Any = state.copy()
        self._kept: list[State] = [state.copy()]
        self._bookmarks: list[tuple[int, State]] = []
        self._undone: list[Played] = []
        self._legal: list[Move] | None = None
        self._step_ins: dict[int, Move] | None = None
        self._watchers: list[Callable[[], None]] = []

    @property
    def is_over(self) -> bool:
        """Whether the game has been scored."""
        return not self.state.stack

    @property
    def decision(self) -> Decision | None:
        """What the seat to act must decide; None once the game is over."""
        return self.state.stack[-1] if self.state.stack else None

    @property
    def to_act(self) -> int | None:
        """The seat that must decide, from 0; None once the game is over."""
        return self.state.stack[-1].seat if self.state.stack else None

    @property
    def result(self) -> Result | None:
        """The final scores and the winners; None until the game is over."""
        return self.ruleset.result(self.state) if self.is_over else None

    @property
    def scores(self) -> list[int]:
        """By seat, as if the game ended now. Hidden cards count, where the rules score them."""
        return self.ruleset.result(self.state).scores

    @property
    def length(self) -> int:
        """The number of moves played, with those that were taken back and can be redone."""
        return len(self.history) + len(self._undone)

    def legal_moves(self) -> list[Move]:
        """What the seat to act may play."""
        if self._legal is None:
            stack = self.state.stack
            self._legal = stack[-1].moves(self.state) if stack else []
        return self._legal.copy()

    def step_ins(self) -> dict[int, Move]:
        """By seat, the move with which it may interrupt for free actions, if the rules allow it."""
        if self._step_ins is None:
            self._step_ins = self.state.step_ins()
        return self._step_ins.copy()

    def why_not(self, move: Move | str) -> Refusal | None:
        """The rule that refuses a move, with its reason; None if the move is legal."""
        return refusal_of(self.state, self.parse(move))

    def parse(self, move: Move | str) -> Move:
        """Read the text of a move, legal or not."""
        return parse_move(str(move) if isinstance(move, Move) else move, self.ruleset.verbs)

    def play(self, move: Move | str) -> Sequence[Event]:
        """Play a move or its text, and return what happened."""
        if not (self._legal and isinstance(move, Move) and move in self._legal):
            move = self.parse(move)
            if refusal := self.why_not(move):
                raise IllegalMove(refusal)
        if self._undone:
            self._undone = []
        played = self._add(move, ())
        self._changed()
        return played.events

    def replay(self, move: Move, outcomes: Sequence[Outcome]) -> Sequence[Event]:
        """Apply a legal move, with any chance outcomes that were logged for it."""
        played = self._add(move, outcomes)
        self._changed()
        return played.events

    def _add(self, move: Move, outcomes: Sequence[Outcome]) -> Played:
        played = _apply(self.state, move, outcomes)
        self.history.append(played)
        if len(self.history) % _KEEP_EVERY == 0:
            self._kept.append(self.state.copy())
        return played

    def undo(self) -> None:
        """Take back the last move."""
        if not self.history:
            raise Error("There is no move to undo.")
        self.rewind(len(self.history) - 1)

    def redo(self) -> None:
        """Play again the move that was last taken back, with the same chance outcomes."""
        if not self._undone:
            raise Error("There is no move to redo.")
        self.seek(len(self.history) + 1)

    def seek(self, moves: int) -> None:
        """Go back or forward to the position after that many moves, and lose none of them."""
        if type(moves) is not int or not 0 <= moves <= self.length:
            raise Error(f"There is no move {quoted(moves)}: choose from 0 to {self.length}.")
        if moves < len(self.history):
            self.rewind(moves)
        elif moves > len(self.history):
            while len(self.history) < moves:
                played = self._undone.pop()
                self._add(played.move, played.outcomes)
            self._changed()

    def rewind(self, moves: int) -> None:
        """Go back to the position after that many moves."""
        self.state = self.state_after(moves)
        self._undone.extend(reversed(self.history[moves:]))
        del self.history[moves:]
        del self._kept[moves // _KEEP_EVERY + 1 :]
        self._bookmarks = [mark for mark in self._bookmarks if mark[0] <= moves]
        self._changed()

    def state_after(self, moves: int) -> Any:
        """A copy of an earlier position."""
        start, nearest = moves - moves % _KEEP_EVERY, self._kept[moves // _KEEP_EVERY]
        for place, marked in self._bookmarks:
            if start < place <= moves:
                start, nearest = place, marked
        state = nearest.copy()
        for played in self.history[start:moves]:
            _apply(state, played.move, played.outcomes)
        return state

    def bookmark(self) -> None:
        """Keep this position for a while, so that a look back at it replays nothing."""
        self._bookmarks = [*self._bookmarks, (len(self.history), self.state.copy())][-_BOOKMARKS:]

    def copy(self) -> Self:
        """An independent game with the same history, which nothing watches."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.state = self.state.copy()
        twin.history = self.history.copy()
        twin._kept = self._kept.copy()
        twin._undone = self._undone.copy()
        twin._watchers = []
        return twin

    def view(self, seat: int) -> View:
        """What the seat may know, as plain data."""
        self.check_seat(seat)
        # A ruleset's views share their cards' faces. This copy is the caller's to change.
        view: View = msgspec.to_builtins(self.ruleset.view(self.state, seat))
        return view

    def check_seat(self, seat: object) -> None:
        """Raise `Error` unless this game has such a seat."""
        if type(seat) is not int or not 0 <= seat < self.players:
            seats = ", ".join(map(str, range(self.players)))
            raise Error(f"There is no seat {quoted(seat)}. Choose from: {seats}.")

    def imagine(self, seat: int, random: Random) -> Any:
        """A position in which all that the seat cannot see is dealt afresh."""
        return self.ruleset.imagine(self.state, seat, random)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a file that `snowtutor.load` opens."""
        from .saves import write_save  # saves are built on this module

        write_save(self, path)

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after every change. Returns the function that stops it."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def _changed(self) -> None:
        self._legal = self._step_ins = None
        self.revision += 1
        for watcher in self._watchers and self._watchers.copy():
            if watcher in self._watchers:  # an earlier one may have stopped it
                watcher()

    def __repr__(self) -> str:
        board = self.ruleset.describe(self.view(self.to_act or 0))
        decision = self.decision
        if decision is None:
            return f"{board}\nThe game is over."
        return f"{board}\n{self.ruleset.seat_names[decision.seat]}: {decision.prompt(self.state)}"


def refusal_of(state: State, move: Move) -> Refusal | None:
    if not state.stack:
        return Refusal(GAME_OVER, "The game is over, so there are no more moves.")
    decision = state.decision_for(move)
    judge = decision.guard if move.verb in decision.verbs else decision.out_of_place
    refusal = judge(state, move)
    # The sentence is built now, while the position is still the one that it speaks of.
    return refusal and Refusal(refusal.rule, refusal.reason)


def _apply(state: State, move: Move, outcomes: Sequence[Outcome]) -> Played:
    chance = state.chance
    decision = state.decision_for(move)
    events: list[Event] = []
    log: list[Outcome] = []
    state.events, chance.log = events, log
    if outcomes:
        chance.replay = list(outcomes)
    state.play(move)
    if chance.replay:
        raise Error(f'"{move}" no longer uses the chance outcomes that were logged for it.')
    return Played(move, decision, tuple(events), tuple(log))
