"""What works against the group: ignored Inspectors, and the block after round 3."""

from ....engine import Step
from ..cards import Card
from ..season.public_works import next_rank, rank_points
from ..season.state import BLOCKED
from . import rules
from .state import ChallengeTable

INSPECTOR_LAST_DAY = 2
BLOCK_ROUND = 3


def penalise(state: ChallengeTable, inspector: Card) -> None:
    text = "{name} was never welcomed, so every Hotel lost {points:point}."
    state.tell(
        rules.INSPECTOR_PENALTY,
        "penalty",
        None,
        text,
        name=inspector.name,
        points=inspector.penalty,
    )
    for seat, hotel in enumerate(state.hotels):
        if hotel.points < inspector.penalty:
            state.tell(rules.NO_DEBT, "no-debt", seat, "")
        hotel.points = max(hotel.points - inspector.penalty, 0)


class BlockRanks(Step, frozen=True):
    def run(self, state: ChallengeTable) -> None:
        for name, finishers in state.finishers.items():
            if rank := next_rank(len(finishers), len(rank_points(state))):
                finishers.append(BLOCKED)
                text, title = "Rank {rank} of {name} was blocked.", state.pack.cards[name].name
                state.tell(rules.BLOCK, "block", None, text, card=name, name=title, rank=rank)
                state.tell(rules.BLOCK_ONE, "block-one", None, "")
