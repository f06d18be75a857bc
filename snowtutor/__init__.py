"""Learn winter board games by playing them."""

import os
import warnings
from collections.abc import Mapping
from typing import Any

from . import engine, widgets
from .engine import Error, IllegalMove
from .engine.saves import read_save
from .engine.start import start_game
from .shelf import find_ruleset
from .tutor.bots import Chooser, bot

__all__ = ["Error", "IllegalMove", "bot", "load", "new_game", "tournament", "widgets"]


class _Game(engine.Game):
    """A game that shows as its live board when it is a notebook cell's value."""

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from .widgets.board import show_game  # widgets load only when something is shown

        return show_game(self)


def new_game(
    ruleset: str,
    players: int = 2,
    seed: int | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    pack: object = None,
    position: Mapping[str, Any] | None = None,
) -> engine.Game:
    """Set up a game. The same seed gives the same shuffles and rolls.

    `pack` is the path of an xlsx workbook, a CSV file, a zip or folder of them, or a JSON pack.
    `position` describes where to start, in the fields that a lesson's task takes.
    """
    rules = find_ruleset(ruleset)
    pack = _own_pack(rules, pack)
    return start_game(
        _Game, rules, players, seed=seed, options=options, pack=pack, position=position
    )


def tournament(
    ruleset: str,
    bots: Mapping[str, str | Chooser],
    games: int = 20,
    seed: int | None = None,
    *,
    options: Mapping[str, Any] | None = None,
    pack: object = None,
    progress: bool = True,
) -> list[dict[str, Any]]:
    """Let bots play each other, one in each seat. Each deal is played from every seat in turn.

    `bots` maps a name of your choice to a bot's name, or to any object with `choose(game)`.
    Returns a row for each seat of each game, with `game`, `seat`, `bot`, `score` and `won`.
    `progress` shows a bar in a notebook or a terminal.
    """
    from .tutor.tournament import Tournament
    from .widgets.progress import with_progress

    rules = find_ruleset(ruleset)
    played = Tournament(rules, bots, games, seed, options, _own_pack(rules, pack))
    return [row for rows in (with_progress(played, games) if progress else played) for row in rows]


def _own_pack(ruleset: engine.Ruleset[Any], given: object) -> object:
    if given is None:
        return None
    from .companion.spreadsheets.packs import pack_files, read_pack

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
