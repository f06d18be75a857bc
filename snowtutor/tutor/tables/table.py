"""A game on one screen: who holds the device, what the screen does for them, and their commands."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any

import msgspec

from ...engine import Error, Game, Move, Refusal
from ..bots import Bot
from ..tasks import routine_move

Frame = dict[str, Any]
Action = Callable[[str], object]


class Command(msgspec.Struct, forbid_unknown_fields=True):
    do: Annotated[str, msgspec.Meta(max_length=20)]
    position: int  # the one that the browser saw, so that a double tap changes nothing
    what: Annotated[str, msgspec.Meta(max_length=200)] = ""


class Table:
    """`bots` has a bot for each seat that no person plays, and None for the others."""

    def __init__(self, game: Game, bots: Sequence[Bot | None], *, private: bool = False) -> None:
        self._hides_hands = private
        self.position = 0
        self.refusal: Refusal | None = None
        self.notice = ""
        self.onward: Frame | None = None  # where to go once this table is finished
        # Stores a change before any screen shows it.
        self.keep: Callable[[], None] = lambda: None
        self._first = 0  # moves before this one cannot be undone
        self._watchers: list[Callable[[], None]] = []
        self._handling = False
        self._unwatch: Callable[[], None] = lambda: None
        self.seat_at(game, bots)

    def seat_at(self, game: Game, bots: Sequence[Bot | None]) -> None:
        """Carry on with another game, such as the one that a second tab has stored."""
        self._unwatch()
        self.game, self.bots = game, bots
        self.people = [seat for seat, bot in enumerate(bots) if bot is None]
        # Several people with secrets pass one device round.
        self.private = self._hides_hands and len(self.people) > 1 and not game.ruleset.cooperative
        self.holder: int | None = None if self.private else self.people[0]
        self._unwatch = game.watch(self._game_changed)
        self._game_changed()

    def watch(self, watcher: Callable[[], None]) -> None:
        self._watchers.append(watcher)

    def handle(self, message: object) -> None:
        """Carry out a browser's command. A stale or malformed one only redraws the screen."""
        self._handling = True
        try:
            command = msgspec.convert(message, Command)
            action = self.actions().get(command.do)
            if action and command.position == self.position:
                if command.do != "tick":
                    self.refusal, self.notice = None, ""
                self._carry_out(action, command.what)
        except msgspec.ValidationError:
            pass
        except Error as fault:
            self.notice = str(fault)
        finally:
            self._handling = False
            self._publish()

    def _carry_out(self, action: Action, what: str) -> None:
        """A change that could not be stored is taken back, so none is shown and then lost."""
        self.game.bookmark()  # the next frame labels Undo from here
        game, before, position = self.game, self.game.copy(), self.position
        action(what)
        try:
            if self.position != position:
                self.keep()
        except Error:
            if self.game is game:
                self.seat_at(before, self.bots)
            raise

    def actions(self) -> dict[str, Action]:
        return {
            "move": self._move,
            "accept": self._accept,
            "undo": self._undo,
            "tick": self._tick,
            "window": self._reopen,
            "cover": self._cover,
            "reveal": self._reveal,
        }

    @property
    def names(self) -> list[str]:
        names = list(self.game.ruleset.seat_names[: self.game.players])
        if len(self.people) == 1:
            names[self.people[0]] = "you"
        return names

    @property
    def reader(self) -> int | None:
        """The seat whose secrets the log may tell."""
        return self.holder

    @property
    def stopped(self) -> bool:
        return self.game.is_over

    @property
    def my_move(self) -> bool:
        return not self.stopped and self.game.to_act == self.holder

    @property
    def waiting(self) -> bool:
        """Whether the browser should ask for more after a pause, so that people can follow."""
        return not self.stopped and self.game.to_act not in self.people

    @property
    def handover(self) -> int | None:
        """The person who must be given the device."""
        seat = self.game.to_act
        return seat if self.private and seat in self.people and seat != self.holder else None

    def proposal(self) -> list[tuple[Move, str]]:
        """The rest of a chore such as a payment, as the rules would do it, with labels."""
        if not self.my_move:
            return []
        state, moves = self.game.state.copy(), []
        chore, after = state.stack[-1], state.stack[:-1]
        # It stops where the chore does: what follows is not the player's to see yet.
        while state.stack[:-1] == after and state.stack and type(state.stack[-1]) is type(chore):
            decision = state.stack[-1]
            move = decision.propose(state) if decision.seat == chore.seat else None
            if move is None:
                break
            moves.append((move, decision.label(state, move)))
            state.play(move)
        return moves

    def last_choice(self) -> tuple[int, str] | None:
        """The place and label of the last move that a person really chose."""
        found = None
        for index, state in self._moves_by_people():
            played = self.game.history[index]
            decision = played.decision
            proposed = decision.propose(state) == played.move
            if found and not (proposed and index == found[0] - 1):
                break
            if played.move != routine_move(state):
                if self.private and decision.seat != self.holder:
                    break
                found = index, decision.label(state, played.move)
                if not proposed:  # an accepted proposal is undone as a whole
                    break
        return found

    def windows(self) -> list[int]:
        """The places of the windows for free actions that went by since a person's last choice.

        Going back to one loses no choice of theirs. The bots simply play again.
        """
        history, places = self.game.history, []
        for index in reversed(range(self._first, len(history))):
            decision = history[index].decision
            if decision.seat not in self.people:
                continue
            if history[index].move == decision.passing:
                places.append(index)
            elif decision.main or history[index].move != routine_move(self.game.state_after(index)):
                break
        return places[::-1]

    def settle(self) -> None:
        """Take the forced steps of the people at the table."""
        game = self.game
        while not self.stopped and game.to_act in self.people:
            move = routine_move(game.state)
            if move is None or self.lingers():
                break
            game.play(move)

    def lingers(self) -> bool:
        """Whether to stay at a window for free actions, instead of letting it go by."""
        return False

    def rival_move(self) -> Move:
        bot: Bot | None = self.bots[self.game.state.stack[-1].seat]
        assert bot is not None
        return bot.choose(self.game)

    def task_frame(self) -> Frame | None:
        """What a lesson adds to the screen."""
        return None

    def extras(self) -> Frame:
        """What another kind of table adds to the frame, or changes in it."""
        return {}

    def _moves_by_people(self) -> Iterator[tuple[int, Any]]:
        history = self.game.history
        for index in reversed(range(self._first, len(history))):
            played = history[index]
            if played.decision.seat in self.people and played.move != played.decision.passing:
                yield index, self.game.state_after(index)

    def _move(self, text: str) -> None:
        if self.game.is_over or self.my_move:
            self.refusal = self.game.why_not(text)
            if self.refusal is None:
                self.game.play(text)
                self.settle()
        elif not self.stopped:
            name = self.names[self.game.state.stack[-1].seat]
            self.notice = f"Wait a moment: {name} is to move."

    def _accept(self, _: str) -> None:
        for move, _label in self.proposal():
            if not self.stopped:
                self.game.play(move)
        self.settle()

    def _undo(self, _: str) -> None:
        if self.holder is not None and (choice := self.last_choice()):
            self.game.rewind(choice[0])

    def _tick(self, _: str) -> None:
        """Let a rival play up to the next main decision."""
        game = self.game
        while not self.stopped and game.to_act not in self.people:
            game.play(self.rival_move())
            self.settle()
            if game.decision and game.decision.main:
                break

    def _reopen(self, place: str) -> None:
        if place in map(str, self.windows()):
            self.game.rewind(int(place))

    def _cover(self, _: str) -> None:
        if self.handover is not None:
            self.holder = None
            self.position += 1

    def _reveal(self, _: str) -> None:
        if self.holder is None and self.handover is not None:
            self.holder = self.handover
            self.position += 1

    def _seat_to_show(self) -> int:
        """A finished step stays with whoever finished it, so that they see what they did."""
        decision = self.game.state.stack[-1]
        if not self.stopped:
            return int(decision.seat)
        for place, _ in self._moves_by_people():
            return self.game.history[place].decision.seat
        return self.people[0] if decision.passing else int(decision.seat)

    def _game_changed(self) -> None:
        self.position += 1
        if not self.private and self.game.to_act in self.people:
            self.holder = self._seat_to_show()
        elif self.holder is None and self.game.is_over:
            self.holder = self.people[0]
        if not self._handling:
            self.refusal = None
            self._publish()

    def _publish(self) -> None:
        for watcher in self._watchers:
            watcher()
