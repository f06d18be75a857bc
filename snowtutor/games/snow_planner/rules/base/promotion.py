"""The Promotion track and the VIPs that it attracts."""

from collections.abc import Iterable

from snowtutor.engine import Move, Pending, Refusal

from ..effects import COLOURS, Item
from ..limits import MOST_VIPS
from . import rules
from .state import HotelDecision, Resort


def promote(state: Resort, seat: int, item: Item, source: str) -> list[Pending]:
    hotel = state.hotels[seat]
    before = hotel.promotion
    hotel.promotion += item.amount
    return [ReachMark(seat, at) for at in state.pack.marks if before < at <= hotel.promotion]


class ReachMark(Pending, frozen=True):
    seat: int
    at: int

    def run(self, state: Resort) -> None:
        state.gain(self.seat, state.pack.marks[self.at], rules.PROMOTION, f"Promotion {self.at}")


def invite_vips(state: Resort, seat: int, item: Item, source: str) -> list[Pending]:
    return [ChooseVip(seat)] * item.amount


def vip_refusal(colour: str) -> Refusal | None:
    return None if colour in COLOURS else Refusal(rules.VIP, "A VIP is blue, orange or green.")


class ChooseVip(HotelDecision, frozen=True):
    kind = "vip"
    verbs = ("vip",)
    rule = rules.VIP

    def needed(self, state: Resort) -> bool:
        return len(state.hotels[self.seat].vips) < MOST_VIPS

    def lapse(self, state: Resort) -> None:
        text, lost = (
            "{who} went without {lost:VIP}, as a Hotel holds only {most}.",
            self.lapse_with_its_like(state),
        )
        state.tell_loss(rules.LIMITS, "limit", self.seat, text, lost=lost, most=MOST_VIPS)

    def candidates(self, state: Resort) -> Iterable[Move]:
        return [Move("vip", colour) for colour in COLOURS]

    def guard(self, state: Resort, move: Move) -> Refusal | None:
        return vip_refusal(move.what)

    def apply(self, state: Resort, move: Move) -> None:
        vip = state.pack.vip_cards[move.what]
        state.hotels[self.seat].vips.append(vip.colour)
        state.gain(self.seat, vip.reward, rules.VIP, f"the VIP {vip.name}")
        state.on_acquired(self.seat, vip)

    def prompt(self, state: Resort) -> str:
        return "Choose a VIP."

    def label(self, state: Resort, move: Move) -> str:
        return f"Invite the {move.what} VIP, {state.pack.vip_cards[move.what].name}"
