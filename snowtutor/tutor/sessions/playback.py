"""A finished game, watched move by move. Nothing can be played in it."""

from collections.abc import Sequence

from ...engine import Event, Game, capital, number
from ..bots import Bot
from .session import Action, Session
from .shapes import Changes


class Playback(Session):
    def __init__(self, game: Game, bots: Sequence[Bot | None], review: str) -> None:
        self._review = review
        self._at = 0
        super().__init__(game.copy(), bots)
        self._stops = [0, *(n + 1 for n in range(len(game.history)) if self._shows(n))]
        if self._stops[-1] != len(game.history):
            self._stops.append(len(game.history))
        self.game.seek(0)

    def _shows(self, place: int) -> bool:
        """A move gets a stop if a person chose it, or if the table was told of it."""
        played = self.game.history[place]
        chosen = played.decision.seat in self.people and not played.decision.is_aside(played.move)
        return chosen or any(event.text for event in played.events)

    @property
    def stopped(self) -> bool:
        return True

    def handle(self, message: object) -> None:
        """No command is stale, as none depends on the position that was on the screen."""
        if isinstance(message, dict):
            super().handle(message | {"position": self.position})

    def actions(self) -> dict[str, Action]:
        return {
            "forward": lambda _: self._go(self._at + 1),
            "backward": lambda _: self._go(self._at - 1),
            "seek": lambda stop: self._go(number(stop)),
        }

    def last_choice(self) -> tuple[int, str] | None:
        """The log is fresh from here."""
        return (self._stops[self._at - 1], "") if self._at else None

    def losses(self) -> list[Event]:
        return []

    def extras(self) -> Changes:
        last = len(self._stops) - 1
        return {
            "prompt": self._caption(),
            "undo": None,
            "result": None,
            "watching": True,
            "playback": {"at": self._at, "last": last, "review": self._review},
        }

    def _caption(self) -> str:
        history = self.game.history
        if not history:
            return "The game is over." if self.game.is_over else "The game begins."
        played, before = history[-1], self.game.state_after(len(history) - 1)
        name = capital(self.names[played.decision.seat])
        ending = " The game is over." * self.game.is_over
        if played.decision.seat in self.people:
            return f"{name}: {played.decision.label(before, played.move)}.{ending}"
        # A bot's label could name a card that the table never saw.
        return f"{name} played.{ending}"

    def _go(self, stop: int | None) -> None:
        if stop is not None and 0 <= stop < len(self._stops):
            self._at = stop
            self.game.seek(self._stops[stop])

    def _seat_to_show(self) -> int:
        movers = (played.decision.seat for played in reversed(self.game.history))
        return next((seat for seat in movers if seat in self.people), self.people[0])

    def _game_changed(self) -> None:
        self.holder = self._seat_to_show()
        super()._game_changed()
