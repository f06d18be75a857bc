"""Meditation: bidding bells for scrolls."""

from collections.abc import Sequence

from snowtutor.engine import Move, Pending, Refusal, number

from . import rules
from .payment import Pay, funds, might_raise, take_back_pledge, what_you_can_raise
from .scrolls import gain_scrolls, record_deed
from .state import SnowcrestDecision, SnowcrestState
from .vocabulary import MOST_BID
from .words import count

LEAST_BID = 1
PASS = Move("pass")


def prize(players: int) -> int:
    """The scrolls that each winner of a Meditation gains."""
    return 2 if players == 2 else 1


def cannot_open(bid: int) -> Refusal | None:
    if bid >= LEAST_BID:
        return None
    return Refusal(rules.LEAST_BID, "To meditate, bid at least 1 bell.")


def beats(bid: int, opening: int) -> bool:
    return bid > opening


def winners(bids: Sequence[int]) -> list[int]:
    """Who wins, by place in `bids`: the opening bid, then each opponent's (0 for a pass)."""
    return [place for place, bid in enumerate(bids) if beats(bid, bids[0])] or [0]


class Bid(SnowcrestDecision, frozen=True):
    verbs = ("bid", "pass")
    rule = rules.BID

    def least(self, state: SnowcrestState) -> int:
        return LEAST_BID

    def too_low(self, state: SnowcrestState, bid: int) -> Refusal | None:
        return cannot_open(bid)

    def candidates(self, state: SnowcrestState) -> list[Move]:
        most = min(funds(state, self.seat, "bell"), MOST_BID)
        return [*(Move("bid", str(n)) for n in range(self.least(state), most + 1)), PASS]

    def moves(self, state: SnowcrestState) -> list[Move]:
        bells = funds(state, self.seat, "bell")
        return [move for move in self.candidates(state) if not self.judge(state, move, bells)]

    def guard(self, state: SnowcrestState, move: Move) -> Refusal | None:
        return self.judge(state, move, funds(state, self.seat, "bell"))

    def judge(self, state: SnowcrestState, move: Move, bells: int) -> Refusal | None:
        bid = 0 if move.verb == "pass" else number(move.what)
        if bid is None:
            return Refusal(self.rule, "A bid is a number of bells.")
        if refusal := self.too_low(state, bid):
            return refusal
        if bid > bells:
            means = what_you_can_raise(state, self.seat, "bell")
            return Refusal(rules.BID, f"You must be able to pay {count(bid, 'bell')}. {means}")
        if bid > MOST_BID:
            return Refusal(rules.LIMITS, f"The highest bid is {MOST_BID} bells.")
        return None

    def apply(self, state: SnowcrestState, move: Move) -> None:
        seat, bid = self.seat, int(move.what)
        state.bids = [bid]
        state.tell(rules.BID, "bid", seat, "{who} meditated, and bid {n:bell}.", n=bid)
        rivals = map(AskRival, state.rivals(seat))
        state.push(Pay(seat, "bell", bid, "your bid", pledge=True), *rivals, SettleBids())

    def prompt(self, state: SnowcrestState) -> str:
        return f"Bid bells for {count(prize(len(state.players)), 'scroll')}."

    def label(self, state: SnowcrestState, move: Move) -> str:
        return "Pass" if move == PASS else f"Bid {count(int(move.what), 'bell')}"


class AskRival(Pending, frozen=True):
    """Ask an opponent, unless everyone can see that they cannot outbid."""

    seat: int

    def run(self, state: SnowcrestState) -> None:
        if beats(might_raise(state, self.seat, "bell"), state.bids[0]):
            state.push(Outbid(self.seat))
        else:
            state.bids.append(0)
            state.tell(rules.OUTBID, "pass", self.seat, "{who} had too few bells to outbid.")


class Outbid(Bid, frozen=True):
    rule = rules.OUTBID

    def least(self, state: SnowcrestState) -> int:
        return state.bids[0] + 1

    def too_low(self, state: SnowcrestState, bid: int) -> Refusal | None:
        if beats(bid, state.bids[0]):
            return None
        return Refusal(
            self.rule,
            f"The opening bid is {count(state.bids[0], 'bell')}, so you need at least "
            f"{self.least(state)}. No other bid matters.",
        )

    def judge(self, state: SnowcrestState, move: Move, bells: int) -> Refusal | None:
        return None if move.verb == "pass" else Bid.judge(self, state, move, bells)

    def apply(self, state: SnowcrestState, move: Move) -> None:
        seat = self.seat
        if move == PASS:
            state.bids.append(0)
            state.tell(self.rule, "pass", seat, "{who} passed.")
            return
        bid = int(move.what)
        state.bids.append(bid)
        state.tell(self.rule, "outbid", seat, "{who} outbid with {n:bell}.", n=bid)
        # No later bid can take this win away, so it may as well be paid for now.
        if state.options.outbidders_pay:
            state.cite(rules.OUTBIDDERS_PAY, "outbidder-pays", seat)
            state.push(Pay(seat, "bell", bid, "your bid"))

    def prompt(self, state: SnowcrestState) -> str:
        scrolls = count(prize(len(state.players)), "scroll")
        return f"Beat the opening bid of {count(state.bids[0], 'bell')} for {scrolls}, or pass."


class SettleBids(Pending, frozen=True):
    def run(self, state: SnowcrestState) -> None:
        active, players = state.active, len(state.players)
        seats = [(active + place) % players for place in winners(state.bids)]
        if seats == [active]:
            rule = rules.UNBEATEN
            state.tell(rule, "unbeaten", active, "Nobody beat {whose} bid.")
        else:
            rule = rules.BEATEN
            take_back_pledge(state, active)
            text = "{whose} bid was beaten, so {who} took the whole payment back."
            state.tell_loss(rules.BID_UNDONE, "bid-undone", active, text)
            state.cite(rules.CARD_STAYS, "card-stays", active)
        state.bids, state.pledged = [], []
        for seat in seats:
            gain_scrolls(state, seat, prize(players), rule)
        record_deed(state, seats, "meditation")
