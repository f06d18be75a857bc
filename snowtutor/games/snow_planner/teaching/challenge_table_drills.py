"""New Challenge's drills on building together, Inspectors, Sleds and setup."""

from dataclasses import replace
from random import Random
from typing import Any

from snowtutor.engine import listing
from snowtutor.tutor.drills.cases import about_the_box, kind_of
from snowtutor.tutor.drills.drill import Drill, Spot

from ..rules.base.guests import QUEUE
from ..rules.challenge import rules
from ..rules.challenge.pieces import CUBES
from ..rules.challenge.setup import MOST_OPENING_INSPECTORS
from ..rules.effects import COLOURS
from ..rules.season.pieces import BLOCKED

_GAME = "new-challenge"


def _spot(hotel: dict[str, Any], *focus: str, hotels: int = 2, **table: Any) -> Spot:
    position = {"hotels": [hotel], **table}
    return Spot(_GAME, players=hotels, position=position, focus=focus)


def any_space(random: Random) -> Drill:
    area = random.choice(["snow", "restaurant", "promotion"])
    spot = _spot({}, "areas", "dice")
    face = spot.opening.state.hotels[0].dice[1]
    text = f"Every {area.title()} space is free. May your {face} take the second one?"
    return spot.ask_legal(text, f"place d2 {area}-2")


def bottom_row(random: Random) -> Drill:
    hotels = random.randint(2, 4)
    spot = _spot({"snow": 6, "bread": 3}, "pyramid", hotels=hotels, display=["rope-tow"])

    def paid(end: Any) -> set[int]:
        return {event.seat for event in end.events if event.rule == rules.REWARD}

    return spot.ask_which(
        "You put a Project in the bottom row of the Co-op board. Who pays for the space, and who "
        "gains its reward?",
        "place d2 project-a; take a; site 1a",
        {
            "You pay, and all gain": lambda end: len(paid(end)) == hotels,
            "You pay, and you gain": lambda end: paid(end) == {0},
            "All pay, and all gain": lambda end: end.happened(rules.COST.id, None) == hotels,
        },
    )


def coop_window(random: Random) -> Drill:
    hotel = {"snow": 2, "bread": 1, "pyramid": {"1a": random.choice(COLOURS)}}
    spot = _spot(hotel, "pyramid", shared=["window-fund"])
    spot = replace(spot, before="play window-fund; colour blue")
    text = "You gain a Window. May it go on your own Project on the Co-op board?"
    return spot.ask_legal(text, "window 1a")


def lasting(random: Random) -> Drill:
    name, mark = random.choice([("snow-cannon", "∞"), ("guest-book", "→∥"), ("poster", "")])
    spot = _spot({}, "shared", card_tokens=1, event_top=[name, "snowfall"])
    return spot.ask_which(
        f"Your draw turns up an Event{f' marked {mark}' if mark else ''}. Where does it go?",
        "place d1 school",
        {
            "To your hand": lambda end: name in end.state.hotels[0].hand,
            "To the shared display": lambda end: name in end.state.shared,
            "To the box": lambda end: name in end.state.boxed,
        },
    )


def goal_owner(random: Random) -> Drill:
    goal, marked = "talk-of-the-town", random.random() < 0.6
    spot = _spot({"promotion": 18}, "goals", goals=[goal], goals_played={goal: 1} if marked else {})
    cube = "Chalet's cube" if marked else "no cube"
    return spot.ask_legal(f"You meet a Goal with {cube} on it. May you play it?", f"goal {goal}")


def vip(random: Random) -> Drill:
    colour = random.choice(COLOURS)
    return _spot({"promotion": 9}, "tracks").ask_after(
        f"You gain a VIP in {colour}. How many steps do you move on that Score Track?",
        f"place d1 promotion-1; vip {colour}",
        lambda end: end.state.tracks[0][colour],
        most=3,
    )


def inspector(random: Random) -> Drill:
    day = random.randint(1, 2)
    spot = _spot({"guests": [f"slope-inspector:{day}"], "snow": 2}, "rooms", phase="payment")
    return spot.ask_after(
        f"You serve an Inspector on Day {day}. Is the Inspector still there in the next round?",
        "serve r1",
        lambda end: any(end.state.hotels[0].rooms),
    )


