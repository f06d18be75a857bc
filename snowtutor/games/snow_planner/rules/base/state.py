"""The table of the base game, and the places where an expansion joins in."""

# msgspec gives each instance its own copy of an empty default.
# ruff: noqa: RUF012

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Self

import msgspec

from snowtutor.engine import Decision, Move, Pending, Refusal, Rule, State, listing

from ..cards import Card
from ..effects import WINDOWS, Item, Items, amount_of
from ..limits import MOST_WAITING, most_of
from ..pack import Pack, Space
from . import rules

AFTER_SETUP = "Free actions begin once setup is finished."
HOTELS = ("Lodge", "Chalet", "Summit", "Pines")
DICE = ("d1", "d2", "d3")
ROOMS = ("r1", "r2", "r3")
PHASES = ("announcement", "main", "resolution", "payment", "bonus", "check-out", "cleaning")
DONE = Move("done")
_CHOICES = frozenset(("window", *WINDOWS, "window-move", "track-step", "vip"))


class Stay(msgspec.Struct, frozen=True, gc=False):
    guest: str
    day: int = 1
    served: bool = False


class Hotel(msgspec.Struct):
    opening: int
    dice: list[int]
    placed: list[str]  # each die's space, or "" while it is at home
    stock: dict[str, int]
    rooms: list[Stay | None]
    points: int = 0
    promotion: int = 0
    checked_out: list[str] = []
    vips: list[str] = []  # their colours
    windows: dict[str, str] = {}  # the colour on each filled space
    hand: list[str] = []
    lasting: list[str] = []  # permanent and end-game Events in play
    talent: str = ""

    def copy(self) -> "Hotel":
        return Hotel(
            self.opening, self.dice[:], self.placed[:], self.stock.copy(), self.rooms[:],
            self.points, self.promotion, self.checked_out[:], self.vips[:], self.windows.copy(),
            self.hand[:], self.lasting[:], self.talent,
        )  # fmt: skip

    def guests(self) -> list[str]:
        """In rooms and in Check-out."""
        return [stay.guest for stay in self.rooms if stay] + self.checked_out


class HotelDecision(Decision, frozen=True):
    """A decision that lapses if, when its time comes, there is nothing to choose."""

    kind: ClassVar[str]  # what a board calls it

    def needed(self, state: Any) -> bool:
        return True

    def lapse(self, state: Any) -> None:
        """What happens instead, when it is not needed."""

    def lapse_with_its_like(self, state: Any) -> int:
        """Drop the same choices that wait behind this one, and say how many lapse in all."""
        lapsed = 1
        while state.stack[-1] == self:
            state.stack.pop()
            lapsed += 1
        return lapsed

    def out_of_place(self, state: Any, move: Move) -> Refusal:
        if move.verb not in state.timing:
            return super().out_of_place(state, move)
        rule, text = state.timing[move.verb]
        if state.phase == "setup" and move.verb in state.free_actions:
            text = AFTER_SETUP
        prompt = self.prompt(state)
        said = prompt.rstrip(".").lower() in text.lower()
        return Refusal(rule, text if said else f"{text} {prompt}")


class FreeAction:
    """One verb that costs no die."""

    def candidates(self, state: Any, seat: int) -> Sequence[Move]:
        """The moves worth judging. These are listed so often that it pays to offer few."""
        raise NotImplementedError

    def guard(self, state: Any, seat: int, move: Move) -> Refusal | None:
        raise NotImplementedError

    def moves(self, state: Any, seat: int) -> Sequence[Move]:
        legal = []
        for move in self.candidates(state, seat):
            if self.guard(state, seat, move) is None:
                legal.append(move)
        return legal

    def apply(self, state: Any, seat: int, move: Move) -> None:
        raise NotImplementedError

    def label(self, state: Any, seat: int, move: Move) -> str:
        raise NotImplementedError


class Area:
    """What a die does in one action area."""

    text: str

    def allows(self, state: Any, seat: int, space: Space, value: int) -> bool:
        return True

    def refusal(self, state: Any, seat: int, space: Space, value: int) -> Refusal:
        """The words for a die that `allows` has turned away."""
        raise NotImplementedError

    def act(self, state: Any, seat: int, space: Space, value: int) -> None:
        raise NotImplementedError


