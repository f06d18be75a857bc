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
        self._watchers: list[Callable[[], None]] = []

    @property
    def is_over(self) -> bool:
        return not self.state.stack

    @property
    def decision(self) -> Decision | None:
        return self.state.stack[-1] if self.state.stack else None

    @property
    def to_act(self) -> int | None:
        """The seat that must decide, from 0; None once the game is over."""
        return self.state.stack[-1].seat if self.state.stack else None

    @property
    def result(self) -> Result | None:
        return self.ruleset.result(self.state) if self.is_over else None

    def legal_moves(self) -> list[Move]:
        if self._legal is None:
            stack = self.state.stack
            self._legal = stack[-1].moves(self.state) if stack else []
        return self._legal.copy()

    def why_not(self, move: Move | str) -> Refusal | None:
        return refusal_of(self.state, self.parse(move))

    def parse(self, move: Move | str) -> Move:
        return parse_move(str(move) if isinstance(move, Move) else move, self.ruleset.verbs)

    def play(self, move: Move | str) -> Sequence[Event]:
        """Play a move or its text, and return what happened."""
        if not (self._legal and isinstance(move, Move) and move in self._legal):
            move = self.parse(move)
            if refusal := self.why_not(move):
                raise IllegalMove(refusal)
        if self._undone:
            self._undone = []
        return self.replay(move, ())

    def replay(self, move: Move, outcomes: Sequence[Outcome]) -> Sequence[Event]:
        """Apply a legal move, with any chance outcomes that were logged for it."""
        played = _apply(self.state, move, outcomes)
        self.history.append(played)
        if len(self.history) % _KEEP_EVERY == 0:
            self._kept.append(self.state.copy())
        self._changed()
        return played.events

    def undo(self) -> None:
        if not self.history:
            raise Error("There is no move to undo.")
        self.rewind(len(self.history) - 1)

    def redo(self) -> None:
        if not self._undone:
            raise Error("There is no move to redo.")
        played = self._undone.pop()
        self.replay(played.move, played.outcomes)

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
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.state = self.state.copy()
        twin.history = self.history.copy()
        twin._kept = self._kept.copy()
        twin._undone = self._undone.copy()
        twin._watchers = []
        return twin

    def view(self, seat: int) -> View:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise Error(f"There is no seat {quoted(seat)}: seats are 0 to {self.players - 1}.")
        return self.ruleset.view(self.state, seat)

    def imagine(self, seat: int, random: Random) -> Any:
        return self.ruleset.imagine(self.state, seat, random)

    def save(self, path: str | os.PathLike[str]) -> None:
        from .saves import write_save  # saves are built on this module

        write_save(self, path)

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after every change. Returns the function that stops it."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def _changed(self) -> None:
        self._legal = None
        self.revision += 1
        for watcher in self._watchers:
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
    decision: Decision = state.stack[-1]
    judge = decision.guard if move.verb in decision.verbs else decision.out_of_place
    refusal = judge(state, move)
    # The sentence is built now, while the position is still the one that it speaks of.
    return refusal and Refusal(refusal.rule, refusal.reason)


def _apply(state: State, move: Move, outcomes: Sequence[Outcome]) -> Played:
    chance = state.chance
    decision = state.stack[-1]
    events: list[Event] = []
    log: list[Outcome] = []
    state.events, chance.log = events, log
    if outcomes:
        chance.replay = list(outcomes)
    state.play(move)
    if chance.replay:
        raise Error(f'"{move}" no longer uses the chance outcomes that were logged for it.')
    return Played(move, decision, tuple(events), tuple(log))