def ignored(random: Random) -> Drill:
    hotels = random.randint(2, 4)
    position = {"hotels": [{"points": 5}] * hotels, "station": ["slope-inspector", "skier"]}
    spot = Spot(_GAME, players=hotels, position=position | {"phase": "cleaning"})
    text = f"There are {hotels} Hotels. Cleaning discards an Inspector from the Station. "
    lost = sum(hotel.points < 5 for hotel in spot.opening.state.hotels)
    return spot.ask_number(f"{text}How many Hotels lose points?", lost, (), most=4)


def out_of_turn(random: Random) -> Drill:
    resource = random.choice(["snow", "bread"])
    spot = _spot({resource: 2, "sled": True}, "dice", to_act=1)
    text = f"It is Chalet's turn, and your Dog Sled is face up. May you send 1 {resource} now?"
    return spot.ask_legal(text, f"sled {resource} chalet")


def sled_again(random: Random) -> Drill:
    later = random.random() < 0.5
    spot = _spot({"snow": 3}, phase="cleaning" if later else "main", round=random.randint(1, 2))
    when = "in the next round" if later else "later in this round"
    text = f"You have used your Dog Sled. May you use it again {when}?"
    return spot.ask_whether(text, not spot.refused_by("sled snow chalet"), ())


def blocking(_: Random) -> Drill:
    def blocked_after(number: int) -> bool:
        spot = _spot({}, phase="cleaning", round=number, milestones=["town-square"])
        return BLOCKED in spot.opening.state.finishers["town-square"]

    text = "After which round are the best empty ranks of Public Works blocked?"
    return _spot({}).ask(text, range(1, 6), next(filter(blocked_after, range(1, 6))), ())


def _dealt(random: Random) -> Any:
    return Spot(_GAME, players=random.randint(2, 4), seed=random.randrange(1000)).opening.state


def rounds(random: Random) -> Drill:
    text = "How many Round cards do you stack, one for each round?"
    return _spot({}).ask(text, range(4, 9), len(_dealt(random).round_cards), ())


def shared_events(random: Random) -> Drill:
    text = "How many Events lie on the shared display at the start?"
    return _spot({}).ask_number(text, len(_dealt(random).shared), (), most=6)


def workers(random: Random) -> Drill:
    choices = ("1 and 1", "1 and 4", "2 and 3")
    right = listing(_dealt(random).hotels[0].dice)
    return _spot({}).ask("What do your two workers show at the start?", choices, right, ())


def station(random: Random) -> Drill:
    found = random.randint(2, 5)
    text = f"The Station opens with {found} Inspectors among its {len(QUEUE)} cards. "
    text += "Do you deal it again?"
    return _spot({}).ask_whether(text, found > MOST_OPENING_INSPECTORS, ())


def board(random: Random) -> Drill:
    sides = {2: "The back", 3: "The front, with a tile on it", 4: "The front alone"}
    hotels = random.randint(2, 4)
    text = f"Which side of the Co-op board do {hotels} Hotels use?"
    return about_the_box(_GAME, text, sides.pop(hotels), *sides.values())


def cubes(_: Random) -> Drill:
    text = "How many acrylic cubes are there for each Hotel?"
    return _spot({}).ask(text, (CUBES - 10, CUBES, CUBES + 10), CUBES, ())


def solo(_: Random) -> Drill:
    return about_the_box(_GAME, "How do you play alone?", "Run two Hotels", "Against an Automa")


KINDS = (
    kind_of(
        "together",
        "What changes in a turn?",
        plain={
            any_space: [rules.ANY_SPACE],
            bottom_row: [rules.COOP_PROJECT, rules.COST, rules.REWARD],
            coop_window: [rules.COOP_WINDOW],
        },
        edges={
            lasting: [rules.NO_LASTING, rules.NO_HANDS],
            goal_owner: [rules.GOAL_OWNER],
            vip: [rules.VIP],
        },
    ),
    kind_of(
        "inspectors",
        "Inspectors, Sleds and blocked ranks",
        plain={
            inspector: [rules.INSPECTOR],
            ignored: [rules.INSPECTOR_PENALTY],
            blocking: [rules.BLOCK],
        },
        edges={out_of_turn: [rules.ANY_TIME, rules.SLED], sled_again: [rules.SLED_RESET]},
    ),
    kind_of(
        "setup",
        "How is it set up?",
        plain={
            rounds: [rules.ROUND_DECK, rules.TOGETHER],
            shared_events: [rules.SETUP_EVENTS],
            workers: [rules.SETUP_HOTELS],
            cubes: [rules.COMPONENTS],
        },
        edges={station: [rules.SETUP_STATION], board: [rules.BOARD], solo: [rules.SOLO]},
        setup=True,
    ),
)
