"""A pack's cards, and the guide to writing them."""

from collections.abc import Callable
from typing import Any

from snowtutor.companion.galleries import Caption, CardKind, Gallery, Rack

from ..rules import faces
from ..rules.levels import newcomer
from ..rules.pack import Choice, Pack
from ..rules.vocabulary import MODIFIERS

_GUIDE = [
    "id: one short word, by which other rows name this one.",
    "effect, penalty: such as supplies +3, tools -1, luck +1, gold +2, ap +2, spirit -2, "
    "frost +1, all spirit +1 or all frost -2.",
    "Also: rivals supplies -2, rivals tools -1, rivals frost +1, draw 2, reveal 1, heal 1, "
    "injury sprain or card rope.",
    "needs: such as card rope, companion guide, tools 2, supplies 3 or gold 1.",
    "owned: copies in your collection. solo, versus: copies in the suggested deck.",
    "passive, seasoned: one of these words and an amount, such as hills -1.",
    *(f"{word} +1: +1 {meaning}" for word, meaning in MODIFIERS.items()),
]


def _racks(pack: Pack) -> list[Rack]:
    people = [faces.companion_face(pack, newcomer(pack, name)) for name in pack.companion]
    events = [
        {"name": row.name, "basis": row.basis, "type": row.type, "text": row.text}
        | {"choices": _choices(pack, row.id)}
        for row in pack.events
    ]
    return [
        Rack("Cards", "card", [faces.card_face(pack, card.id) for card in pack.cards]),
        Rack("Companions", "companion", people),
        Rack("Events", "event", events),
    ]


def _choices(pack: Pack, event: str) -> list[dict[str, str]]:
    lines = []
    for choice in pack.choices_of[event].values():
        text = f"{faces.outcome(pack, choice.effects)['text']}."
        if choice.check:
            penalty = faces.outcome(pack, choice.penalties)["text"]
            text = f"Roll {choice.check} or more. Pass: {text} Fail: {penalty}."
        needs = f" (needs {choice.needs.replace('-', ' ')})" if choice.needs else ""
        lines.append({"name": choice.name + needs, "text": text})
    return lines


def _names(pack: Pack, table: str, row: Any) -> tuple[str, str]:
    if table != "choices":
        return row.name, row.name
    event = pack.event[row.event].name
    return event, f"{event}: {row.name}"


def _brings(table: str, row: Any) -> dict[str, Choice]:
    """An event needs a choice that is always open."""
    if table != "events":
        return {}
    return {"choices": Choice(id="go-on", name="Go on", event=row.id, basis="own")}


def _parts(pack: Pack, table: str, row: Any) -> dict[str, list[Choice]]:
    return {"choices": list(pack.choices_of[row.id].values())} if table == "events" else {}


def _menu(table: str) -> Callable[[Pack], dict[str, str]]:
    return lambda pack: {row.id: row.name for row in getattr(pack, table)}


_EFFECT = "Such as: supplies +2, all frost -1"

GALLERY = Gallery(
    _racks,
    _GUIDE,
    word_lists=["terrain", "weather", "mission"],
    synonyms={"cliffs": "hills", "rivers": "river", "ponds": "river", "special event": "special"},
    kinds=[
        CardKind("cards", "Card", {"kind": "equipment", "owned": "1"}),
        CardKind("companions", "Companion", {"spirit": "10"}),
        CardKind("events", "Event", {"type": "normal", "text": "Something happens."}),
        CardKind("choices", "Choice in an event", {}),
    ],
    captions={
        "passive": Caption("While it is in hand", "Such as: hills -1"),
        "ap": Caption("AP to activate"),
        "tools": Caption("Tools to activate"),
        "steps": Caption("How many steps away its cell may be"),
        "effect": Caption("Effect", _EFFECT),
        "single_use": Caption("Single-use"),
        "specialization": Caption("Specialization", menu=_menu("specializations")),
        "price": Caption("Price in the city"),
        "owned": Caption("Copies in your collection"),
        "solo": Caption("Copies in the suggested solo deck"),
        "versus": Caption("Copies in the suggested deck against rivals"),
        "positive": Caption("Positive trait", menu=_menu("traits")),
        "negative": Caption("Negative trait", menu=_menu("traits")),
        "text": Caption("Story"),
        "terrain": Caption("Only on this terrain", "Such as: forest hills. Empty is anywhere"),
        "weather": Caption("Only in this weather", "Such as: snowstorm thaw"),
        "mission": Caption("Only on these missions", "Such as: reach rescue"),
        "event": Caption("Event", menu=_menu("events")),
        "needs": Caption("It needs", "Such as: card rope, tools 2"),
        "check": Caption("Roll this or more", "0 is no roll"),
        "then": Caption("What happens"),
        "otherwise": Caption("What happens on a failed roll"),
        "penalty": Caption("Effect of a failed roll", _EFFECT),
    },
    names=_names,
    brings=_brings,
    parts=_parts,
)
