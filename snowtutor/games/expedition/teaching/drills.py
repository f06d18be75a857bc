"""Expedition's drills. Each question states the Practice values that it turns on."""

from dataclasses import replace
from random import Random
from typing import Any

from snowtutor.engine import listing
from snowtutor.shelf import find_ruleset
from snowtutor.tutor.drills.drill import Drill, Kind, Piece, Spot

from ..rules import rules
from ..rules.camp import cost_here
from ..rules.passives import modifiers
from ..rules.vocabulary import say_modifiers
from ..rules.words import count

# No trait of theirs changes what a move costs, or what the squad eats.
_COMPANIONS = ("ada", "bram", "cora", "lena")
_FOUL_WEATHER = ("snowstorm", "freezing-rain", "thaw", "mosquitoes")


def _spot(*focus: str, **position: Any) -> Spot:
    return Spot("expedition", players=1, position=position, focus=focus)


def _map(random: Random, columns: int, rows: int) -> list[list[str]]:
    return [random.choices("PFHR", (5, 3, 1, 1), k=columns) for _ in range(rows)]


def _rows(cells: list[list[str]]) -> list[str]:
    return [" ".join(row) for row in cells]


def _terrain_costs(spot: Spot, what: str = "ap") -> list[str]:
    terrains = spot.opening.state.pack.terrains
    costs = listing(f"{row.name} {getattr(row, what)}" for row in terrains)
    return [f"the {'AP to enter' if what == 'ap' else 'Frost from'} a cell is {costs}"]


def _weather_costs(spot: Spot) -> list[str]:
    state = spot.opening.state
    weather = state.pack.weather[state.weather, state.stage]
    changes = {what: n for what, n in weather.modifiers.items() if what in state.pack.terrain}
    return [f"this weather ({weather.name}) means {say_modifiers(changes)}"] if changes else []


def _cards() -> list[Any]:
    cards: list[Any] = list(find_ruleset("expedition").practice_pack().cards)
    return [card for card in cards if not card.trap and not card.hostile]


def _quiet_cards() -> list[str]:
    """Those that change nothing by lying in a hand."""
    return [card.id for card in _cards() if card.is_action and not card.passive]


_SO_FAR = {
    "fresh": [""],
    "spent": ["scout b1", "sort", "play tea"],
    "moved": ["move b1"],
    "free": ["lead bram", "reroll", "dispose rope", "play coffee", "lead cora; reroll"],
    "free, then spent": ["lead bram; scout b2", "reroll; sort", "dispose rope; play tea"],
    "hungry": [""],
}


def may_camp(random: Random, case: str) -> Drill | None:
    squad = _COMPANIONS[: random.randint(3, 4)]
    spot = _spot(
        "resources",
        "die",
        "squad",
        squad=squad,
        map=_rows([[*"PP", *row] for row in _map(random, 2, 2)]),
        hand=["tea", "rope", "coffee"],
        ap=random.randint(4, 8),
        luck=1,
        tools=6,
        supplies=len(squad) - 1 if case == "hungry" else random.randint(7, 14),
    )
    spot = replace(spot, before=random.choice(_SO_FAR[case]), seed=random.randrange(1000))
    state, history = spot.opening.state, spot.opening.history
    done = [spot.told(played.events)[0] for played in history]
    tools = cost_here(state, state.squads[0], modifiers(state, state.squads[0])).tools
    cards = [state.pack.card[one.move.what] for one in history if one.move.verb == "play"]
    story = " ".join(done) or "Your turn has just begun."
    drill = spot.ask_legal(f"{story} May you still Camp?", "camp", "You have spent no AP.")
    costs = [f"{card.name} costs {card.ap} AP" for card in cards]
    return drill.given(*costs, f"a Camp here needs {count(tools, 'Tool')}")


