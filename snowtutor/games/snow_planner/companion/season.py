"""The Project die, Score Tracks, Public Works and Goals."""

from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from snowtutor.companion.live.table import Count, Said, Seat, heed, objection, refuse, said
from snowtutor.engine import Error, RuleId, count, listing

from ..rules.base import rules as base
from ..rules.base.promotion import vip_refusal
from ..rules.base.turn import LOWEST_VALUE
from ..rules.challenge import rules as challenge
from ..rules.challenge.state import VIP_STEPS
from ..rules.season import projects, rules
from ..rules.season.goals import goal_refusal, goals_left
from ..rules.season.pieces import BLOCKED
from ..rules.season.public_works import finishing_order, next_rank
from ..rules.season.snowman import helped_value, offset_refusal
from ..rules.season.tracks import free_step_refusal, track_after
from . import rounds
from .shared_events import need_cube
from .state import Colour, Project, Resort, Track, coop_projects, in_force, phase_of

_FAR = 99
_MOST_PROJECTS = 30


def advance(
    table: Resort, seat: Seat, colour: Track, why: Literal["guest", "vip", "promotion"] = "guest"
) -> str:
    play, name = table.play, table.names[seat]
    steps = VIP_STEPS if why == "vip" and play.coop else 1
    rule = in_force(table, rules.PROMOTION if why == "promotion" else rules.TRACK_ADVANCE)
    last = (play.purple_end if colour == "purple" else play.track_end) or _FAR
    before = play.hotels[seat].steps[colour]
    if why == "vip":
        heed(vip_refusal(colour))
    elif why == "promotion":
        heed(free_step_refusal(colour, before, last))
    after = play.hotels[seat].steps[colour] = max(before, track_after(before, steps, last))
    if after > before:
        table.say(rule, f"{name} moves to space {after} of the {colour} track.")
    if colour != "purple":
        if after < before + steps:
            table.say(rules.TRACK_END, f"{name}'s {colour} track is at its end.")
    elif why != "promotion":
        if after > before:
            table.say(rules.PARTNER_BENEFIT, "Take the benefit of that space.", "good")
        else:
            table.say(rules.PARTNER_REPEAT, f"{name} takes the last benefit again.", "good")
    else:
        pays = table.options["purple_step_pays"]
        text = (
            "Take the benefit of that space." if pays else "By your house rule, it gives nothing."
        )
        table.say(rules.PURPLE_STEP, text)
    return f"Advance {name}'s {colour} track"


def add_project(table: Resort, seat: Seat, colour: Colour) -> str:
    built, name = table.play.hotels[seat].projects, table.names[seat]
    if len(built) >= _MOST_PROJECTS:
        raise Error(f"The game has only {_MOST_PROJECTS} Projects.")
    built.append(Project(colour, owner=seat))
    table.say(rules.PROJECT_HOUSE, f"Its back gives {name} one {colour} House icon.")
    return f"{name}'s {colour} Project"


def remove_project(table: Resort, seat: Seat, project: Count) -> str:
    gone = table.play.hotels[seat].projects.pop(project)
    return f"Remove {table.names[seat]}'s {gone.colour} Project"


def finish(
    table: Resort, milestone: Count, seats: Annotated[list[Seat], Meta(min_length=1, max_length=4)]
) -> str:
    play, card = table.play, table.play.milestones[milestone]
    active = table.seat if phase_of(table) == "main" else None
    names = {seat: table.names[seat] for seat in seats}
    order = finishing_order(names, play.order, active)
    if order[1:]:
        ranked = ", then ".join(names[seat] for seat in order)
        table.say(rules.MILESTONE_TIE if active is None else rules.MAIN_TIE, f"First {ranked}.")
    for seat in order:
        if seat in card.finishers:
            refuse(rules.MAIN_TIE, f"{names[seat]} already has a cube on {card.name}.")
        rank = next_rank(len(card.finishers), play.ranks)
        if rank is None:
            rule = challenge.BLOCK if BLOCKED in card.finishers else rules.NO_RANK
            table.say(rule, f"No rank is left for {names[seat]}.", "bad")
            continue
        card.finishers.append(seat)
        table.say(rules.MILESTONE, f"{names[seat]} takes rank {rank} of {card.name}.", "good")
        if rank == 1 and play.tiles:
            text = f"{names[seat]} looks at {count(play.tiles, 'Bonus tile')}, and keeps one."
            table.say(rules.BONUS_TILE, text)
            play.tiles -= 1
            play.hotels[seat].tiles += 1
    return f"{listing(names.values())} met {card.name}"


