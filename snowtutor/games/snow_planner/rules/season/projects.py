"""The Project area: what a die may take, building, and Windows on Project backs."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from snowtutor.engine import Move, Pending, Refusal, Rule, listing

from ..base.state import DONE, Area, HotelDecision
from ..base.windows import fit_window, free_spaces, space_refusal
from ..effects import COLOURS, Item
from ..pack import Space
from . import rules
from .pieces import SLOTS

if TYPE_CHECKING:
    from .state import SeasonState

PLACES = (*SLOTS, "deck")
REFRESH_VALUE = 5


def reach(value: int, slot: str) -> tuple[str, ...]:
    """Where a die of this value may take a Project from, when it stands at that slot's space."""
    return (slot,) if value <= 2 else SLOTS if value == 3 else PLACES


def die_rule(value: int) -> Rule:
    if value >= REFRESH_VALUE:
        return rules.DIE_HIGH
    return rules.DIE_LOW if value <= 2 else rules.DIE_THREE if value == 3 else rules.DIE_FOUR


def house_icons(backs: Iterable[tuple[str, str]], window_icon: str = "project") -> dict[str, int]:
    """From each Project's colour and that of its Window, or "" for none."""
    houses = dict.fromkeys(COLOURS, 0)
    for project, window in backs:
        houses[project] += 1
        if window:
            houses[project if window_icon == "project" else window] += 1
    return houses


def houses_of(state: SeasonState, seat: int) -> dict[str, int]:
    cards, windows = state.pack.cards, state.hotels[seat].windows
    backs = [(cards[c].colour, windows.get(space, "")) for space, c in state.projects[seat].items()]
    return house_icons(backs, state.options.window_icon)


def project_at(state: SeasonState, place: str) -> str:
    if place == "deck":
        return state.project_deck[-1] if state.project_deck else ""
    return state.display[SLOTS.index(place)]


def can_build(state: SeasonState, seat: int, places: Iterable[str]) -> bool:
    """Whether the seat can pay for a Project in any of those places."""
    for place in places:
        card = project_at(state, place)
        if card and state.lacking(seat, state.pack.cards[card].cost) is None:
            return True
    return False


def _refill(state: SeasonState, slot: int) -> None:
    letter = SLOTS[slot].upper()
    if not state.project_deck:
        state.tell(rules.EMPTY_SLOT, "empty-slot", None, "Slot {slot} stayed empty.", slot=letter)
        return
    card = state.display[slot] = state.project_deck.pop()
    name, text = state.pack.cards[card].name, "{name} filled slot {slot}."
    state.tell(rules.PROJECT_REFILL, "refill", None, text, card=card, name=name, slot=letter)


class ProjectArea(Area):
    text = "Build a Project. A higher value gives you more to choose from."

    def allows(self, state: SeasonState, seat: int, space: Space, value: int) -> bool:
        if value >= REFRESH_VALUE and any(state.display):
            return True
        return can_build(state, seat, reach(value, space.id[-1]))

    def refusal(self, state: SeasonState, seat: int, space: Space, value: int) -> Refusal:
        # Name the die's row when it is the row that keeps a payable Project out of reach.
        rule = die_rule(value) if can_build(state, seat, PLACES) else rules.PROJECT_UNPAID
        places = reach(value, space.id[-1])
        cards = [state.pack.cards[card] for place in places if (card := project_at(state, place))]
        if not cards:
            return Refusal(rule, f"A value of {value} reaches no Project from that space.")
        names = listing(dict.fromkeys(card.name for card in cards))
        facts = f"A value of {value} reaches only {names}, which you cannot pay for."
        short = state.cost_refusal(seat, cards[0], rule)
        return Refusal(rule, f"{facts} {short.reason}" if short else facts)

    def act(self, state: SeasonState, seat: int, space: Space, value: int) -> None:
        if space.modifier:
            state.cite(rules.DIE_VALUE, "project-value", seat, value=value)
        state.push(TakeProject(seat, value, space.id[-1]))
        if value >= REFRESH_VALUE:
            state.push(RefreshProjects(seat))


