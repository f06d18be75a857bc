"""The words that a pack's cells may use. A cell is phrases with commas between them.

corner   "2 bells": one of barley, bell, bowl, gold and juniper
action   an optional price first ("pay 2 juniper", "pay 3 resources", "pay 1 scroll"), then any of
         "gain 2 barley", "gain 1 scroll", "gain 1 bell per forge" (or farm, altar, building,
         face-down card), "draw 2", "cleanse 1", "omen 1", "opponents omen 1", "refresh",
         "build farm" (or forge, altar, any), "venerate", "meditate"
reward   as an action, but with no price, Veneration or Meditation
curse    "2 resources", "1 bowl", "1 hand card", "1 village card", "2 buildings"
goal     "3 farms", or a count of anything else in `MEASURES`
"""

import re
from collections.abc import Collection
from functools import lru_cache

import msgspec

from snowtutor.engine import capital, listing, quoted

from .words import count

RESOURCES = ("barley", "bell", "bowl", "gold", "juniper")
ANY = "resource"  # in a price or a curse: any mix of the five
BUILDINGS = {"farm": "barley", "forge": "bell", "altar": "bowl"}
PIECES = ("hand card", "village card", "building")
COUNTERS = (*BUILDINGS, "building", "face-down card")
DEEDS = ("emptied forest", "veneration", "meditation")
MEASURES = (*RESOURCES, *BUILDINGS, *PIECES, "common villager", "omen point", *DEEDS)
# Together these bound the work of one move.
MOST_PARTS = 8
MOST_JUNIPER = 30
MOST_BID = 99
# The source's own words, and ours.
_SAID = {
    r"prayer (bell)|offering (bowl)": r"\1\2",
    r" tokens?\b": "",
    r"^spend ": "pay ",
    r"^(?:build|construct) (?:an? |1 )?": "build ",
    r"^build (?:any building|building of your choice)$": "build any",
    r" of your choice$": "",
    r"cards? from (?:your )?hand": "hand card",
    r"(?:face.up )?(?:cards? from (?:the |your )?village|village cards?)": "village card",
    r"^veneration$": "venerate",
    r"^meditation$": "meditate",
    r"^(draw \d+) cards?$|^(cleanse \d+) omens?$": r"\1\2",
    r"^(?:gain|take) (\d+) omens?$": r"omen \1",
    r"^(?:all )?opponents (?:gain|take) (\d+) omens?$": r"opponents omen \1",
}


class Amount(msgspec.Struct, frozen=True):
    n: int
    what: str

    def __str__(self) -> str:
        if self.what == "village card":
            return count(self.n, "face-up village card")
        return count(self.n, self.what.title() if self.what in BUILDINGS else self.what)


class Effect(msgspec.Struct, frozen=True):
    verb: str
    n: int = 1
    what: str = ""
    per: str = ""

    def __str__(self) -> str:
        match self.verb:
            case "gain":
                each = f" for each {_named(self.per)} you have" if self.per else ""
                return f"gain {count(self.n, self.what)}{each}"
            case "draw":
                return f"draw {count(self.n, 'card')}"
            case "cleanse":
                return f"cleanse {count(self.n, 'Omen')}"
            case "omen":
                return f"take {count(self.n, 'Omen')}"
            case "opponents omen":
                return f"give each opponent {count(self.n, 'Omen')}"
            case "refresh":
                return "refresh your buildings"
            case "build":
                return f"build {a_building(self.what)}"
        return self.verb


class Action(msgspec.Struct, frozen=True):
    price: Amount | None
    effects: tuple[Effect, ...]
    text: str
    meditates: bool
    builds: str  # a kind of building, "any", or "" for none

    @property
    def is_plain(self) -> bool:
        """It costs nothing and can always be done."""
        return not (self.price or self.meditates or self.builds)


def a_building(kind: str) -> str:
    return {"any": "any building", "altar": "an Altar"}.get(kind) or f"a {kind.title()}"


def _named(thing: str) -> str:
    return thing.title() if thing in BUILDINGS else thing


