"""What a new pack may ask of one move."""

from collections.abc import Iterator

from snowtutor.engine import quoted

from .buildings import TRACK_SLOTS
from .pack import Pack
from .village import SPACES
from .vocabulary import MOST_JUNIPER, MOST_PARTS, Action, count_parts

_CELLS = {
    "villagers": ("left", "right"),
    "forest": ("curse", "lesser_curse", "reward"),
    "guardians": ("curse", "lesser_curse", "reward"),
    "achievements": ("goal",),
}


def past_bounds(pack: Pack) -> Iterator[str]:
    for table, columns in _CELLS.items():
        for row in getattr(pack, table):
            for column in columns:
                if (parts := count_parts(getattr(row, column))) > MOST_PARTS:
                    place = f"{table}, {quoted(row.name)}, {column}"
                    yield f"{place}: it has {parts} parts, and the limit is {MOST_PARTS}"
    cards = pack.cards.values()
    for name, most in (
        *((card.name, _juniper(action)) for card in cards for action in card.actions),
        *((c.name, c.corner.n) for c in cards if c.corner and c.corner.what == "juniper"),
        *((spirit.name, _juniper(spirit.reward)) for spirit in pack.spirits.values()),
    ):
        if most > MOST_JUNIPER:
            yield f"{quoted(name)} can give {most} juniper, and the limit is {MOST_JUNIPER}"


def _juniper(action: Action) -> int:
    """The most that it can give."""
    counted = {"": 1, "face-down card": len(SPACES) - 1}
    return sum(
        effect.n * counted.get(effect.per, TRACK_SLOTS)
        for effect in action.effects
        if effect.what == "juniper"
    )
