"""Other people's game, for someone who has no seat at it."""

from collections.abc import Sequence

from ...engine import Event, Game
from .frames import frame_of
from .session import Action, Session
from .shapes import Changes, Frame


class _Onlooker(Session):
    """The players may see this screen, so it holds only what every one of them knows."""

    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self._names = list(names[: game.players])
        super().__init__(game, [None] * game.players)

    @property
    def names(self) -> list[str]:
        return self._names

    @property
    def you(self) -> None:
        return None

    @property
    def reader(self) -> None:
        return None

    @property
    def my_move(self) -> bool:
        return False

    def actions(self) -> dict[str, Action]:
        return {}

    def losses(self) -> list[Event]:
        return []

    def extras(self) -> Changes:
        view = self.game.ruleset.public_view(self.game.state, self.holder or 0)
        return {"view": view, "undo": None, "watching": True, "handsHidden": True}


def onlookers_frame(game: Game, names: Sequence[str]) -> Frame:
    return frame_of(_Onlooker(game.copy(), names))
