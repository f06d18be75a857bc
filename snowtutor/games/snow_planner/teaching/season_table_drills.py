"""New Season's drills on Windows, Public Works, Goals and setup."""

from random import Random
from typing import Any

from snowtutor.tutor.drills.cases import about_the_box, kind_of
from snowtutor.tutor.drills.drill import Drill, Spot

from ..rules.effects import COLOURS
from ..rules.season import rules
from ..rules.season.public_works import rank_points
from ..rules.season.setup import EVENTS_KEPT
from ..rules.words import count

_GAME = "new-season"


def _spot(hotel: dict[str, Any], *focus: str, rival: object = None, **table: Any) -> Spot:
    return Spot(_GAME, position={"hotels": [hotel, rival or {}], **table}, focus=focus)


def refill(random: Random) -> Drill:
    slot = random.choice("abc")
    return _spot(
        {"dice": [3, 2], "snow": 6, "bread": 6}, "projects", display=["rope-tow"] * 3
    ).ask_which(
        f"You take Project {slot.upper()}. When is its slot filled?",
        f"place d1 project-a; take {slot}",
        {
            "At once": lambda end: all(end.state.display),
            "In Cleaning": lambda end: not all(end.state.display),
        },
    )


def windows_count(random: Random) -> Drill:
    inside, outside = random.randint(1, 2), random.randint(1, 2)
    hotel = {"guests": ["skier"], "windows": ["blue"] * inside, "projects": ["blue+blue"] * outside}
    spot = _spot(hotel, phase="check-out")
    [scored] = (event for event in spot.opening.opening if event.kind == "windows-count")
    text = f"You have {count(inside, 'blue Window')} in your Hotel, and {outside} on Projects. "
    text += "How many count at Check-out?"
    return spot.ask_number(text, spot.opening.state.hotels[0].points, spot.told([scored]), most=4)


def window_move(random: Random) -> Drill:
    hotel = {"hand": ["renovation"], "snow": 1, "projects": [f"blue+{random.choice(COLOURS)}"]}
    return _spot(hotel, "windows").ask_after(
        "An effect moves a Window from your Project to your Hotel. Do you gain the space's reward?",
        "play renovation; move p1 w1",
        lambda end: end.state.hotels[0].stock["snow"] > 0,
    )


def partner(random: Random) -> Drill:
    guests = random.sample(["skier", "diner", "hiker"], random.randint(0, 1))
    return _spot({"guests": guests}, "rooms", station=["ski-coach"]).ask_after(
        f"You have {count(len(guests), 'Guest')}, and welcome a Partner. How many rooms are full?",
        "place d1 station-1; host s1",
        lambda end: sum(map(bool, end.state.hotels[0].rooms)),
        most=3,
    )


def promotion(random: Random) -> Drill:
    start = random.randint(17, 21)
    gain = random.randint(2, 3)
    spot = _spot({"dice": [gain - 1, 2], "promotion": start}, "promotion", "tracks")
    return spot.ask_after(
        f"Your Promotion goes from {start} to {start + gain}. Do you move on a Score Track?",
        "place d1 promotion-1",
        lambda end: end.happened(rules.PROMOTION.id) > 0,
    )


_THIRD_PROJECT = "place d1 project-a; take a"


def _near_a_milestone(*, first: bool) -> Spot:
    hotel = {"snow": 3, "projects": ["orange", "green"]}
    rival = {"projects": [] if first else ["orange", "green", "green"]}
    milestones = {"town-square": [] if first else [1]}
    return _spot(hotel, "works", rival=rival, milestones=milestones, display=["rope-tow"])


def milestone(random: Random) -> Drill:
    first = random.random() < 0.5
    return _near_a_milestone(first=first).ask_which(
        f"You are the {'first' if first else 'second'} to meet a Milestone. What do you get?",
        _THIRD_PROJECT,
        {
            "A rank, and a Bonus tile": lambda end: end.happened("rank") and not end.turns,
            "Only a rank": lambda end: end.happened("rank") and end.turns,
            "Nothing until Cleaning": lambda end: not end.happened("rank"),
        },
    )


def bonus_tile(random: Random) -> Drill:
    tile, side = random.choice(["supplies", "grant"]), random.choice(["front", "back"])
    return _spot({"tiles": [tile]}, "hand").ask_which(
        f"You use the {side} of your Bonus tile. What then?",
        f"tile {tile} {side}",
        {
            "You keep it for its other side": lambda end: end.state.tiles[0],
            "It is gone, and your turn is over": lambda end: end.turns,
            "It is gone, and your turn goes on": lambda end: not (end.state.tiles[0] or end.turns),
        },
    )


def ranks(random: Random) -> Drill:
    first = random.random() < 0.5
    built = {"projects": ["orange", "green", "blue"]}
    spot = _spot(built, "works", rival=built, milestones={"town-square": [1 - first, int(first)]})
    points = sum(
        one.points for one in spot.scene().result.lines[0] if one.rule == rules.SCORE_RANKS
    )
    text = (
        f"You were {'first' if first else 'second'} to a Milestone. What does it score at the end?"
    )
    best, second = rank_points(spot.opening.state)
    return spot.ask_number(text, points, ()).given(f"its ranks show {best} and {second}")


def full_grid(random: Random) -> Drill:
    spot = _spot({"windows": random.choices(COLOURS, k=6)}, "windows", round=8)
    points = sum(one.points for one in spot.scene().result.lines[0] if one.rule == rules.FULL_GRID)
    return spot.ask_number("What does your full Hotel grid score at the end?", points, (), most=6)


