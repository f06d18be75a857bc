"""Starting a game from what a caller gave: a count, options, a pack, a seed or a position."""

import os
import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from inspect import Parameter, signature
from typing import Any, TypeVar

import msgspec

from .chance import Chance
from .errors import Error, quoted, unknown
from .files import read_json
from .game import Game
from .ruleset import Ruleset

G = TypeVar("G", bound=Game)
T = TypeVar("T")


def start_game(
    game_type: type[G],
    ruleset: Ruleset[Any],
    players: int,
    *,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    pack: object = None,
    position: Mapping[str, Any] | None = None,
    rolls: Sequence[int] = (),
) -> G:
    ruleset.check_players(players)
    if seed is not None and type(seed) is not int:
        raise Error(f"The seed must be a whole number, not {quoted(seed)}.")
    chance = Chance(secrets.randbits(63) if seed is None else seed % 2**63, rolls=list(rolls))
    chosen = convert({} if options is None else options, ruleset.options_type, "option")
    if pack is None:
        pack = ruleset.practice_pack()
    elif isinstance(pack, str | os.PathLike):
        pack = read_json(pack, "pack")
    pack = convert(pack, ruleset.pack_type, "pack field")
    if position is None:
        state = ruleset.deal(players, chosen, pack, chance)
    else:
        described = convert(position, ruleset.position_type, "position field")
        state = ruleset.arrange(players, chosen, pack, chance, described)
        ruleset.audit(state)
    return game_type(ruleset, players, state)


def convert(data: object, shape: type[T], kind: str) -> T:
    """Validate at the edge, so that the error names the field."""
    fields = getattr(shape, "__struct_encode_fields__", ())
    for name in data if isinstance(data, Mapping) else ():
        if name not in fields:
            raise unknown(kind, name, fields)
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as fault:
        raise Error(f"Cannot use the {kind}s: {fault}.") from None
    except (UnicodeError, RecursionError):
        raise Error(f"Cannot use the {kind}s: they are not plain data.") from None


@cache
def arguments_of(command: Callable[..., object]) -> type[msgspec.Struct]:
    """A function's parameters after its first, so that their annotations validate a message."""
    fields = [
        (p.name, p.annotation, msgspec.NODEFAULT if p.default is Parameter.empty else p.default)
        for p in list(signature(command).parameters.values())[1:]
    ]
    return msgspec.defstruct("Arguments", fields, forbid_unknown_fields=True)
