"""New Challenge's drills. The pyramid is asked for four Hotels, whose points are in the rules."""

from dataclasses import replace
from random import Random
from typing import Any

from snowtutor.engine import count, listing
from snowtutor.shelf import find_ruleset
from snowtutor.tutor.drills.drill import Drill, Kind, Spot

from ..rules.base.turn import SCHOOL_GIFT
from ..rules.challenge import pyramid, rules
from ..rules.challenge.victory import AVERAGE_TO_BEAT, board_gaps, failed_tests
from ..rules.effects import COLOURS

_GAME = "new-challenge"


def _pack() -> Any:
    return find_ruleset(_GAME).practice_pack()


def _kinds(items: Any) -> set[str]:
    return {item.kind for item in items}


def _first_turn(hotels: int, position: dict[str, Any], *focus: str) -> Spot:
    """The first Hotel's turn, once the others have let their moment for free actions go by."""
    spot = Spot(_GAME, players=hotels, position=position, focus=focus)
    game = spot.opening.copy()
    while (decision := game.decision) and decision.passing:
        game.play(decision.passing)
    return replace(spot, before="; ".join(str(played.move) for played in game.history))


def _build_up(hotels: list[dict[str, Any]], backs: dict[str, str]) -> None:
    for number, (space, back) in enumerate(backs.items()):
        hotels[number % len(hotels)].setdefault("pyramid", {})[space] = back


def _could_be_built(spot: Spot) -> bool:
    """A board on show must itself keep to the colours and the points that the drills teach."""
    state = spot.opening.state
    return not any(
        {"colour", "points"} & {*pyramid.failures(state, owner, back.colour, space)}
        for name, space in pyramid.spaces(state).items()
        if (owner := pyramid.owner(state, name)) is not None
        and (back := pyramid.back_at(state, name))
    )


def where_to_build(random: Random, case: str) -> Drill | None:
    pack = _pack()
    projects = [card for card in pack.cards.values() if card.kind == "project"]
    # Its reward must ask nothing of the builder, so that the next decision is the site.
    card = random.choice([one for one in projects if _kinds(one.reward) <= {"point", "promotion"}])
    stock = [one.id for one in projects if one is not card] * 2
    backs: dict[str, str] = {}
    for name, space in pack.pyramids[4].items():
        if backs.keys() >= set(space.below) and random.random() < (0.85, 0.4, 0, 0)[space.row - 1]:
            back = stock.pop(random.randrange(len(stock)))
            backs[name] = back + random.choice(["", "", *(f"+{one}" for one in COLOURS)])
    earned = sum(item.amount for item in card.reward if item.kind == "point")
    threshold = pyramid.FOUR_HOTEL_THRESHOLDS[random.choice([2, 2, 3])]
    points = threshold + (0 if case == "exact points" else random.choice([-4, 1, 3, 6]))
    # All have the same points, so the answer does not hang on our ruling of whose count.
    hotels: list[dict[str, Any]] = [{"points": points} for _ in range(4)]
    hotels[0] |= {"points": points - earned, "snow": 8, "bread": 8, "dice": [2, 4]}
    _build_up(hotels, backs)
    position = {"round": 5, "display": [card.id], "hotels": hotels}
    spot = _first_turn(4, position, "pyramid", "dice")
    spot = replace(spot, before=f"{spot.before}; place d1 project-a; take a")
    state = spot.opening.state
    empty = [space for name, space in pyramid.spaces(state).items() if name not in backs]

    def case_of(space: Any) -> str:
        failed = pyramid.failures(state, 0, card.colour, space)
        below = [pyramid.back_at(state, support) for support in space.below]
        if failed == ["points"]:
            return "exact points" if points == pyramid.threshold(state, space.row) else "points"
        if failed or not below:
            return "half held" if failed == ["support"] and any(below) else " ".join(failed)
        return "match" if any(back and back.colour == card.colour for back in below) else "window"

    if case not in map(case_of, empty) or not _could_be_built(spot):
        return None
    allowed = "It meets every condition."
    pieces = [spot.piece(f"site {space.id}", space.id.upper(), allowed) for space in empty]
    text = f"Lodge has {points} points, and can pay for any space. "
    text += f"Tap every space that can take its {card.colour} Project."
    return spot.ask_pieces(text, pieces)


