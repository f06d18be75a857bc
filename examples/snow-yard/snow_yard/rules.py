"""The rules of Snow Yard. README.md is its rulebook, so every rule here is a Source rule."""

from collections.abc import Iterator
from typing import Any

import msgspec
from snowtutor.kit import (
    Chance,
    Decision,
    Error,
    Move,
    OpenRuleset,
    Pending,
    Refusal,
    Result,
    Rulebook,
    ScoreLine,
    State,
    piece,
    quoted,
)

BOOK = Rulebook("snow-yard")
SETUP = BOOK.source(
    "setup",
    "The yard",
    "The yard has four rows of four squares. Each starts with 1, 2 or 3 snow, by chance.",
)
TURN = BOOK.source(
    "turn", "Your turn", "On your turn, shovel up to twice. You may end your turn early."
)
SHOVEL = BOOK.source(
    "shovel",
    "Shovelling",
    "Lift all the snow from one square, and throw it onto the square above, below, left or right.",
)
LIMIT = BOOK.source("limit", "No more than 7", "You may not make a drift of more than 7 snow.")
SNOWMAN = BOOK.source(
    "snowman",
    "Building a snowman",
    "A drift of exactly 7 becomes your snowman. It never moves, and no snow lands on it.",
)
SNOWFALL = BOOK.source(
    "snowfall",
    "Snowfall",
    "Between rounds, 1 snow falls on each square of one row, picked by chance. "
    "It misses snowmen and drifts of 6.",
)
SCORING = BOOK.source(
    "scoring",
    "Scoring",
    "The game ends after four rounds. Each of your snowmen scores 3 points, and 1 more for each "
    "bare square beside it. The highest score wins, and a tie is shared.",
)

FULL, ROUNDS, THROWS, POINTS = 7, 4, 2, 3
ROWS = [[f"{column}{row}" for column in "abcd"] for row in "1234"]
SQUARES = [square for row in ROWS for square in row]
BESIDE = {
    one: [
        other
        for other in SQUARES
        if abs(ord(one[0]) - ord(other[0])) + abs(ord(one[1]) - ord(other[1])) == 1
    ]
    for one in SQUARES
}


