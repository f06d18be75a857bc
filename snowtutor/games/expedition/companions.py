"""Spirit, Frost and death."""

from collections.abc import Iterable

from ...engine import Decision, Move, Refusal, Rule, Step, quoted
from . import rules
from .levels import most_spirit
from .state import Expedition, Member, Squad

LEAST_FROST, MOST_FROST = 1, 10
DRAIN = 2


def frost_after(frost: int, change: int) -> int:
    frost += change
    return LEAST_FROST if frost < LEAST_FROST else MOST_FROST if frost > MOST_FROST else frost


def spirit_after(spirit: int, change: int, most: int) -> int:
    return max(0, min(most, spirit + change))


def change_frost(state: Expedition, squad: Squad, members: Iterable[Member], change: int) -> None:
    clamped = False
    for member in members:
        wanted = member.frost + change
        member.frost = frost_after(member.frost, change)
        clamped |= member.frost != wanted
    if clamped:
        state.tell(rules.FROST_RANGE, "note", squad.seat, "")


def change_spirit(state: Expedition, squad: Squad, members: Iterable[Member], change: int) -> None:
    """Whoever calls this with a loss also pushes `Regroup`."""
    for member in list(members):
        member.spirit = spirit_after(member.spirit, change, most_spirit(state.pack, member.career))
        if not member.spirit:
            _bury(state, squad, member)


def _bury(state: Expedition, squad: Squad, member: Member) -> None:
    squad.members.remove(member)
    squad.dead += (member.career,)
    theirs = f":{member.career.id}"
    for pile in (squad.hand, squad.deck, squad.discard):
        pile[:] = [held for held in pile if not held.endswith(theirs)]
    text = "{name} ran out of Spirit and died. Their skill and Injury cards are gone."
    name, who = state.name(member), member.career.id
    state.tell(rules.DEATH, "death", squad.seat, text, name=name, companion=who)
    state.tell(rules.DEAD_CARDS, "note", squad.seat, "")


def not_in_squad(state: Expedition, squad: Squad, name: str, rule: Rule) -> Refusal | None:
    if squad.member(name):
        return None
    row = state.pack.companion.get(name)
    if row and any(career.id == name for career in squad.dead):
        return Refusal(rules.DEATH, f"{row.name} has died.")
    return Refusal(rule, f"{row.name if row else quoted(name)} is not in your squad.")


def appoint(state: Expedition, squad: Squad, name: str, rule: Rule) -> None:
    squad.lead = name
    called = state.pack.companion[name].name
    state.tell(rule, "lead", squad.seat, "{name} took the Lead.", name=called, companion=name)


class Regroup(Step, frozen=True):
    """After any harm: the squad may be lost, or need a new Lead."""

    seat: int

    def run(self, state: Expedition) -> None:
        squad = state.squads[self.seat]
        if not squad.members:
            text = "All of {whose} companions had died, so the mission failed."
            state.tell(rules.WIPED_OUT, "failed", self.seat, text, fate="lost")
            state.finish(squad, "lost")
        elif not squad.member(squad.lead):
            if len(squad.members) == 1:
                appoint(state, squad, squad.members[0].career.id, rules.NEW_LEAD)
            else:
                state.push(NewLead(self.seat))


class NewLead(Decision, frozen=True):
    verbs = ("lead",)
    rule = rules.NEW_LEAD

    def candidates(self, state: Expedition) -> list[Move]:
        return [Move("lead", member.career.id) for member in state.squads[self.seat].members]

    def guard(self, state: Expedition, move: Move) -> Refusal | None:
        return not_in_squad(state, state.squads[self.seat], move.what, self.rule)

    def apply(self, state: Expedition, move: Move) -> None:
        appoint(state, state.squads[self.seat], move.what, self.rule)

    def prompt(self, state: Expedition) -> str:
        return "Your Lead has died. Choose a new one."

    def label(self, state: Expedition, move: Move) -> str:
        return f"Make {state.pack.companion[move.what].name} the Lead"


class Nightfall(Step, frozen=True):
    seat: int

    def run(self, state: Expedition) -> None:
        squad = state.squads[self.seat]
        if frozen := [member for member in squad.members if member.frost == MOST_FROST]:
            text = "Frost 10 drained {n} Spirit from {names:list}."
            names = [state.name(member) for member in frozen]
            state.tell(rules.FROST_DRAIN, "drain", self.seat, text, n=DRAIN, names=names)
            state.tell(rules.DRAIN_TIME, "note", self.seat, "")
            change_spirit(state, squad, frozen, -DRAIN)
            state.push(Regroup(self.seat))