class RefreshProjects(HotelDecision, frozen=True):
    kind = "refresh"
    verbs = ("discard", "done")
    rule = rules.DIE_HIGH

    def candidates(self, state: SeasonState) -> Iterable[Move]:
        return [DONE, *(Move("discard", slot) for slot in SLOTS)]

    def guard(self, state: SeasonState, move: Move) -> Refusal | None:
        if move.verb == "done" or (move.what in SLOTS and project_at(state, move.what)):
            return None
        return Refusal(rules.DIE_HIGH, "You can discard only a Project that lies in A, B or C.")

    def out_of_place(self, state: SeasonState, move: Move) -> Refusal:
        if move.verb == "take":
            return Refusal(rules.DIE_HIGH, "First finish discarding. Then you choose a Project.")
        return super().out_of_place(state, move)

    def apply(self, state: SeasonState, move: Move) -> None:
        if move.verb == "discard":
            card = project_at(state, move.what)
            state.display[SLOTS.index(move.what)] = ""
            state.in_hand.append(card)
            name, text = state.pack.cards[card].name, "{who} discarded {name}."
            state.tell(rules.DIE_HIGH, "discard-project", self.seat, text, card=card, name=name)
            state.push(self)
        elif state.in_hand:
            for slot, card in enumerate(state.display):
                if not card:
                    _refill(state, slot)
            state.chance.shuffle("Project", state.in_hand)
            state.project_deck[:0] = state.in_hand
            state.in_hand = []
            text = "The discards were shuffled and put under the deck."
            state.tell(rules.DIE_HIGH, "refresh", self.seat, text)
            state.on_display_refreshed(self.seat)

    def prompt(self, state: SeasonState) -> str:
        return "Discard any Projects that you want replaced. Then you choose one."

    def label(self, state: SeasonState, move: Move) -> str:
        if move.verb == "done":
            return "Refill, then choose" if state.in_hand else "Keep these, and choose"
        return f"Discard {state.pack.cards[project_at(state, move.what)].name}"


class TakeProject(HotelDecision, frozen=True):
    value: int
    slot: str

    kind = "project"
    verbs = ("take",)
    rule = rules.PROJECT_PAY
    always_ask = True

    def needed(self, state: SeasonState) -> bool:
        return can_build(state, self.seat, reach(self.value, self.slot))

    def lapse(self, state: SeasonState) -> None:
        text = "{whose} die built nothing, as {who} could not pay for any Project."
        state.tell_loss(rules.PROJECT_UNPAID, "no-project", self.seat, text)

    def candidates(self, state: SeasonState) -> Iterable[Move]:
        return [Move("take", place) for place in reach(self.value, self.slot)]

    def guard(self, state: SeasonState, move: Move) -> Refusal | None:
        if move.what not in PLACES:
            return Refusal(self.rule, "Projects lie in A, B and C, and on top of the deck.")
        if move.what not in reach(self.value, self.slot):
            return Refusal(die_rule(self.value), self.prompt(state))
        card = project_at(state, move.what)
        if not card:
            return Refusal(rules.EMPTY_SLOT, "There is no Project left there.")
        return state.cost_refusal(self.seat, state.pack.cards[card], self.rule)

    def out_of_place(self, state: SeasonState, move: Move) -> Refusal:
        if move.verb == "discard" and self.value < REFRESH_VALUE:
            facts = f"Only a 5 or 6 may discard Projects. Your value is {self.value}."
            return Refusal(rules.DIE_HIGH, facts)
        return super().out_of_place(state, move)

    def apply(self, state: SeasonState, move: Move) -> None:
        card = state.pack.cards[project_at(state, move.what)]
        state.tell(
            die_rule(self.value), "take", self.seat, "{who} took {name} for {cost:list}.",
            card=card.id, name=card.name, cost=card.cost, place=move.what, value=self.value,
        )  # fmt: skip
        state.in_hand.append(card.id)
        if move.what == "deck":
            state.project_deck.pop()
        else:
            state.display[SLOTS.index(move.what)] = ""
            _refill(state, SLOTS.index(move.what))
        state.push(BuildProject(self.seat))
        state.pay(self.seat, card.cost)

    def prompt(self, state: SeasonState) -> str:
        if self.value <= 2:
            choice = f"only Project {self.slot.upper()}, at your die's space"
        else:
            choice = "Project A, B or C" + (", or the top of the deck" if self.value > 3 else "")
        return f"With a value of {self.value}, you can take {choice}."

    def label(self, state: SeasonState, move: Move) -> str:
        return f"Build {state.pack.cards[project_at(state, move.what)].name}"


