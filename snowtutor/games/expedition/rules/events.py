"""Events: a scene, its choices and their checks."""

from collections.abc import Sequence
from functools import lru_cache, partial

from snowtutor.engine import Decision, Move, Refusal, quoted

from . import hand, rules
from .amounts import at_least
from .effects import Cause, gain, resolve
from .hexes import TERRAINS
from .pack import Choice, Pack, Scene
from .passives import cite, conditions
from .state import Expedition, Squad
from .vocabulary import MODIFIERS, RESOURCES, Modifiers, Phrase
from .words import count

_FINDS = ("supplies", "tools", "gold")
_FAILED = Cause("the failed check")


@lru_cache(maxsize=1024)
def fitting(pack: Pack, kind: str, terrain: str, weather: str, mission: str) -> list[Scene]:
    return [
        scene
        for scene in pack.events
        if scene.type == kind
        and (not scene.terrain or terrain in scene.terrain.split())
        and (not scene.weather or weather in scene.weather.split())
        and (not scene.mission or mission in scene.mission.split())
    ]


def least_roll(check: int, bonus: int) -> int:
    """The lowest face that passes."""
    return at_least(2, min(6, check - bonus))


def roll_needed(scene: Scene, choice: Choice, changes: Modifiers) -> int:
    return least_roll(choice.check, changes["check"] + changes.get(scene.type, 0))


def _with_finds(effects: Sequence[Phrase], changes: Modifiers) -> list[Phrase]:
    """An outcome, after what makes the squad find more or less."""
    return [
        Phrase(effect.what, at_least(1, effect.amount + changes[effect.what]))
        if effect.what in _FINDS and effect.amount > 0
        else effect
        for effect in effects
    ]


def say_need(pack: Pack, need: Phrase) -> str:
    if need.what == "card":
        return f"{pack.card[need.name].name} in your hand"
    if need.what == "companion":
        return f"a {pack.specialization[need.name].name} in your squad"
    return count(need.amount, RESOURCES[need.what])


def _say_lack(pack: Pack, squad: Squad, need: Phrase) -> str:
    have = getattr(squad, need.what) if need.amount else "none"
    return f"That needs {say_need(pack, need)}. You have {have}."


def has(state: Expedition, squad: Squad, need: Phrase) -> bool:
    if need.what == "card":
        return need.name in squad.hand
    if need.what == "companion":
        return any(need.name in member.career.specializations for member in squad.members)
    return bool(getattr(squad, need.what) >= need.amount)


def begin_event(state: Expedition, squad: Squad, kind: str) -> None:
    land, cell = state.land, squad.at
    terrain = TERRAINS[land.terrain[cell]]
    if scripted := land.scripted and dict(land.scripted).get(cell):
        scene = state.pack.event[scripted]
    elif scenes := fitting(state.pack, kind, terrain, state.weather, state.mission):
        # A stream for each cell: after an undo, the same cell tells the same story.
        scene = state.chance.pick(f"event {squad.seat} {cell}", scenes)
    else:
        return
    text, seat = "{name}. {story}", squad.seat
    state.tell(rules.EVENT, "event", seat, text, event=scene.id, name=scene.name, story=scene.text)
    state.push(Encounter(squad.seat, scene.id))


def out_of_luck(luck: int) -> Refusal | None:
    return None if luck else Refusal(rules.LUCK, "A reroll costs 1 Luck, and you have none.")


def spend_luck(state: Expedition, squad: Squad) -> None:
    squad.luck -= 1
    state.tell(rules.LUCK, "luck", squad.seat, "{who} spent 1 Luck to roll again.")
    state.cite(rules.REROLL, "note", squad.seat)


