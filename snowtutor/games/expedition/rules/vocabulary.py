"""The closed vocabulary of a pack's cells, and how each phrase reads to a player.

A cell holds phrases with commas between them.

- An effect happens once: `supplies +3`, `tools -1`, `luck +1`, `gold +2`, `ap +2`; `spirit -2`
  and `frost +1` (the target, or else the Lead); `all spirit +1`, `all frost -2`;
  `rivals supplies -2`, `rivals tools -1`, `rivals frost +1`; `draw 2`; `reveal 1` (cells that
  many steps around); `injury sprain`; `heal 1`; `card rope`.
- A modifier lasts: one of `MODIFIERS` and an amount, such as `hills -1`.
- A need opens a choice: `card rope`, `companion guide`, `tools 2`, `supplies 3`, `gold 1`.
"""

import re
from typing import NamedTuple

from snowtutor.engine import quoted

from .words import count

RESOURCES = {"supplies": "Supply", "tools": "Tool", "luck": "Luck", "gold": "gold"}
MODIFIERS = {
    "ap": "AP each turn",
    "plain": "AP to enter a Plain",
    "forest": "AP to enter a Forest",
    "hills": "AP to enter Hills",
    "river": "AP to enter a River",
    "frost": "Frost each move",
    "lead": "Spirit lost by the Lead each move",
    "eat": "to the Supplies eaten each turn",
    "scout": "AP to Scout",
    "sort": "AP to Sort gear",
    "cards": "AP to activate a card",
    "check": "on all checks",
    "normal": "on checks on Normal cells",
    "danger": "on Danger checks",
    "obstacle": "on Obstacle checks",
    "camp-tools": "to the Tools that a Camp costs",
    "camp-spirit": "Spirit regained in Camp",
    "camp-frost": "Frost shed in Camp",
    "supplies": "to Supplies found in events",
    "tools": "to Tools found in events",
    "gold": "to gold found in events",
}
Modifiers = dict[str, int]
MOST_PLAYED = 100  # phrases of a cell. Only a pack stored past `bounds` can have more
# The source's own words, and ours.
_SAID = {
    "action points": "ap",
    "action point": "ap",
    "supply": "supplies",
    "tool": "tools",
    "cliffs": "hills",
    "rivers": "river",
    "ponds": "river",
    "scouting": "scout",
}
_SAID_FIRST = re.compile(rf"\b(?:{'|'.join(_SAID)})(?= +[+-]?\d)")

_EFFECT = re.compile(
    r"(?:supplies|tools|luck|gold|ap|(?:all )?(?:spirit|frost)) [+-][1-9]\d?"
    r"|rivals (?:supplies -|tools -|frost \+)[1-9]|(?:draw|heal) [1-5]|reveal [0-5]"
    r"|(?:injury|card) [a-z][a-z-]*"
)
_NEED = re.compile(r"(?:supplies|tools|gold) [1-9]\d?|(?:card|companion) [a-z][a-z-]*")
_MODIFIER = re.compile(rf"(?:{'|'.join(MODIFIERS)}) [+-][1-9]")


class Phrase(NamedTuple):
    what: str
    amount: int = 0
    name: str = ""  # a card or a specialization
    who: str = ""  # "all" or "rivals"

    @property
    def harms(self) -> bool:
        return self.amount > 0 if self.what == "frost" else self.amount < 0


def _phrases(cell: str, form: re.Pattern[str], example: str) -> tuple[Phrase, ...]:
    phrases = []
    cell = _SAID_FIRST.sub(lambda said: _SAID[said[0]], cell.lower().replace("−", "-"))
    for part in filter(str.strip, cell.split(",")):
        *who, what, last = words = part.split() if len(part.split()) > 1 else ["", part]
        if not form.fullmatch(" ".join(words)):
            raise ValueError(f'cannot read {quoted(part)}; write something like "{example}"')
        amount, name = (0, last) if last[0].isalpha() else (int(last), "")
        phrases.append(Phrase(what, amount, name, "".join(who)))
    return tuple(phrases[:MOST_PLAYED])


def effects(cell: str) -> tuple[Phrase, ...]:
    return _phrases(cell, _EFFECT, "supplies +2, all frost -1")


def needs(cell: str) -> tuple[Phrase, ...]:
    """A card that is named twice is needed once, as one copy in hand opens the choice."""
    listed = _phrases(cell, _NEED, "card rope")
    return tuple(n for place, n in enumerate(listed) if not (n.name and n in listed[:place]))


def modifiers(cell: str) -> Modifiers:
    phrases = _phrases(cell, _MODIFIER, "hills -1")
    changes = {phrase.what: phrase.amount for phrase in phrases}
    if len(changes) < len(phrases):
        raise ValueError("a word is listed twice; add its amounts together")
    return changes


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def say_modifiers(changes: Modifiers) -> str:
    said = (f"{signed(amount)} {MODIFIERS[what]}" for what, amount in changes.items())
    return ", ".join(said) or "no effect"


def say_effect(effect: Phrase, names: dict[str, str], subject: str) -> str:
    """`names` gives the names of cards; `subject` is whoever a single companion's effect hits."""
    what, amount, name, who = effect
    match what:
        case "draw":
            return f"draw {count(amount, 'card')}"
        case "heal":
            return f"heal {count(amount, 'Injury')}"
        case "reveal":
            return f"reveal cells within {count(amount, 'step')}" if amount else "reveal the cell"
        case "injury":
            return f"an Injury ({names[name]})"
        case "card":
            return f"a new card ({names[name]})"
    noun = RESOURCES.get(what) or {"ap": "AP", "spirit": "Spirit", "frost": "Frost"}[what]
    change = ("+" if amount > 0 else "−") + count(abs(amount), noun)
    if who:
        return f"{change} for {'everyone' if who == 'all' else 'each rival'}"
    return f"{change} for {subject}" if what in ("spirit", "frost") else change
