"""Paying a cost, one token, card or building at a time."""

from bisect import insort
from collections.abc import Iterator
from functools import cache

from snowtutor.engine import Move, Refusal, listing

from . import rules
from .state import NOWHERE, USED, Player, SnowcrestDecision, SnowcrestState, building_name
from .village import NOT_DOWN, SPACE_INDEX, SPACES, completes_line
from .vocabulary import ANY, BUILDINGS, RESOURCES, a_building
from .words import count

# By the resource owed: the tokens and the buildings that can pay it.
_TOKENS: dict[str, tuple[str, ...]] = {r: (r, "gold") for r in RESOURCES}
_TOKENS |= {"gold": ("gold",), ANY: RESOURCES}
_MAKERS = {
    owed: tuple(kind for kind, makes in BUILDINGS.items() if owed in (makes, ANY))
    for owed in _TOKENS
}


def funds(state: SnowcrestState, seat: int, resource: str) -> int:
    """The most that the seat could pay. Spending any one source leaves the rest as they are."""
    player = state.players[seat]
    pays = state.pack.pays[resource]
    village = player.village
    total = 0
    for token in _TOKENS[resource]:
        total += player.tokens[token]
    for kind in _MAKERS[resource]:
        total += player.buildings.count(kind)
    for card in player.hand:
        total += pays[card]
    for space in NOT_DOWN[player.down]:
        total += pays[village[space]]
    in_use = state.in_use(seat)
    return total if in_use == NOWHERE else total - pays[village[in_use]]


def might_raise(state: SnowcrestState, seat: int, resource: str) -> int:
    """The most that the seat could pay for all that the others know, who cannot see its hand."""
    hand = state.players[seat].hand
    pays = state.pack.pays[resource]
    seen = funds(state, seat, resource) - sum([pays[card] for card in hand])
    return seen + len(hand) * state.pack.best_in_hand[resource]


def what_you_can_raise(state: SnowcrestState, seat: int, resource: str, *without: str) -> str:
    """ "You can raise 3: 2 tokens and your Farm." `without` names pieces that may not pay."""
    player = state.players[seat]
    pays = state.pack.pays[resource]
    gold = player.tokens["gold"] if resource not in ("gold", ANY) else 0
    tokens = sum(player.tokens[token] for token in _TOKENS[resource]) - gold
    parts = [(tokens, count(tokens, "token")), (gold, f"{gold} gold")]
    for kind in _MAKERS[resource]:
        n = player.buildings.count(kind)
        parts.append((n, f"your {kind.title() if n == 1 else count(n, kind.title())}"))
    for space in NOT_DOWN[player.down]:
        card = player.village[space]
        if pays[card] and space != state.in_use(seat) and SPACES[space] not in without:
            parts.append((pays[card], f"{pays[card]} by flipping the {state.name(card)}"))
    for card in player.hand:
        if card not in without:
            parts.append((pays[card], f"{pays[card]} by discarding the {state.name(card)}"))
    if total := sum(n for n, _ in parts):
        return f"You can raise {total}: {listing(words for n, words in parts if n)}."
    return "You cannot raise any."


@cache
def _pay(piece: str) -> Move:
    return Move("pay", piece)


