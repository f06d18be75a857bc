"""The optional Snowman."""

from collections.abc import Iterable
from typing import Any

from ....engine import Error, Move, Refusal
from ..base.state import DICE, DONE, HOTELS, Choice, Resort
from ..base.turn import Turn, board, open_spaces
from . import rules
from .state import SNOWMAN_PLAYERS, SeasonTable

FOR_A_POINT = Move("snowman")


def helped_value(face: int, modifier: int) -> int:
    return face + (modifier + 1 if modifier < 0 else modifier)


def next_holder(opening: int, players: int = SNOWMAN_PLAYERS) -> int:
    """By Opening Guest number."""
    return opening - 1 or players


def _seat_with(state: SeasonTable, opening: int) -> int | None:
    return next((s for s, hotel in enumerate(state.hotels) if hotel.opening == opening), None)


def check_snowman(players: int) -> None:
    if players != SNOWMAN_PLAYERS:
        raise Error(f"The Snowman is for four players only, not {players}.")


def hand_out_snowman(state: SeasonTable) -> None:
    if not state.options.snowman:
        return
    check_snowman(len(state.hotels))
    state.snowman = _seat_with(state, SNOWMAN_PLAYERS)
    text = "{who} took the Snowman, with the highest Opening Guest number."
    state.tell(rules.SNOWMAN, "setup", state.snowman, text)


def _pass_on(state: SeasonTable, seat: int) -> None:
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

    def _snowman_refusal(self, state: SeasonTable, move: Move) -> Refusal | None:
        if state.snowman is None:
            return Refusal(rules.SNOWMAN, "This game is played without the Snowman.")
        if state.snowman != self.seat:
            return Refusal(rules.SNOWMAN_PASS, f"{HOTELS[state.snowman]} has the Snowman.")
        if not move.how:
            facts = "The Snowman gives a point only in Cleaning. Now it can help to place a die."
            return Refusal(rules.SNOWMAN_CLEANING, facts)
        space = board(state).get(move.how)
        if space and space.modifier >= 0:
            return Refusal(rules.SNOWMAN_MAIN, "That space has no negative modifier to offset.")
        return None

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


class SnowmanPoint(Choice, frozen=True):
    kind = "snowman"
    verbs = ("snowman", "done")
    rule = rules.SNOWMAN_CLEANING

    def candidates(self, state: SeasonTable) -> Iterable[Move]:
        return [DONE, FOR_A_POINT]

    def guard(self, state: SeasonTable, move: Move) -> Refusal | None:
        return (
            Refusal(rules.SNOWMAN_MAIN, "The Snowman helps a die only in Main.")
            if move.what
            else None
        )

    def apply(self, state: SeasonTable, move: Move) -> None:
        if move.verb == "done":
            state.tell(rules.SNOWMAN_KEEP, "snowman-keep", self.seat, "{who} kept the Snowman.")
            return
        state.hotels[self.seat].points += 1
        state.stirred.append(self.seat)
        state.tell(self.rule, "snowman", self.seat, "{who} used the Snowman for 1 point.")
        _pass_on(state, self.seat)
        text = "{who} cannot use it until the next round."
        state.tell(rules.SNOWMAN_WAIT, "snowman-wait", state.snowman, text)

    def prompt(self, state: SeasonTable) -> str:
        return "Use the Snowman for 1 point and pass it on, or keep it."

    def label(self, state: SeasonTable, move: Move) -> str:
        return "Keep the Snowman" if move.verb == "done" else "Use the Snowman for 1 point"
