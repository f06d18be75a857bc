"""What works against the group: ignored Inspectors, and the block after round 3."""

from __future__ import annotations

from typing import TYPE_CHECKING

from snowtutor.engine import Pending

from ..base.guests import DISCARDED_IN_CLEANING
from ..cards import Card
from ..season.pieces import BLOCKED
from ..season.public_works import next_rank, rank_points
from . import rules

if TYPE_CHECKING:
    from .state import ChallengeState

INSPECTOR_LAST_DAY = 2
BLOCK_ROUND = 3


def penalise(state: ChallengeState, inspector: Card) -> None:
    penalty = inspector.penalty
    losses = [min(hotel.points, penalty) for hotel in state.hotels]
    for hotel, loss in zip(state.hotels, losses, strict=True):
        hotel.points -= loss

    def tell(seat: int | None, who: str, points: int) -> None:
        text = "{name} left the Station without a welcome, so " + who + " lost {points:point}."
        rule = rules.INSPECTOR_PENALTY
        state.tell_loss(rule, "penalty", seat, text, name=inspector.name, points=points)

    if penalty and min(losses) == penalty:
        tell(None, "every Hotel", penalty)
        return
    for seat, loss in enumerate(losses):
        if loss:
            tell(seat, "{who}", loss)
        elif penalty:
            text = "{name} left the Station without a welcome, but {who} had no points to lose."
            state.tell(
                rules.INSPECTOR_PENALTY, "penalty", seat, text, name=inspector.name, points=0
            )
        if loss < penalty:
            state.cite(rules.NO_DEBT, "no-debt", seat)


def inspector_losses(state: ChallengeState) -> list[int]:
    """By seat, if Cleaning came now. After the last one, nothing more is lost."""
    after = state.copy()
    past = state.round == len(state.round_cards) and state.phase in ("cleaning", "over")
    for guest in () if past else state.station[:DISCARDED_IN_CLEANING]:
        after.on_guest_discarded(state.pack.cards[guest])
    return [now.points - then.points for now, then in zip(state.hotels, after.hotels, strict=True)]


class BlockRanks(Pending, frozen=True):
    def run(self, state: ChallengeState) -> None:
        for name, finishers in state.finishers.items():
            if rank := next_rank(len(finishers), len(rank_points(state))):
                finishers.append(BLOCKED)
                text = "Round 3 ended with rank {rank} of {name} empty, so it was blocked."
                title = state.pack.cards[name].name
                state.tell_loss(rules.BLOCK, "block", None, text, card=name, name=title, rank=rank)
                state.cite(rules.BLOCK_ONE, "block-one", None)