def within_reach(random: Random, case: str) -> Drill | None:
    cells = _map(random, 4, 3)
    if case == "obstacle":
        cells[1][2] = "Po"
    weather = random.choice(_FOUL_WEATHER) if case == "weather" else "fair"
    position = {"map": _rows(cells), "at": "b2", "ap": random.randint(2, 4), "fog": False}
    focus = ("map", "die", "legend", "weather")
    spot = _spot(*focus, **position, weather=weather)
    plain = _spot(**position | {"map": [row.replace("o", "") for row in _rows(cells)]})
    if (spot.opening.legal_moves() == plain.opening.legal_moves()) != (case == "terrain"):
        return None
    pieces = []
    for cell in spot.opening.state.grid.names:
        move = f"move {cell}"
        if cell != "b2":
            spent = 0 if spot.refused_by(move) else spot.opening.copy().play(move)[0].facts["ap"]
            pieces.append(spot.piece(move, cell, f"The best route costs {spent} AP.", id=cell))
    if not 2 <= sum(piece.right for piece in pieces) <= 6:
        return None
    text = f"You have {position['ap']} AP. Tap every cell that you can move to."
    blocked = f"{rules.OBSTACLE.text} No route leads through c2."
    drill = spot.ask_pieces(text, pieces, [blocked] * (case == "obstacle"))
    return drill.given(*_terrain_costs(spot), *_weather_costs(spot))


def route_cost(random: Random, case: str) -> Drill | None:
    squad = _COMPANIONS[: random.randint(2, 4)]
    spot = _spot(
        "map",
        "legend" if case in ("ap", "frost") else "squad",
        squad=squad,
        map=_rows(_map(random, 4, 2)),
        ap=8,
        fog=False,
    )
    move = f"move {random.choice(spot.opening.state.grid.names[2:])}"
    if spot.refused_by(move):
        return None
    end = spot.after(move)
    route = next(event.facts["route"] for event in end.events if event.kind == "move")
    if len(route) < 2 or len(route) == len(squad):  # counting cells must not pass by luck
        return None
    question, kind, fact = {
        "ap": ("How many AP does it cost?", "move", "ap"),
        "frost": ("How much Frost does each companion gain?", "frost", "n"),
        "supplies": (f"How many Supplies do your {len(squad)} companions eat?", "meal", "n"),
        "spirit": ("How much Spirit does the Lead lose?", "spirit", "n"),
    }[case]
    events = [event for event in end.events if event.kind in ("move", "spirit", "frost", "meal")]
    text = f"You move along {listing(route)}. {question}"
    drill = spot.ask_number(text, end.total(kind, fact), spot.told(events), move, most=9)
    return drill.given(*_terrain_costs(spot, case)) if case in ("ap", "frost") else drill


_LURKING = {
    "normal": ("n", "hides a Normal cell"),
    "obstacle": ("o", "hides an Obstacle"),
    "danger": ("d", "hides a Danger"),
    "known danger": ("d", "is a Danger that you have scouted"),
    "settlement": ("v", "is a Settlement"),
}


def where_it_stops(random: Random, case: str) -> Drill | None:
    letter, words = _LURKING[case]
    goal = random.randint(2, 4)
    place = random.randrange(1, goal)
    row, names = random.choices("PF", k=5), [f"{column}1" for column in "abcde"]
    row[place] += letter
    scouted = [names[place]] if case == "known danger" else []
    spot = _spot("map", map=_rows([row]), ap=8, scouted=scouted)
    move = f"move {names[goal]}"
    events = spot.opening.copy().play(move)
    stop = next(event.facts["cell"] for event in events if event.kind == "move")
    story = f"You head for {names[goal]}, and have the AP to get there."
    text = f"{story} Cell {names[place]} {words}. Tap where you stop."
    pieces = [Piece(name, name, name == stop) for name in names[1:]]
    workings = spot.told(event for event in events if event.kind in ("move", "stopped"))
    if stop == names[goal]:
        workings.insert(0, f"What is on {names[place]} does not stop a squad that passes through.")
    return spot.ask_pieces(text, pieces, workings, move, single=True)


_JUNK = "A card that is not single-use leaves Junk."
_NO_JUNK = "A single-use card leaves no Junk."
_KINDS = {
    "provision": "a Provision",
    "equipment": "Equipment",
    "skill": "a skill",
    "injury": "an Injury",
}


