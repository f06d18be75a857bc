"""A turn in Main: free actions, then one die."""

from collections.abc import Sequence
from typing import ClassVar

from snowtutor.engine import Move, Pending, Refusal, capital

from ..cards import AREAS
from ..effects import Item, noun
from ..pack import Space
from . import rules
from .events import CardReward
from .state import DICE, Area, FreeAction, HotelDecision, Resort

HIGHEST_FACE = 6
LOWEST_VALUE = 1
SCHOOL_GIFT = (Item("ticket", 1), Item("event", 1))


class Yield(Area):
    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.text = f"Gain as much {noun(kind)} as your value."

    def act(self, state: Resort, seat: int, space: Space, value: int) -> None:
        state.gain(seat, (Item(self.kind, value),), rules.YIELDS, AREAS[space.area])


class School(Area):
    text = "Gain 1 Ticket and 1 Event. There is always room."

    def act(self, state: Resort, seat: int, space: Space, value: int) -> None:
        state.gain(seat, SCHOOL_GIFT, rules.SCHOOL, AREAS[space.area])


def board(state: Resort) -> dict[str, Space]:
    return state.pack.spaces[len(state.hotels)]


def taken_spaces(state: Resort) -> set[str]:
    taken: set[str] = set()
    for hotel in state.hotels:
        taken.update(hotel.placed)
    taken.discard("school")
    return taken


def open_spaces(state: Resort) -> list[Space]:
    taken = taken_spaces(state)
    free = []
    for area in state.pack.spaces_by_area[len(state.hotels)]:
        for space in area:
            if space.id not in taken:
                free.append(space)
                if not state.any_space:
                    break
    return free


def die_refusal(state: Resort, seat: int, die: str) -> Refusal | None:
    placed = state.hotels[seat].placed
    if die not in DICE:
        return Refusal(rules.PLACE, "You have no such die.")
    if die not in DICE[: len(placed)]:
        return Refusal(rules.THIRD_WORKER, "You have not gained that die yet.")
    if placed[DICE.index(die)]:
        return Refusal(rules.PLACE, "That die is already placed. It comes home in Cleaning.")
    return None


def space_refusal(state: Resort, name: str) -> Refusal | None:
    space = board(state).get(name)
    if space is None:
        return Refusal(rules.PLACE, "There is no such space for a die.")
    if space in open_spaces(state):
        return None
    if name in taken_spaces(state):
        return Refusal(rules.PLACE, "A die is already on that space.")
    return Refusal(rules.LEFTMOST, f"{capital(AREAS[space.area])} has a free space further left.")


def value_refusal(state: Resort, seat: int, space: Space, value: int) -> Refusal | None:
    if value < LOWEST_VALUE:
        facts = f"That space's modifier is {space.modifier}, so your die's value would be {value}."
        return Refusal(rules.BELOW_ONE, f"{facts} It must be at least 1.")
    area = state.areas[space.area]
    allowed = area.allows(state, seat, space, value)
    return None if allowed else area.refusal(state, seat, space, value)


def free_moves(state: Resort, seat: int) -> list[Move]:
    moves: list[Move] = []
    for action in state.free_actions.values():
        moves += action.moves(state, seat)
    return moves


