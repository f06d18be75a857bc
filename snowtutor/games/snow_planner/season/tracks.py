"""Score Tracks, Partners' benefits and Promotion 22."""

from collections.abc import Iterable

from ....engine import Move, Refusal, Rule, Step
from ..base.promotion import promote
from ..base.state import Choice
from ..effects import Item
from . import rules
from .state import TRACKS, SeasonTable

SCORE_TOKEN = 22


def track_after(step: int, steps: int, last: int) -> int:
    return min(step + steps, last)


def reaches_score_token(before: int, after: int) -> bool:
    return before < SCORE_TOKEN <= after


def last_step(state: SeasonTable, colour: str) -> int:
    return len(state.pack.purple_track if colour == "purple" else state.pack.track)


def track_value(state: SeasonTable, seat: int, colour: str) -> int:
    """The value printed at the cube; 0 if it has not moved."""
    step = state.tracks[seat][colour]
    return state.pack.track[step - 1].value if step else 0


def advance_track(state: SeasonTable, seat: int, colour: str, steps: int, rule: Rule) -> None:
    before = state.tracks[seat][colour]
    after = state.tracks[seat][colour] = track_after(before, steps, last_step(state, colour))
    if after > before:
        text = "{who} moved {steps:step} on the {colour} Score Track."
        state.tell(rule, "track", seat, text, colour=colour, steps=after - before, step=after)
    if after < before + steps and colour != "purple":
        text = "{whose} {colour} Score Track is at its end."
        state.tell(rules.TRACK_END, "track-end", seat, text, colour=colour)


def _purple_benefit(state: SeasonTable, seat: int, rule: Rule) -> None:
    step = state.tracks[seat]["purple"]
    state.gain(seat, state.pack.purple_rewards[step - 1], rule, f"purple space {step}")


def welcome(state: SeasonTable, seat: int, colour: str) -> None:
    """A Guest, a Partner or a VIP has come."""
    again = state.tracks[seat][colour] == last_step(state, colour)
    advance_track(state, seat, colour, 1, rules.TRACK_ADVANCE)
    if colour == "purple":
        _purple_benefit(state, seat, rules.PARTNER_REPEAT if again else rules.PARTNER_BENEFIT)


def promote_past_token(state: SeasonTable, seat: int, item: Item, source: str) -> list[Step]:
    before = state.hotels[seat].promotion
    steps = promote(state, seat, item, source)
    if reaches_score_token(before, before + item.amount):
        text = "{whose} Promotion reached the Score Token at 22."
        state.tell(rules.PROMOTION, "score-token", seat, text)
        steps.append(ChooseTrack(seat))
    elif before >= SCORE_TOKEN:
        state.tell(rules.PROMOTION_ONCE, "past-score-token", seat, "")
    return steps


def gain_track_steps(state: SeasonTable, seat: int, item: Item, source: str) -> list[Step]:
    return [ChooseTrack(seat)] * item.amount


class ChooseTrack(Choice, frozen=True):
    kind = "track"
    verbs = ("track",)
    rule = rules.PROMOTION

    def needed(self, state: SeasonTable) -> bool:
        return bool(self.moves(state))

    def candidates(self, state: SeasonTable) -> Iterable[Move]:
        return [Move("track", colour) for colour in TRACKS]

    def guard(self, state: SeasonTable, move: Move) -> Refusal | None:
        if move.what not in TRACKS:
            return Refusal(self.rule, "The Score Tracks are blue, orange, green and purple.")
        if state.tracks[self.seat][move.what] < last_step(state, move.what):
            return None
        if move.what == "purple":
            facts = "Your purple track is at its end. Only a Partner repeats its last benefit."
            return Refusal(rules.PARTNER_REPEAT, facts)
        return Refusal(rules.TRACK_END, f"Your {move.what} track is already at its end.")

    def apply(self, state: SeasonTable, move: Move) -> None:
        advance_track(state, self.seat, move.what, 1, self.rule)
        if move.what == "purple" and state.options.purple_step_pays:
            _purple_benefit(state, self.seat, rules.PURPLE_STEP)

    def prompt(self, state: SeasonTable) -> str:
        return "Move one step on any Score Track."

    def label(self, state: SeasonTable, move: Move) -> str:
        return f"Advance the {move.what} track"
