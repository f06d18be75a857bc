"""The preliminary actions: Camp and Dispose."""

from typing import NamedTuple

import msgspec

from snowtutor.engine import Decision, Move, Refusal, quoted

from . import hand, rules
from .amounts import at_least
from .companions import change_frost, change_spirit
from .effects import gain
from .hexes import TYPES
from .pack import JUNK
from .passives import cite, modifiers
from .state import Expedition, Squad
from .supplies import Reckoning, eat, meal
from .vocabulary import RESOURCES, Modifiers
from .words import count

REST_SPIRIT, REST_FROST = 1, 2
DISPOSAL = {"provision": ("supplies", 2), "equipment": ("tools", 2)}


class CampCost(msgspec.Struct, frozen=True, gc=False):
    tools: int
    supplies: int


class Rest(NamedTuple):
    spirit: int  # regained by each companion
    frost: int  # shed by each companion


def camp_cost(cell_tools: int, companions: int, changes: Modifiers) -> CampCost:
    tools = at_least(0, cell_tools + changes.get("camp-tools", 0))
    return CampCost(tools, meal(companions, changes.get("eat", 0)))


def rest(cards: int, changes: Modifiers) -> Rest:
    return Rest(
        at_least(1, REST_SPIRIT + changes.get("camp-spirit", 0)) + cards,
        at_least(1, REST_FROST + changes.get("camp-frost", 0)) + cards,
    )


def cost_here(state: Expedition, squad: Squad, changes: Modifiers) -> CampCost:
    cell = state.pack.cell[TYPES[squad.known[squad.at]]]
    return camp_cost(cell.camp_tools, len(squad.members), changes)


def too_late(state: Expedition, action: str) -> Refusal | None:
    return too_late_after(state.day.moved, state.day.spent_on, action)


def too_late_after(moved: bool, spent_on: str, action: str) -> Refusal | None:
    if moved:
        return Refusal(rules.PRELIMINARY, f"You have moved. You can {action} only in Preparation.")
    if spent_on:
        reason = f"You have spent AP on {spent_on}, so it is too late to {action}."
        return Refusal(rules.PRELIMINARY, reason)
    return None


def cannot_camp(state: Expedition, squad: Squad, changes: Modifiers) -> Refusal | None:
    if refusal := too_late(state, "Camp"):
        return refusal
    return too_dear(cost_here(state, squad, changes), squad.tools, squad.supplies)


def too_dear(cost: CampCost, tools: int, supplies: int) -> Refusal | None:
    if tools >= cost.tools and supplies >= cost.supplies:
        return None
    return Refusal(
        rules.CAMP_COST,
        lambda: (
            f"A Camp here costs {count(cost.tools, 'Tool')} and {count(cost.supplies, 'Supply')}. "
            f"You have {count(tools, 'Tool')} and {count(supplies, 'Supply')}."
        ),
    )


def pitch(state: Expedition, squad: Squad) -> None:
    cost = cost_here(state, squad, modifiers(state, squad))
    squad.tools -= cost.tools
    state.tell(rules.CAMP_COST, "camp", squad.seat, "{who} made Camp for {n:Tool}.", n=cost.tools)
    state.tell(rules.PRELIMINARY, "note", squad.seat, "That was allowed, as no AP had been spent.")
    state.cite(rules.FREE_ACTIONS, "note", squad.seat)
    cite(state, squad, ("camp-tools", "eat"))
    state.push(Camping(squad.seat), Reckoning(squad.seat))
    eat(state, squad, cost.supplies, rules.CAMP_COST)