class Encounter(Decision, frozen=True):
    event: str

    verbs = ("choose",)
    rule = rules.EVENT
    main = True  # a scene is to be read, even when only one choice is open

    def candidates(self, state: Expedition) -> list[Move]:
        return [Move("choose", name) for name in state.pack.choices_of[self.event]]

    def guard(self, state: Expedition, move: Move) -> Refusal | None:
        choice = state.pack.choices_of[self.event].get(move.what)
        if choice is None:
            return Refusal(self.rule, f"This event has no choice {quoted(move.what)}.")
        squad = state.squads[self.seat]
        for need in choice.needed:
            if not has(state, squad, need):
                return Refusal(rules.NEEDS, partial(_say_lack, state.pack, squad, need))
        return None

    def apply(self, state: Expedition, move: Move) -> None:
        squad, choice = state.squads[self.seat], state.pack.choices_of[self.event][move.what]
        scene = state.pack.event[self.event]
        text, name = "{who} chose: {name}.", choice.name
        state.tell(
            self.rule, "choice", squad.seat, text, name=name, event=scene.id, choice=choice.id
        )
        if choice.check:
            # The odds that the player was shown, before any card leaves the hand.
            now = conditions(state, squad)
            least = roll_needed(scene, choice, now.total)
            cite(
                state, squad, ("check", scene.type) if scene.type in MODIFIERS else ("check",), now
            )
        for need in choice.needed:
            _meet(state, squad, need)
        if choice.check:
            _roll(state, squad, self.event, choice.id, least)
        else:
            _conclude(state, squad, self.event, choice.id, passed=True)

    def prompt(self, state: Expedition) -> str:
        return f"{state.pack.event[self.event].name}: choose what to do."

    def label(self, state: Expedition, move: Move) -> str:
        return state.pack.choices_of[self.event][move.what].name

    def out_of_place(self, state: Expedition, move: Move) -> Refusal:
        if move.verb == "reroll":
            return Refusal(rules.LUCK, "There is no roll to change yet. Make your choice first.")
        return Refusal(rules.PHASES, "Your cell is being activated. Settle its event first.")


def _meet(state: Expedition, squad: Squad, need: Phrase) -> None:
    if need.what == "companion":
        name = state.pack.specialization[need.name].name
        text = "{whose} {name} knew what to do."
        state.tell(rules.SPECIALIZATION, "expert", squad.seat, text, name=name)
        state.cite(rules.NEEDS, "note", squad.seat)
        return
    paid = state.pack.card[need.name].name if need.name else say_need(state.pack, need)
    state.tell(rules.NEEDS, "paid", squad.seat, "{who} used {paid}.", paid=paid)
    if need.name:
        hand.use_up(state, squad, need.name)
    else:
        gain(squad, need.what, -need.amount)


def _roll(state: Expedition, squad: Squad, event: str, choice: str, least: int) -> None:
    die = state.chance.roll(f"check {squad.seat} {squad.at}")
    text = "{who} rolled {die} for the check, needing {least} or more."
    state.tell(rules.CHECK, "check", squad.seat, text, die=die, least=least, passed=die >= least)
    state.cite(rules.CHECK_NUMBERS, "note", squad.seat)
    state.push(Check(squad.seat, event, choice, die, least))


def _conclude(state: Expedition, squad: Squad, event: str, name: str, *, passed: bool) -> None:
    choice = state.pack.choices_of[event][name]
    story, given = (choice.then, choice.effects) if passed else (choice.otherwise, choice.penalties)
    now = conditions(state, squad)
    effects = _with_finds(given, now.total)
    text = "{story}" if story else ""
    state.tell(rules.EVENT, "outcome", squad.seat, text, story=story, effects=effects)
    cite(state, squad, [e.what for e in effects if e.what in _FINDS and e.amount > 0], now)
    cause = Cause(f"choice at {state.grid.names[squad.at]}", squad.seat) if passed else _FAILED
    resolve(state, squad, effects, rules.EVENT, cause)


class Check(Decision, frozen=True):
    event: str
    choice: str
    die: int
    least: int

    verbs = ("accept", "reroll")
    rule = rules.CHECK
    always_ask = True  # the die is worth seeing, even with no Luck to change it

    def candidates(self, state: Expedition) -> list[Move]:
        return [Move("accept"), Move("reroll")]

    def guard(self, state: Expedition, move: Move) -> Refusal | None:
        return out_of_luck(state.squads[self.seat].luck) if move.verb == "reroll" else None

    def apply(self, state: Expedition, move: Move) -> None:
        squad = state.squads[self.seat]
        if move.verb == "reroll":
            spend_luck(state, squad)
            _roll(state, squad, self.event, self.choice, self.least)
        else:
            _conclude(state, squad, self.event, self.choice, passed=self.passed)

    @property
    def passed(self) -> bool:
        return self.die >= self.least

    def prompt(self, state: Expedition) -> str:
        if self.passed:
            return f"You rolled {self.die} and passed."
        offer = " Accept it, or spend Luck." if state.squads[self.seat].luck else ""
        return f"You rolled {self.die} but needed {self.least}.{offer}"

    def label(self, state: Expedition, move: Move) -> str:
        return "Reroll for 1 Luck" if move.verb == "reroll" else f"Keep the {self.die}"
