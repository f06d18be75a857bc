"""Tables at which a screen plays one seat only."""

from collections.abc import Callable, Sequence

from ...engine import Game, Move
from ..bots import Bot
from ..tasks import routine_move
from .table import Action, Frame, Table


class SeatTable(Table):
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

    def windows(self) -> list[int]:
        history = self.game.history
        return [place for place in super().windows() if history[place].decision.seat == self.seat]

    def rehearsal(self) -> Callable[[], list[Move]]:
        """Work that finds the bots' moves for a tick, on a copy, so any thread may do it."""
        twin = SeatTable(self.game.copy(), self.bots, self.seat, self._names)

        def rehearse() -> list[Move]:
            first = len(twin.game.history)
            twin._tick("")
            played = twin.game.history[first:]
            return [one.move for one in played if one.decision.seat not in twin.people]

        return rehearse

    def rival_move(self) -> Move:
        return self.rehearsed.pop(0) if self.rehearsed else super().rival_move()


class Answering(Table):
    """A learner's own copy of the teacher's position, in which they make one move."""

    def __init__(self, game: Game) -> None:
        self._turn = game.state.turn
        super().__init__(game, [None if n == game.to_act else Bot() for n in range(game.players)])

    @property
    def stopped(self) -> bool:
        game = self.game
        decision = game.decision
        if decision is None or decision.seat not in self.people or game.state.turn != self._turn:
            return True
        return decision.main and bool(game.history)

    def actions(self) -> dict[str, Action]:
        actions = super().actions()
        return {name: actions[name] for name in ("move", "accept", "undo")}

    def extras(self) -> Frame:
        return {"prompt": "Your answer is in."} if self.stopped else {}

    @property
    def answer(self) -> str | None:
        """Their real choices in words. How they paid is left out, so that like answers group."""
        if not self.stopped:
            return None
        labels = [
            played.decision.label(state, played.move)
            for place, played in enumerate(self.game.history)
            for state in [self.game.state_after(place)]
            if place == 0 or not (routine_move(state) or played.decision.propose(state))
        ]
        return " → ".join(labels)[:400]
