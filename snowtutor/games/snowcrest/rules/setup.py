"""Setting the table."""

from snowtutor.engine import Chance, Move, Pending, Refusal
from snowtutor.engine.packs import has_own_rows

from . import rules
from .forest import full_forest
from .omens import take_omens
from .pack import Pack
from .scrolls import claim_achievements
from .state import Options, Player, SnowcrestDecision, SnowcrestState
from .turn import Turn, add_move
from .village import CENTRE, CORNERS, SPACES
from .vocabulary import BUILDINGS, MEASURES, RESOURCES
from .words import count

DISPLAY_SLOTS = 5
STARTING_HAND = 3


def pool_size(players: int, basic: bool) -> int:
    return ({2: 14, 3: 17, 4: 20} if basic else {2: 20, 3: 25, 4: 30})[players]


def achievements_dealt(players: int, basic: bool) -> int:
    return 0 if basic else players + 1


def starting_barley(seat: int) -> int:
    return 3 + seat


def shortfall(cost: int, barley: int) -> int:
    """The Omens taken for a centre card."""
    return max(0, cost - barley)


def bare_table(
    players: int, basic: bool, options: Options, pack: Pack, chance: Chance
) -> SnowcrestState:
    """Every piece in the pack's own order, with nothing shuffled, dealt or drawn."""
    supply = dict.fromkeys(BUILDINGS, pack.buildings_of_each_kind)
    supply["farm"] -= players
    return SnowcrestState(
        pack=pack,
        options=options,
        chance=chance,
        basic=basic,
        players=[_bare_player(pack) for _ in range(players)],
        display=[],
        commons=list(pack.groups["common"]),
        juniper=full_forest(players),
        forest=[] if basic else [row.id for row in pack.forest],
        guardians=[] if basic else [row.id for row in pack.guardians],
        achievements=[],
        supply=supply,
        pool=pool_size(players, basic),
    )


def _bare_player(pack: Pack) -> Player:
    corners = dict(zip(CORNERS, pack.groups["starter"], strict=True))
    return Player(
        tokens=dict.fromkeys(RESOURCES, 0),
        village=[corners.get(space, "") for space in range(9)],
        down=0,
        hand=[],
        deck=list(pack.groups["own"]),
        discards=[],
        buildings=["farm"],
        omen=0,
        black_omens=0,
        scrolls=0,
        achievements=[],
        deeds={},
    )


def deal(players: int, basic: bool, options: Options, pack: Pack, chance: Chance) -> SnowcrestState:
    state = bare_table(players, basic, options, pack, chance)
    chance.shuffle("commons", state.commons)
    state.display, state.commons = state.commons[:DISPLAY_SLOTS], state.commons[DISPLAY_SLOTS:]
    if not basic:
        chance.shuffle("forest", state.forest)
        chance.shuffle("guardians", state.guardians)
        achievements = list(pack.goals)
        chance.shuffle("achievements", achievements)
        state.achievements = achievements[: achievements_dealt(players, basic)]
    for seat, player in enumerate(state.players):
        starters = list(pack.groups["starter"])
        chance.shuffle(f"starters-{seat}", starters)
        for corner, starter in zip(CORNERS, starters, strict=True):
            player.village[corner] = starter
        chance.shuffle(f"deck-{seat}", player.deck)
        player.hand, player.deck = sorted(player.deck[:STARTING_HAND]), player.deck[STARTING_HAND:]
        player.tokens["barley"] = starting_barley(seat)
    tell_setup(state)
    state.push(*map(LayCentre, range(players)), StartPlay())
    return state


def tell_setup(state: SnowcrestState) -> None:
    text = "Five common villagers are on display, and the forest holds {n} juniper."
    state.tell(rules.SETUP_TABLE, "setup", None, text, n=state.juniper)
    if state.basic:
        text = "This is the basic game, with {n:scroll} in the pool."
        state.tell(rules.BASIC_SETUP, "setup", None, text, n=state.pool)
    else:
        state.tell(rules.SETUP_POOL, "setup", None, "The pool holds {n:scroll}.", n=state.pool)
        text = "The race is on for {n:achievement}."
        state.tell(rules.SETUP_ACHIEVEMENTS, "setup", None, text, n=len(state.achievements))
    text = "Everyone has 13 cards, a Farm, and an Omen marker on 0."
    state.tell(rules.SETUP_PLAYER, "setup", None, text)
    text = "Everyone laid four starters in the corners, and drew three cards."
    state.tell(rules.SETUP_VILLAGE, "setup", None, text)
    for seat, player in enumerate(state.players):
        text = "{who} started with {n} barley."
        state.tell(rules.SETUP_BARLEY, "setup", seat, text, n=player.tokens["barley"])
    if any(row.basis == "practice" for row in state.pack.villagers):
        which = "Cards that you did not enter" if has_own_rows(state.pack) else "These"
        text = f"{which} are practice cards: your box will differ."
        state.tell(rules.PRACTICE_CARDS, "setup", None, text)


class LayCentre(SnowcrestDecision, frozen=True):
    verbs = ("add",)
    rule = rules.SETUP_CENTRE
    main = True

    def candidates(self, state: SnowcrestState) -> list[Move]:
        return [add_move(card) for card in state.players[self.seat].hand]

    def guard(self, state: SnowcrestState, move: Move) -> Refusal | None:
        if move.what in state.players[self.seat].hand:
            return None
        return Refusal(self.rule, "Your centre card must come from your own hand.")

    def apply(self, state: SnowcrestState, move: Move) -> None:
        seat, player, card = self.seat, state.players[self.seat], state.pack.cards[move.what]
        short = shortfall(card.cost, player.tokens["barley"])
        paid = card.cost - short
        player.hand.remove(card.id)
        player.village[CENTRE] = card.id
        player.tokens["barley"] -= paid
        text = "{who} laid the {name} in the centre, and paid {n} barley."
        facts = {"name": card.name, "card": card.id, "space": SPACES[CENTRE], "n": paid}
        state.tell(self.rule, "centre", seat, text, **facts)
        state.cite(rules.SETUP_QUIET, "quiet", seat)
        if short:
            state.tell(rules.SETUP_SHORTFALL, "short", seat, "That was {n} barley short.", n=short)
            take_omens(state, seat, short, rules.SETUP_SHORTFALL)

    def prompt(self, state: SnowcrestState) -> str:
        return "Choose a card from your hand for the centre of your village."

    def label(self, state: SnowcrestState, move: Move) -> str:
        card = state.pack.cards[move.what]
        short = shortfall(card.cost, state.players[self.seat].tokens["barley"])
        omens = f" and take {count(short, 'Omen')}" if short else ""
        return f"Lay the {card.name} in the centre{omens}"

    def out_of_place(self, state: SnowcrestState, move: Move) -> Refusal:
        if move.verb == "pay":
            reason = "In setup only barley tokens can pay. Choose your card, and they are spent."
            return Refusal(self.rule, reason)
        return SnowcrestDecision.out_of_place(self, state, move)


class StartPlay(Pending, frozen=True):
    def run(self, state: SnowcrestState) -> None:
        state.tell(rules.TURN, "start", 0, "Setup is over. The first turn went to {who}.")
        claim_achievements(state, *MEASURES)
        state.push(Turn(0))
