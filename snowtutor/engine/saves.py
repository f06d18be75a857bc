"""The save format: docs/architecture.md describes it."""

import contextlib
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import Any, TypeVar, Union

import msgspec

from .chance import Chance, Outcome
from .errors import Error, IllegalMove
from .files import read_json, refuse_large_json, write_atomically
from .game import Game, Played
from .ruleset import Ruleset
from .state import Decision, Pending, State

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

    @property
    def is_over(self) -> bool:
        return not self.position.get("stack")


def snapshot(state: State) -> Snapshot:
    """A position as JSON data, without the pack and the options."""
    data: Snapshot = msgspec.json.decode(position_json(state))
    return data


def position_json(state: State) -> bytes:
    fields = {name: getattr(state, name) for name in state.__struct_fields__}
    for name in _NOT_POSITION:
        del fields[name]
    chance = state.chance
    fields["chance"] = {"seed": chance.seed, "drawn": chance.drawn, "rolls": chance.rolls}
    return msgspec.json.encode(fields)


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


def save_file(game: Game) -> bytes:
    data = msgspec.json.encode(to_save(game)) + b"\n"
    refuse_large_json(f"Nothing was written. A game of {len(game.history):,} moves", data, "save")
    return data


def write_save(game: Game, path: object) -> None:
    write_atomically(path, save_file(game), "save")


def read_save(game_type: type[G], path: object, find: Callable[[str], Ruleset[Any]]) -> G:
    return open_save(game_type, read_json(path, "save"), find, str(path))


def unplayed_save(data: Any, name: str) -> Save:
    """Checked as far as it can be without its rules."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Error(f"{name} is not a Snowtutor save.")
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise Error(
            f"{name} was saved by a newer Snowtutor (save version {version}; this one reads up "
            f"to {VERSION}). Update Snowtutor to open it."
        )
    with _damage_named(name):
        save = msgspec.convert(data, Save)
        if save.version < 1:
            raise Error(f"there is no save version {save.version}")
    return save


def open_save(game_type: type[G], data: Any, find: Callable[[str], Ruleset[Any]], name: str) -> G:
    save = unplayed_save(data, name)
    with _damage_named(name):
        return _resume(game_type, save, find(save.ruleset))


@contextlib.contextmanager
def _damage_named(name: str) -> Iterator[None]:
    try:
        yield
    except (msgspec.ValidationError, Error) as fault:
        raise Error(f"The save {name} is damaged: {str(fault).rstrip('.')}.") from None
    except (*_BROKEN, RecursionError):
        raise Error(f"The save {name} is damaged: its position is not a possible one.") from None


def peek(data: Any, find: Callable[[str], Ruleset[Any]]) -> tuple[Ruleset[Any], State]:
    """A save's ruleset and latest position, without playing its moves."""
    try:
        save = msgspec.convert(data, Save)
        ruleset = find(save.ruleset)
        return ruleset, _state_at(save.position, _shared(save, ruleset), ruleset)
    except _BROKEN:
        raise Error("That save is damaged.") from None


def _shared(save: Save, ruleset: Ruleset[Any]) -> dict[str, Any]:
    return {
        "options": msgspec.convert(save.options, ruleset.options_type),
        "pack": msgspec.convert(save.pack, ruleset.pack_type),
    }


def _state_at(position: Snapshot, shared: dict[str, Any], ruleset: Ruleset[Any]) -> State:
    state: State = msgspec.convert(position | shared | {"events": []}, ruleset.state_type)
    state.stack = msgspec.convert(state.stack, _stack_type(type(state).__module__))
    ruleset.audit(state)
    return state


def _resume(game_type: type[G], save: Save, ruleset: Ruleset[Any]) -> G:
    ruleset.check_players(save.players)
    shared = _shared(save, ruleset)

    def game_at(position: Snapshot) -> G:
        return game_type(ruleset, save.players, _state_at(position, shared, ruleset))

    latest = game_at(save.position)
    _check_playable(latest)
    # If a ruling has changed since, the moves lead elsewhere: the position wins, without undo.
    with contextlib.suppress(Error, *_BROKEN):
        game = game_at(save.start)
        with contextlib.suppress(Error):  # a position that was arranged may have no deal
            chance = Chance(game.state.chance.seed)
            dealt = ruleset.deal(save.players, shared["options"], shared["pack"], chance)
            fresh = Game(ruleset, save.players, dealt)
            if _agree(fresh.state, game.state, save.start):
                game.opening = fresh.opening
        for saved in save.moves:
            if refusal := game.why_not(saved.move):
                raise IllegalMove(refusal)
            game.replay(game.parse(saved.move), saved.chance)
        if _agree(game.state, latest.state, save.position):
            return game
    _try_out(latest.copy())
    return latest


def _agree(one: Any, other: Any, stored: Any) -> bool:
    """In all that was stored. A field that was added since has only its default in a save."""
    if isinstance(one, msgspec.Struct) and type(one) is type(other) and isinstance(stored, dict):
        names = (name for name in one.__struct_fields__ if name in stored)
        return all(_agree(getattr(one, n), getattr(other, n), stored[n]) for n in names)
    if isinstance(stored, list) and isinstance(one, list | tuple):
        is_alike = isinstance(other, list | tuple) and len(one) == len(other) == len(stored)
        return is_alike and all(map(_agree, one, other, stored))
    if isinstance(one, dict) and isinstance(other, dict) and isinstance(stored, dict):
        pairs = ((one[key], other[key], stored.get(str(key))) for key in one)
        return one.keys() == other.keys() and all(_agree(*pair) for pair in pairs)
    return bool(one == other)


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
    """A list of any of the steps that are defined in the state's own game.

    That is the package called `rules` that holds the state, or else its whole top-level package.
    Of two steps with one name, the one defined nearer to the state is meant.
    """
    home = state_module.split(".")
    depth = home.index("rules") + 1 if "rules" in home[:-1] else 1

    def nearness(step: type) -> int:
        path = step.__module__.split(".")
        return sum(path[:n] == home[:n] for n in range(1, len(home) + 1))

    found, unseen = [], Pending.__subclasses__()
    while unseen:
        found.append(unseen.pop(0))
        unseen += found[-1].__subclasses__()
    steps = {s.__name__: s for s in sorted(found, key=nearness) if nearness(s) >= depth}
    return list[Union[tuple(steps.values())]]  # type: ignore[misc]  # noqa: UP007
