"""A turn: Activate, Add or Rest."""

from functools import cache, partial

from snowtutor.engine import Move, Pending, Refusal, capital

from . import rules
from .actions import Act
from .cards import RefillDisplay, clear_space
from .payment import Pay, funds, what_you_can_raise
from .rest import rest
from .scoring import tell_scores
from .scrolls import claim_achievements
from .state import NOWHERE, Player, SnowcrestDecision, SnowcrestState, cannot_rest
from .village import NOT_DOWN, PLACES, SPACE_INDEX, SPACES, lines_in

MOST_ROUNDS = 100
REST, WAKE = Move("rest"), Move("wake")
_ACTIVATE = tuple(Move("activate", space) for space in SPACES)
_PLACE = tuple(Move("place", space) for space in SPACES)
_NO_SPACE = "A village's spaces run from a1 at the top left to c3 at the bottom right."
_EMPTY_SPACE = Refusal(
    rules.ACTIVATE, "That space is empty. To fill it, first choose a card to Add."
)


def is_last_turn(pool: int, seat: int, players: int) -> bool:
    """Whether the game ends as this seat's turn does. The first player is seat 0."""
    return pool == 0 and seat == players - 1


@cache
def add_move(card: str) -> Move:
    return Move("add", card)


class Turn(SnowcrestDecision, frozen=True):
    verbs = ("activate", "add", "rest", "wake")
    rule = rules.TURN
    main = True

    def moves(self, state: SnowcrestState) -> list[Move]:
        seat, player = self.seat, state.players[self.seat]
        if lines_in(player.down):
            return [REST]
        spaces = NOT_DOWN[player.down]
        moves = [_ACTIVATE[s] for s in spaces if not _cannot_activate(state, player, s)]
        space, barley = _cheapest_space(state, player), funds(state, seat, "barley")
        for card in player.hand + state.display:
            if card and not _cannot_add(state, seat, card, space, barley):
                moves.append(add_move(card))
        return moves or [WAKE]

    def guard(self, state: SnowcrestState, move: Move) -> Refusal | None:
        seat, player = self.seat, state.players[self.seat]
        if lines := lines_in(player.down):
            if move.verb == "rest":
                return None
            return Refusal(rules.REST, f"{capital(lines[0])} is all face down, so you must Rest.")
        if move.verb == "rest":
            return cannot_rest(player.down)
        if move.verb == "activate":
            if move.what not in SPACE_INDEX:
                return Refusal(rules.ACTIVATE, _NO_SPACE)
            return _cannot_activate(state, player, SPACE_INDEX[move.what])
        if move.verb == "add":
            if move.what not in player.hand + state.display:
                return Refusal(rules.ADD, "That card is not in your hand or in the display.")
            space, barley = _cheapest_space(state, player), funds(state, seat, "barley")
            return _cannot_add(state, seat, move.what, space, barley)
        if self.moves(state) == [WAKE]:
            return None
        return Refusal(rules.STUCK, "You can still Activate or Add a card, so you must.")

    def apply(self, state: SnowcrestState, move: Move) -> None:
        seat = self.seat
        player = state.players[seat]
        state.stack.append(_END_TURN)
        if move.verb == "activate":
            state.acting = SPACE_INDEX[move.what]
            card = state.pack.cards[player.village[state.acting]]
            text = "{who} activated the {name}."
            state.tell(
                rules.ACTIVATE,
                "activate",
                seat,
                text,
                name=card.name,
                card=card.id,
                space=move.what,
            )
            state.stack += _FLIP, Act(seat)
        elif move.verb == "add":
            state.held = move.what
            if move.what in player.hand:
                player.hand.remove(move.what)
            else:
                slot = state.display.index(move.what)
                state.display[slot] = ""
                state.stack.append(RefillDisplay(slot))
            state.stack += _FLIP, Act(seat), Place(seat)
        elif move.verb == "rest":
            rest(state, seat)
        else:
            player.down = 0
            text = "{who} had no move, and turned the village face up for nothing."
            state.tell(rules.STUCK, "wake", seat, text)

    def prompt(self, state: SnowcrestState) -> str:
        moves = self.moves(state)
        if moves == [REST]:
            return "Three face-down cards make a line, so you must Rest."
        if moves == [WAKE]:
            return "You have no move. Turn your village face up."
        if moves[0].verb == "add":
            return "You have no face-up card to Activate, so Add a card."
        if moves[-1].verb == "activate":
            return "Activate a face-up card in your village."
        return "Activate a face-up card, or Add a new one."

    def label(self, state: SnowcrestState, move: Move) -> str:
        if move.verb == "activate":
            card = state.players[self.seat].village[SPACE_INDEX[move.what]]
            return f"Activate the {state.name(card)}"
        if move.verb == "add":
            return f"Add the {state.name(move.what)}"
        return "Rest" if move == REST else "Turn your village face up"

    def out_of_place(self, state: SnowcrestState, move: Move) -> Refusal:
        if lines_in(state.players[self.seat].down):
            return self.guard(state, move) or SnowcrestDecision.out_of_place(self, state, move)
        match move.verb:
            case "pay":
                reason = "There is nothing to pay for yet, and you cannot trade pieces for tokens."
                return Refusal(rules.NO_STOCKPILE, reason)
            case "omen":
                return Refusal(
                    rules.PAY_IN_FULL, "Setup is over, so an Omen cannot pay for a card."
                )
            case "place":
                return Refusal(
                    rules.ADD, "First choose a card to Add from your hand or the display."
                )
            case "build":
                return Refusal(rules.BUILD, "To build, Activate or Add a card with a build action.")
            case "bid":
                return Refusal(rules.BID, "To bid, Activate or Add a card that meditates.")
            case "pass" | "skip":
                return Refusal(self.rule, "You cannot pass your turn. Activate or Add a card.")
        return SnowcrestDecision.out_of_place(self, state, move)