def disposing(random: Random, case: str) -> Drill | None:
    gear = [card for card in _cards() if card.is_action]
    skills = [card for card in _cards() if card.specialization == "guide"]
    injuries = [card for card in _cards() if card.kind == "injury"]
    held = [*random.sample(gear, 3), random.choice(skills)]
    if case == "injury":
        held.append(random.choice(injuries))
    random.shuffle(held)
    spot = _spot("hand", hand=[card.id for card in held])
    pieces = []
    for card in held:
        move = f"dispose {card.id}"
        piece = spot.piece(move, card.name, "", id=card.name)
        if piece.right:
            junk = bool(spot.after(move).happened("junk"))
            leaves = _JUNK if junk else _NO_JUNK
            why = leaves if case == "junk" else "Provisions and Equipment can be disposed of."
            piece = piece._replace(right=junk or case != "junk", why=why)
        pieces.append(piece)
    kinds = [f"{card.name} is {_KINDS[card.kind]}" for card in held]
    if case != "junk":
        return spot.ask_pieces("Tap every card that you may Dispose of.", pieces).given(*kinds)
    if not any(card.single_use for card in held):
        return None
    drill = spot.ask_pieces("Tap every card that leaves Junk when you Dispose of it.", pieces)
    once = listing(card.name for card in held if card.single_use)
    return drill.given(*kinds, f"single-use: {once}")


def cards_drawn(random: Random, case: str) -> Drill | None:
    cards = random.sample(_quiet_cards(), 11)
    size = {"four": 4, "full": 5}.get(case, random.randint(1, 3))
    piles = {"deck": [], "discard": cards[5:]} if case == "empty deck" else {"deck": cards[5:]}
    spot = _spot("hand", hand=cards[:size], phase="end", ap=2, **piles)
    move, story = ("sort", "You Sort gear") if case == "sort" else ("end", "Your next turn begins")
    end = spot.after(move)
    text = f"You hold {count(size, 'card')}. {story}. How many cards do you draw?"
    workings = spot.told(e for e in end.events if e.kind in ("sort", "reshuffle", "draw"))
    return spot.ask_number(text, end.total("draw", "n"), workings or ["Your hand is full."], move)


KINDS = (
    Kind(
        "camp",
        "May I still Camp?",
        may_camp,
        plain=dict.fromkeys(["fresh", "spent", "moved"], (rules.PRELIMINARY,)),
        edges={
            "free": [rules.FREE_ACTIONS, rules.PRELIMINARY],
            "free, then spent": [rules.PRELIMINARY, rules.FREE_ACTIONS],
            "hungry": [rules.CAMP_COST],
        },
    ),
    Kind(
        "route",
        "What will this route cost?",
        route_cost,
        plain={"ap": [rules.REACH], "frost": [rules.MOVE_FROST]},
        edges={"supplies": [rules.SUPPLIES], "spirit": [rules.SPIRIT_ONCE, rules.LEAD_SPIRIT]},
    ),
    Kind(
        "reach",
        "How far can you get?",
        within_reach,
        plain={"terrain": [rules.REACH]},
        edges={"obstacle": [rules.OBSTACLE], "weather": [rules.WEATHER, rules.REACH]},
    ),
    Kind(
        "stop",
        "Where does the squad stop?",
        where_it_stops,
        plain={"normal": [rules.FORCED_STOP], "obstacle": [rules.OBSTACLE, rules.FORCED_STOP]},
        edges={
            "danger": [rules.DANGER, rules.FORCED_STOP],
            "known danger": [rules.FORCED_STOP],
            "settlement": [rules.FORCED_STOP],
        },
    ),
    Kind(
        "dispose",
        "What can you Dispose of?",
        disposing,
        plain={"gear": [rules.DISPOSE, rules.DISPOSE_NEVER]},
        edges={"injury": [rules.DISPOSE_NEVER], "junk": [rules.JUNK]},
    ),
    Kind(
        "draw",
        "How many cards do you draw?",
        cards_drawn,
        plain={"four": [rules.DRAW], "few": [rules.DRAW]},
        edges={"full": [rules.HAND_LIMIT], "empty deck": [rules.RESHUFFLE], "sort": [rules.SORT]},
    ),
)
