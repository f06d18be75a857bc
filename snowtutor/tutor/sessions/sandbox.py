"""A table at which every seat is one person's, time runs both ways and chance can be set."""

from collections.abc import Callable
from typing import Any

from ...engine import Error, Game
from ...engine.saves import snapshot
from .session import Action, Session


class Sandbox(Session):
    def __init__(self, game: Game) -> None:
        self._past: list[Game] = []
        self._future: list[Game] = []
        self._what_if: tuple[Game, int] | None = None  # with the length of the past then
        super().__init__(game, [None] * game.players)

    @property
    def my_move(self) -> bool:
        return not self.game.is_over

    @property
    def in_what_if(self) -> bool:
        return self._what_if is not None

    @property
    def before_what_if(self) -> Game | None:
        return self._what_if[0] if self._what_if else None

    def actions(self) -> dict[str, Action]:
        inherited = super().actions()
        playing = {name: self._undoable(inherited[name]) for name in ("move", "accept", "window")}
        return playing | {"undo": lambda _: self.back()}

    def change(self, act: Callable[[], object]) -> None:
        """Do something from a page's own controls, as if it were a board's command."""
        self._handling = True
        try:
            self.refusal, self.notice = None, ""
            self._carry_out(lambda _: act(), "")
        finally:
            self._handling = False
            self._publish()

    def back(self) -> bool:
        """False at the start. From the start of a what-if, it leads out of it."""
        if self._what_if and snapshot(self._what_if[0].state) == snapshot(self.game.state):
            self.toggle_what_if()
            return True
        if self._past:
            earlier = self._past.pop()
        elif choice := self.last_choice():  # it was made before the page was reloaded
            earlier = self.game.copy()
            earlier.rewind(choice[0])
        elif self._what_if:
            self.toggle_what_if()
            return True
        else:
            return False
        self._future.append(self.game)
        self.seat_at(earlier, self.bots)
        return True

    def redo(self) -> bool:
        if not self._future:
            return False
        self._past.append(self.game)
        self.seat_at(self._future.pop(), self.bots)
        return True

    def toggle_what_if(self) -> None:
        """Remember this position, or return to the one that was remembered."""
        if self._what_if is None:
            self.resume_what_if(self.game.copy())
            return
        (game, depth), self._what_if = self._what_if, None
        del self._past[depth:], self._future[:]
        self.seat_at(game, self.bots)

    def resume_what_if(self, before: Game) -> None:
        self._what_if = before, len(self._past)
        self._future.clear()
        self.position += 1

    def set_roll(self, face: int) -> None:
        state = self.game.state.copy()
        state.chance.rolls[:1] = [face]
        self._carry_on_from(state)

    def set_draw(self, title: str, name: str) -> None:
        state = self.game.state.copy()
        for deck in self.game.ruleset.decks(state):
            if deck.title == title and name in deck.names:
                card = deck.cards.pop(deck.names.index(name))
                deck.cards.insert(len(deck.cards) if deck.top else 0, card)
                return self._carry_on_from(state)
        raise Error("That card is not in that deck now.")

    def _begin_again(self, game: Game) -> None:
        self._what_if = None
        del self._past[:], self._future[:]
        self.seat_at(game, self.bots)

    def _carry_on_from(self, state: Any) -> None:
        """The old moves would not lead to a stacked deck, so a new history starts here."""
        self._past.append(self.game)
        self._future.clear()
        self.seat_at(Game(self.game.ruleset, self.game.players, state), self.bots)

    def _undoable(self, action: Action) -> Action:
        def act(what: str) -> None:
            before, position = self.game.copy(), self.position
            action(what)
            if self.position != position:
                self._past.append(before)
                self._future.clear()

        return act
