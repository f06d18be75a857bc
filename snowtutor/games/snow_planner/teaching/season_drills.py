"""New Season's drills. A question states each Practice value that its answer turns on."""

from dataclasses import replace
from random import Random
from typing import Any

from snowtutor.engine import listing
from snowtutor.shelf import find_ruleset
from snowtutor.tutor.drills.drill import Drill, Kind, Spot

from ..rules.base.state import HOTELS
from ..rules.base.turn import board
from ..rules.effects import COLOURS
from ..rules.season import rules
from ..rules.season.pieces import SLOTS
from ..rules.season.projects import PLACES, die_rule, houses_of, project_at
from ..rules.season.scoring import standings_of
from ..rules.season.tracks import track_value
from ..rules.words import count

_GAME = "new-season"
_WHO = f"You are {HOTELS[0]}."  # every Hotel has a cube on a track, and a phone shows no more


def _named(kind: str) -> list[Any]:
    cards = find_ruleset(_GAME).practice_pack().cards.values()
    return [card for card in cards if card.kind == kind and card.box != "challenge"]


def _at_the_projects(random: Random, face: int, stock: int) -> tuple[Spot, str]:
    """A die that is about to go to a space of the Project area, and the move that puts it there."""
    slot = random.choice(SLOTS)
    earlier = {f"d{n}": f"project-{one}" for n, one in enumerate(SLOTS[: SLOTS.index(slot)], 1)}
    priced = [card.id for card in _named("project") if all(i.kind != "event" for i in card.cost)]
    cards = random.sample(priced, 4)
    hotels = [{"dice": [face, 2], "snow": stock, "bread": stock}, {"placed": earlier}]
    position = {"display": cards[:3], "project_top": cards[3:], "hotels": hotels}
    return Spot(_GAME, position=position, focus=("projects", "dice")), f"place d1 project-{slot}"


def _modifier(spot: Spot, move: str) -> str:
    space = board(spot.opening.state)[move.split()[-1]]
    modifier = f"{space.modifier:+}".replace("-", "−") if space.modifier else "0"
    return f"the modifier of space {space.id[-1].upper()} is {modifier}"


def which_projects(random: Random, case: str) -> Drill | None:
    face = random.randint(1, 4)
    stock = 3 if case == "cost" else 6
    spot, move = _at_the_projects(random, face, stock)
    if spot.refused_by(move):
        return None
    spot = replace(spot, before=move)
    state = spot.opening.state
    value = state.stack[-1].value
    if die_rule(value) != die_rule(face):
        found = "modifier"
    elif any(spot.refused_by(f"take {place}") == rules.PROJECT_PAY for place in PLACES):
        found = "cost"
    else:
        found = str(max(value, 2))
    if found != case:
        return None
    allowed = state.stack[-1].prompt(state)
    cards = {place: state.pack.cards[project_at(state, place)] for place in PLACES}
    pieces = [spot.piece(f"take {place}", card.name, allowed) for place, card in cards.items()]
    means, costs = "Cost is no obstacle.", []
    if any(state.lacking(0, card.cost) for card in cards.values()):
        means = f"You have {stock} snow and {stock} bread."
        costs = [f"{card.name} costs {listing(card.cost)}" for card in cards.values()]
    text = f"Your {face} is on space {move[-1].upper()}. {means} "
    text += "Tap every Project that you could build."
    return spot.ask_pieces(text, pieces).given(_modifier(spot, move), *costs)


def may_refresh(random: Random, case: str) -> Drill | None:
    face = random.randint(4, 6) if case == "modifier" else random.randint(3, 6)
    spot, move = _at_the_projects(random, face, 6)
    spot = replace(spot, before=move)
    value = spot.opening.history[-1].events[0].facts["value"]
    if (value != face) != (case == "modifier"):
        return None
    text = f"Your {face} is on space {move[-1].upper()}. May you discard Projects before choosing?"
    return spot.ask_legal(text, "discard a", f"Your value is {value}.").given(_modifier(spot, move))


def track_score(random: Random, case: str) -> Drill | None:
    colour = random.choice(COLOURS)
    backs = [
        (random.choice([colour, *COLOURS]), random.choice(["", "", *COLOURS]))
        for _ in range(random.randint(2, 4))
    ]
    steps = {one: random.randint(0, 5) for one in COLOURS}
    hotel = {"projects": [f"{a}+{b}" if b else a for a, b in backs], "tracks": steps}
    spot = Spot(_GAME, position={"round": 8, "hotels": [hotel]}, focus=("windows", "tracks"))
    houses = houses_of(spot.opening.state, 0)[colour]
    if any(window and window != back and colour in (back, window) for back, window in backs):
        found = "other window"
    elif not houses or not steps[colour]:
        found = "unmoved" if houses else "no houses" if steps[colour] else ""
    else:
        found = "window" if (colour, colour) in backs else "projects"
    scored = (rules.SCORE_TRACKS, rules.UNADVANCED)
    line = [one for one in spot.scene().result.lines[0] if one.rule in scored][
        COLOURS.index(colour)
    ]
    if found != case or line.points > 9:
        return None
    workings = [f"You have {count(houses, f'{colour} House icon')}.", f"{line.text}."]
    text = f"The game is over. How many points does your {colour} Score Track bring?"
    drill = spot.ask_number(f"{_WHO} {text}", line.points, workings, most=9)
    value = track_value(spot.opening.state, 0, colour)
    return drill.given(f"the space under your {colour} cube is worth {value}") if value else drill


