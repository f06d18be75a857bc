"""Milestones, their ranks and the Bonus tiles."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from snowtutor.engine import Move, Pending, Refusal, listing

from ..base.state import FreeAction, HotelDecision
from ..base.turn import EndTurn, Turn
from ..effects import Items
from . import rules
from .pieces import BLOCKED

if TYPE_CHECKING:
    from .state import SeasonState

SIDES = ("front", "back")


def finishing_order(seats: Iterable[int], order: Sequence[int], active: int | None) -> list[int]:
    """Of those who meet a Milestone together. Outside Main, nobody is active."""
    return sorted(seats, key=lambda seat: (seat != active, order.index(seat)))


def next_rank(filled: int, ranks: int) -> int | None:
    """The rank of the next finisher, from 1. Only rank 1 comes with a Bonus tile."""
    return filled + 1 if filled < ranks else None


def rank_points(state: SeasonState) -> list[int]:
    return state.pack.rank_points[len(state.hotels)]


def public_works_points(state: SeasonState, seat: int) -> int:
    return sum(
        points
        for finishers in state.finishers.values()
        for finisher, points in zip(finishers, rank_points(state), strict=False)
        if finisher == seat
    )


def claim_milestones(state: SeasonState, gainers: Collection[int]) -> None:
    tiles: list[Pending] = []
    cards = state.pack.cards
    for name, finishers in state.finishers.items():
        needs = cards[name].needs
        seats = []
        for seat in gainers:
            if seat not in finishers and state.unmet(seat, needs) is None:
                seats.append(seat)
        if not seats:
            continue
        active = next((step.seat for step in state.stack if isinstance(step, Turn | EndTurn)), None)
        for behind, seat in enumerate(finishing_order(seats, state.order, active)):
            if _finish(state, seat, name, bool(behind)) == 1:
                tiles.append(KeepTile(seat))
    if tiles:
        state.push(*tiles)


def _finish(state: SeasonState, seat: int, name: str, behind: bool) -> int | None:
    card, finishers = state.pack.cards[name], state.finishers[name]
    rank = next_rank(len(finishers), len(rank_points(state)))
    finishers.append(seat)
    # Outside Main a phase pays the Hotels one by one, in turn order; at a table that is at once.
    now = f"{state.round} {state.phase}"
    if state.phase != "main" and state.finished_in.get(name) == now:
        state.tell(rules.MILESTONE_TIE, "tie", seat, "Turn order decided who finished first.")
    elif behind:
        text = "The active player finished first, and then turn order decided."
        state.tell(rules.MAIN_TIE, "tie", seat, text)
    state.finished_in[name] = now
    if rank:
        text = "{who} met the Milestone {name}, and took rank {rank}."
        state.tell(rules.MILESTONE, "rank", seat, text, card=name, name=card.name, rank=rank)
    else:
        text = "{who} met the Milestone {name}, but no rank was free."
        rule = rules.MILESTONE if BLOCKED in finishers else rules.NO_RANK
        state.tell_loss(rule, "no-rank", seat, text, card=name, name=card.name)
    if BLOCKED in finishers:
        state.on_blocked_finisher(seat, card)
    return rank


class KeepTile(HotelDecision, frozen=True):
    kind = "tile"
    verbs = ("keep",)
    rule = rules.BONUS_TILE

    def needed(self, state: SeasonState) -> bool:
        return bool(state.tile_pool)

    def lapse(self, state: SeasonState) -> None:
        text = "{who} got no Bonus tile, as none was left."
        state.tell_loss(self.rule, "no-tile", self.seat, text)

    def candidates(self, state: SeasonState) -> Iterable[Move]:
        return [Move("keep", tile) for tile in state.tile_pool]

    def guard(self, state: SeasonState, move: Move) -> Refusal | None:
        if move.what not in state.tile_pool:
            return Refusal(self.rule, "That is not one of the remaining Bonus tiles.")
        return None

    def apply(self, state: SeasonState, move: Move) -> None:
        state.tile_pool.remove(move.what)
        state.tiles[self.seat].append(move.what)
        texts = "{who} kept a Bonus tile face down.", "{who} kept the Bonus tile {name}."
        name = state.pack.cards[move.what].name
        state.confide(self.rule, "keep-tile", self.seat, *texts, card=move.what, name=name)

    def prompt(self, state: SeasonState) -> str:
        return "You finished first. Keep one Bonus tile."

    def label(self, state: SeasonState, move: Move) -> str:
        return f"Keep {state.pack.cards[move.what].name}"


class UseTile(FreeAction):
    def candidates(self, state: SeasonState, seat: int) -> Sequence[Move]:
        held = state.tiles[seat]
        return [Move("tile", tile, side) for tile in held for side in SIDES] if held else ()

    def guard(self, state: SeasonState, seat: int, move: Move) -> Refusal | None:
        if move.what in state.tiles_used:
            return Refusal(
                rules.BONUS_TILE_USE, "That Bonus tile was used, and is out of the game."
            )
        if move.what not in state.tiles[seat]:
            return Refusal(rules.BONUS_TILE, "You do not hold that Bonus tile.")
        if move.how not in SIDES:
            return Refusal(rules.BONUS_TILE_USE, "Choose the tile's front or its back.")
        return None

    def _effect(self, state: SeasonState, move: Move) -> Items:
        tile = state.pack.cards[move.what]
        return tile.reward if move.how == "front" else tile.back

    def apply(self, state: SeasonState, seat: int, move: Move) -> None:
        state.tiles[seat].remove(move.what)
        state.tiles_used.append(move.what)
        source = f"the Bonus tile {state.pack.cards[move.what].name}"
        state.gain(seat, self._effect(state, move), rules.BONUS_TILE_USE, source)

    def label(self, state: SeasonState, seat: int, move: Move) -> str:
        return f"Use {state.pack.cards[move.what].name} for {listing(self._effect(state, move))}"
