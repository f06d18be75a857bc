"""Score Tracks, Partners' benefits and Promotion 22."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from snowtutor.engine import Move, Pending, Refusal, Rule

from ..base.promotion import promote
from ..base.state import HotelDecision
from ..effects import Item
from . import rules
from .pieces import TRACKS

if TYPE_CHECKING:
    from .state import SeasonState

SCORE_TOKEN = 22


def track_after(step: int, steps: int, last: int) -> int:
    return min(step + steps, last)


def reaches_score_token(before: int, after: int) -> bool:
    return before < SCORE_TOKEN <= after


def free_step_refusal(colour: str, step: int, last: int) -> Refusal | None:
    """A step of the player's choice, as at Promotion 22, cannot go to a full track."""
    if step < last:
        return None
    if colour == "purple":
        facts = "Your purple track is at its end. Only a Partner repeats its last benefit."
        return Refusal(rules.PARTNER_REPEAT, facts)
    return Refusal(rules.TRACK_END, f"Your {colour} track is already at its end. Choose another.")


def last_step(state: SeasonState, colour: str) -> int:
    return len(state.pack.purple_track if colour == "purple" else state.pack.track)


def track_value(state: SeasonState, seat: int, colour: str) -> int:
    """The value printed at the cube; 0 if it has not moved."""
    step = state.tracks[seat][colour]
    return state.pack.track[step - 1].value if step else 0


def advance_track(state: SeasonState, seat: int, colour: str, steps: int, rule: Rule) -> None:
    before = state.tracks[seat][colour]
    after = state.tracks[seat][colour] = track_after(before, steps, last_step(state, colour))
    if after > before:
        text = "{who} moved {steps:step} on the {colour} Score Track."
        state.tell(rule, "track", seat, text, colour=colour, steps=after - before, step=after)
    if after < before + steps and colour != "purple":
        text = "{who} went without {lost:step}, as the {colour} Score Track is at its end."
        lost = before + steps - after
        state.tell_loss(rules.TRACK_END, "track-end", seat, text, colour=colour, lost=lost)


def _purple_benefit(state: SeasonState, seat: int, rule: Rule) -> None:
    step = state.tracks[seat]["purple"]
    state.gain(seat, state.pack.purple_rewards[step - 1], rule, f"purple space {step}")


def welcome(state: SeasonState, seat: int, colour: str) -> None:
    """A Guest, a Partner or a VIP has come."""
    again = state.tracks[seat][colour] == last_step(state, colour)
    advance_track(state, seat, colour, 1, state.in_force(rules.TRACK_ADVANCE))
    if colour == "purple":
        _purple_benefit(state, seat, rules.PARTNER_REPEAT if again else rules.PARTNER_BENEFIT)


def promote_past_token(state: SeasonState, seat: int, item: Item, source: str) -> list[Pending]:
    before = state.hotels[seat].promotion
    steps = promote(state, seat, item, source)
    if reaches_score_token(before, before + item.amount):
        text = "{whose} Promotion reached the Score Token at 22."
        state.tell(rules.PROMOTION, "score-token", seat, text)
        steps.append(ChooseTrack(seat))
    elif before >= SCORE_TOKEN:
        state.cite(rules.PROMOTION_ONCE, "past-score-token", seat)
    return steps


def gain_track_steps(state: SeasonState, seat: int, item: Item, source: str) -> list[Pending]:
    return [ChooseTrack(seat)] * item.amount


class ChooseTrack(HotelDecision, frozen=True):
    kind = "track"
    verbs = ("track",)
    rule = rules.PROMOTION

    def needed(self, state: SeasonState) -> bool:
        return bool(self.moves(state))

    def lapse(self, state: SeasonState) -> None:
        text = "{who} went without {lost:step}, as every Score Track is at its end."
        lost = self.lapse_with_its_like(state)
        state.tell_loss(rules.TRACK_END, "no-step", self.seat, text, lost=lost)

    def candidates(self, state: SeasonState) -> Iterable[Move]:
        return [Move("track", colour) for colour in TRACKS]

    def guard(self, state: SeasonState, move: Move) -> Refusal | None:
        if move.what not in TRACKS:
            return Refusal(self.rule, "The Score Tracks are blue, orange, green and purple.")
        step = state.tracks[self.seat][move.what]
        return free_step_refusal(move.what, step, last_step(state, move.what))

    def apply(self, state: SeasonState, move: Move) -> None:
        advance_track(state, self.seat, move.what, 1, self.rule)
        if move.what == "purple" and state.options.purple_step_pays:
            _purple_benefit(state, self.seat, rules.PURPLE_STEP)

    def prompt(self, state: SeasonState) -> str:
        return "Move one step on any Score Track."

    def label(self, state: SeasonState, move: Move) -> str:
        return f"Advance the {move.what} track"