# Given the state, the seat, what is gained and its source's name: the steps that are left to do.
Grant = Callable[[Any, int, Item, str], Sequence[Pending]]
Tally = Callable[[Any, int], int]


class Resort(State, kw_only=True):
    pack: Pack
    hotels: list[Hotel] = []
    order: list[int] = []
    round: int = 1
    phase: str = "setup"
    round_cards: list[str] = []  # one for each round of the game
    station: list[str] = []
    guest_deck: list[str] = []  # a deck's top card is its last
    guest_discards: list[str] = []
    event_deck: list[str] = []
    event_discards: list[str] = []
    goals: list[str] = []
    goal_owners: dict[str, int] = {}
    boxed: list[str] = []  # cards that have left the game
    stirred: list[int] = []  # the seats that have gained something since `settle`

    # Each layer extends these.
    boxes: ClassVar[tuple[str, ...]]
    areas: ClassVar[Mapping[str, Area]]
    free_actions: ClassVar[Mapping[str, FreeAction]]
    grants: ClassVar[Mapping[str, Grant]]
    tallies: ClassVar[Mapping[str, Tally]]
    timing: ClassVar[Mapping[str, tuple[Rule, str]]]  # why a verb must wait
    replaced: ClassVar[Mapping[Rule, Rule]] = {}  # each with the rule that takes its place
    any_space: ClassVar[bool] = False

    def copy(self) -> Self:
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.chance, twin.stack, twin.events = self.chance.copy(), self.stack[:], []
        twin.hotels = [hotel.copy() for hotel in self.hotels]
        twin.order, twin.round_cards = self.order[:], self.round_cards[:]
        twin.station, twin.boxed = self.station[:], self.boxed[:]
        twin.guest_deck, twin.guest_discards = self.guest_deck[:], self.guest_discards[:]
        twin.event_deck, twin.event_discards = self.event_deck[:], self.event_discards[:]
        twin.goal_owners, twin.stirred = self.goal_owners.copy(), self.stirred[:]
        return twin  # type: ignore[no-any-return]

    def advance(self) -> None:
        stack = self.stack
        while stack:
            if self.stirred:
                self.settle(self.stirred)
                self.stirred = []
            step = stack[-1]
            if not isinstance(step, HotelDecision):
                stack.pop().run(self)
            elif step.needed(self):
                return
            else:
                stack.pop().lapse(self)

    @classmethod
    def in_force(cls, rule: Rule) -> Rule:
        return cls.replaced.get(rule, rule)

    def tally(self, seat: int, kind: str) -> int:
        return self.tallies[kind](self, seat)

    def counted(self, seat: int, item: Item) -> int:
        """An item's amount, once any "per" is worked out."""
        return item.amount * (self.tally(seat, item.per) // item.every if item.per else 1)

    def unmet(self, seat: int, needs: Items) -> Item | None:
        for need in needs:
            if self.tallies[need.kind](self, seat) < need.amount:
                return need
        return None

    def need_refusal(self, seat: int, card: Card, rule: Rule) -> Refusal | None:
        need = self.unmet(seat, card.needs)
        if need is None:
            return None
        return Refusal(
            rule, lambda: f"{card.name} needs {need}. You have {self.tally(seat, need.kind)}."
        )

    def gain(self, seat: int, items: Items, rule: Rule, source: str) -> None:
        """Resources and points come at once; whatever needs a choice is pushed."""
        hotel = self.hotels[seat]
        got: list[Item] = []
        later: list[Pending] = []
        lost: list[Item] = []
        so_far: dict[str, int] = {}
        text = "{who} gained {items:list} from {source}."
        self.tell(rule, "gain", seat, text, items=got, source=source)
        for item in items:
            kind, due = item.kind, self.counted(seat, item) if item.per else item.amount
            amount = min(due, most_of(kind) - so_far.get(kind, 0))
            if kind in _CHOICES:
                amount = min(amount, max(MOST_WAITING - len(self.stack) - len(later), 0))
            if amount < due:
                lost.append(Item(kind, due - amount))
            if not amount:
                continue
            if item.per or amount < due:
                item = Item(kind, amount)
            so_far[kind] = so_far.get(kind, 0) + amount
            got.append(item)
            if item.kind == "point":
                hotel.points += item.amount
            elif item.kind in hotel.stock:
                hotel.stock[item.kind] += item.amount
            else:
                later += self.grants[item.kind](self, seat, item, source)
        if lost:
            text = "{who} went without {items:list} from {source}, as a reward has limits."
            self.tell_loss(rules.LIMITS, "limit", seat, text, items=lost, source=source)
        if later:
            self.push(*later)
        self.stirred.append(seat)

    def lacking(self, seat: int, cost: Items, playing: str = "") -> Item | None:
        """The first part of a cost that cannot be paid. The Event being played cannot help."""
        stock = self.hotels[seat].stock
        for item in cost:
            if item.kind != "event":
                if stock[item.kind] < item.amount:
                    return item
            elif not self.can_pay_events(seat, item.amount, playing):
                return item
        return None

    def cost_refusal(self, seat: int, card: Card, rule: Rule, playing: str = "") -> Refusal | None:
        short = self.lacking(seat, card.cost, playing)
        return None if short is None else self._too_dear(seat, card, rule, playing, short)

    def _too_dear(self, seat: int, card: Card, rule: Rule, playing: str, short: Item) -> Refusal:
        def facts() -> str:
            if short.kind == "event":
                held = self.events_on_hand(seat, playing)
            else:
                held = f"You have {amount_of(self.hotels[seat].stock[short.kind], short.kind)}."
            return f"{card.name} {'wants' if card.days else 'costs'} {listing(card.cost)}. {held}"

        return Refusal(self.event_cost_rule() if short.kind == "event" else rule, facts)

    def pay(self, seat: int, cost: Items) -> None:
        """Push what the cost buys first, so that any discards come before it."""
        stock = self.hotels[seat].stock
        for item in cost:
            if item.kind == "event":
                self.pay_events(seat, item.amount)
            else:
                stock[item.kind] -= item.amount

    def draw(self, name: str, deck: list[str], discards: list[str]) -> str | None:
        if not deck and discards:
            deck += discards
            discards.clear()
            self.chance.shuffle(name, deck)
            text = "The {deck} discards were shuffled into a new deck."
            self.tell(rules.EMPTY_DECK, "reshuffle", None, text, deck=name)
        return deck.pop() if deck else None

    # What follows is where the layers differ.

    def can_pay_events(self, seat: int, amount: int, playing: str) -> bool:
        return len(self.hotels[seat].hand) - bool(playing) >= amount

    def event_cost_rule(self) -> Rule:
        return rules.EVENT

    def events_on_hand(self, seat: int, playing: str) -> str:
        spare = len(self.hotels[seat].hand) - bool(playing)
        return f"You have {amount_of(spare, 'event')} to discard."

    def pay_events(self, seat: int, amount: int) -> None:
        raise NotImplementedError

    def turn_of(self, seat: int) -> Sequence[Pending]:
        raise NotImplementedError

    def window_spaces(self, seat: int) -> list[str]:
        return list(self.pack.grid_rewards)

    def window_space_name(self, seat: int, space: str) -> str:
        return f"Hotel space {space[1:]}"

    def foreign_window_space(self, seat: int, space: str) -> Refusal:
        return Refusal(rules.WINDOW, "You have no such space for a Window.")

    def last_day(self, guest: Card) -> int:
        return len(guest.days)

    def stay_rule(self, guest: Card, usual: Rule) -> Rule:
        """The rule under which this kind of Guest is served or checks out."""
        return usual

    def settle(self, seats: Sequence[int]) -> None:
        """React to whatever these seats have just gained."""

    def on_acquired(self, seat: int, card: Card) -> None:
        """A Guest or a VIP has come to a Hotel."""

    def on_window_placed(self, seat: int, space: str, source: str) -> None:
        """A Window has reached a space outside the grid."""

    def on_windows_counted(self, seat: int, colours: Sequence[str]) -> None:
        """Windows of these colours have just paid in Bonus or Check-out."""

    def on_die_placed(self, seat: int, space: Space) -> None:
        """A die is about to take a space."""

    def on_guest_discarded(self, guest: Card) -> None:
        """Cleaning has discarded a Guest from the Station."""

    def before_payment(self, seat: int) -> Sequence[Pending]:
        """What an expansion adds before a Hotel serves its Guests."""
        return ()

    def after_phase(self) -> Sequence[Pending]:
        """What an expansion adds to the end of the current phase."""
        return ()

    def on_game_over(self) -> None:
        """The last Cleaning is done."""
