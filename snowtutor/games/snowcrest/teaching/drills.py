"""Snowcrest's drills. Whatever both rulesets share is asked in either."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from snowtutor.engine import capital, listing
from snowtutor.shelf import find_ruleset
from snowtutor.tutor.drills.drill import Drill, Kind, Piece, Spot, score_sums

from ..rules import rules
from ..rules.payment import what_you_can_raise
from ..rules.village import (
    CORNERS,
    LINES,
    PLACES,
    SPACES,
    completes_line,
    lines_in,
    mask_of,
    shows_corner,
)
from ..rules.vocabulary import RESOURCES
from ..rules.words import count

_RULESETS = ("snowcrest", "snowcrest-basic")


def _cards(group: str) -> list[str]:
    return list(find_ruleset("snowcrest").practice_pack().groups[group])


def _village(random: Random, added: int, among: Sequence[str] = ()) -> list[str]:
    """The starters in the corners, and that many other villagers."""
    village, starters = [""] * 9, _cards("starter")
    others = random.sample([space for space in range(9) if space not in CORNERS], added)
    cards = random.sample(starters, 4) + random.sample(among or _cards("own"), added)
    for space, card in zip([*CORNERS, *others], cards, strict=True):
        village[space] = card
    return village


def _some(random: Random, village: Sequence[str], least: int, most: int) -> list[int]:
    filled = [space for space, card in enumerate(village) if card]
    return random.sample(filled, min(random.randint(least, most), len(filled)))


def _spot(
    random: Random,
    village: Sequence[str],
    down: Sequence[int],
    focus: Sequence[str] = ("village",),
    **position: Any,
) -> Spot:
    cells = [f"{'*' * (space in down)}{card}" or "." for space, card in enumerate(village)]
    position["village"] = " ".join(cells)
    return Spot(random.choice(_RULESETS), position=position, focus=focus)


def _name(spot: Spot, space: int) -> str:
    state = spot.opening.state
    card = state.players[0].village[space]
    return state.name(card) if card else capital(PLACES[space])


def _corners(spot: Spot, names: Sequence[str]) -> list[str]:
    """A starter's corner is in the rules. We made up the others."""
    cards = [spot.opening.state.pack.cards[name] for name in names if name]
    return [f"the {card.name}'s corner is {card.corner}" for card in cards if not card.starter]


def must_rest(random: Random, case: str) -> Drill | None:
    village = _village(random, random.randint(1, 5))
    down = _some(random, village, 2, 6)
    spot = _spot(random, village, down)
    lines = lines_in(mask_of(down))
    with_gaps = mask_of([*down, *(space for space in range(9) if not village[space])])
    if lines:
        found = "diagonal" if "diagonal" in lines[0] else "line"
    else:
        found = "scattered" if len(down) > 3 else "gap" if lines_in(with_gaps) else "no line"
    if found != case:
        return None
    text = "Your turn begins. Must this village Rest?"
    if spot.refused_by("rest"):
        return spot.ask_legal(text, "rest")
    return spot.ask_whether(text, True, [f"{capital(lines[0])} is face down."], "rest")


def forcing_flips(random: Random, case: str) -> Drill | None:
    village = _village(random, random.randint(2, 5))
    down = _some(random, village, 2, 4)
    mask = mask_of(down)
    up = [space for space, card in enumerate(village) if card and space not in down]
    forcing = [space for space in up if completes_line(mask, space)]
    if lines_in(mask) or case != ("none", "one", "several")[min(len(forcing), 2)]:
        return None
    spot, pieces = _spot(random, village, down), []
    for space in up:
        made = lines_in(mask | 1 << space)
        why = f"It would complete {made[0] if made else 'no line'}."
        pieces.append(Piece(f"activate {SPACES[space]}", _name(spot, space), space in forcing, why))
    return spot.ask_pieces("Tap every card that would force a Rest if you flipped it.", pieces)


def rest_income(random: Random, case: str) -> Drill | None:
    village = _village(random, random.randint(2, 5))
    line = random.choice(list(LINES.values()))
    down = list({*line, *_some(random, village, 0, 2)})
    hidden = sum(space not in CORNERS for space in down)
    if not all(village[space] for space in line) or (hidden > 1) != (case == "hidden corners"):
        return None
    spot = _spot(random, village, down)
    events = spot.after("rest").events
    workings = spot.told(event for event in events if event.kind != "turn-up")
    if random.random() < 0.4:
        total = sum(events[0].facts["income"].values())
        text = "You must Rest. How many resources do you gain in all?"
        showing = [card for space, card in enumerate(village) if space not in down]
        return spot.ask_number(text, total, workings, most=9).given(*_corners(spot, showing))
    cards, pieces = spot.opening.state.pack.cards, []
    for space, card in ((n, cards[name]) for n, name in enumerate(village) if name):
        shows = shows_corner(card.starter, space in down)
        what = f"{'down' if space in down else 'up'} {'starter' if card.starter else 'villager'}"
        why = f"A face-{what} shows {'its' if shows else 'no'} corner."
        pieces.append(Piece(f"activate {SPACES[space]}", card.name, shows, why))
    text = "You must Rest. Tap every card that gives you something."
    return spot.ask_pieces(text, pieces, workings, "rest")


