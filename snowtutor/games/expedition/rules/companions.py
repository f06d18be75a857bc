"""Spirit, Frost and death."""

from collections.abc import Iterable

from snowtutor.engine import Decision, Move, Pending, Refusal, Rule, quoted

from . import rules
from .amounts import at_least, at_most
from .levels import most_spirit
from .state import Expedition, Member, Squad

LEAST_FROST, MOST_FROST = 1, 10
DRAIN = 2


def frost_after(frost: int, change: int) -> int:
    frost += change
    return LEAST_FROST if frost < LEAST_FROST else MOST_FROST if frost > MOST_FROST else frost


def spirit_after(spirit: int, change: int, most: int) -> int:
    return at_least(0, at_most(most, spirit + change))


def change_frost(state: Expedition, squad: Squad, members: Iterable[Member], change: int) -> None:
    clamped = False
    for member in members:
        wanted = member.frost + change
        member.frost = frost_after(member.frost, change)
        clamped |= member.frost != wanted
    if clamped:
        state.cite(rules.FROST_RANGE, "note", squad.seat)


def change_spirit(
    state: Expedition, squad: Squad, members: Iterable[Member], change: int, rule: Rule
) -> None:
    """Whoever calls this with a loss also pushes `Regroup`. `rule` is what a death is due to."""
    for member in list(members):
        member.spirit = spirit_after(member.spirit, change, most_spirit(state.pack, member.career))
        if not member.spirit:
            _bury(state, squad, member, rule)


def _bury(state: Expedition, squad: Squad, member: Member, cause: Rule) -> None:
    squad.members.remove(member)
    squad.dead += (member.career,)
    theirs = state.pack.personal[member.career.id]
    for pile in (squad.hand, squad.deck, squad.discard):
        if not theirs.isdisjoint(pile):
            pile[:] = [held for held in pile if held not in theirs]
    text = "{name} ran out of Spirit and died. Their skill and Injury cards are gone."
    name, who = state.name(member), member.career.id
    state.tell_loss(
        rules.DEATH, "death", squad.seat, text, name=name, companion=who, cause=cause.id
    )
    state.cite(rules.DEAD_CARDS, "note", squad.seat)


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


def leaderless(lead_lives: bool, living: int) -> Refusal | None:
    """Nothing goes on until a new Lead is chosen. A lone survivor leads without being asked."""
    if lead_lives or living < 2:
        return None
    return Refusal(rules.NEW_LEAD, "Your Lead has died. Choose a new one first.")


class Regroup(Pending, frozen=True):
    """After any harm: the squad may be lost, or need a new Lead."""

    seat: int

    def run(self, state: Expedition) -> None:
        squad = state.squads[self.seat]
        if not squad.members:
            text = "All of {whose} companions had died, so the mission failed."
            state.tell_loss(rules.WIPED_OUT, "failed", self.seat, text, fate="lost")
            state.finish(squad, "lost")
        elif not squad.member(squad.lead):
            if leaderless(False, len(squad.members)):
                state.push(NewLead(self.seat))
            else:
                appoint(state, squad, squad.members[0].career.id, rules.NEW_LEAD)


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


class Nightfall(Pending, frozen=True):
    seat: int

    def run(self, state: Expedition) -> None:
        squad = state.squads[self.seat]
        if frozen := [member for member in squad.members if member.frost == MOST_FROST]:
            text = "Frost 10 drained {n} Spirit from {names:list}."
            names = [state.name(member) for member in frozen]
            state.tell_loss(rules.FROST_DRAIN, "drain", self.seat, text, n=DRAIN, names=names)
            state.cite(rules.DRAIN_TIME, "note", self.seat)
            change_spirit(state, squad, frozen, -DRAIN, rules.FROST_DRAIN)
            state.push(Regroup(self.seat))
