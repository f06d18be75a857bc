"""The Promotion track and the VIPs that it attracts."""

from collections.abc import Iterable

from ....engine import Move, Refusal, Step
from ..effects import COLOURS, Item
from . import rules
from .state import Choice, Resort


def promote(state: Resort, seat: int, item: Item, source: str) -> list[Step]:
    hotel = state.hotels[seat]
    before = hotel.promotion
    hotel.promotion += item.amount
    return [ReachMark(seat, at) for at in state.pack.marks if before < at <= hotel.promotion]


class ReachMark(Step, frozen=True):
    seat: int
    at: int

    def run(self, state: Resort) -> None:
        state.gain(self.seat, state.pack.marks[self.at], rules.PROMOTION, f"Promotion {self.at}")


def invite_vips(state: Resort, seat: int, item: Item, source: str) -> list[Step]:
    return [ChooseVip(seat)] * item.amount


class ChooseVip(Choice, frozen=True):
    kind = "vip"
    verbs = ("vip",)
    rule = rules.VIP

    def candidates(self, state: Resort) -> Iterable[Move]:
        return [Move("vip", colour) for colour in COLOURS]

    def guard(self, state: Resort, move: Move) -> Refusal | None:
        if move.what not in COLOURS:
            return Refusal(rules.VIP, "A VIP is blue, orange or green.")
        return None

    def apply(self, state: Resort, move: Move) -> None:
        vip = state.pack.vip_cards[move.what]
        state.hotels[self.seat].vips.append(vip.colour)
        state.gain(self.seat, vip.reward, rules.VIP, f"the VIP {vip.name}")
        state.on_acquired(self.seat, vip)

    def prompt(self, state: Resort) -> str:
        return "Choose a VIP."

    def label(self, state: Resort, move: Move) -> str:
        return f"Invite the {move.what} VIP, {state.pack.vip_cards[move.what].name}"
