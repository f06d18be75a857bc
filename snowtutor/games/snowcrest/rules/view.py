"""What one seat can see: `shapes` says what each part is."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from snowtutor.engine import capital, listing

from . import shapes
from .actions import SIDES, ChooseSide
from .buildings import TRACK_SLOTS, ChooseBuilding, MakeRoom
from .curses import FaceCurse, GiveUp
from .forest import TakeJuniper, full_forest
from .meditation import Bid, Outbid, prize
from .pack import Achievement, Card, Spirit
from .payment import Pay, funds
from .rest import rest_income
from .scoring import building_points, open_points, tally_of
from .scrolls import ACHIEVEMENT_SCROLLS
from .setup import LayCentre, pool_size
from .state import NOWHERE, USED, SnowcrestState
from .turn import Place, Turn
from .village import LINES, SPACES, completes_line, lines_in, shows_corner
from .vocabulary import BUILDINGS, MOST_BID, RESOURCES, Action, Amount

ONLOOKER = -1  # a viewer who holds no hand

_KINDS: dict[type, shapes.Kind] = {
    LayCentre: "setup",
    Turn: "turn",
    Place: "place",
    ChooseSide: "side",
    Pay: "pay",
    ChooseBuilding: "build",
    MakeRoom: "discard",
    GiveUp: "discard",
    FaceCurse: "curse",
    Bid: "bid",
    Outbid: "outbid",
}


def view(state: SnowcrestState, seat: int) -> shapes.View:
    pack, players = state.pack, len(state.players)
    seats = [_player(state, other, seat) for other in range(players)]
    shown = {state.held, *state.display}
    for player, seen in zip(state.players, seats, strict=True):
        shown.update(player.village, player.discards, seen["hand"] or ())
    pending = _pending(state, seat)
    in_setup = pending is not None and pending["kind"] == "setup"
    return {
        "seat": seat,
        "basic": state.basic,
        "over": pending is None,
        "round": (state.turn if pending else state.turn - 1) // players + 1,
        "active": state.stack[-1].seat if in_setup else state.active,
        "last_round": state.pool == 0,
        "pool": state.pool,
        "pool_start": pool_size(players, state.basic),
        "display": [card or None for card in state.display],
        "commons": len(state.commons),
        "forest": {
            "juniper": state.juniper,
            "full": full_forest(players),
            "cards": len(state.forest),
            "owed": sum(step.n for step in state.stack if isinstance(step, TakeJuniper)),
        },
        "guardians": len(state.guardians),
        "spirit": spirit_face(pack.spirits[state.spirit]) if state.spirit else None,
        "achievements": [_achievement(state, pack.goals[name]) for name in state.achievements],
        "supply": state.supply.copy(),
        "building_pays": dict(BUILDINGS),
        "building_points": [building_points(n + 1) for n in range(TRACK_SLOTS)],
        "omen_track": {"best": pack.omen_best, "worst": pack.omen_worst},
        "meditation": _meditation(state),
        "acting": None if state.acting == NOWHERE else SPACES[state.acting],
        "held": state.held or None,
        "pending": pending,
        "players": seats,
        "cards": {name: card_face(pack.cards[name]) for name in sorted(shown) if name},
    }


def _player(state: SnowcrestState, seat: int, viewer: int) -> shapes.Player:
    player, pack = state.players[seat], state.pack
    lines = lines_in(player.down)
    in_line = {space for line in lines for space in LINES[line]}
    village: list[shapes.Space] = []
    for space, card in enumerate(player.village):
        down = bool(player.down >> space & 1)
        village.append(
            {
                "piece": SPACES[space],
                "card": card or None,
                "down": down,
                "shows_corner": bool(card) and shows_corner(pack.cards[card].starter, down),
                "completes_line": completes_line(player.down, space),
                "in_line": space in in_line,
            }
        )
    over = not state.stack
    return {
        "village": village,
        "must_rest": bool(lines),
        "lines": [[SPACES[space] for space in LINES[line]] for line in lines],
        "rest_gives": rest_income(player, pack),
        "hand": player.hand.copy() if over or seat == viewer else None,
        "hand_size": len(player.hand),
        "deck": len(player.deck),
        "discards": player.discards.copy(),
        "tokens": player.tokens.copy(),
        "can_raise": {r: funds(state, seat, r) for r in RESOURCES} if seat == viewer else None,
        "final_tokens": tally_of(player, pack).tokens if over else None,
        "buildings": [_building(piece) for piece in player.buildings],
        "omen": player.omen,
        "black_omens": player.black_omens,
        "scrolls": player.scrolls,
        "achievements": [pack.goals[name].name for name in player.achievements],
        "points": open_points(player),
    }


def _building(piece: str) -> shapes.Building:
    kind = piece.removeprefix(USED)
    return {"piece": piece, "kind": kind, "used": piece != kind, "pays": BUILDINGS[kind]}


def _pending(state: SnowcrestState, viewer: int) -> shapes.Pending | None:
    if not state.stack:
        return None
    decision = state.stack[-1]
    pending: shapes.Pending = {"kind": _KINDS[type(decision)], "seat": decision.seat}
    match decision:
        case Pay(resource=resource, owed=owed, purpose=purpose):
            pending |= {"resource": resource, "owed": owed, "purpose": purpose}
        case FaceCurse(n=n, what=what, part=part):
            lesser = decision.seat != state.active
            pending |= {"need": _amount(Amount(n, what)), "part": part, "lesser": lesser}
        case GiveUp(n=n, what=what):
            pending |= {"need": _amount(Amount(n, what))}
        case MakeRoom():
            pending |= {"need": _amount(Amount(1, "building"))}
        case Bid():
            own = viewer == decision.seat
            most = min(funds(state, viewer, "bell"), MOST_BID) if own else None
            pending |= {"least": decision.least(state), "most": most}
    return pending


def _meditation(state: SnowcrestState) -> shapes.Meditation | None:
    if not state.bids:
        return None
    seats = [state.active, *state.rivals(state.active)]
    bids = zip(seats, state.bids, strict=False)
    return {"bids": [{"seat": seat, "bid": bid} for seat, bid in bids], "prize": prize(len(seats))}


def _amount(amount: Amount) -> shapes.Need:
    return {"n": amount.n, "what": amount.what, "text": str(amount)}


def _action(action: Action) -> shapes.Action:
    return {
        "price": {"n": action.price.n, "what": action.price.what} if action.price else None,
        "effects": [
            {"verb": effect.verb, "n": effect.n, "what": effect.what, "per": effect.per}
            for effect in action.effects
        ],
        "text": action.text,
    }


@lru_cache(maxsize=512)
def card_face(card: Card) -> shapes.Card:
    """Shared between views, so never changed."""
    sentences = [f"{', or '.join(_lowered(action.text for action in card.actions))}."]
    if card.anti_curse:
        sentences.append("Flip it to ignore one thing that a Guardian asks for.")
    row = card.row
    return {
        "name": row.name,
        "basis": row.basis,
        "note": row.note,
        "group": card.group,
        "cost": card.cost,
        "corner": {"n": card.corner.n, "what": card.corner.what} if card.corner else None,
        "actions": [
            {**_action(action), "side": side}
            for side, action in zip(SIDES, card.actions, strict=False)
        ],
        "anti_curse": card.anti_curse,
        "text": capital(" ".join(sentences if card.actions else sentences[1:])) or "No action.",
    }


def _lowered(texts: Iterable[str]) -> list[str]:
    return [text[0].lower() + text[1:] for text in texts]


def spirit_face(spirit: Spirit) -> shapes.Spirit:
    row = spirit.row
    return {
        "name": row.name,
        "basis": row.basis,
        "note": row.note,
        "id": spirit.id,
        "deck": "guardian" if spirit.guardian else "forest",
        "curse": [_amount(need) for need in spirit.curse],
        "lesser_curse": [_amount(need) for need in spirit.lesser_curse],
        "reward": _action(spirit.reward),
        "text": f"Curse: {listing(spirit.curse)}. Opponents: {listing(spirit.lesser_curse)}. "
        f"Reward: {_lowered([spirit.reward.text])[0]}.",
    }


def _achievement(state: SnowcrestState, achievement: Achievement) -> shapes.Achievement:
    goal: list[shapes.Progress] = [
        {
            "n": need.n,
            "what": need.what,
            "have": [player.tally(need.what, state.pack) for player in state.players],
        }
        for need in achievement.goal
    ]
    row = achievement.row
    return {
        "name": row.name,
        "basis": row.basis,
        "note": row.note,
        "id": achievement.id,
        "goal": goal,
        "scrolls": ACHIEVEMENT_SCROLLS,
        "text": achievement.text,
    }


def redeal(state: SnowcrestState, seat: int, random: Random) -> None:
    for deck in (state.commons, state.forest, state.guardians):
        deck.sort()
        random.shuffle(deck)
    for other, player in enumerate(state.players):
        hidden = 0 if other == seat or not state.stack else len(player.hand)
        unseen = sorted(player.deck + player.hand[:hidden])
        random.shuffle(unseen)
        if hidden:
            player.hand = sorted(unseen[:hidden])
            paying = state.stack[-1]
            owes = isinstance(paying, Pay) and paying.seat == other
            if owes and funds(state, other, paying.resource) < paying.owed:
                # They have shown that they can pay, so their hand must be one that can.
                unseen.sort(key=state.pack.pays[paying.resource].__getitem__, reverse=True)
                player.hand = sorted(unseen[:hidden])
        player.deck = unseen[hidden:]
