"""The save format: docs/architecture.md describes it."""

import contextlib
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, TypeVar, Union

import msgspec

from .chance import Outcome
from .errors import Error, IllegalMove
from .files import read_json, write_atomically
from .game import Game, Played
from .ruleset import Ruleset
from .state import Decision, State, Step

G = TypeVar("G", bound=Game)
Snapshot = dict[str, Any]

FORMAT = "snowtutor-save"
VERSION = 1
_TRIAL_MOVES = 400
_NOT_POSITION = ("pack", "options", "events")
# What the rules raise when stored data names a piece or a seat that is not there.
_BROKEN = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, StopIteration)


class SavedMove(msgspec.Struct, omit_defaults=True):
    move: str
    chance: list[Outcome] = []


class Save(msgspec.Struct):
    format: str
    version: int
    ruleset: str
    players: int
    options: dict[str, Any]
    pack: dict[str, Any]
    start: Snapshot
    moves: list[SavedMove]
    position: Snapshot


def snapshot(state: State) -> Snapshot:
    """A position as JSON data, without the pack and the options."""
    fields = {name: getattr(state, name) for name in state.__struct_fields__}
    for name in _NOT_POSITION:
        del fields[name]
    chance = state.chance
    fields["chance"] = {"seed": chance.seed, "drawn": chance.drawn, "rolls": chance.rolls}
    data: Snapshot = msgspec.json.decode(msgspec.json.encode(fields))
    return data


def saved_move(played: Played) -> SavedMove:
    return SavedMove(str(played.move), list(played.outcomes))


def to_save(game: Game) -> Save:
    return Save(
        FORMAT,
        VERSION,
        game.ruleset.id,
        game.players,
        msgspec.to_builtins(game.state.options),
        msgspec.to_builtins(game.state.pack),
        snapshot(game.state_after(0)),
        [saved_move(played) for played in game.history],
        snapshot(game.state),
    )


def write_save(game: Game, path: object) -> None:
    write_atomically(path, msgspec.json.encode(to_save(game)) + b"\n", "save")


def read_save(game_type: type[G], path: object, find: Callable[[str], Ruleset[Any]]) -> G:
    return open_save(game_type, read_json(path, "save"), find, str(path))


def open_save(game_type: type[G], data: Any, find: Callable[[str], Ruleset[Any]], name: str) -> G:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Error(f"{name} is not a Snowtutor save.")
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise Error(
            f"{name} was saved by a newer Snowtutor (save version {version}; this one reads up "
            f"to {VERSION}). Update Snowtutor to open it."
        )
    try:
        save = msgspec.convert(data, Save)
        if save.version < 1:
            raise Error(f"there is no save version {save.version}")
        return _resume(game_type, save, find(save.ruleset))
    except (msgspec.ValidationError, Error) as fault:
        raise Error(f"The save {name} is damaged: {str(fault).rstrip('.')}.") from None
    except (*_BROKEN, RecursionError):
        raise Error(f"The save {name} is damaged: its position is not a possible one.") from None


def _resume(game_type: type[G], save: Save, ruleset: Ruleset[Any]) -> G:
    ruleset.check_players(save.players)
    shared = {
        "options": msgspec.convert(save.options, ruleset.options_type),
        "pack": msgspec.convert(save.pack, ruleset.pack_type),
    }

    def game_at(position: Snapshot) -> G:
        state = msgspec.convert(position | shared | {"events": []}, ruleset.state_type)
        state.stack = msgspec.convert(state.stack, _stack_type(type(state).__module__))
        ruleset.audit(state)
        return game_type(ruleset, save.players, state)

    latest = game_at(save.position)
    _check_playable(latest)
    # If a ruling has changed since, the moves lead elsewhere: the position wins, without undo.
    with contextlib.suppress(Error, *_BROKEN):
        game = game_at(save.start)
        for saved in save.moves:
            if refusal := game.why_not(saved.move):
                raise IllegalMove(refusal)
            game.replay(game.parse(saved.move), saved.chance)
        if snapshot(game.state) == snapshot(latest.state):
            return game
    _try_out(latest.copy())
    return latest


def _try_out(game: Game) -> None:
    """With no moves to vouch for a position, damage must show now and not in mid-game."""
    random = Random(0)
    while not game.is_over and len(game.history) < _TRIAL_MOVES:
        game.play(random.choice(game.legal_moves()))
    game.ruleset.audit(game.state)
    _check_playable(game)


def _check_playable(game: Game) -> None:
    if len(game.ruleset.result(game.state).scores) != game.players:
        raise Error(f"its position is not one for {game.players} players")
    for step in game.state.stack:
        if isinstance(step, Decision) and not 0 <= step.seat < game.players:
            raise Error(f"there is no seat {step.seat}")
    if not game.is_over and not game.legal_moves():
        raise Error("nobody can move in its position")
    for seat in range(game.players):
        game.view(seat)


@cache
def _stack_type(state_module: str) -> Any:
    """A list of any of the steps that are defined in the state's own game."""
    package = ".".join(state_module.split(".")[:3]) + "."
    steps, unseen = [], [Step]
    while unseen:
        step = unseen.pop()
        unseen += step.__subclasses__()
        if step.__module__.startswith(package):
            steps.append(step)
    return list[Union[tuple(steps)]]  # type: ignore[misc]  # noqa: UP007
