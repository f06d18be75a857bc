"""A component's side of a game that Python and other components play too."""

from collections.abc import Mapping, Sequence

from ...engine import Error, Game, Move
from ..bots import Bot, Chooser, as_bot
from ..news import known_result
from .frames import result_frame
from .session import Action, Session
from .shapes import Changes


class NotebookSession(Session):
    """It shows `seat`, or else whichever person is to act. `part` names the areas to draw."""

    def __init__(
        self,
        game: Game,
        seat: int | None,
        bots: Mapping[int, str | Chooser],
        part: Sequence[str] = (),
    ) -> None:
        if not isinstance(bots, Mapping):
            raise Error('Give the bots by seat, such as {1: "greedy"}.')
        self.seat, self._part = seat, part
        self._bots = {place: as_bot(given) for place, given in bots.items()}
        self._failed_at = -1  # the position in which a bot gave no move
        super().__init__(game, self.bots_for(game))

    def bots_for(self, game: Game) -> list[Bot | None]:
        for seat in [*self._bots, *([] if self.seat is None else [self.seat])]:
            game.check_seat(seat)
        return [self._bots.get(seat) for seat in range(game.players)]

    @property
    def insiders(self) -> Sequence[int]:
        """The seats whose secrets this screen may show."""
        return (self.people or [0]) if self.seat is None else [self.seat]

    @property
    def seats_here(self) -> Sequence[int]:
        return [seat for seat in self.insiders if seat in self.people]

    @property
    def names(self) -> list[str]:
        names = self.game.ruleset.seat_names[: self.game.players]
        return ["you" if self.seats_here == [seat] else name for seat, name in enumerate(names)]

    @property
    def my_move(self) -> bool:
        return super().my_move and self.holder in self.people

    @property
    def handover(self) -> None:
        return None

    @property
    def paused(self) -> bool:
        """A bot waits to be told if its move would replace those that a timeline can redo."""
        game = self.game
        held_back = game.length > len(game.history) or self._failed_at == self.position
        return super().waiting and held_back

    @property
    def waiting(self) -> bool:
        return super().waiting and not self.paused

    def actions(self) -> dict[str, Action]:
        return super().actions() | {"play-on": super()._tick}

    def rival_move(self) -> Move:
        try:
            return super().rival_move()
        except Exception as fault:  # the code is a user's own
            self._failed_at = self.position
            said = str(fault) if isinstance(fault, Error) else f"The bot failed: {fault!r}"
            raise Error(said) from fault

    def extras(self) -> Changes:
        game = self.game
        extras: Changes = {"paused": self.paused}
        if self._part:
            extras["part"] = list(self._part)
        if self.paused:
            extras["prompt"] = f"{self.names[game.state.stack[-1].seat]} is next"
        if "score" in self._part:
            standing = known_result(game, self.insiders)
            extras["standing"] = result_frame(standing, game.ruleset.cooperative)
        return extras

    def _tick(self, what: str) -> None:
        if not self.paused:
            super()._tick(what)

    def _game_changed(self) -> None:
        # Before any frame is made, so that none shows another seat.
        if self.seat is not None:
            self.private, self.holder = True, self.seat
        if not self._handling:
            self.notice = ""
        super()._game_changed()
