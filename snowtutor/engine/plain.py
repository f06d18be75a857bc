"""Views for the plain board, which draws any data by its shape: see widgets/plain/board.js."""

from collections.abc import Mapping, Sequence
from typing import Any

from .moves import Move
from .rules import Rule
from .words import capital


def piece(
    name: str,
    face: str | int | None = None,
    *,
    moves: Sequence[Move] = (),
    about: str = "",
    rule: Rule | None = None,
    note: str = "",
    seat: int | None = None,
    level: float = 0,
    chosen: bool = False,
) -> dict[str, Any]:
    """A card, token or square in a view, which the plain board draws as a tile to tap.

    It shows `face` (by default its `name`), a small `note`, and the `seat` that owns it. It is
    filled up to `level`, from 0 to 1, and raised if `chosen`. A tap plays the first of `moves`
    that is legal, or else asks for the first and is told why not. Without moves, a tap shows
    `name`, `about` and `rule`.
    """
    return {
        "piece": name,
        "face": name if face is None else str(face),
        "moves": [str(move) for move in moves],
        "about": about,
        "rule": rule and rule.id,
        "note": note,
        "seat": seat,
        "level": level,
        "chosen": chosen,
    }


def as_text(view: Mapping[str, Any], names: Sequence[str]) -> str:
    """A line for each key, and for each row or seat under it."""
    lines = []
    for key, value in view.items():
        heading = capital(key.replace("_", " "))
        if key == "seat":
            continue
        if key in ("players", "scores") and isinstance(value, list):
            rows = [f"{name}: {_inline(v, names)}" for name, v in zip(names, value, strict=False)]
        elif value and isinstance(value, list) and all(isinstance(row, list) for row in value):
            rows = [_inline(row, names) for row in value]
        else:
            lines.append(f"{heading}: {_inline(value, names)}")
            continue
        lines += [f"{heading}:", *(f"  {row}" for row in rows)]
    return "\n".join(lines)


def _inline(value: object, names: Sequence[str]) -> str:
    if isinstance(value, Mapping) and "piece" in value:
        owner = "" if value["seat"] is None else f"({names[value['seat']]})"
        return f"{value['face'] or '.'}{owner}"
    if isinstance(value, Mapping):
        return ", ".join(f"{key.replace('_', ' ')} {_inline(v, names)}" for key, v in value.items())
    if isinstance(value, list):
        return " ".join(_inline(one, names) for one in value) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "." if value in (None, "") else str(value)
