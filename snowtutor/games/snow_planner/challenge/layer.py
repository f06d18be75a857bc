"""New Challenge's rules, joined to New Season's table."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ....engine import Refusal, Rule, Step, count
from ..base.state import HOTELS, FreeAction, Grant, Tally
from ..base.turn import open_spaces
from ..cards import Card
from ..pack import Space
from ..season.layer import SeasonGame
from ..season.tracks import advance_track
from . import events, pyramid, rules
from .cooperation import BetweenPayments, ChallengeTurn, SendSled, moments, reset_sleds
from .setbacks import BLOCK_ROUND, INSPECTOR_LAST_DAY, BlockRanks, penalise
from .setup import SEASONS
from .state import ChallengeTable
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
_FINISH_FIRST = (rules.WINDOWS, "Free actions wait until this step is finished.")


class ChallengeGame(ChallengeTable, kw_only=True):
    boxes: ClassVar[tuple[str, ...]] = (*SeasonGame.boxes, "challenge")
    seasons: ClassVar[tuple[str, ...]] = SEASONS
    any_space: ClassVar[bool] = True
    free_actions: ClassVar[Mapping[str, FreeAction]] = {
        "sled": SendSled(),
        **SeasonGame.free_actions,
        "play": events.PlayShared(),
        "goal": events.PlayGoalWithCube(),
    }
    grants: ClassVar[Mapping[str, Grant]] = {**SeasonGame.grants, "event": events.gain_tokens}
    tallies: ClassVar[Mapping[str, Tally]] = {
        **SeasonGame.tallies,
        "event": lambda state, seat: len(state.shared),
    }
    timing: ClassVar[Mapping[str, tuple[Rule, str]]] = {
        **SeasonGame.timing,
        **dict.fromkeys(free_actions, _FINISH_FIRST),
        "site": (rules.COOP_PROJECT, "A Project goes on the Co-op board only as you gain it."),
    }

    def round_pool(self) -> list[Card]:
        cards, hotels = self.pack.cards.values(), len(self.hotels)
        return [card for card in cards if 0 < card.players <= hotels and card.box == "challenge"]

    def turn_of(self, seat: int) -> Sequence[Step]:
        others = [other for other in self.order if other != seat]
        return [*moments(others, f"{HOTELS[seat]}'s turn"), ChallengeTurn(seat)]

    def on_display_refreshed(self, seat: int) -> None:
        others = [other for other in self.order if other != seat]
        self.push(*moments([*others, seat], f"{HOTELS[seat]} takes a Project"))

    def before_payment(self, seat: int) -> Sequence[Step]:
        return (BetweenPayments(seat),)

    def after_phase(self) -> Sequence[Step]:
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
            self.tell(rules.ANY_SPACE, "any-space", seat, "")

    def can_pay_events(self, seat: int, amount: int, playing: str) -> bool:
        spare = events.unmarked(self, but=playing) if amount > self.card_tokens else 0
        return events.event_payment(amount, self.card_tokens, spare, len(self.hotels)) is not None

    def event_cost_rule(self) -> Rule:
        return rules.COST_MIXED if self.card_tokens else rules.COST_UNPAYABLE

    def events_on_hand(self, seat: int, playing: str) -> str:
        spare = count(events.unmarked(self, but=playing), "unmarked Event")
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
            self.tell(rules.COOP_WINDOW, "coop-window", seat, "", space=space)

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
