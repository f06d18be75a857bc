"""A game on one screen: who holds the device, what the screen does for them, and their commands."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any

import msgspec

from ...engine import Error, Event, Game, Move, Refusal
from ..bots import Bot
from ..tasks import routine_move
from .shapes import Changes, Link, TaskFrame

Action = Callable[[str], object]

MOVED_ON = "The game had moved on, so that tap was not played."


class Command(msgspec.Struct, forbid_unknown_fields=True):
    do: Annotated[str, msgspec.Meta(max_length=20)]
    position: int  # the one that the browser saw, so that a double tap changes nothing
    what: Annotated[str, msgspec.Meta(max_length=200)] = ""


class Session:
    """`bots` has a bot for each seat that no person plays, and None for the others."""

    # Whether a teammate sees what their move did, before the screen turns to the next one.
    shows_results = False

    def __init__(self, game: Game, bots: Sequence[Bot | None], *, private: bool = False) -> None:
        self._hides_hands = private
        self.position = 0
        self.turning = False  # whether the next tick turns the screen to another person
        self.refusal: Refusal | None = None
        self.notice = ""
        self._too_soon = ""  # a notice that holds only until the game moves on
        self.tried = ""  # the last move that was asked for
        self.onward: Link | None = None  # where to go once this table is finished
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
        self.holder: int | None = None if self.private else next(iter(self.people), 0)
        self._unwatch = game.watch(self._game_changed)
        self._game_changed()

    def watch(self, watcher: Callable[[], None]) -> None:
        self._watchers.append(watcher)

    def close(self) -> None:
        """Stop following the game."""
        self._unwatch()
        self._unwatch = lambda: None

    def handle(self, message: object) -> None:
        """Carry out a browser's command. A stale one changes nothing, and the person is told."""
        self._handling = True
        try:
            command = msgspec.convert(message, Command)
            action = self.actions().get(command.do)
            stale = command.position != self.position
            if action and command.do != "tick":
                self.refusal, self.notice = None, MOVED_ON if stale else ""
            if action and not stale:
                self._carry_out(action, command.what)
        except (msgspec.ValidationError, UnicodeError):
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
    def you(self) -> int | None:
        """The seat that is called "you"."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def names(self) -> list[str]:
        names = list(self.game.ruleset.seat_names[: self.game.players])
        if self.you is not None:
            names[self.you] = "you"
        return names

    @property
    def seats_here(self) -> Sequence[int]:
        """The seats that are played on this screen."""
        return self.people

    @property
    def news_from(self) -> int:
        """The place in the history from which the log is news, until a person has chosen."""
        return 0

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
        return self.turning or (not self.stopped and self.game.to_act not in self.people)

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

    def no_way_back(self, place: int) -> str:
        """Why Undo stops short of that place, if it does. It does so only among rival people."""
        game = self.game
        if not self.private or len(self.people) == 1 or game.ruleset.cooperative:
            return ""
        since = game.history[place:]
        if game.is_over:
            return "the game is over"
        if any(played.decision.seat != self.holder for played in since):
            return "a rival has moved"
        rules = game.ruleset
        looked = any(one.outcomes or any(map(rules.is_a_look, one.events)) for one in since)
        if looked or rules.unseen(game.state_after(place)) != rules.unseen(game.state):
            return "something was revealed"
        return ""

    def losses(self) -> list[Event]:
        """What those at this screen have lost, without choosing to, since their last choice."""
        game, seats = self.game, self.seats_here
        lost: list[Event] = []
        unsure: list[int] = []  # their moves since, which the screen may have made for them
        for index in reversed(range(self._first, len(game.history))):
            played = game.history[index]
            if found := [e for e in played.events if e.loss and e.seat in (None, *seats)]:
                if any(game.history[n].move != routine_move(game.state_after(n)) for n in unsure):
                    break
                lost[:0], unsure = found, []
            decision = played.decision
            choosers = [self.holder] if self.private else self.people
            if decision.seat in choosers and not decision.is_aside(played.move):
                if decision.main:
                    break
                unsure.append(index)
        return lost

    def step_ins(self) -> dict[int, Move]:
        """By seat at this screen, the move that interrupts the game for its free actions."""
        moves = {} if self.stopped else self.game.step_ins()
        return {seat: move for seat, move in moves.items() if seat in self.seats_here}

    def windows(self) -> list[int]:
        """The places of the moments for free actions that went by since a person's last choice.

        Going back to one loses no choice of theirs. The bots simply play again.
        """
        history, places = self.game.history, []
        for index in reversed(range(self._first, len(history))):
            move, decision = history[index].move, history[index].decision
            if decision.seat not in self.people:
                continue
            if move == decision.passing:
                places += [index] * (decision.seat in self.seats_here)
            elif decision.main or move != routine_move(self.game.state_after(index)):
                break
        return places[::-1]

    def settle(self) -> None:
        """Take the forced steps of the people at the table."""
        game = self.game
        while not self.stopped and game.to_act in self.people:
            decision, move = game.state.stack[-1], routine_move(game.state)
            if move is None or decision.opened or self.lingers():
                break
            if decision.could_prevent_a_loss(game.state):
                break
            game.play(move)

    def lingers(self) -> bool:
        """Whether a lesson stays at a moment for free actions, instead of letting it go by."""
        return False

    def rival_move(self) -> Move:
        bot: Bot | None = self.bots[self.game.state.stack[-1].seat]
        assert bot is not None
        return bot.choose(self.game)

    def task_frame(self) -> TaskFrame | None:
        """What a lesson adds to the screen."""
        return None

    def extras(self) -> Changes:
        """What another kind of table adds to the frame, or changes in it."""
        return {}

    def _moves_by_people(self) -> Iterator[tuple[int, Any]]:
        history = self.game.history
        for index in reversed(range(self._first, len(history))):
            played = history[index]
            if played.decision.seat in self.people and not played.decision.is_aside(played.move):
                yield index, self.game.state_after(index)

    def _move(self, text: str) -> None:
        game, self.tried = self.game, text
        move, decision = game.parse(text), game.decision
        if move in self.step_ins().values():
            game.play(move)
        elif decision is None or self.my_move:
            self.refusal = game.why_not(move)
            if self.refusal is None and move in game.step_ins().values():
                raise Error("That seat steps in for itself.")
            if self.refusal is None and decision:
                if move != decision.passing:
                    self._hold_open()
                game.play(move)
                self.settle()
                if not decision.is_aside(move):
                    self._stay_with(decision.seat)
        elif not self.stopped:
            self.notice = self._too_soon = f"Wait a moment: {self.names[decision.seat]} is to move."

    def _stay_with(self, mover: int | None) -> None:
        together = self.game.ruleset.cooperative
        if self.shows_results and together and self.my_move and self.holder != mover:
            self.holder, self.turning = mover, True

    def _hold_open(self) -> None:
        """A moment that a person has taken up stays open until they carry on."""
        decision = self.game.state.stack[-1]
        if decision.passing and (move := self.game.step_ins().get(decision.seat)):
            self.game.play(move)

    def _accept(self, _: str) -> None:
        mover = self.holder
        for move, _label in self.proposal():
            if not self.stopped:
                self.game.play(move)
        self.settle()
        self._stay_with(mover)

    def _undo(self, _: str) -> None:
        choice = None if self.holder is None else self.last_choice()
        if choice and (why := self.no_way_back(choice[0])):
            self.notice = f"That move stands: {why}."
        elif choice:
            self.game.rewind(choice[0])

    def _tick(self, _: str) -> None:
        """Turn to the next person, or let a rival play up to the next main decision."""
        game = self.game
        if self.turning:
            self._game_changed()
        while not self.stopped and game.to_act not in self.people:
            game.play(self.rival_move())
            self.settle()
            if game.decision and game.decision.main:
                break

    def _reopen(self, place: str) -> None:
        if place in map(str, self.windows()):
            self.game.rewind(int(place))
            self._hold_open()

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
        self.turning = False
        if self.notice == self._too_soon:
            self.notice = ""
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
