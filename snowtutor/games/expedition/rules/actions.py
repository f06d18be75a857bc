"""The standard actions: the Lead, cards, Scouting and Sort gear."""

from snowtutor.engine import Decision, Move, Refusal, count

from . import hand, rules
from .amounts import at_least
from .companions import not_in_squad
from .effects import Cause, resolve
from .fog import survey
from .hexes import IN_PLAIN_SIGHT, TYPES, around
from .menu import cell_moves
from .movement import off_map, too_few_ap
from .pack import Card
from .passives import cite, conditions
from .state import Expedition, Squad, Trap
from .vocabulary import Modifiers

SCOUT_AP = SORT_AP = 1


def scout_cost(changes: Modifiers) -> int:
    return at_least(1, SCOUT_AP + changes["scout"])


def sort_cost(changes: Modifiers) -> int:
    return at_least(1, SORT_AP + changes["sort"])


def card_cost(card: Card, changes: Modifiers) -> int:
    cost = card.ap + changes["cards"]
    return cost if cost > 0 else 0


def _spend(state: Expedition, ap: int, on: str) -> None:
    state.day.ap -= ap
    if ap and not state.day.spent_on:
        state.day.spent_on = on


def cannot_lead(state: Expedition, squad: Squad, name: str) -> Refusal | None:
    if name == squad.lead:
        return Refusal(rules.LEAD, lambda: f"{state.pack.companion[name].name} already leads.")
    return not_in_squad(state, squad, name, rules.LEAD)


def cannot_scout(state: Expedition, changes: Modifiers) -> Refusal | None:
    return too_few_ap(rules.SCOUT, "Scouting", scout_cost(changes), state.day.ap, " now")


def nothing_to_scout(state: Expedition) -> str:
    """The known types that can hold no surprise. With rivals about, most may hide a Trap."""
    return IN_PLAIN_SIGHT if len(state.squads) > 1 else "".join(TYPES)


def scout(state: Expedition, squad: Squad, name: str) -> None:
    now = conditions(state, squad)
    cell, cost = state.land.grid.index[name], scout_cost(now.total)
    _spend(state, cost, "Scouting")
    survey(state, squad, (cell,))
    kind = TYPES[squad.known[cell]]
    found = state.pack.cell[kind].name
    for trap in state.traps:  # the survey has shown any that is there
        if trap.cell == cell and trap.owner != squad.seat:
            found += ", with a Trap"
            break
    text = "{who} scouted {cell} for {ap} AP: {found}."
    public = text if state.options.shared_scouting else "{who} scouted {cell} for {ap} AP."
    state.confide(
        rules.SCOUT, "scout", squad.seat, public, text, cell=name, ap=cost, found=found, type=kind
    )
    state.cite(rules.SCOUT_PRIVATE, "note", squad.seat)
    cite(state, squad, ("scout",), now)


def cannot_sort(state: Expedition, changes: Modifiers) -> Refusal | None:
    return sort_refusal(state.day.sorted, sort_cost(changes), state.day.ap)


def sort_refusal(already: bool, cost: int, ap: int) -> Refusal | None:
    if already:
        return Refusal(rules.SORT, "You have already sorted your gear this turn.")
    return too_few_ap(rules.SORT, "Sorting gear", cost, ap, " now")


def sort_gear(state: Expedition, squad: Squad) -> None:
    now = conditions(state, squad)
    cost = sort_cost(now.total)
    _spend(state, cost, "sorting gear")
    state.day.sorted = True
    text = "{who} sorted gear for {ap} AP, discarding {n:card}."
    state.tell(rules.SORT, "sort", squad.seat, text, ap=cost, n=len(squad.hand))
    cite(state, squad, ("sort",), now)
    squad.discard += squad.hand
    squad.hand = []
    hand.draw(state, squad, hand.HAND_LIMIT, rules.SORT)


def cannot_play(state: Expedition, squad: Squad, name: str, changes: Modifiers) -> Refusal | None:
    """Judge a card that is in the hand."""
    card, day = state.pack.card[name], state.day
    if not card.activated:
        return _never_activated(card)
    if name in day.played and not card.single_use and _all_played(state, squad, name):
        return Refusal(rules.ONCE_A_TURN, f"You have already activated {card.name} this turn.")
    if (cost := card_cost(card, changes)) > day.ap:
        return too_few_ap(rules.ACTIVATE, card.name, cost, day.ap)
    if card.tools > squad.tools:
        needs = count(card.tools, "Tool")
        return Refusal(rules.ACTIVATE, f"{card.name} needs {needs}. You have {squad.tools}.")
    if not card.hostile:
        return None
    if not state.has_rivals(squad):
        return Refusal(rules.HARM, f"{card.name} is for use against rivals, and you have none.")
    return _nowhere_to_set(state, squad, card) if card.trap else None