class Yard(State, kw_only=True):
    """Saves store these fields, and the names and fields of the steps below."""

    players: int
    snow: dict[str, int]
    snowmen: dict[str, int]  # the seat that built each, by square

    @property
    def round(self) -> int:
        return min(self.turn // self.players + 1, ROUNDS)

    def bare_beside(self, square: str) -> int:
        return sum(not self.snow[one] and one not in self.snowmen for one in BESIDE[square])


def _unusable(yard: Yard, square: str) -> Refusal | None:
    if square not in SQUARES:
        return Refusal(SETUP, "There is no such square. They run from a1 to d4.")
    if square in yard.snowmen:
        return Refusal(SNOWMAN, f"A snowman stands on {square}.")
    return None


def _bad_throw(yard: Yard, source: str, target: str) -> Refusal | None:
    if refusal := _unusable(yard, target):
        return refusal
    if target not in BESIDE[source]:
        return Refusal(SHOVEL, f"Snow from {source} goes one square up, down, left or right.")
    if (total := yard.snow[source] + yard.snow[target]) > FULL:
        return Refusal(LIMIT, f"That would make a drift of {total}, and {FULL} is the most.")
    return None


class Lift(Decision, frozen=True):
    throws: int  # that are left in this turn

    verbs = ("lift", "stop")
    rule = TURN
    main = True

    def candidates(self, state: Yard) -> Iterator[Move]:
        yield Move("stop")
        yield from (Move("lift", square) for square in SQUARES)

    def guard(self, state: Yard, move: Move) -> Refusal | None:
        if move.verb == "stop":
            return None
        if refusal := _unusable(state, move.what):
            return refusal
        if not state.snow[move.what]:
            return Refusal(SHOVEL, f"There is no snow on {move.what}.")
        if all(_bad_throw(state, move.what, target) for target in BESIDE[move.what]):
            return Refusal(SHOVEL, f"No square beside {move.what} has room for its snow.")
        return None

    def apply(self, state: Yard, move: Move) -> None:
        if move.verb == "stop":
            state.tell(TURN, "stop", self.seat, "{who} put the shovel down.")
            return
        if self.throws > 1:
            state.push(Lift(self.seat, self.throws - 1))
        state.push(Throw(self.seat, move.what))

    def prompt(self, state: Yard) -> str:
        return "Pick a drift to shovel." if self.throws == THROWS else "Shovel again, or stop."

    def label(self, state: Yard, move: Move) -> str:
        return "End my turn" if move.verb == "stop" else f"Lift the snow on {move.what}"


class Throw(Decision, frozen=True):
    source: str

    verbs = ("throw",)
    rule = SHOVEL
    always_ask = True

    def candidates(self, state: Yard) -> Iterator[Move]:
        return (Move("throw", square) for square in BESIDE[self.source])

    def guard(self, state: Yard, move: Move) -> Refusal | None:
        return _bad_throw(state, self.source, move.what)

    def apply(self, state: Yard, move: Move) -> None:
        n, state.snow[self.source] = state.snow[self.source], 0
        state.snow[move.what] += n
        told = "{who} threw {n} snow from {source} onto {target}."
        state.tell(SHOVEL, "throw", self.seat, told, n=n, source=self.source, target=move.what)
        if state.snow[move.what] == FULL:
            state.snow[move.what] = 0
            state.snowmen[move.what] = self.seat
            state.tell(
                SNOWMAN, "snowman", self.seat, "{who} built a snowman on {at}.", at=move.what
            )

    def prompt(self, state: Yard) -> str:
        return f"Throw it onto a square beside {self.source}."

    def label(self, state: Yard, move: Move) -> str:
        return f"Throw it onto {move.what}"


class EndTurn(Pending, frozen=True):
    def run(self, state: Yard) -> None:
        state.turn += 1
        if state.turn == ROUNDS * state.players:
            state.tell(SCORING, "end", None, "The last round is over.")
            return  # the stack is empty, which ends the game
        seat = state.turn % state.players
        if seat == 0:
            row = state.chance.roll("snowfall", len(ROWS))
            for square in ROWS[row - 1]:
                if square not in state.snowmen and state.snow[square] < FULL - 1:
                    state.snow[square] += 1
            state.tell(SNOWFALL, "snowfall", None, "Snow fell on row {row}.", row=row)
        state.push(Lift(seat, THROWS), EndTurn())


class Position(msgspec.Struct):
    """How a lesson sets the table."""

    yard: str  # "1 . 3 R / ...": a depth, a bare square, or a snowman by its seat's initial
    round: int = 1


class SnowYard(OpenRuleset[Yard]):
    id = "snow-yard"
    title = "Snow Yard"
    players = range(2, 4)
    rolls_dice = True
    rules = BOOK.rules
    verbs = {"lift": "SQUARE", "throw": "SQUARE", "stop": ""}
    state_type = Yard
    position_type = Position

    def deal(self, players: int, options: Any, pack: Any, chance: Chance) -> Yard:
        snow = {square: chance.pick("setup", (1, 2, 3)) for square in SQUARES}
        yard = Yard(
            pack=pack, options=options, chance=chance, players=players, snow=snow, snowmen={}
        )
        yard.tell(SETUP, "setup", None, "Snow covered the yard.")
        yard.push(Lift(0, THROWS), EndTurn())
        return yard

    def arrange(
        self, players: int, options: Any, pack: Any, chance: Chance, position: Position
    ) -> Yard:
        yard = self.deal(players, options, pack, chance)
        words = position.yard.replace("/", " ").split()
        if len(words) != len(SQUARES) or not 1 <= position.round <= ROUNDS:
            raise Error(f"A position has {len(SQUARES)} squares, and a round from 1 to {ROUNDS}.")
        initials = [name[0] for name in self.seat_names[:players]]
        for square, word in zip(SQUARES, words, strict=True):
            if word not in (*initials, *".123456"):
                raise Error(f"Cannot put {quoted(word)} on {square}.")
            yard.snow[square] = int(word) if word.isdigit() else 0
            if word in initials:
                yard.snowmen[square] = initials.index(word)
        yard.turn = (position.round - 1) * players
        return yard

    def audit(self, state: Yard) -> None:
        if set(state.snow) != set(SQUARES) or not all(0 <= n < FULL for n in state.snow.values()):
            raise Error(f"Every square must hold from 0 to {FULL - 1} snow.")
        for square, seat in state.snowmen.items():
            if state.snow[square] or seat not in range(state.players):
                raise Error(f"The snowman on {square} is not a possible one.")

    def view(self, state: Yard, seat: int) -> dict[str, Any]:
        return {
            "round": f"{state.round} of {ROUNDS}",
            "yard": [[_square(state, square) for square in row] for row in ROWS],
            "scores": self.result(state).scores,
        }

    def result(self, state: Yard) -> Result:
        lines = []
        for seat in range(state.players):
            own = [square for square, owner in state.snowmen.items() if owner == seat]
            snowmen = ScoreLine("Snowmen", POINTS * len(own), SCORING)
            bare = ScoreLine("Bare squares", sum(map(state.bare_beside, own)), SCORING)
            lines.append([snowmen, bare])
        return Result.highest(lines)


def _square(yard: Yard, square: str) -> dict[str, Any]:
    step = yard.stack[-1] if yard.stack else None
    lifted = step.source if isinstance(step, Throw) else None
    moves = [Move("throw" if lifted else "lift", square)]
    if square in yard.snowmen:
        seat = yard.snowmen[square]
        return piece(f"Snowman on {square}", "☃", moves=moves, rule=SNOWMAN, note=square, seat=seat)
    n = yard.snow[square]
    name = f"{n} snow on {square}" if n else f"Bare ground on {square}"
    return piece(
        name,
        n or "",
        moves=moves,
        rule=SHOVEL,
        note=square,
        level=n / FULL,
        chosen=square == lifted,
    )