def lift_cube(table: Resort, milestone: Count) -> str:
    card = table.play.milestones[milestone]
    card.finishers.pop()
    return f"Take a cube off {card.name}"


def use_tile(table: Resort, seat: Seat) -> str:
    hotel, name = table.play.hotels[seat], table.names[seat]
    if not hotel.tiles:
        refuse(rules.BONUS_TILE, f"{name} holds no Bonus tile.")
    hotel.tiles -= 1
    table.say(rules.BONUS_TILE_USE, f"{name} takes either side, and puts the tile in the box.")
    return f"{name} uses a Bonus tile"


def play_goal(table: Resort, seat: Seat, goal: Count) -> str:
    play, name = table.play, table.names[seat]
    mark, limit = in_force(table, rules.GOAL_TOKEN), in_force(table, rules.GOAL_LIMIT)
    owner = None if (by := play.goals[goal]) is None else table.names[by]
    heed(goal_refusal(owner, _goals_played(table), mark, limit))
    if play.coop:
        need_cube(table, seat)
        table.say(mark, f"{name} marks the Goal with a cube.")
    else:
        table.say(mark, "Put a Goal token on it.")
        table.say(rules.TRIGGER, f"{name} takes a Trigger into hand.")
    play.goals[goal] = seat
    return f"{name} plays a Goal"


COMMANDS = (advance, add_project, remove_project, finish, lift_cube, use_tile, play_goal)


class DieAnswers(TypedDict):
    reach: list[str]
    verdict: list[Said]


class SeasonAnswers(rounds.RoundAnswers):
    die: DieAnswers
    houses: list[dict[str, int]]
    housesRule: RuleId
    goalsLeft: int
    goals: Said


def answers(table: Resort) -> SeasonAnswers:
    left, limit = max(0, goals_left(_goals_played(table))), in_force(table, rules.GOAL_LIMIT)
    text = f"The table can still play {count(left, 'Goal')}."
    return {
        **rounds.answers(table),
        "die": _die(table),
        "houses": [_houses(table, seat) for seat in table.seats],
        "housesRule": rules.PROJECT_WINDOW.id,
        "goalsLeft": left,
        "goals": said(limit, text) if left else said(limit, "No more Goals can be played.", "bad"),
    }


def tracked(table: Resort, seat: int) -> dict[str, int]:
    play = table.play
    points = sum(
        points
        for milestone in play.milestones
        for finisher, points in zip(milestone.finishers, play.rank_points, strict=False)
        if finisher == seat
    )
    houses = {f"{colour}_houses": icons for colour, icons in _houses(table, seat).items()}
    # Only the Snowman's tracker asks for these numbers. Without it they would be guesses.
    opening = play.hotels[seat].opening if play.snowman is not None else 0
    return houses | {"public_works": points, "opening_guest": opening}


def hints(table: Resort, seat: int) -> dict[str, str]:
    """What the trackers know of the numbers that only the real board can give."""
    steps, cards = table.play.hotels[seat].steps, table.play.milestones
    ranks = [card.finishers.index(seat) + 1 for card in cards if seat in card.finishers]
    held = {"public_works": listing(f"rank {rank}" for rank in ranks)} if ranks else {}
    return held | {f"{colour}_track": f"on space {n}" for colour, n in steps.items() if n}


def _goals_played(table: Resort) -> int:
    return sum(owner is not None for owner in table.play.goals)


def _houses(table: Resort, seat: int) -> dict[str, int]:
    shared = [project for project in coop_projects(table) if project.owner == seat]
    backs = [(one.colour, one.window) for one in (*table.play.hotels[seat].projects, *shared)]
    return projects.house_icons(backs, str(table.options["window_icon"]))


def _die(table: Resort) -> DieAnswers:
    die = table.play.die
    if die.snowman and (refusal := offset_refusal(die.modifier)):
        return {"reach": [], "verdict": [objection(refusal)]}
    value = helped_value(die.face, die.modifier) if die.snowman else die.face + die.modifier
    if value < LOWEST_VALUE:
        text = "That would be a value below 1, so the die cannot go there."
        return {"reach": [], "verdict": [said(base.BELOW_ONE, text, "bad")]}
    reach = projects.reach(value, die.slot)
    places = listing(("the top of the deck" if p == "deck" else p.upper() for p in reach), "or")
    first = "first discard any of A, B and C, and refill. Then " * (value >= projects.REFRESH_VALUE)
    verdict = [said(projects.die_rule(value), f"Value {value}: {first}take {places}.", "good")]
    if die.modifier:
        verdict.append(said(rules.DIE_VALUE, "The value is the face after the space's modifier."))
    return {"reach": list(reach), "verdict": verdict}