def goal_text(goal: tuple[Amount, ...]) -> str:
    def clause(amount: Amount) -> str:
        times = {1: "", 2: " twice"}.get(amount.n, f" {amount.n} times")
        return {
            "emptied forest": f"empty the forest{times}",
            "veneration": f"venerate{times}",
            "meditation": f"win {count(amount.n, 'Meditation')}",
            "omen point": f"reach +{amount.n} on the Omen track",
            "village card": f"have {count(amount.n, 'card')} in your village",
        }.get(amount.what, "")

    held = [amount for amount in goal if not clause(amount)]
    clauses = [f"have {listing(held)}"] if held else []
    return f"Be the first to {listing(clauses + [clause(a) for a in goal if clause(a)])}."


def read_amounts(cell: str, things: Collection[str]) -> tuple[Amount, ...]:
    return tuple(read_amount(phrase, things) for phrase in _phrases(cell))


def read_amount(phrase: str, things: Collection[str]) -> Amount:
    digits, _, thing = _in_our_words(phrase).partition(" ")
    if digits.isalpha():
        advice = f"write a number and then {listing(things, 'or')}"
        raise ValueError(f"cannot read {quoted(phrase)}; {advice}")
    return Amount(_read_count(digits), _read_thing(thing, things))


def read_action(cell: str) -> Action:
    phrases = _phrases(cell)
    price = None
    if phrases and phrases[0].startswith("pay "):
        price = read_amount(phrases.pop(0).removeprefix("pay "), (*RESOURCES, ANY, "scroll"))
    effects = tuple(_read_effect(phrase) for phrase in phrases)
    if not effects:
        raise ValueError('it needs an effect, such as "gain 2 barley"')
    verbs = [effect.verb for effect in effects]
    if "meditate" in verbs and (price or len(verbs) > 1):
        raise ValueError('"meditate" must be the whole action')
    builds = next((effect.what for effect in effects if effect.verb == "build"), "")
    text = f"pay {price} to {listing(effects)}" if price else listing(effects)
    return Action(price, effects, capital(text), "meditate" in verbs, builds)


def read_reward(cell: str) -> Action:
    reward = read_action(cell)
    if reward.price or any(e.verb in ("venerate", "meditate") or e.per for e in reward.effects):
        raise ValueError('a reward cannot use "pay", "per", "venerate" or "meditate"')
    return reward


def _read_effect(phrase: str) -> Effect:
    if phrase in ("refresh", "venerate", "meditate"):
        return Effect(phrase)
    if phrase.startswith("build "):
        return Effect("build", 1, _read_thing(phrase.removeprefix("build "), (*BUILDINGS, "any")))
    if phrase.startswith("gain "):
        gained, each, per = phrase.removeprefix("gain ").partition(" per ")
        amount = read_amount(gained, (*RESOURCES, "scroll"))
        return Effect("gain", amount.n, amount.what, each and _read_thing(per, COUNTERS))
    if counted := re.fullmatch(r"(draw|cleanse|omen|opponents omen) (\S+)", phrase):
        return Effect(counted[1], _read_count(counted[2]))
    raise ValueError(
        f"{quoted(phrase)} is not an effect; use gain, draw, cleanse, omen, opponents omen, "
        "refresh, build, venerate or meditate, after one pay at most"
    )


def count_parts(cell: str) -> int:
    return sum(1 for phrase in cell.split(",") if phrase.strip())


def _phrases(cell: str) -> list[str]:
    phrases = [phrase for phrase in cell.split(",") if phrase.strip()][:MOST_PARTS]
    return [_in_our_words(phrase) for phrase in phrases]


@lru_cache(maxsize=1024)
def _in_our_words(phrase: str) -> str:
    phrase = " ".join(phrase.lower().split())
    for said, ours in _SAID.items():
        phrase = re.sub(said, ours, phrase)
    return phrase


def _read_count(digits: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]?", digits):
        raise ValueError(f"{quoted(digits)} is not a number from 1 to 99")
    return int(digits)


def _read_thing(word: str, things: Collection[str]) -> str:
    for thing in (word, word.removesuffix("s")):
        if thing in things:
            return thing
    raise ValueError(f"{quoted(word)} is not one of {listing(things, 'or')}")