class Train(FreeAction):
    def candidates(self, state: Resort, seat: int) -> Sequence[Move]:
        hotel = state.hotels[seat]
        if not hotel.stock["ticket"] or "" not in hotel.placed:
            return ()
        return [Move("train", DICE[die]) for die, space in enumerate(hotel.placed) if not space]

    def guard(self, state: Resort, seat: int, move: Move) -> Refusal | None:
        hotel = state.hotels[seat]
        if refusal := die_refusal(state, seat, move.what):
            return refusal
        if not hotel.stock["ticket"]:
            return Refusal(rules.TRAIN, "Training costs 1 Ticket, and you have none.")
        if hotel.dice[DICE.index(move.what)] == HIGHEST_FACE:
            return Refusal(rules.TRAIN, "That die is already a 6.")
        return None

    def apply(self, state: Resort, seat: int, move: Move) -> None:
        hotel, die = state.hotels[seat], DICE.index(move.what)
        hotel.stock["ticket"] -= 1
        hotel.dice[die] += 1
        state.stirred.append(seat)
        text = "{who} spent a Ticket to raise a die to {face}."
        state.tell(rules.TRAIN, "train", seat, text, die=move.what, face=hotel.dice[die])

    def label(self, state: Resort, seat: int, move: Move) -> str:
        face = state.hotels[seat].dice[DICE.index(move.what)]
        return f"Train the {face} to a {face + 1}"


class Turn(HotelDecision, frozen=True):
    kind = "turn"
    verbs: ClassVar[tuple[str, ...]] = ("place", "train", "play", "goal")
    rule = rules.PLACE
    main = True

    def moves(self, state: Resort) -> list[Move]:
        seat, hotel, spaces = self.seat, state.hotels[self.seat], open_spaces(state)
        areas = state.areas
        moves = [
            Move("place", die, space.id)
            for die, face, placed in zip(DICE, hotel.dice, hotel.placed, strict=False)
            if not placed
            for space in spaces
            if (value := face + space.modifier) >= LOWEST_VALUE
            and areas[space.area].allows(state, seat, space, value)
        ]
        moves += free_moves(state, seat)
        return moves

    def guard(self, state: Resort, move: Move) -> Refusal | None:
        if move.verb in state.free_actions:
            return state.free_actions[move.verb].guard(state, self.seat, move)
        return (
            die_refusal(state, self.seat, move.what)
            or space_refusal(state, move.how)
            or value_refusal(state, self.seat, board(state)[move.how], self.value(state, move))
        )

    def face(self, state: Resort, move: Move) -> int:
        return state.hotels[self.seat].dice[DICE.index(move.what)]

    def value(self, state: Resort, move: Move) -> int:
        return self.face(state, move) + board(state)[move.how].modifier

    def apply(self, state: Resort, move: Move) -> None:
        seat, hotel = self.seat, state.hotels[self.seat]
        if move.verb in state.free_actions:
            state.push(self)
            state.free_actions[move.verb].apply(state, seat, move)
            return
        space, face, value = board(state)[move.how], self.face(state, move), self.value(state, move)
        text = "{who} placed a {face} in {name}" + ("." if value == face else ", worth {value}.")
        state.tell(
            rules.PLACE, "place", seat, text, die=move.what, face=face, value=value,
            space=space.id, area=space.area, name=AREAS[space.area],
        )  # fmt: skip
        state.on_die_placed(seat, space)
        hotel.placed[DICE.index(move.what)] = space.id
        state.push(EndTurn(seat))
        for card in (*hotel.lasting, hotel.talent):
            if card and state.pack.cards[card].when == space.area:
                state.push(CardReward(seat, card))
        state.areas[space.area].act(state, seat, space, value)

    def prompt(self, state: Resort) -> str:
        return "Place a die."

    def label(self, state: Resort, move: Move) -> str:
        if move.verb in state.free_actions:
            return state.free_actions[move.verb].label(state, self.seat, move)
        space, face = board(state)[move.how], self.face(state, move)
        where = "" if space.id == "school" else f", space {space.id[-1].upper()}"
        return f"Place the {face} in {AREAS[space.area]}{where}"


class EndTurn(Pending, frozen=True):
    seat: int

    def run(self, state: Resort) -> None:
        state.turn += 1
        next_turn(state, state.order.index(self.seat) + 1)


def next_turn(state: Resort, place: int) -> None:
    """Give the turn to the first Hotel with a die at home, from that place in the order."""
    for seat in state.order[place:] + state.order[:place]:
        if "" in state.hotels[seat].placed:
            state.push(*state.turn_of(seat))
            return
