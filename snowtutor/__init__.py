"""Learn winter board games by playing them."""

import os
import warnings
from collections.abc import Mapping
from typing import Any

from . import engine
from .engine import Error, IllegalMove
from .engine.saves import read_save
from .engine.start import start_game
from .games import find_ruleset
from .tutor.bots import bot

__all__ = ["Error", "IllegalMove", "bot", "load", "new_game"]


class _Game(engine.Game):
    """A game that shows as its live board when it is a notebook cell's value."""

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from .ui.board import show_game  # widgets load only when something is shown

        return show_game(self)


def new_game(
    ruleset: str,
    players: int = 2,
    seed: int | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    pack: object = None,
) -> engine.Game:
    """Set up a game. The same seed gives the same shuffles and rolls.

    `pack` is the path of an xlsx workbook, a CSV file, a zip or folder of them, or a JSON pack.
    """
    rules = find_ruleset(ruleset)
    if pack is not None:
        pack = _own_pack(rules, pack)
    return start_game(_Game, rules, players, seed=seed, options=options, pack=pack)


def _own_pack(ruleset: engine.Ruleset[Any], given: object) -> object:
    from .companion.packs import pack_files, read_pack

    files = pack_files(given)
    if files is None:
        return given
    pack, notes = read_pack(ruleset, files)
    for note in notes:
        warnings.warn(note, stacklevel=3)
    return pack


def load(path: str | os.PathLike[str]) -> engine.Game:
    """Open a game that `game.save(path)` wrote."""
    return read_save(_Game, path, find_ruleset)
