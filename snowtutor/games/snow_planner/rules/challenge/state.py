"""A position of New Challenge, and the places where its rules join in."""

# msgspec gives each instance its own copy of an empty default.
# ruff: noqa: RUF012

from collections.abc import Mapping, Sequence
from typing import ClassVar, Self

from snowtutor.engine import Decision, Move, Pending, Refusal, Rule

from ..base.state import HOTELS, FreeAction, Grant, Tally
from ..base.turn import open_spaces
from ..cards import Card
from ..pack import Space
from ..season.state import SeasonState
from ..season.tracks import advance_track
from ..words import count
from . import events, pyramid, rules
from .cooperation import ChallengeTurn, SendSled, reset_sleds
from .moments import STEP_IN, BetweenPayments, moments, spare_events, step_in_for, step_ins
from .pieces import SharedEvent, out_of_cubes
from .setbacks import BLOCK_ROUND, INSPECTOR_LAST_DAY, BlockRanks, penalise
from .setup import SEASONS
from .victory import tell_verdict

VIP_STEPS = 2
# The moment after Announcement is the one before the first turn.
_COMES_NEXT = {
    "main": "Resolution",
    "resolution": "Payment",
    "payment": "Bonus",
    "bonus": "Check-out",
    "check-out": "Cleaning",
    "cleaning": "the round ends",
}
_STEP_IN_FIRST = (rules.WINDOWS, "For a free action in the middle of this step, first step in.")


class ChallengeState(SeasonState, kw_only=True):
    shared: dict[str, SharedEvent] = {}  # by the card's id; a second copy adds "-2"
    card_tokens: int = 0
    cubes: list[int] = []  # that each Hotel has left
    sleds: list[int] = []
    sleds_used: list[int] = []  # how many of each Hotel's are face down

    boxes: ClassVar[tuple[str, ...]] = (*SeasonState.boxes, "challenge")
    seasons: ClassVar[tuple[str, ...]] = SEASONS
    replaced: ClassVar[Mapping[Rule, Rule]] = rules.REPLACED
    any_space: ClassVar[bool] = True
    free_actions: ClassVar[Mapping[str, FreeAction]] = {
        "sled": SendSled(),
        **SeasonState.free_actions,
        "play": events.PlayShared(),
        "goal": events.PlayGoalWithCube(),
    }
    grants: ClassVar[Mapping[str, Grant]] = {**SeasonState.grants, "event": events.gain_tokens}
    tallies: ClassVar[Mapping[str, Tally]] = {
        **SeasonState.tallies,
        "event": lambda state, seat: len(state.shared),
    }
    timing: ClassVar[Mapping[str, tuple[Rule, str]]] = {
        **SeasonState.timing,
        **dict.fromkeys(free_actions, _STEP_IN_FIRST),
        "site": (rules.COOP_PROJECT, "A Project goes on the Co-op board only as you gain it."),
    }

    def copy(self) -> Self:
        twin = super().copy()
        twin.shared, twin.cubes = self.shared.copy(), self.cubes[:]
        twin.sleds, twin.sleds_used = self.sleds[:], self.sleds_used[:]
        return twin

    def cube_refusal(self, seat: int) -> Refusal | None:
        return out_of_cubes(self.cubes[seat])

    def step_ins(self) -> dict[int, Move]:
        return step_ins(self) if self.stack else {}

    def decision_for(self, move: Move) -> Decision:
        return step_in_for(self, move) if move.verb == STEP_IN else super().decision_for(move)

    def play(self, move: Move) -> None:
        (step_in_for(self, move) if move.verb == STEP_IN else self.stack.pop()).apply(self, move)
        self.advance()

    def round_pool(self) -> list[Card]:
        cards, hotels = self.pack.cards.values(), len(self.hotels)
        return [card for card in cards if 0 < card.players <= hotels and card.box == "challenge"]

    def turn_of(self, seat: int) -> Sequence[Pending]:
        others = [other for other in self.order if other != seat]
        return [*moments(others, f"{HOTELS[seat]}'s turn"), ChallengeTurn(seat)]

    def on_display_refreshed(self, seat: int) -> None:
        others = [other for other in self.order if other != seat]
        self.push(*moments([*others, seat], f"{HOTELS[seat]} takes a Project"))

    def before_payment(self, seat: int) -> Sequence[Pending]:
        return (BetweenPayments(seat),)

    def after_phase(self) -> Sequence[Pending]:
        if self.phase == "announcement":
            reset_sleds(self)
            return ()
        steps = [*super().after_phase(), *moments(self.order, _COMES_NEXT[self.phase])]
        if self.phase == "cleaning" and self.round == BLOCK_ROUND:
            steps.append(BlockRanks())
        return steps

    def on_blocked_finisher(self, seat: int, milestone: Card) -> None:
        text = "The blocked rank of {name} took no cube and gave no Bonus tile."
        self.tell(rules.BLOCK, "blocked", seat, text, name=milestone.name)

    def on_die_placed(self, seat: int, space: Space) -> None:
        if next(s for s in open_spaces(self) if s.area == space.area) is not space:
            self.tell(rules.ANY_SPACE, "any-space", seat, "{who} passed over the leftmost space.")

    def can_pay_events(self, seat: int, amount: int, playing: str) -> bool:
        spare = max(spare_events(self, but=playing), 0) if amount > self.card_tokens else 0
        return events.event_payment(amount, self.card_tokens, spare, len(self.hotels)) is not None

    def event_cost_rule(self) -> Rule:
        return events.unpayable_rule(self.card_tokens)

    def events_on_hand(self, seat: int, playing: str) -> str:
        spare = count(max(spare_events(self, but=playing), 0), "unmarked Event")
        return f"The group has {count(self.card_tokens, 'Card token')} and {spare} to discard."

    def pay_events(self, seat: int, amount: int) -> None:
        events.pay_events(self, seat, amount)

    def site_project(self, seat: int) -> None:
        self.push(pyramid.SiteProject(seat))

    def window_space_name(self, seat: int, space: str) -> str:
        name = super().window_space_name(seat, space)
        return f"{name} on the Co-op board" if space in pyramid.spaces(self) else name

    def foreign_window_space(self, seat: int, space: str) -> Refusal:
        if space not in pyramid.spaces(self):
            return super().foreign_window_space(seat, space)
        owner = pyramid.owner(self, space)
        if owner is None:
            return Refusal(rules.COOP_WINDOW, "That space has no Project to put a Window on.")
        return Refusal(rules.OWNER_ONLY, f"Only {HOTELS[owner]}, its owner, can put one there.")

    def on_window_placed(self, seat: int, space: str, source: str) -> None:
        super().on_window_placed(seat, space, source)
        if space in pyramid.spaces(self):
            text = "That Project on the Co-op board has the Window that it needs."
            self.tell(rules.COOP_WINDOW, "coop-window", seat, text, space=space)

    def on_acquired(self, seat: int, card: Card) -> None:
        if card.kind == "vip":
            advance_track(self, seat, card.colour, VIP_STEPS, rules.VIP)
        else:
            super().on_acquired(seat, card)

    def last_day(self, guest: Card) -> int:
        days = len(guest.days)
        return min(days, INSPECTOR_LAST_DAY) if guest.kind == "inspector" else days

    def stay_rule(self, guest: Card, usual: Rule) -> Rule:
        return rules.INSPECTOR if guest.kind == "inspector" else super().stay_rule(guest, usual)

    def on_guest_discarded(self, guest: Card) -> None:
        if guest.kind == "inspector":
            penalise(self, guest)

    def on_game_over(self) -> None:
        tell_verdict(self)
