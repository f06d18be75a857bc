"""Gaining Windows and placing them."""

from collections.abc import Iterable

from snowtutor.engine import Move, Pending, Refusal, capital

from ..effects import COLOURS, Item
from . import rules
from .state import HotelDecision, Resort


def windows_of(state: Resort, seat: int, colour: str) -> int:
    return list(state.hotels[seat].windows.values()).count(colour)


def hotel_windows(state: Resort, seat: int) -> int:
    return len(state.hotels[seat].windows.keys() & state.pack.grid_rewards.keys())


def supply(state: Resort, colour: str) -> int:
    placed = sum(windows_of(state, seat, colour) for seat in state.order)
    return state.pack.window_supply[colour] - placed


def free_spaces(state: Resort, seat: int) -> list[str]:
    windows = state.hotels[seat].windows
    return [space for space in state.window_spaces(seat) if space not in windows]


def space_refusal(state: Resort, seat: int, space: str) -> Refusal | None:
    if space not in state.window_spaces(seat):
        return state.foreign_window_space(seat, space)
    if space in state.hotels[seat].windows:
        name = capital(state.window_space_name(seat, space))
        return Refusal(rules.WINDOW, f"{name} already has a Window.")
    return None


def fit_window(state: Resort, seat: int, space: str, colour: str, source: str) -> None:
    state.hotels[seat].windows[space] = colour
    state.stirred.append(seat)
    if space in state.pack.grid_rewards:
        name = f"the {colour} Window on {state.window_space_name(seat, space)}"
        state.gain(seat, state.pack.grid_rewards[space], rules.WINDOW, name)
    else:
        state.on_window_placed(seat, space, source)


def gain_windows(state: Resort, seat: int, item: Item, source: str) -> list[Pending]:
    colour = item.kind.rpartition("-")[0]
    step = PlaceWindow(seat, colour, source) if colour else ChooseWindow(seat, source)
    return [step] * item.amount


def _go_without(state: Resort, choice: "ChooseWindow | PlaceWindow") -> None:
    seat, lost = choice.seat, choice.lapse_with_its_like(state)
    cause = "the supply had run out" if free_spaces(state, seat) else "no space was free"
    state.tell_loss(
        rules.WINDOW, "no-window", seat, "{who} went without {lost:Window} from {source}: {cause}.",
        lost=lost, source=choice.source, cause=cause,
    )  # fmt: skip


class ChooseWindow(HotelDecision, frozen=True):
    source: str

    kind = "window-colour"
    verbs = ("colour",)
    rule = rules.WINDOW

    def needed(self, state: Resort) -> bool:
        return bool(free_spaces(state, self.seat)) and any(supply(state, c) for c in COLOURS)

    def lapse(self, state: Resort) -> None:
        _go_without(state, self)

    def candidates(self, state: Resort) -> Iterable[Move]:
        return [Move("colour", colour) for colour in COLOURS]

    def guard(self, state: Resort, move: Move) -> Refusal | None:
        if move.what not in COLOURS:
            return Refusal(rules.WINDOW, "A Window is blue, orange or green.")
        if not supply(state, move.what):
            return Refusal(rules.WINDOW, f"The supply has no {move.what} Windows left.")
        return None

    def apply(self, state: Resort, move: Move) -> None:
        state.push(PlaceWindow(self.seat, move.what, self.source))

    def prompt(self, state: Resort) -> str:
        return "Choose the colour of your new Window."

    def label(self, state: Resort, move: Move) -> str:
        return f"{capital(move.what)} Window"


class PlaceWindow(HotelDecision, frozen=True):
    colour: str
    source: str

    kind = "window"
    verbs = ("window",)
    rule = rules.WINDOW

    def needed(self, state: Resort) -> bool:
        return bool(free_spaces(state, self.seat)) and supply(state, self.colour) > 0

    def lapse(self, state: Resort) -> None:
        _go_without(state, self)

    def candidates(self, state: Resort) -> Iterable[Move]:
        return [Move("window", space) for space in state.window_spaces(self.seat)]

    def guard(self, state: Resort, move: Move) -> Refusal | None:
        return space_refusal(state, self.seat, move.what)

    def apply(self, state: Resort, move: Move) -> None:
        fit_window(state, self.seat, move.what, self.colour, self.source)

    def prompt(self, state: Resort) -> str:
        return f"Place your {self.colour} Window."

    def label(self, state: Resort, move: Move) -> str:
        return f"Put the Window on {state.window_space_name(self.seat, move.what)}"