def _events(*, costing_events: bool) -> list[Any]:
    """Instant Events that need no resource but snow, bread or other Events."""
    return [
        card
        for card in _pack().cards.values()
        if card.kind == "instant"
        and _kinds(card.cost) <= {"snow", "bread", "event"}
        and ("event" in _kinds(card.cost)) == costing_events
    ]


def _event_cost(random: Random) -> tuple[Spot, Any, int, list[str]]:
    """A table, its Event that costs Events, the Card tokens, and the other unmarked Events."""
    hotels = random.randint(2, 4)
    card = random.choice([one for one in _events(costing_events=True) if len(one.cost) == 1])
    others = random.sample(_events(costing_events=False), random.randint(1, 3))
    cubes: list[list[int]] = [[], [0], [1]]
    shared = {card.id: cubes[0]} | {one.id: random.choice(cubes) for one in others}
    tokens = random.randrange(hotels)
    position = {"shared": shared, "card_tokens": tokens}
    unmarked = [one.id for one in others if not shared[one.id]]
    return _first_turn(hotels, position, "shared"), card, tokens, unmarked


def _price(card: Any) -> str:
    return f"{card.name} costs {listing(card.cost)}"


def can_pay(random: Random, case: str) -> Drill | None:
    spot, card, tokens, unmarked = _event_cost(random)
    move = f"play {card.id}"
    if spot.refused_by(move):
        found, allowed = "too few" if tokens else "all marked", ""
    elif tokens >= card.cost[0].amount:
        found, allowed = "tokens", ""
    else:
        found = "mixed" if tokens else "discard"
        names = listing((_pack().cards[one].name for one in unmarked), "or")
        allowed = f"Lodge can discard {names}, as it has no cube."
    if found != case:
        return None
    return spot.ask_legal(f"Can Lodge pay for {card.name}?", move, allowed).given(_price(card))


def tokens_left(random: Random, case: str) -> Drill | None:
    spot, card, tokens, unmarked = _event_cost(random)
    if case in ("draw", "full set"):
        line, story = "place d1 school", "Lodge goes to the Ski School."
        draws = sum(item.amount for item in SCHOOL_GIFT if item.kind == "event")
        given = f"the Ski School gives {count(draws, 'Event draw')}"
        end = spot.after(line)
        found = "full set" if end.happened("convert") else "draw"
    else:
        line, story = f"play {card.id}", f"Lodge plays {card.name}."
        given = _price(card)
        if spot.refused_by(line):
            return None
        found = "tokens"
        if tokens < card.cost[0].amount:
            line, found = f"{line}; discard {unmarked[0]}", "mixed" if tokens else "change"
            if len(unmarked) < 2:  # the screen would take the only discard for the player
                return None
        end = spot.after(line)
    if found != case:
        return None
    text = f"There are {spot.players} Hotels. {story} How many Card tokens are left on the deck?"
    workings = spot.told(event for event in end.events if "tokens" in event.facts)
    return spot.ask_number(text, end.state.card_tokens, workings, line, most=4).given(given)


def which_events(random: Random, case: str) -> Drill | None:
    cards = random.sample(_events(costing_events=False), 4)
    shared = {card.id: random.sample(range(3), random.choice([0, 0, 1, 2])) for card in cards}
    position = {"shared": shared, "hotels": [{"snow": 4, "bread": 4}]}
    spot = _first_turn(3, position, "shared", "dice")
    pieces = [
        spot.piece(f"play {card.id}", card.name, "Lodge has no cube on it yet.") for card in cards
    ]
    reused = any(one.right and shared[card.id] for one, card in zip(pieces, cards, strict=True))
    if reused != (case == "others' cubes") or all(piece.right for piece in pieces):
        return None
    text = "You are Lodge, and can pay every cost. Tap every shared Event that you may play."
    return spot.ask_pieces(text, pieces)


