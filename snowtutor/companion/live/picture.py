"""A table as plain data for widgets/companion/, with every answer worked out."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from ...games import TITLES, find_ruleset
from .. import setup
from . import pad, teaching
from .kits import KITS
from .record import Record, table_of
from .tools import TOOLS


def picture(record: Record, house_rules: Mapping[str, Any] | None = None) -> dict[str, Any]:
    shown: dict[str, Any] = {
        "game": record.game,
        "stamp": record.stamp,
        "undo": record.past[-1].label if record.past else None,
        "tools": [tool._asdict() for tool in TOOLS[record.game]],
        "table": None,
    }
    table = table_of(record)
    if table is None:
        return shown | {"form": _form(record, house_rules or {})}
    shown |= msgspec.to_builtins(
        {
            "table": table,
            "answers": KITS[record.game].answers(table),
            "lesson": teaching.picture(table),
            "pad": pad.picture(table),
        }
    )
    named = set(_texts(shown))
    rules = {rule.id: rule for rule in find_ruleset(table.ruleset).rules if rule.id in named}
    return shown | {"rules": msgspec.to_builtins(rules)}


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)


def _form(record: Record, house_rules: Mapping[str, Any]) -> dict[str, Any]:
    title = next(title for title in TITLES if title.id == record.game)
    rulesets = [find_ruleset(name) for name in title.rulesets]
    last = next((past.table for past in reversed(record.past) if past.table), None)
    return {
        "rulesets": [[ruleset.id, ruleset.title] for ruleset in rulesets],
        "players": list(setup.player_counts(rulesets[0].id)),
        "seatWord": rulesets[0].seat_word,
        "usual": list(rulesets[0].seat_names),
        "names": last["names"] if last else [],
        "options": [
            option._asdict() | {"default": house_rules.get(option.name, option.default)}
            for option in rulesets[0].offered_options()
            if option.name in KITS[record.game].options
        ],
    }
