"""The lobby: a squad, a deck and resources."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from msgspec.structs import replace

from snowtutor.engine import Decision, Error, IllegalMove, Move, Refusal, number, quoted

from . import rules
from .pack import DECK_MAX, DECK_MIN, SINGLE_USE_MAX, MissionId, Pack
from .setup import roster
from .state import Expedition, Loadout, Packing, without
from .vocabulary import RESOURCES
from .words import count

SQUAD_MAX, SUGGESTED_SQUAD = 4, 3
WEIGHTS = {"supplies": 1, "tools": 1, "luck": 3}


def capacity(companions: int) -> int:
    return 4 + 8 * companions if companions else 0


def load(loadout: Loadout) -> int:
    return sum(weight * getattr(loadout, resource) for resource, weight in WEIGHTS.items())


def most_to_bring(loadout: Loadout, resource: str) -> int:
    room = max(0, capacity(len(loadout.squad)) - load(loadout))
    return int(getattr(loadout, resource) + room // WEIGHTS[resource])


def deck_fault(cards: int, single_use: int, *, finished: bool = True) -> Refusal | None:
    """Judge a deck by its counts. One that is still being built may be short."""
    if cards > DECK_MAX or (finished and cards < DECK_MIN):
        has = f"{'has' if finished else 'would have'} {count(cards, 'card')}"
        return Refusal(rules.DECK_SIZE, f"Your deck {has}. It needs {DECK_MIN} to {DECK_MAX}.")
    if single_use > SINGLE_USE_MAX:
        facts = f"That makes {single_use} single-use cards. The limit is {SINGLE_USE_MAX}."
        return Refusal(rules.SINGLE_USE_LIMIT, facts)
    return None


def overloaded(loadout: Loadout) -> Refusal | None:
    size, weight = len(loadout.squad), load(loadout)
    if weight <= capacity(size):
        return None
    if not size:
        return Refusal(rules.RESOURCES, "Nobody is there to carry it. Choose a companion first.")
    return Refusal(
        rules.RESOURCES,
        lambda: f"That load weighs {weight}. A squad of {size} can carry {capacity(size)}.",
    )


def collection(state: Expedition) -> Counter[str]:
    """The copies owned of each card. It may be shared, so it is never changed."""
    return Counter(state.campaign.collection) if state.campaign else state.pack.copies


def single_uses(state: Expedition, deck: Sequence[str]) -> int:
    return sum(state.pack.card[card].single_use for card in deck)


def _suggested_resources(squad: tuple[str, ...], deck: tuple[str, ...]) -> Loadout:
    tools, luck = len(squad) + 1, (len(squad) + 1) // 2
    supplies = capacity(len(squad)) - tools - luck * WEIGHTS["luck"]
    return Loadout(squad, deck, max(0, supplies), tools, luck)


@lru_cache(maxsize=64)
def _suggested_deck(pack: Pack, earned: tuple[str, ...] | None, alone: bool) -> tuple[str, ...]:
    """`earned` is a campaign's collection."""
    owned = pack.collection if earned is None else earned
    wanted = [card.id for card in pack.cards for _ in range(card.solo if alone else card.versus)]
    gained = list((Counter(owned) - pack.copies).elements())
    spare, deck, singles = Counter(owned), list[str](), 0
    for cards, size in ((wanted + gained, DECK_MAX), (owned, DECK_MIN)):
        for card in cards:
            single = pack.card[card].single_use
            if len(deck) < size and spare[card] and singles + single <= SINGLE_USE_MAX:
                spare[card] -= 1
                singles += single
                deck.append(card)
    return tuple(deck)


def suggestion(state: Expedition) -> Loadout:
    veterans = sorted(roster(state).values(), key=lambda career: -career.experience)
    squad = tuple(career.id for career in veterans[:SUGGESTED_SQUAD])
    earned = state.campaign.collection if state.campaign else None
    deck = _suggested_deck(state.pack, earned, len(state.loadouts) == 1)
    return _suggested_resources(squad, deck)