class Pay(SnowcrestDecision, frozen=True):
    """Pushed only when the seat's funds cover it, so every step of it can be completed."""

    resource: str
    owed: int
    purpose: str  # "the Blacksmith", "your bid"
    pledge: bool = False  # an opening bid, which comes back if it is beaten

    verbs = ("pay",)
    rule = rules.PAY_IN_FULL

    def candidates(self, state: SnowcrestState) -> Iterator[Move]:
        player = state.players[self.seat]
        pays = state.pack.pays[self.resource]
        for token in _TOKENS[self.resource]:
            if player.tokens[token]:
                yield _pay(token)
        for kind in _MAKERS[self.resource]:
            if kind in player.buildings:
                yield _pay(kind)
        for space in NOT_DOWN[player.down]:
            if pays[player.village[space]]:
                yield _pay(SPACES[space])
        for card in player.hand:
            if pays[card]:
                yield _pay(card)

    def guard(self, state: SnowcrestState, move: Move) -> Refusal | None:
        piece = move.what
        player = state.players[self.seat]
        if piece in player.tokens:
            return self._guard_token(player, piece)
        if piece in SPACE_INDEX:
            return self._guard_space(state, player, SPACE_INDEX[piece])
        if piece in player.hand:
            return self._guard_corner(state, piece)
        if piece.removeprefix(USED) in BUILDINGS:
            return self._guard_building(player, piece)
        return Refusal(rules.PAY_HAND, "You have no such token, building or hand card to pay with.")

    def _guard_token(self, player: Player, token: str) -> Refusal | None:
        if token not in _TOKENS[self.resource]:
            return Refusal(
                rules.PAY_GOLD,
                f"You owe {self._debt}. Only gold can stand in for another resource.",
            )
        if not player.tokens[token]:
            return Refusal(rules.PAY_TOKENS, f"You have no {token} tokens.")
        return None

    def _guard_space(self, state: SnowcrestState, player: Player, space: int) -> Refusal | None:
        if not player.village[space]:
            return Refusal(rules.PAY_VILLAGE, "That space is empty.")
        card = state.pack.cards[player.village[space]]
        if card.starter:
            return Refusal(
                rules.PAY_STARTER,
                f"The {card.name} is a starter. The corner on its back counts only when you Rest.",
            )
        if player.down >> space & 1:
            return Refusal(rules.PAY_VILLAGE, f"The {card.name} is already face down.")
        if space == state.in_use(self.seat):
            return Refusal(rules.PAY_ITSELF, f"The {card.name} cannot pay for itself.")
        return self._guard_corner(state, card.id, in_village=True)

    def _guard_corner(
        self, state: SnowcrestState, name: str, in_village: bool = False
    ) -> Refusal | None:
        if state.pack.pays[self.resource][name]:
            return None
        card = state.pack.cards[name]
        if card.starter:
            return Refusal(rules.STARTER_AGAIN, f"The {card.name} is a starter, so it cannot pay.")
        return Refusal(
            rules.PAY_VILLAGE if in_village else rules.PAY_HAND,
            f"The {card.name}'s corner shows {card.corner or 'nothing'}, and you owe {self._debt}.",
        )

    def _guard_building(self, player: Player, piece: str) -> Refusal | None:
        kind = piece.removeprefix(USED)
        if piece != kind or kind not in player.buildings:
            if USED + kind not in player.buildings:
                return Refusal(rules.PAY_BUILDING, f"You have no {building_name(piece)}.")
            return Refusal(
                rules.REFRESH, f"That {kind.title()} is used. It needs a refresh action first."
            )
        if kind not in _MAKERS[self.resource]:
            return Refusal(
                rules.PAY_BUILDING,
                f"Your {kind.title()} pays 1 {BUILDINGS[kind]}, and you owe {self._debt}.",
            )
        return None

    def apply(self, state: SnowcrestState, move: Move) -> None:
        piece = record = move.what
        seat = self.seat
        player = state.players[seat]
        paid = 1
        if piece in player.tokens:
            self._spend_token(state, player, piece)
        elif piece in BUILDINGS:
            slot = player.buildings.index(piece)
            player.buildings[slot] = USED + piece
            record = f"#{slot}"
            text = "{who} flipped {name} to pay 1 {resource}."
            facts = {"piece": piece, "name": a_building(piece), "resource": BUILDINGS[piece]}
            state.tell(rules.PAY_BUILDING, "pay", seat, text, **facts)
        else:
            paid = self._spend_card(state, player, piece)
        if self.pledge:
            state.pledged.append(record)
        if paid < self.owed:
            state.stack.append(
                Pay(seat, self.resource, self.owed - paid, self.purpose, self.pledge)
            )
        elif paid > self.owed:
            text = "That was {n} more than needed, and there is no change."
            state.tell(rules.SURPLUS, "surplus", seat, text, n=paid - self.owed)

    def _spend_token(self, state: SnowcrestState, player: Player, token: str) -> None:
        player.tokens[token] -= 1
        rule, text = rules.PAY_TOKENS, "{who} paid 1 {piece}."
        if token == "juniper":
            rule, text = rules.PAY_JUNIPER, "{who} paid 1 juniper to the supply."
        elif self.resource not in (token, ANY):
            rule, text = rules.PAY_GOLD, "{who} paid 1 gold as 1 {resource}."
        state.tell(rule, "pay", self.seat, text, piece=token, resource=self.resource)

    def _spend_card(self, state: SnowcrestState, player: Player, piece: str) -> int:
        if piece in SPACE_INDEX:
            card = state.pack.cards[player.village[SPACE_INDEX[piece]]]
            player.down |= 1 << SPACE_INDEX[piece]
            rule, text = rules.PAY_VILLAGE, "{who} flipped the {name} to pay {corner}."
        else:
            card = state.pack.cards[piece]
            player.hand.remove(piece)
            player.discards.append(piece)
            rule, text = rules.PAY_HAND, "{who} discarded the {name} to pay {corner}."
        state.tell(rule, "pay", self.seat, text, piece=piece, name=card.name, corner=card.corner)
        if card.corner and self.resource not in (card.corner.what, ANY):
            state.cite(rules.GOLD_CORNER, "gold-corner", self.seat)
        return state.pack.pays[self.resource][card.id]

    def propose(self, state: SnowcrestState) -> Move:
        """Buildings, then tokens. If those fall short, first whatever best fills the gap."""
        player = state.players[self.seat]
        moves = self.moves(state)
        plain = [
            move
            for move in moves
            if move.what in BUILDINGS
            or (move.what in player.tokens and (move.what != "gold" or self.resource == "gold"))
        ]
        stock = [player.tokens.get(m.what) or player.buildings.count(m.what) for m in plain]
        gap = self.owed - sum(stock)
        if gap <= 0:
            return max(plain, key=lambda m: (m.what in BUILDINGS, player.tokens.get(m.what, 0)))
        others = [move for move in moves if move not in plain]
        return min(others, key=lambda move: self._regret(state, player, move.what, gap))

    def _regret(self, state: SnowcrestState, player: Player, piece: str, gap: int) -> float:
        """What the seat gives up for each resource that the piece usefully pays."""
        if piece == "gold":
            return 1.0
        pays = state.pack.pays[self.resource]
        if piece not in SPACE_INDEX:
            return 1.5 / min(gap, pays[piece])
        space, in_use = SPACE_INDEX[piece], state.in_use(self.seat)
        down = player.down if in_use == NOWHERE else player.down | 1 << in_use
        return (3.5 if completes_line(down, space) else 1.2) / min(gap, pays[player.village[space]])

    @property
    def _debt(self) -> str:
        return count(self.owed, self.resource)

    def prompt(self, state: SnowcrestState) -> str:
        return f"Pay {self._debt} for {self.purpose}."

    def label(self, state: SnowcrestState, move: Move) -> str:
        piece = move.what
        if piece in RESOURCES:
            return f"Pay 1 {piece}"
        if piece in BUILDINGS:
            return f"Flip your {piece.title()} to pay"
        if piece in SPACE_INDEX:
            card = state.players[self.seat].village[SPACE_INDEX[piece]]
            return f"Flip the {state.name(card)} to pay"
        return f"Discard the {state.name(piece)} to pay"

    def out_of_place(self, state: SnowcrestState, move: Move) -> Refusal:
        if move.verb == "omen":
            return Refusal(self.rule, f"An Omen cannot pay this. You still owe {self._debt}.")
        return SnowcrestDecision.out_of_place(self, state, move)


def take_back_pledge(state: SnowcrestState, seat: int) -> None:
    player = state.players[seat]
    for piece in state.pledged:
        if piece in player.tokens:
            player.tokens[piece] += 1
        elif piece in SPACE_INDEX:
            player.down &= ~(1 << SPACE_INDEX[piece])
        elif piece.startswith("#"):
            slot = int(piece[1:])
            player.buildings[slot] = player.buildings[slot].removeprefix(USED)
        else:
            player.discards.remove(piece)
            insort(player.hand, piece)
