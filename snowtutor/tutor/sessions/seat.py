"""A table at which a screen plays one seat only."""

from collections.abc import Callable, Sequence

from ...engine import Game, Move
from ..bots import Bot
from .session import Session


class SeatSession(Session):
    """One device's side of a game whose other people sit at other devices."""

    def __init__(
        self, game: Game, bots: Sequence[Bot | None], seat: int, names: Sequence[str]
    ) -> None:
        self.seat = seat
        self._names = names
        self.rehearsed: list[Move] = []  # the bots' moves for the next tick, if already chosen
        super().__init__(game, bots)

    def seat_at(self, game: Game, bots: Sequence[Bot | None]) -> None:
        super().seat_at(game, bots)
        self.private, self.holder = True, self.seat

    @property
    def names(self) -> list[str]:
        return ["you" if n == self.seat else self._names[n] for n in range(self.game.players)]

    @property
    def handover(self) -> None:
        return None

    @property
    def seats_here(self) -> Sequence[int]:
        return [self.seat]

    def rehearsal(self) -> Callable[[], list[Move]]:
        """Work that finds the bots' moves for a tick, on a copy, so any thread may do it."""
        twin = SeatSession(self.game.copy(), self.bots, self.seat, self._names)

        def rehearse() -> list[Move]:
            first = len(twin.game.history)
            twin._tick("")
            played = twin.game.history[first:]
            return [one.move for one in played if one.decision.seat not in twin.people]

        return rehearse

    def rival_move(self) -> Move:
        return self.rehearsed.pop(0) if self.rehearsed else super().rival_move()