class Camping(Decision, frozen=True):
    discarded: tuple[str, ...] = ()
    healed: bool = False

    verbs = ("heal", "discard", "rest")
    rule = rules.CAMP_REST

    def candidates(self, state: Expedition) -> list[Move]:
        squad = state.squads[self.seat]
        return [
            *(Move("heal", name) for name in self.injuries(state)),
            *(Move("discard", name) for name in hand.names_in_hand(state, squad)),
            Move("rest"),
        ]

    def injuries(self, state: Expedition) -> dict[str, str]:
        """The card that each `heal` would remove."""
        found = hand.injuries(state, state.squads[self.seat])
        return {state.pack.card[held].id: held for held in reversed(found)}

    def guard(self, state: Expedition, move: Move) -> Refusal | None:
        if move.verb == "discard":
            return hand.not_in_hand(state, state.squads[self.seat], move.what, rules.CAMP_CARDS)
        if move.verb == "heal":
            if self.healed:
                return Refusal(rules.CAMP_NUMBERS, "This Camp has already healed an Injury.")
            if move.what not in self.injuries(state):
                name = state.pack.card_names.get(move.what) or quoted(move.what)
                return Refusal(rules.CAMP_HEAL, f"{name} is not an Injury that you have.")
        return None

    def apply(self, state: Expedition, move: Move) -> None:
        seat, squad = self.seat, state.squads[self.seat]
        if move.verb == "heal":
            hand.heal(state, squad, self.injuries(state)[move.what], rules.CAMP_HEAL)
            state.push(Camping(seat, self.discarded, True))
        elif move.verb == "discard":
            squad.discard.append(hand.take(state, squad, move.what))
            text = "{who} discarded {card} for a better rest."
            state.tell(
                rules.CAMP_CARDS, "discard", seat, text, card=state.pack.card[move.what].name
            )
            state.push(Camping(seat, (*self.discarded, move.what), self.healed))
        else:
            spirit, frost = rest(len(self.discarded), modifiers(state, squad))
            cite(state, squad, ("camp-spirit", "camp-frost"))
            text = "Everyone rested: up to {spirit} Spirit regained and {frost} Frost shed."
            state.tell(self.rule, "rest", seat, text, spirit=spirit, frost=frost)
            state.cite(rules.CAMP_NUMBERS, "note", seat)
            change_spirit(state, squad, squad.members, spirit, self.rule)
            change_frost(state, squad, squad.members, -frost)
            state.tell(rules.CAMP_ENDS_TURN, "camped", seat, "The Camp ended {whose} turn.")

    def prompt(self, state: Expedition) -> str:
        hurt = not self.healed and self.injuries(state)
        return f"{'Heal an Injury, discard' if hurt else 'Discard'} cards if you like, then rest."

    def label(self, state: Expedition, move: Move) -> str:
        if move.verb == "rest":
            return "Rest and end the turn"
        return f"{move.verb.capitalize()} {state.pack.card[move.what].name}"

    def out_of_place(self, state: Expedition, move: Move) -> Refusal:
        return Refusal(rules.CAMP_ENDS_TURN, "You have made Camp. Resting will end your turn.")


def cannot_dispose(state: Expedition, squad: Squad, name: str) -> Refusal | None:
    return (
        too_late(state, "Dispose")
        or hand.not_in_hand(state, squad, name, rules.DISPOSE)
        or undisposable(state.pack.card[name].kind, state.pack.card[name].name)
    )


def undisposable(kind: str, name: str) -> Refusal | None:
    if kind == "junk":
        return Refusal(rules.JUNK_STAYS, "Junk is worth nothing. Sort gear or Camp to discard it.")
    if kind not in DISPOSAL:
        what = "an Injury" if kind == "injury" else "a skill"
        return Refusal(rules.DISPOSE_NEVER, f"{name} is {what}, so you cannot dispose of it.")
    return None


def dispose(state: Expedition, squad: Squad, name: str) -> None:
    card = state.pack.card[name]
    resource, amount = DISPOSAL[card.kind]
    gain(squad, resource, amount)
    text, gained = "{who} disposed of {card} for {gained}.", count(amount, RESOURCES[resource])
    state.tell(rules.DISPOSE, "dispose", squad.seat, text, card=card.name, gained=gained)
    if card.single_use:
        hand.use_up(state, squad, name)
    else:
        squad.hand[squad.hand.index(name)] = JUNK
        squad.junked += (name,)
        state.tell(rules.JUNK, "junk", squad.seat, "Junk took its place.")
