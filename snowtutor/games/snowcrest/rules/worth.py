"""How good a position looks, for bots. These are judgements about play, not rules."""

from functools import cache
from math import tanh

from .scoring import open_points, result, tally_of
from .state import USED, SnowcrestState
from .village import lines_in
from .vocabulary import Action, Effect

# In points. A resource is worth less than what it buys, or a bot would hoard it.
_TOKEN = {"barley": 0.11, "bell": 0.2, "bowl": 0.3, "gold": 0.32, "juniper": 0.25}
_PLENTY = {"barley": 6, "bell": 6, "bowl": 4, "gold": 5, "juniper": 4}
_GLUT = 0.25  # what a token is worth beyond plenty, as a share
_EFFECT = {"draw": 0.12, "cleanse": 0.6, "omen": -1.0, "opponents omen": 0.9, "refresh": 0.15}
_EFFECT |= {"build": 0.9, "venerate": 1.6, "meditate": 0.5}
_BUILDING = 0.7  # as a step towards the points of a full track
_HAND_CARD = 0.14
_CARD_USES = 1.3  # how much of a card's action its place in the village is worth
_WIN = 5.0
_LAST_TURN = 1.5  # in points, for the seat that has it


def worth(state: SnowcrestState, seat: int) -> float:
    rivals = state.rivals(seat)
    if not state.stack:
        final = result(state)
        lead: float = final.scores[seat] - max(final.scores[rival] for rival in rivals)
        return lead + (_WIN if seat in final.winners else -_WIN)
    # What is not yet points counts for less as the pool runs out.
    time_left = min(1.0, 0.25 + state.pool / (4 * len(state.players)))
    standings = [_standing(state, other, time_left) for other in range(len(state.players))]
    if time_left < 1:
        for other, points in enumerate(_likely_majorities(state)):
            standings[other] += (1.25 - time_left) * points
    theirs = [standings[rival] for rival in rivals]
    lead = standings[seat] - (max(theirs) + sum(theirs) / len(theirs)) / 2
    if state.pool:
        return lead
    # The end has been triggered, which is good only for a seat that will stay ahead.
    last = len(state.players) - 1
    margin = standings[seat] - max(theirs) + (_LAST_TURN if seat == last else -_LAST_TURN)
    return lead + _WIN * tanh(margin / 2)


def _likely_majorities(state: SnowcrestState) -> list[float]:
    """A wide lead in a resource is nearly a point; a narrow one may still be lost."""
    held = [tally_of(player, state.pack).tokens for player in state.players]
    points = [0.0] * len(held)
    for resource in _TOKEN:
        second, most = sorted(tokens[resource] for tokens in held)[-2:]
        for seat, tokens in enumerate(held):
            lead = tokens[resource] - (second if tokens[resource] == most else most)
            points[seat] += 0.5 + 0.5 * lead / (abs(lead) + 1)
    return points


def _standing(state: SnowcrestState, seat: int, time_left: float) -> float:
    player, pack = state.players[seat], state.pack
    promise = _HAND_CARD * min(len(player.hand), 4)
    for resource, n in player.tokens.items():
        plenty = _PLENTY[resource]
        promise += _TOKEN[resource] * (n if n <= plenty else plenty + (n - plenty) * _GLUT)
    ready = sum(not piece.startswith(USED) for piece in player.buildings)
    built = len(player.buildings)
    promise += 0.1 * ready + _BUILDING * min(built, 5)
    meditates = venerates = False
    for space, name in enumerate(player.village):
        if name:
            card = pack.cards[name]
            best, can_meditate, can_venerate = _strength(card.actions)
            meditates, venerates = meditates or can_meditate, venerates or can_venerate
            promise += _CARD_USES * best - 0.04 * (player.down >> space & 1)
    promise += 0.8 * meditates + 0.8 * venerates - 0.1 * bool(lines_in(player.down))
    for name in state.achievements:
        goal = pack.goals[name].goal
        done = sum(max(0, min(player.tally(need.what, pack), need.n)) for need in goal)
        promise += 0.8 * (done / sum(need.n for need in goal)) ** 2
    return open_points(player) + time_left * promise


@cache
def _strength(actions: tuple[Action, ...]) -> tuple[float, bool, bool]:
    """What a card's better action yields, and whether it can meditate and venerate."""
    verbs = {effect.verb for action in actions for effect in action.effects}
    yields = [sum(map(_effect, action.effects)) - _price(action) for action in actions]
    return max([0.0, *yields]), "meditate" in verbs, "venerate" in verbs


def _price(action: Action) -> float:
    price = action.price
    return price.n * {**_TOKEN, "scroll": 1.0}.get(price.what, 0.15) if price else 0.0


def _effect(effect: Effect) -> float:
    if effect.verb != "gain":
        return _EFFECT[effect.verb] * effect.n
    return _TOKEN.get(effect.what, 1.0) * effect.n * (2.5 if effect.per else 1)