_GOALS = ("talk-of-the-town", "full-house", "bright-rooms", "banquet")


def goal_again(random: Random) -> Drill:
    played = {_GOALS[0]: random.randrange(2)}
    spot = _spot({"promotion": 18}, "goals", goals=_GOALS, goals_played=played)
    who = "Chalet has" if played[_GOALS[0]] else "You have"
    text = f"{who} played Talk of the Town, and you meet its need. May you play it now?"
    return spot.ask_legal(text, f"goal {_GOALS[0]}")


def goal_limit(random: Random) -> Drill:
    played = dict.fromkeys(_GOALS[1 : random.randint(3, 4)], 1)
    spot = _spot({"promotion": 18}, "goals", goals=_GOALS, goals_played=played)
    text = (
        f"Chalet has played {len(played)} Goals, and you none. You meet another. May you play it?"
    )
    return spot.ask_legal(text, f"goal {_GOALS[0]}")


def trigger(random: Random) -> Drill:
    hand = random.sample(["snowfall", "poster", "gala"], random.randint(1, 3))
    return _spot({"promotion": 18, "hand": hand}, "goals", "hand", goals=_GOALS).ask_after(
        f"You hold {count(len(hand), 'Event')}, and play a Goal. How many cards could then pay "
        "a cost in Events?",
        f"goal {_GOALS[0]}",
        lambda end: len(end.state.hotels[0].hand),
    )


def _count(random: Random, question: str, read: Any, most: int = 6) -> Drill:
    players = random.randint(2, 4)
    state = Spot(_GAME, players=players).opening.state
    text = f"You set up for {players} players. {question}"
    return _spot({}).ask_number(text, read(state), (), most=most)


def rounds(random: Random) -> Drill:
    return _count(random, "How many rounds are played?", lambda state: len(state.round_cards), 9)


def projects(random: Random) -> Drill:
    return _count(random, "How many Projects are laid out?", lambda state: len(state.display))


def goals(random: Random) -> Drill:
    return _count(random, "How many Goals are turned up?", lambda state: len(state.goals))


def tiles(random: Random) -> Drill:
    return _count(random, "How many Bonus tiles are used?", lambda state: len(state.tile_pool))


def events(random: Random) -> Drill:
    return _count(random, "Of your eight Events, how many do you keep?", lambda _: EVENTS_KEPT, 8)


def talents(random: Random) -> Drill:
    text = "From how many Talents do you choose one?"
    return _count(random, text, lambda state: len(state.talent_offers[0]))


def milestones(random: Random) -> Drill:
    text = "How many Milestones are turned up to choose from?"
    return _count(random, text, lambda state: len(state.milestone_offer))


def boards(_: Random) -> Drill:
    text = "Which side of Public Works goes up?"
    return about_the_box(_GAME, text, "The one for your number of players", "Either, at random")


def decks(_: Random) -> Drill:
    text = "What do you do with the new Guests and Events?"
    return about_the_box(_GAME, text, "Mix them with the old", "Use them in place of the old")


def overlays(_: Random) -> Drill:
    text = "Which areas does the new overlay cover?"
    return about_the_box(_GAME, text, "Snow, Restaurant and Promotion", "Station and Public Works")


def cubes(_: Random) -> Drill:
    text = "You take seven cubes. How many start on the Score Tracks?"
    return about_the_box(_GAME, text, "4", "3", "7")


def goal_tokens(_: Random) -> Drill:
    return about_the_box(_GAME, "How many Goal tokens are put out?", "3", "2", "5")


def printings(_: Random) -> Drill:
    text = "A Talent comes in English and in Japanese. Which do you use?"
    return about_the_box(_GAME, text, "Only one of the two", "Both")


KINDS = (
    kind_of(
        "hotel",
        "Projects, Windows and Partners",
        plain={
            refill: [rules.PROJECT_REFILL],
            partner: [rules.PARTNER_STAY],
            full_grid: [rules.FULL_GRID],
        },
        edges={
            windows_count: [rules.WINDOWS_COUNT],
            window_move: [rules.WINDOW_MOVE],
            promotion: [rules.PROMOTION],
        },
    ),
    kind_of(
        "works",
        "Milestones and Goals",
        plain={
            milestone: [rules.MILESTONE, rules.BONUS_TILE],
            ranks: [rules.SCORE_RANKS],
            goal_again: [rules.GOAL_TOKEN],
        },
        edges={
            bonus_tile: [rules.BONUS_TILE_USE],
            goal_limit: [rules.GOAL_LIMIT],
            trigger: [rules.TRIGGER],
        },
    ),
    kind_of(
        "setup",
        "How is it set up?",
        plain={
            rounds: [rules.EIGHT_ROUNDS],
            projects: [rules.SETUP_PROJECTS],
            goals: [rules.SETUP_GOALS],
            events: [rules.EVENT_DRAFT],
            talents: [rules.TALENT_DRAFT],
            boards: [rules.SETUP_BOARDS],
            decks: [rules.SETUP_DECKS],
        },
        edges={
            tiles: [rules.SETUP_BONUS_TILES],
            milestones: [rules.MILESTONE_DRAFT],
            overlays: [rules.SETUP_OVERLAYS],
            cubes: [rules.SETUP_CUBES],
            goal_tokens: [rules.SETUP_GOAL_TOKENS],
            printings: [rules.SETUP_PRINTINGS],
        },
        setup=True,
    ),
)