def do_we_win(random: Random, case: str) -> Drill | None:
    size = random.choice([2, 4])
    spaces = list(_pack().pyramids[size])
    backs: dict[str, str] = {}
    for name, space in _pack().pyramids[size].items():
        below = [colour for support in space.below for colour in backs[support].split("+")]
        backs[name] = f"{random.choice(below or COLOURS)}+{random.choice(COLOURS)}"
    if case == "empty space":
        del backs[spaces[-1]]
    if case == "no window":
        bare = random.choice(spaces)
        backs[bare] = backs[bare].partition("+")[0]
    hotels: list[dict[str, Any]] = [{} for _ in range(size)]
    _build_up(hotels, backs)
    spot = Spot(_GAME, players=size, position={"round": 6, "hotels": hotels}, focus=("pyramid",))
    spread = [random.randint(-6, 6) for _ in range(size - 1)]
    spare = {"exactly 50": 0, "just over": 1, "low": -random.randint(3, 12)}
    spread.append(spare.get(case, random.randint(6, 24)) - sum(spread))
    for hotel, score, more in zip(hotels, spot.scene().result.scores, spread, strict=True):
        hotel["points"] = AVERAGE_TO_BEAT + more - score
    spot = replace(spot)  # dealt again, with the new points
    result = spot.scene().result
    failed = failed_tests(result.scores, *board_gaps(spot.opening.state))
    if len(failed) != (case not in ("win", "just over")) or not _could_be_built(spot):
        return None
    text = f"After scoring, the Hotels have {listing(result.scores)}. Does the group win?"
    if size == 4:
        text = f"All {len(spaces)} spaces of this Co-op board are required. {text}"
    drill = spot.ask_whether(text, bool(result.winners), [result.verdict])
    return drill if size == 4 else drill.given(f"the Co-op board has {len(spaces)} required spaces")


KINDS = (
    Kind(
        "pyramid",
        "Where may this Project go?",
        where_to_build,
        plain={"match": [rules.COLOUR, rules.SUPPORT], "colour": [rules.COLOUR]},
        edges={
            "window": [rules.COLOUR],
            "exact points": [rules.POINTS],
            "half held": [rules.SUPPORT],
        },
    ),
    Kind(
        "events",
        "Which Events may you play?",
        which_events,
        plain={"own cubes": [rules.EVENT_ONCE]},
        edges={"others' cubes": [rules.EVENT_ONCE, rules.SHARED_EVENT]},
    ),
    Kind(
        "cost",
        "Can this Event cost be paid?",
        can_pay,
        plain={"tokens": [rules.COST_TOKENS], "discard": [rules.COST_DISCARD]},
        edges={
            "all marked": [rules.COST_MARKED, rules.COST_UNPAYABLE],
            "too few": [rules.COST_MIXED],
            "mixed": [rules.COST_MIXED],
        },
    ),
    Kind(
        "tokens",
        "How many Card tokens are left?",
        tokens_left,
        plain={"draw": [rules.CARD_TOKEN], "tokens": [rules.COST_TOKENS]},
        edges={
            "full set": [rules.TOKENS_CONVERT],
            "change": [rules.COST_DISCARD],
            "mixed": [rules.COST_MIXED],
        },
    ),
    Kind(
        "victory",
        "Does the group win?",
        do_we_win,
        plain={
            "win": [rules.VICTORY],
            "low": [rules.TEST_AVERAGE],
            "empty space": [rules.TEST_PROJECTS],
        },
        edges={
            "exactly 50": [rules.TEST_AVERAGE],
            "just over": [rules.EXACT_AVERAGE],
            "no window": [rules.TEST_WINDOWS],
        },
    ),
)