_WELCOMES = ("The cube moves", "It moves, with a benefit", "Only a benefit", "Nothing")


def welcome(random: Random, case: str) -> Drill | None:
    pack = find_ruleset(_GAME).practice_pack()
    guest = random.choice(_named("partner" if "partner" in case else "guest"))
    last = len(pack.purple_track if guest.colour == "purple" else pack.track)
    step = last if "end" in case else random.randrange(last)
    hotel = {"dice": [2, 3], "tracks": {guest.colour: step}}
    position = {"station": [guest.id], "hotels": [hotel]}
    spot = Spot(_GAME, position=position, focus=("tracks",), seed=random.randrange(1000))
    line = "place d1 station-1; host s1"
    end = spot.after(line)
    moved = end.state.tracks[0][guest.colour] > step
    paid = end.happened(rules.PARTNER_BENEFIT.id) or end.happened(rules.PARTNER_REPEAT.id)
    if end.decision and not end.decision.main:  # a benefit that asks for a choice has no event yet
        return None
    right = _WELCOMES[bool(paid)] if moved else _WELCOMES[2 if paid else 3]
    text = f"{_WHO} Your {guest.colour} cube is on space {step}, and you welcome a "
    text += f"{guest.kind.title()} of that colour. What happens on the track?"
    drill = spot.ask(text, _WELCOMES, right, spot.told(end.events[1:]), line)
    return drill.given(f"the {guest.colour} track ends at space {last}")


_DECIDERS = ("points", "Hotel Windows", "Windows in all", "Guests", "Opening Guest")


def who_wins(random: Random, case: str) -> Drill | None:
    """The case names the part of a standing that must decide."""

    def hotel(opening: int) -> dict[str, Any]:
        return {
            "opening": opening,
            "points": 30,
            "windows": random.choices(COLOURS, k=random.randint(1, 2)),
            "projects": [f"{one}+{one}" for one in random.sample(COLOURS, random.randint(0, 1))],
            "guests": random.sample(COLOURS, random.randint(1, 2)),
            "checked_out": random.sample(COLOURS, random.randint(0, 1)),
        }

    hotels = [hotel(opening) for opening in random.sample([1, 2], 2)]
    spot = Spot(
        _GAME, position={"round": 8, "hotels": hotels}, focus=("windows", "rooms", "rivals")
    )
    mine, theirs = spot.scene().result.scores
    hotels[1]["points"] += mine - theirs + (random.choice([-1, 1]) if case == "points" else 0)
    spot = replace(spot)  # dealt again, with the new points
    result = spot.scene().result
    yours, rivals = standings_of(spot.scene().state, result.scores)
    decides = next(
        n for n, pair in enumerate(zip(yours, rivals, strict=True)) if len(set(pair)) > 1
    )
    if _DECIDERS[decides] != case:
        return None
    names = ["You", spot.ruleset.seat_names[1]]
    text = f"After scoring, you have {result.scores[0]} and {names[1]} has {result.scores[1]}."
    workings = [result.verdict or "There is no tie, so the most points win."]
    return spot.ask(f"{text} Who wins?", [*names, "Both"], names[result.winners[0]], workings)


KINDS = (
    Kind(
        "projects",
        "Which Projects can this die take?",
        which_projects,
        plain={"2": [rules.DIE_LOW], "3": [rules.DIE_THREE], "4": [rules.DIE_FOUR]},
        edges={"modifier": [rules.DIE_VALUE], "cost": [rules.PROJECT_PAY]},
    ),
    Kind(
        "refresh",
        "May you discard Projects?",
        may_refresh,
        plain={"face": [rules.DIE_HIGH]},
        edges={"modifier": [rules.DIE_HIGH, rules.DIE_VALUE]},
    ),
    Kind(
        "welcome",
        "What does this Guest move?",
        welcome,
        plain={"guest": [rules.TRACK_ADVANCE], "partner": [rules.PARTNER_BENEFIT]},
        edges={"guest at the end": [rules.TRACK_END], "partner at the end": [rules.PARTNER_REPEAT]},
    ),
    Kind(
        "tracks",
        "What does this track score?",
        track_score,
        plain={
            "projects": [rules.SCORE_TRACKS, rules.PROJECT_HOUSE],
            "window": [rules.PROJECT_WINDOW, rules.SCORE_TRACKS],
        },
        edges={
            "unmoved": [rules.UNADVANCED],
            "no houses": [rules.SCORE_TRACKS],
            "other window": [rules.WINDOW_COLOUR],
        },
    ),
    Kind(
        "winner",
        "Who wins this final score?",
        who_wins,
        plain=dict.fromkeys(_DECIDERS[:2], (rules.TIES,)),
        edges=dict.fromkeys(_DECIDERS[2:], (rules.TIES,)),
    ),
)