def pack_as_given(state: Expedition, packing: Packing, *, finished: bool) -> Loadout:
    """Build a caller's loadout with the lobby's own moves, so that the same guards judge it."""
    suggested = suggestion(state)
    squad = suggested.squad if packing.squad is None else packing.squad
    deck = suggested.deck if packing.deck is None else packing.deck
    moves = [Move("take", name.lower()) for name in squad] + [Move("add", c.lower()) for c in deck]
    usual = _suggested_resources(squad, deck)
    room = capacity(len(squad)) - sum(w * (getattr(packing, r) or 0) for r, w in WEIGHTS.items())
    for resource in reversed(WEIGHTS):
        if (amount := getattr(packing, resource)) is None:
            amount = max(0, room // WEIGHTS[resource])
            if resource != "supplies":
                amount = min(amount, getattr(usual, resource))
            room -= amount * WEIGHTS[resource]
        if not 0 <= amount < 1000:
            raise Error(f"The loadout's {resource} must be a count from 0 to 999.")
        moves.append(Move("bring", resource, str(amount)))
    loadout, owned = Loadout(), collection(state)
    for move in [*moves, Move("start")] if finished else moves:
        if refusal := _judge(state, loadout, move, owned):
            raise IllegalMove(Refusal(refusal.rule, f"Cannot use the loadout. {refusal.reason}"))
        loadout = _changed(loadout, move)
    return loadout


def _changed(loadout: Loadout, move: Move) -> Loadout:
    match move.verb:
        case "take":
            return replace(loadout, squad=(*loadout.squad, move.what))
        case "leave":
            return replace(loadout, squad=without(loadout.squad, move.what))
        case "add":
            return replace(loadout, deck=(*loadout.deck, move.what))
        case "remove":
            return replace(loadout, deck=without(loadout.deck, move.what))
        case "bring":
            return replace(loadout, **{move.what: int(move.how)})
    return loadout


def _judge(state: Expedition, loadout: Loadout, move: Move, owned: Counter[str]) -> Refusal | None:
    match move.verb:
        case "take" | "leave":
            return _judge_squad(state, loadout, move)
        case "add" | "remove":
            return _judge_deck(state, loadout, move, owned[move.what])
        case "bring":
            if move.what not in WEIGHTS or (amount := number(move.how)) is None:
                return Refusal(rules.RESOURCES, "Bring a whole number of Supplies, Tools or Luck.")
            more = amount > getattr(loadout, move.what)
            return overloaded(_changed(loadout, move)) if more else None
        case "mission":
            if not state.campaign:
                return Refusal(rules.GOAL, "This game's mission was chosen when it was set up.")
            if move.what not in state.pack.mission:
                return Refusal(rules.GOAL, f"There is no mission {quoted(move.what)}.")
        case "city":
            if not state.campaign:
                return Refusal(rules.SHOP, "Only a campaign has a city.")
            if not (state.campaign.missions or state.campaign.shop or state.campaign.recruits):
                return Refusal(rules.SHOP, "You come to the city after your first mission.")
        case "start":
            if not loadout.squad:
                return Refusal(rules.SQUAD, "Nobody is in your squad yet. Choose a companion.")
            deck = loadout.deck
            if refusal := deck_fault(len(deck), single_uses(state, deck)) or overloaded(loadout):
                return refusal
            if not loadout.supplies:
                return Refusal(rules.STARVED, "With no Supplies you would fail at once. Pack some.")
    return None


def _judge_squad(state: Expedition, loadout: Loadout, move: Move) -> Refusal | None:
    row = state.pack.companion.get(move.what)
    if row is None:
        return Refusal(rules.SQUAD, f"There is no companion {quoted(move.what)}.")
    going = move.what in loadout.squad
    if move.verb == "leave":
        return None if going else Refusal(rules.SQUAD, f"{row.name} is not in your squad.")
    if going:
        return Refusal(rules.SQUAD, f"{row.name} is already in your squad.")
    if state.campaign and move.what not in roster(state):
        return Refusal(rules.RECRUITS, f"{row.name} does not work for you.")
    if len(loadout.squad) >= SQUAD_MAX:
        return Refusal(rules.LOAD, f"Your squad is full: it has {SQUAD_MAX} companions.")
    return None


def _judge_deck(state: Expedition, loadout: Loadout, move: Move, owned: int) -> Refusal | None:
    if move.what not in state.pack.card_names:
        return Refusal(rules.DECK_SIZE, f"There is no card {quoted(move.what)}.")
    card, packed = state.pack.card[move.what], loadout.deck.count(move.what)
    if card.kind == "skill":
        return Refusal(rules.SKILLS, f"{card.name} is a skill. It comes with its companion.")
    if move.verb == "remove":
        return None if packed else Refusal(rules.DECK_SIZE, f"{card.name} is not in your deck.")
    if packed >= owned:
        has = f"{count(owned, 'copy')} of {card.name}, and no more" if owned else f"no {card.name}"
        return Refusal(rules.DECK_SIZE, f"Your collection has {has}.")
    singles = single_uses(state, loadout.deck) + 1 if card.single_use else 0
    return deck_fault(len(loadout.deck) + 1, singles, finished=False)


class Lobby(Decision, frozen=True):
    verbs = ("start", "default", "take", "leave", "add", "remove", "bring", "mission", "city")
    rule = rules.SQUAD
    main = True

    def candidates(self, state: Expedition) -> list[Move]:
        loadout = state.loadouts[self.seat]
        return [
            Move("start"),
            Move("default"),
            *(Move("leave" if n in loadout.squad else "take", n) for n in state.pack.companion),
            *(Move("add", card) for card in collection(state)),
            *(Move("remove", card) for card in dict.fromkeys(loadout.deck)),
            *(
                Move("bring", resource, str(amount))
                for resource in WEIGHTS
                for amount in range(most_to_bring(loadout, resource) + 1)
            ),
            *(Move("mission", name) for name in state.pack.mission),
        ]

    def moves(self, state: Expedition) -> list[Move]:
        loadout, owned = state.loadouts[self.seat], collection(state)
        return [move for move in self.candidates(state) if not _judge(state, loadout, move, owned)]

    def detours(self, state: Expedition) -> list[Move]:
        return [] if self.guard(state, Move("city")) else [Move("city")]

    def guard(self, state: Expedition, move: Move) -> Refusal | None:
        return _judge(state, state.loadouts[self.seat], move, collection(state))

    def apply(self, state: Expedition, move: Move) -> None:
        seat = self.seat
        if move.verb == "start":
            return
        if move.verb == "city":
            state.stack.pop()  # the mission does not set out, so the homecoming is next
            state.place = "city"
            return
        if move.verb == "default":
            state.loadouts[seat] = suggestion(state)
        elif move.verb == "mission":
            state.mission = cast(MissionId, move.what)
        else:
            state.loadouts[seat] = _changed(state.loadouts[seat], move)
        rule = {
            "add": rules.DECK_SIZE,
            "remove": rules.DECK_SIZE,
            "bring": rules.RESOURCES,
            "mission": rules.GOAL,
        }.get(move.verb, rules.SQUAD)
        state.cite(rule, move.verb, seat, what=move.what)
        state.push(self)

    def prompt(self, state: Expedition) -> str:
        return "Choose your squad, your deck and your resources, then set out."

    def label(self, state: Expedition, move: Move) -> str:
        match move.verb:
            case "take" | "leave":
                return f"{move.verb.capitalize()} {state.pack.companion[move.what].name}"
            case "add" | "remove":
                return f"{move.verb.capitalize()} {state.pack.card[move.what].name}"
            case "bring":
                return f"Bring {count(int(move.how), RESOURCES[move.what])}"
            case "mission":
                return f"Choose {state.pack.mission[move.what].name}"
            case "city":
                return "Back to the city"
        return "Set out" if move.verb == "start" else "Pack for me"
