"""Dealing afresh what a seat cannot see."""

from collections.abc import Sequence
from random import Random


def redeal_piles(piles: Sequence[list[str]], random: Random, pool: Sequence[str] = ()) -> None:
    """Refill each pile to its size: from the piles' own cards, or from a larger pool."""
    cards = sorted(pool or [card for pile in piles for card in pile])
    random.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