class BuildProject(Pending, frozen=True):
    seat: int

    def run(self, state: SeasonState) -> None:
        card = state.pack.cards[state.in_hand[0]]
        # The reward's choices wait on the stack, so its Window finds the Project already flipped.
        state.gain(self.seat, card.reward, rules.PROJECT_PAY, card.name)
        state.site_project(self.seat)


def flip_project(state: SeasonState, seat: int, space: str = "") -> None:
    """Turn the Project over: in its owner's area, unless another space is given."""
    card, built = state.pack.cards[state.in_hand.pop()], state.projects[seat]
    space = space or f"p{sum(name.startswith('p') for name in built) + 1}"
    built[space] = card.id
    state.stirred.append(seat)
    state.tell(
        rules.PROJECT_HOUSE, "build", seat, "{who} flipped {name} for 1 {colour} House icon.",
        card=card.id, name=card.name, colour=card.colour, space=space,
    )  # fmt: skip


def window_on_project(state: SeasonState, seat: int, space: str, source: str) -> None:
    built, window = state.projects[seat], state.hotels[seat].windows[space]
    card = state.pack.cards[built[space]]
    icon = card.colour if state.options.window_icon == "project" else window
    state.tell(
        rules.PROJECT_WINDOW, "project-window", seat,
        "{whose} Window on {name} added 1 {colour} House icon.",
        name=card.name, colour=icon, space=space,
    )  # fmt: skip
    if window != card.colour:
        state.cite(rules.WINDOW_COLOUR, "window-colour", seat)
    if source == card.name and space == next(reversed(built)):
        state.cite(rules.OWN_WINDOW, "own-window", seat)


def gain_window_moves(state: SeasonState, seat: int, item: Item, source: str) -> list[Pending]:
    return [MoveWindow(seat)] * item.amount


class MoveWindow(HotelDecision, frozen=True):
    kind = "window-move"
    verbs = ("move", "done")
    rule = rules.WINDOW_MOVE

    def needed(self, state: SeasonState) -> bool:
        return bool(state.hotels[self.seat].windows and free_spaces(state, self.seat))

    def lapse(self, state: SeasonState) -> None:
        held = state.hotels[self.seat].windows
        state.tell_loss(
            self.rule, "no-move", self.seat, "{who} went without {lost:Window move}: {cause}.",
            lost=self.lapse_with_its_like(state),
            cause="no space was free" if held else "there was no Window to move",
        )  # fmt: skip

    def candidates(self, state: SeasonState) -> Iterable[Move]:
        free, windows = free_spaces(state, self.seat), state.hotels[self.seat].windows
        return [DONE, *(Move("move", start, end) for start in windows for end in free)]

    def guard(self, state: SeasonState, move: Move) -> Refusal | None:
        if move.verb == "done":
            return None
        if move.what not in state.hotels[self.seat].windows:
            return Refusal(self.rule, "You have no Window there to move.")
        return space_refusal(state, self.seat, move.how)

    def apply(self, state: SeasonState, move: Move) -> None:
        if move.verb == "move":
            colour = state.hotels[self.seat].windows.pop(move.what)
            start, end = (state.window_space_name(self.seat, s) for s in (move.what, move.how))
            text = "{who} moved a Window from {start} to {end}."
            state.tell(self.rule, "move-window", self.seat, text, start=start, end=end)
            if (move.what in state.pack.grid_rewards) == (move.how in state.pack.grid_rewards):
                state.cite(rules.WINDOW_SHIFT, "shift-window", self.seat)
            fit_window(state, self.seat, move.how, colour, "")

    def prompt(self, state: SeasonState) -> str:
        return "You may move one of your Windows to a free space."

    def label(self, state: SeasonState, move: Move) -> str:
        if move.verb == "done":
            return "Move no Window"
        start, end = (state.window_space_name(self.seat, s) for s in (move.what, move.how))
        return f"Move the Window from {start} to {end}"