def who_wins_the_bid(random: Random, case: str) -> Drill | None:
    players = random.randint(3 if case in ("equal bids", "lower bid", "bells back") else 2, 4)
    opening = random.randint(1, 4)
    bids = [random.choice([0, opening + random.randint(1, 3)]) for _ in range(1, players)]
    spot = Spot(
        random.choice(_RULESETS),
        players=players,
        position={"tokens": "5 bells", "rivals": [{"tokens": "7 bells"}] * len(bids)},
        rival={seat: f"bid {bid}" if bid else "pass" for seat, bid in enumerate(bids, 1)},
        focus=("village", "tokens"),
    )
    line = f"activate c3; side right; bid {opening}"
    end = spot.after(line)
    scrolls = [player.scrolls for player in end.state.players]
    won = [bid for bid, gained in zip(bids, scrolls[1:], strict=True) if gained]
    names = ["You", *spot.ruleset.seat_names[1:players]]
    said = [
        f"{name} bids {bid}" if bid else f"{name} passes"
        for name, bid in zip(names[1:], bids, strict=True)
    ]
    story = f"You meditate, and bid {count(opening, 'bell')}. {listing(said)}."
    shown = (rules.UNBEATEN, rules.BEATEN, rules.BID_UNDONE)
    workings = spot.told(event for event in end.events if event.rule in shown)
    if case.endswith("prize"):
        if bool(won) != (case == "outbidder's prize"):
            return None
        text = f"{story} How many scrolls does a winner gain?"
        return spot.ask_number(text, max(scrolls), workings, line, most=3)
    if case == "bells back":
        text = f"{story} How many bells do you have afterwards?"
        bells = end.state.players[0].tokens["bell"]
        return spot.ask_number(text, bells, workings, line) if won else None
    several = "equal bids" if len(set(won)) == 1 else "lower bid"
    if case != ("unbeaten", "outbid", several)[min(len(won), 2)]:
        return None
    pieces = [Piece(name, name, n > 0) for name, n in zip(names, scrolls, strict=True)]
    return spot.ask_pieces(f"{story} Pick everyone who gains scrolls.", pieces, workings, line)


_MEANS = {"hand": "hand", "building": "buildings", "tokens": "buildings", "gold": "buildings"}


def can_afford(random: Random, case: str) -> Drill | None:
    """Each edge case offers one means beyond barley tokens, and the answer must hang on it."""
    pays = find_ruleset("snowcrest").practice_pack().pays["barley"]
    barley = random.randint(1, 3)
    other = f"{random.randint(1, 2)} gold" if case == "gold" else "2 bells"
    rich = [card for card in _cards("own") if pays[card]]
    village = _village(random, int(case == "village"), rich)
    spot = _spot(
        random,
        village,
        random.sample(CORNERS, 2 if case == "starters" else 0),
        ("display", "tokens", _MEANS.get(case, "village")),
        tokens=f"{barley} barley, {other}",
        hand=random.choice(rich) if case == "hand" else "",
        buildings="farm forge" if case == "building" else "used-farm forge",
        display=" ".join(random.sample(_cards("common"), 5)),
    )
    state = spot.opening.state
    display = [state.pack.cards[card] for card in state.display]
    pieces = [
        Piece(f"add {card.id}", card.name, not spot.refused_by(f"add {card.id}"))
        for card in display
    ]
    costs = [card.cost for card in display]
    helped = [piece.right for piece in pieces] != [cost <= barley for cost in costs]
    if helped == (case in ("tokens", "starters")) or barley + 1 not in costs:
        return None
    workings = [f"Cards cost barley. {what_you_can_raise(state, 0, 'barley')}"]
    text = "Tap every card in the display that you could pay for."
    prices = listing(f"{card.name} {card.cost}" for card in display)
    corners = _corners(spot, [*village, *state.players[0].hand])
    return spot.ask_pieces(text, pieces, workings).given(f"barley costs are {prices}", *corners)


