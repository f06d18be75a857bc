"""The optional Snowman."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from snowtutor.engine import Error, Move, Refusal

from ..base.state import DICE, DONE, HOTELS, HotelDecision, Resort
from ..base.turn import Turn, board, open_spaces
from . import rules
from .approach import Approach, cards_on_offer
from .pieces import SNOWMAN_PLAYERS

if TYPE_CHECKING:
    from .state import SeasonState

FOR_A_POINT = Move("snowman")


def helped_value(face: int, modifier: int) -> int:
    return face + (modifier + 1 if modifier < 0 else modifier)


def holder_refusal(holder: str | None, active: str | None) -> Refusal | None:
    """By name. Outside Main, nobody is active."""
    if holder is None:
        return Refusal(rules.SNOWMAN, "This game is played without the Snowman.")
    if active not in (None, holder):
        return Refusal(rules.SNOWMAN_PASS, f"{holder} has the Snowman, and it is {active}'s turn.")
    return None


def use_refusal(phase: str, *, for_a_point: bool) -> Refusal | None:
    if for_a_point and phase != "cleaning":
        facts = (
            "The Snowman gives a point only in Cleaning. In Main it offsets a negative modifier."
        )
        return Refusal(rules.SNOWMAN_CLEANING, facts)
    if not for_a_point and phase != "main":
        return Refusal(rules.SNOWMAN_MAIN, "The Snowman helps a die only in Main.")
    return None


def offset_refusal(modifier: int) -> Refusal | None:
    if modifier < 0:
        return None
    return Refusal(rules.SNOWMAN_MAIN, "That space has no negative modifier to offset.")


def next_holder(opening: int, players: int = SNOWMAN_PLAYERS) -> int:
    """By Opening Guest number."""
    return opening - 1 or players


def _seat_with(state: SeasonState, opening: int) -> int | None:
    return next((s for s, hotel in enumerate(state.hotels) if hotel.opening == opening), None)


def check_snowman(players: int) -> None:
    if players != SNOWMAN_PLAYERS:
        raise Error(f"The Snowman is for four players only, not {players}.")


def hand_out_snowman(state: SeasonState) -> None:
    if not state.options.snowman:
        return
    check_snowman(len(state.hotels))
    state.snowman = _seat_with(state, SNOWMAN_PLAYERS)
    text = "{who} took the Snowman, with the highest Opening Guest number."
    state.tell(rules.SNOWMAN, "setup", state.snowman, text)


def _pass_on(state: SeasonState, seat: int) -> None:
    state.snowman = _seat_with(state, next_holder(state.hotels[seat].opening))
    text = "{who} passed the Snowman to {to:who}."
    state.tell(rules.SNOWMAN_PASS, "snowman-pass", seat, text, to=state.snowman)


class SeasonTurn(Turn, frozen=True):
    verbs = (*Turn.verbs, "tile", "snowman")

    def moves(self, state: Any) -> list[Move]:
        moves = super().moves(state)
        if state.snowman == self.seat:
            spaces = [space.id for space in open_spaces(state) if space.modifier < 0]
            helped = (Move("snowman", die, space) for die in DICE for space in spaces)
            moves += [move for move in helped if self.guard(state, move) is None]
        return moves

    def guard(self, state: Any, move: Move) -> Refusal | None:
        refusal = self._snowman_refusal(state, move) if move.verb == "snowman" else None
        return refusal or super().guard(state, move)

    def _snowman_refusal(self, state: SeasonState, move: Move) -> Refusal | None:
        holder = None if state.snowman is None else HOTELS[state.snowman]
        space = board(state).get(move.how)
        return (
            holder_refusal(holder, HOTELS[self.seat])
            or use_refusal(state.phase, for_a_point=not move.how)
            or (offset_refusal(space.modifier) if space else None)
        )

    def starts(self, state: SeasonState) -> list[tuple[str, str]]:
        """The verb and die that a placement could begin with, the highest plain die first."""
        hotel = state.hotels[self.seat]
        home = [n for n, space in enumerate(hotel.placed) if not space]
        home.sort(key=lambda n: -hotel.dice[n])
        verbs = ("place", "snowman") if state.snowman == self.seat else ("place",)
        return [(verb, DICE[n]) for verb in verbs for n in home]

    def out_of_place(self, state: Any, move: Move) -> Refusal:
        """To say "first place a die" is no help if no die could get the card."""
        if move in cards_on_offer(state):
            stops = [Approach(state, self, *start).hindrance(move) for start in self.starts(state)]
            if stops[0] and all(stops):
                return stops[0]
        return super().out_of_place(state, move)

    def value(self, state: Resort, move: Move) -> int:
        if move.verb == "snowman":
            return helped_value(self.face(state, move), board(state)[move.how].modifier)
        return super().value(state, move)

    def apply(self, state: Any, move: Move) -> None:
        if move.verb == "snowman":
            state.tell(rules.SNOWMAN_MAIN, "snowman", self.seat, "{who} used the Snowman for +1.")
            _pass_on(state, self.seat)
        super().apply(state, move)

    def label(self, state: Resort, move: Move) -> str:
        plain = super().label(state, move)
        return f"{plain}, with the Snowman" if move.verb == "snowman" else plain


class SnowmanPoint(HotelDecision, frozen=True):
    kind = "snowman"
    verbs = ("snowman", "done")
    rule = rules.SNOWMAN_CLEANING

    def candidates(self, state: SeasonState) -> Iterable[Move]:
        return [DONE, FOR_A_POINT]

    def guard(self, state: SeasonState, move: Move) -> Refusal | None:
        return use_refusal(state.phase, for_a_point=not move.what)

    def apply(self, state: SeasonState, move: Move) -> None:
        if move.verb == "done":
            state.tell(rules.SNOWMAN_KEEP, "snowman-keep", self.seat, "{who} kept the Snowman.")
            return
        state.hotels[self.seat].points += 1
        state.stirred.append(self.seat)
        state.tell(self.rule, "snowman", self.seat, "{who} used the Snowman for 1 point.")
        _pass_on(state, self.seat)
        text = "{who} cannot use it until the next round."
        state.tell(rules.SNOWMAN_WAIT, "snowman-wait", state.snowman, text)

    def prompt(self, state: SeasonState) -> str:
        return "Use the Snowman for 1 point and pass it on, or keep it."

    def label(self, state: SeasonState, move: Move) -> str:
        return "Keep the Snowman" if move.verb == "done" else "Use the Snowman for 1 point"