def _all_played(state: Expedition, squad: Squad, name: str) -> bool:
    cards = state.pack.card
    copies = sum(cards[held].id == name for held in (*squad.hand, *squad.deck, *squad.discard))
    return state.day.played.count(name) >= copies


def _nowhere_to_set(state: Expedition, squad: Squad, card: Card) -> Refusal | None:
    for cell in around(state.grid, squad.at, card.steps):
        if not _cannot_set(state, squad, card, cell):
            return None
    return Refusal(rules.TRAP_SITE, f"{card.name} has no cell to be set on from here.")


def _never_activated(card: Card) -> Refusal:
    if card.kind == "junk":
        return Refusal(rules.JUNK, "Junk does nothing. It only takes up room in your hand.")
    if card.kind == "injury":
        return Refusal(rules.INJURY, f"{card.name} is an Injury. A Camp can heal it.")
    if card.passive:
        return Refusal(rules.PASSIVE, f"{card.name} is passive: it works while you hold it.")
    return Refusal(rules.NEEDS, f"{card.name} is kept for the events that call for it.")


def play_card(state: Expedition, squad: Squad, name: str) -> None:
    card, now = state.pack.card[name], conditions(state, squad)
    cost = card_cost(card, now.total)
    _spend(state, cost, card.name)
    squad.tools -= card.tools
    state.day.played += (name,)
    text = "{who} activated {card} for {ap} AP" + (" and {tools:Tool}." if card.tools else ".")
    state.tell(rules.ACTIVATE, "play", squad.seat, text, card=card.name, ap=cost, tools=card.tools)
    cite(state, squad, ("cards",), now)
    hand.use_up(state, squad, name)
    if card.target:
        state.push(Aiming(squad.seat, name))
    else:
        resolve(state, squad, card.effects, rules.ACTIVATE, Cause(card.name, squad.seat))


def _cannot_set(state: Expedition, squad: Squad, card: Card, cell: int) -> Refusal | None:
    if squad.known[cell] in IN_PLAIN_SIGHT:
        return Refusal(rules.TRAP_SITE, f"{card.name} cannot be set in a Source or a Settlement.")
    for rival in state.squads:
        if rival.path[-1] == cell and rival is not squad and not rival.fate:
            return Refusal(rules.TRAP_SITE, "A rival stands there, and would see you set it.")
    return None


class Aiming(Decision, frozen=True):
    card: str

    verbs = ("target",)
    rule = rules.TARGET

    def moves(self, state: Expedition) -> list[Move]:
        squad, card = state.squads[self.seat], state.pack.card[self.card]
        if card.target == "companion":
            return [Move("target", member.career.id) for member in squad.members]
        board = state.grid
        targets = cell_moves(board, "target")
        return [
            targets[cell]
            for cell in around(board, squad.at, card.steps)
            if not (card.trap and _cannot_set(state, squad, card, cell))
        ]

    def guard(self, state: Expedition, move: Move) -> Refusal | None:
        squad, card, name = state.squads[self.seat], state.pack.card[self.card], move.what
        if card.target == "companion":
            return not_in_squad(state, squad, name, self.rule)
        if refusal := off_map(state, name, self.rule):
            return refusal
        cell = state.grid.index[name]
        if (steps := state.grid.distances[squad.at][cell]) > card.steps:
            most = count(card.steps, "step")
            return Refusal(self.rule, f"{card.name} reaches {most}, and {name} is {steps} away.")
        return _cannot_set(state, squad, card, cell) if card.trap else None

    def apply(self, state: Expedition, move: Move) -> None:
        seat, squad, card = self.seat, state.squads[self.seat], state.pack.card[self.card]
        cause = Cause(card.name, seat)
        if card.target == "companion":
            resolve(state, squad, card.effects, self.rule, cause, companion=move.what)
            return
        cell = state.grid.index[move.what]
        if card.trap:
            state.traps += (Trap(cell, card.id, seat, (seat,)),)
            texts = "{who} set a Trap somewhere.", "You set {card} on {cell}."
            state.confide(rules.TRAP, "set-trap", seat, *texts, card=card.name, cell=move.what)
            state.cite(rules.HARM, "note", seat)
        else:
            state.tell(self.rule, "target", seat, "{who} used it on {cell}.", cell=move.what)
            resolve(state, squad, card.effects, self.rule, cause, cell=cell)

    def prompt(self, state: Expedition) -> str:
        card = state.pack.card[self.card]
        return f"Choose a {card.target} for {card.name}."

    def label(self, state: Expedition, move: Move) -> str:
        card = state.pack.card[self.card]
        if card.trap:  # rivals may read a label
            return f"Set {card.name} here"
        target = state.pack.companion[move.what].name if card.target == "companion" else move.what
        return f"Use {card.name} on {target}"