def where_to_add(random: Random, case: str) -> Drill | None:
    village = _village(random, random.randint(3, 5))
    down = _some(random, village, 1, 4)
    if lines_in(mask_of(down)) or all(space in down for space in CORNERS):
        return None
    card = random.choice([card for card in _cards("own") if card not in village])
    basic = case == "basic"
    spot = _spot(random, village, down, hand=card, tokens="6 barley")
    spot = replace(spot, ruleset_id=_RULESETS[basic])
    if spot.refused_by(f"add {card}"):
        return None
    spot = replace(spot, before=f"add {card}")
    pieces = [
        spot.piece(
            f"place {name}",
            _name(spot, space),
            "A face-up card can be replaced." if village[space] else "An empty space will do.",
        )
        for space, name in enumerate(SPACES)
    ]
    game, name = "basic" if basic else "full", spot.opening.state.name(card)
    text = f"In the {game} game, you Add the {name}. Tap every space where it may go."
    return spot.ask_pieces(text, pieces)


def who_wins(random: Random, case: str) -> Drill | None:
    def holdings() -> dict[str, Any]:
        tokens = [f"{random.randint(1, 3)} {what}" for what in random.sample(RESOURCES, 2)]
        built = random.choice([2, 5, 6, 7, 8] if case == "buildings" else [1, 2, 3])
        return {
            "scrolls": random.randint(7, 10),
            "tokens": ", ".join(tokens),
            "buildings": " ".join((["farm", "forge", "altar"] * 3)[:built]),
            "omen": random.randint(-3, 1) if case == "omens" else 0,
        }

    hand = " ".join(random.sample(_cards("own"), 2)) if case == "hand" else ""
    position = holdings() | {"rivals": [holdings()], "pool": 0}
    focus = ["tokens", "buildings", "omens", "rivals", *["hand"] * bool(hand)]
    spot = Spot(random.choice(_RULESETS), position=position | {"hand": hand}, focus=focus)
    result, players = spot.scene().result, spot.opening.state.players
    if hand:
        fits = result.winners != replace(spot, position=position).scene().result.winners
    elif case == "tie" or result.verdict:
        fits = case == "tie" and bool(result.verdict)
    else:
        winner = result.winners[0]
        upset = players[winner].scrolls < players[1 - winner].scrolls
        fits = upset == (case != "scrolls")
    if not fits:
        return None
    names = ["You", spot.ruleset.seat_names[1]]
    right = names[result.winners[0]] if len(result.winners) == 1 else "Both"
    text = f"The game is over. Who wins, you or {names[1]}?"
    drill = spot.ask(text, [*names, "Both"], right, score_sums(spot.scene(), names))
    return drill.given(*_corners(spot, hand.split()))


KINDS = (
    Kind(
        "rest",
        "Must you Rest?",
        must_rest,
        plain=dict.fromkeys(["line", "no line"], (rules.REST,)),
        edges=dict.fromkeys(["diagonal", "scattered", "gap"], (rules.REST,)),
    ),
    Kind(
        "flips",
        "Which flip forces a Rest?",
        forcing_flips,
        plain={"one": [rules.REST]},
        edges={"none": [rules.REST], "several": [rules.REST]},
    ),
    Kind(
        "income",
        "What does a Rest give?",
        rest_income,
        plain={"starters": [rules.REST_GAIN]},
        edges={"hidden corners": [rules.REST_GAIN]},
    ),
    Kind(
        "afford",
        "What can you pay for?",
        can_afford,
        plain={"tokens": [rules.PAY_IN_FULL, rules.PAY_TOKENS]},
        edges={
            "gold": [rules.PAY_GOLD],
            "village": [rules.PAY_VILLAGE],
            "hand": [rules.PAY_HAND],
            "building": [rules.PAY_BUILDING],
            "starters": [rules.PAY_STARTER],
        },
    ),
    Kind(
        "place",
        "Where may a card go?",
        where_to_add,
        plain={"full": [rules.FACE_DOWN_STAYS, rules.REPLACE_STARTER]},
        edges={"basic": [rules.BASIC_STARTERS, rules.FACE_DOWN_STAYS]},
    ),
    Kind(
        "bid",
        "Who wins this bid?",
        who_wins_the_bid,
        plain={"unbeaten": [rules.UNBEATEN], "outbid": [rules.BEATEN]},
        edges={
            "equal bids": [rules.OUTBID, rules.BEATEN],
            "lower bid": [rules.OUTBID, rules.BEATEN],
            "bells back": [rules.BID_UNDONE],
            "prize": [rules.UNBEATEN],
            "outbidder's prize": [rules.BEATEN],
        },
    ),
    Kind(
        "winner",
        "Who wins the game?",
        who_wins,
        plain={"scrolls": [rules.SCORE, rules.MAJORITY]},
        edges={
            "majorities": [rules.MAJORITY],
            "buildings": [rules.SCORE_BUILDINGS],
            "omens": [rules.SCORE_OMENS],
            "hand": [rules.LEFTOVERS],
            "tie": [rules.TIE],
        },
    ),
)