def _is_fixed(state: SnowcrestState, card: str) -> bool:
    return state.basic and bool(card) and state.pack.cards[card].starter


def _cheapest_space(state: SnowcrestState, player: Player) -> int:
    """Where a new card costs its owner the least barley that they could have raised."""
    village = player.village
    if "" in village:
        return village.index("")
    pays = state.pack.pays["barley"]
    spaces = [space for space in NOT_DOWN[player.down] if not _is_fixed(state, village[space])]
    return min(spaces, key=lambda space: pays[village[space]], default=NOWHERE)


def _cannot_activate(state: SnowcrestState, player: Player, space: int) -> Refusal | None:
    card = player.village[space]
    if not card:
        return _EMPTY_SPACE
    if player.down >> space & 1:
        reason = f"The {state.name(card)} is face down. It turns face up when you Rest."
        return Refusal(rules.ACTIVATE, reason)
    return None


def cannot_replace(name: str, face_down: bool, basic_starter: bool) -> Refusal | None:
    if face_down:
        reason = f"The {name} is face down, so it cannot be replaced."
        return Refusal(rules.FACE_DOWN_STAYS, reason)
    if basic_starter:
        reason = f"The {name} is a starter, and starters stay in the basic game."
        return Refusal(rules.BASIC_STARTERS, reason)
    return None


def _cannot_add(
    state: SnowcrestState, seat: int, name: str, space: int, barley: int
) -> Refusal | None:
    """`space` is the seat's cheapest space, and `barley` all that it could raise."""
    if space == NOWHERE:
        # With no line in a full village some card is face up, so it must be a fixed starter.
        reason = "Your village is full, and its only face-up cards are starters."
        return Refusal(rules.BASIC_STARTERS, reason)
    player, pack = state.players[seat], state.pack
    cost, pays = pack.cards[name].cost, pack.pays["barley"]
    if barley < cost:
        return Refusal(rules.PAY_IN_FULL, partial(_too_dear, state, seat, name, space))
    if barley - pays[player.village[space]] - (pays[name] if name in player.hand else 0) < cost:
        why = " Neither the new card nor one that it replaces can help to pay."
        return Refusal(rules.PAY_ITSELF, partial(_too_dear, state, seat, name, space, why))
    return None


def _too_dear(state: SnowcrestState, seat: int, name: str, space: int, why: str = "") -> str:
    card = state.pack.cards[name]
    means = what_you_can_raise(state, seat, "barley", name, SPACES[space])
    return f"The {card.name} costs {card.cost} barley. {means}{why}"


