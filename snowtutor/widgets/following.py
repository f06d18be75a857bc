"""What all the components of a notebook share: a game, and traits that follow it."""

from collections.abc import Callable, Sequence
from typing import Any

import traitlets

from ..engine import Error, Game, quoted
from ..tutor.news import known_result, last_events, last_move
from .library import Linked


def checked(game: object) -> Game:
    if not isinstance(game, Game):
        raise Error(f"{quoted(game)} is not a game. Make one with snowtutor.new_game.")
    return game


class Following(Linked):
    """Traits to `observe` or `link`. They hold only what the component's seat may know."""

    game = traitlets.Any(help="The game that is shown. Set it to show another of the same rules.")
    moves = traitlets.Int(read_only=True, help="How many moves led here.").tag(sync=True)
    last_move = traitlets.Unicode(
        read_only=True, help="Its text; only its verb if the rest is a rival's secret."
    ).tag(sync=True)
    events: Any = traitlets.List(
        read_only=True, help="What the last move made happen: dicts of text, kind, rule and seat."
    ).tag(sync=True)
    to_act = traitlets.Int(
        None, allow_none=True, read_only=True, help="The seat that must decide, if any."
    ).tag(sync=True)
    scores: Any = traitlets.List(
        read_only=True, help="By seat, as if the game ended now, without rivals' hidden cards."
    ).tag(sync=True)
    is_over = traitlets.Bool(read_only=True, help="Whether the game is over.").tag(sync=True)

    _unwatch: Callable[[], None] | None = None

    def close(self) -> None:
        """Remove the component from the page, and stop following the game."""
        self._stop()
        super().close()

    def _readers(self) -> tuple[Sequence[int], Sequence[str]]:
        """The seats whose secrets may be told, and what to call every seat."""
        raise NotImplementedError

    def _check(self, game: Game) -> None:
        """Raise `Error` if the component cannot show this game."""

    def _turn_to(self, game: Game) -> None:
        self._stop()
        self._unwatch = game.watch(self._follow)
        self._follow()

    def _news(self) -> dict[str, Any]:
        game: Game = self.game
        seats, names = self._readers()
        return {
            "moves": len(game.history),
            "last_move": last_move(game, seats),
            "events": last_events(game, seats, names),
            "to_act": game.to_act,
            "scores": known_result(game, seats).scores,
            "is_over": game.is_over,
        }

    def _follow(self) -> None:
        # An observer of one trait finds all the others up to date.
        with self.hold_sync(), self.hold_trait_notifications():
            for name, value in self._news().items():
                self.set_trait(name, value)

    def _stop(self) -> None:
        if self._unwatch:
            self._unwatch()
        self._unwatch = None

    @traitlets.validate("game")
    def _valid_game(self, proposal: Any) -> Game:
        game = checked(proposal.value)
        self._check(game)
        return game

    @traitlets.observe("game")
    def _game_set(self, change: Any) -> None:
        if self.comm is not None:
            self._turn_to(change.new)