class Place(SnowcrestDecision, frozen=True):
    """The space is chosen before paying, so that the card it replaces cannot be flipped first."""

    verbs = ("place",)
    rule = rules.ADD

    def moves(self, state: SnowcrestState) -> list[Move]:
        player = state.players[self.seat]
        spare = self._spare_barley(state)
        return [_PLACE[s] for s in NOT_DOWN[player.down] if not self._judge(state, s, spare)]

    def guard(self, state: SnowcrestState, move: Move) -> Refusal | None:
        if move.what not in SPACE_INDEX:
            return Refusal(self.rule, _NO_SPACE)
        return self._judge(state, SPACE_INDEX[move.what], self._spare_barley(state))

    def _spare_barley(self, state: SnowcrestState) -> int:
        return funds(state, self.seat, "barley") - state.pack.cards[state.held].cost

    def _judge(self, state: SnowcrestState, space: int, spare: int) -> Refusal | None:
        player = state.players[self.seat]
        old = player.village[space]
        if not old:
            return None
        down = bool(player.down >> space & 1)
        if refusal := cannot_replace(state.name(old), down, _is_fixed(state, old)):
            return refusal
        if state.pack.pays["barley"][old] > spare:
            reason = f"You need to flip the {state.name(old)} to pay, so you cannot replace it."
            return Refusal(rules.PAY_ITSELF, reason)
        return None

    def apply(self, state: SnowcrestState, move: Move) -> None:
        seat, space = self.seat, SPACE_INDEX[move.what]
        village = state.players[seat].village
        card = state.pack.cards[state.held]
        text = "{who} added the {name}."
        state.tell(self.rule, "add", seat, text, name=card.name, card=card.id, space=move.what)
        if village[space]:
            if state.pack.cards[village[space]].starter:
                state.tell(
                    rules.REPLACE_STARTER, "replace-starter", seat, "{who} replaced a starter."
                )
            clear_space(state, seat, space, rules.REPLACE)
        village[space], state.held, state.acting = card.id, "", space
        if card.starter:
            state.tell(rules.STARTER_AGAIN, "free-starter", seat, "A starter is free to Add.")
        if state.achievements:
            state.stack.append(CountVillagers())
        if card.cost:
            state.stack.append(Pay(seat, "barley", card.cost, f"the {card.name}"))

    def prompt(self, state: SnowcrestState) -> str:
        return f"Choose a space for the {state.name(state.held)}."

    def label(self, state: SnowcrestState, move: Move) -> str:
        old = state.players[self.seat].village[SPACE_INDEX[move.what]]
        place = PLACES[SPACE_INDEX[move.what]]
        where = f"in place of the {state.name(old)}" if old else f"at the {place}"
        return f"Put the {state.name(state.held)} {where}"


class CountVillagers(Pending, frozen=True):
    """A new card counts for achievements once it is paid for."""

    def run(self, state: SnowcrestState) -> None:
        claim_achievements(state, "village card", "common villager")


class Flip(Pending, frozen=True):
    def run(self, state: SnowcrestState) -> None:
        seat, space = state.active, state.acting
        state.players[seat].down |= 1 << space
        state.acting = NOWHERE
        state.cite(rules.TURN, "flip", seat, space=SPACES[space])


class EndTurn(Pending, frozen=True):
    def run(self, state: SnowcrestState) -> None:
        players = len(state.players)
        seat = state.turn % players
        state.turn += 1
        state.tell(rules.TURN, "turn-over", seat, "{whose} turn ended.")
        if is_last_turn(state.pool, seat, players):
            text = "Everyone has had as many turns, so the game is over."
            state.tell(rules.END, "end", None, text)
            tell_scores(state)
        elif state.turn >= MOST_ROUNDS * players:
            text = "The game has gone on for {n} rounds, so it is scored as it stands."
            state.tell(rules.ROUND_LIMIT, "end", None, text, n=MOST_ROUNDS)
            tell_scores(state)
        else:
            state.stack.append(Turn((seat + 1) % players))


_FLIP, _END_TURN = Flip(), EndTurn()
