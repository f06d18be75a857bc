"""The round and phase guide, turn order, and the Snowman."""

from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from snowtutor.companion.live.table import Said, Seat, heed, refuse, said
from snowtutor.companion.live.trackers import Onward, Status
from snowtutor.engine import Rule, RuleId
from snowtutor.shelf import find_ruleset

from ..rules.base import rules as base
from ..rules.base.state import PHASES
from ..rules.challenge import rules as challenge
from ..rules.challenge.setbacks import BLOCK_ROUND
from ..rules.season import rules
from ..rules.season.pieces import BLOCKED
from ..rules.season.public_works import next_rank
from ..rules.season.snowman import holder_refusal, next_holder, use_refusal
from .state import Die, Resort, last_round, phase_of

# The group has the real base rules, so our practice numbers stay out of these.
GUIDE: dict[str, tuple[str, list[Rule]]] = {
    "announcement": ("Turn up the Round card.", [challenge.SLED_RESET]),
    "main": (
        "In turn order, place one die at a time and do its action.",
        [challenge.ANY_SPACE, challenge.ANY_TIME, rules.SNOWMAN_MAIN],
    ),
    "resolution": ("Resolve the Round card.", [rules.MILESTONE_TIE]),
    "payment": ("Pay for your Guests, as your base rules say.", [rules.PARTNER_STAY]),
    "bonus": ("Take your bonuses, as your base rules say.", [rules.WINDOWS_COUNT]),
    "check-out": (
        "Check Guests out, as your base rules say.",
        [rules.WINDOWS_COUNT, challenge.INSPECTOR],
    ),
    "cleaning": (
        "Clean up, as your base rules say, and check the turn order.",
        [challenge.INSPECTOR_PENALTY, rules.SNOWMAN_CLEANING],
    ),
}


def next_player(table: Resort) -> str:
    order, name = table.play.order, table.names[table.seat]
    _pass_to(table, order[(order.index(table.seat) + 1) % len(order)])
    return f"End {name}'s turn"


def next_phase(table: Resort) -> str:
    play, label = table.play, f"End {phase_of(table).capitalize()}"
    _pass_to(table, play.order[0])
    if phase_of(table) != PHASES[-1]:
        play.phase += 1
    elif table.round >= last_round(table):
        table.over = True
        rule = challenge.VICTORY if play.coop else rules.EIGHT_ROUNDS
        table.say(rule, "That was the last round. Time to score.")
    else:
        if play.coop and table.round == BLOCK_ROUND and not play.coop.blocked:
            block_ranks(table)
        table.round, play.phase = table.round + 1, 0
        if play.coop and any(play.coop.sleds_used):
            play.coop.sleds_used = [0] * len(table.names)
            table.say(challenge.SLED_RESET, "Turn every Dog Sled face up.")
    return label


def block_ranks(table: Resort) -> str:
    coop = table.play.coop
    if coop is None:
        refuse(rules.MILESTONE, "Ranks are blocked only in New Challenge.")
    if table.round < BLOCK_ROUND:
        refuse(challenge.BLOCK, f"Ranks are blocked only after round {BLOCK_ROUND}.")
    if coop.blocked:
        refuse(challenge.BLOCK_ONE, "The ranks have already been blocked.")
    coop.blocked = True
    marker = "a resource token" if len(table.names) == 4 else "a cube of an unused colour"
    table.say(challenge.BLOCK, f"Round {BLOCK_ROUND} is over: block Public Works.", "bad")
    for milestone in table.play.milestones:
        if rank := next_rank(len(milestone.finishers), table.play.ranks):
            milestone.finishers.append(BLOCKED)
            table.say(challenge.BLOCK_ONE, f"Put {marker} on rank {rank} of {milestone.name}.")
    return "Block the ranks"


def move_up(table: Resort, seat: Seat) -> str:
    order = table.play.order
    place = order.index(seat)
    order.insert(max(0, place - 1), order.pop(place))
    if phase_of(table) != "main":
        _pass_to(table, order[0])
    return f"Move {table.names[seat]} up the turn order"


def set_opening(table: Resort, seat: Seat, number: Annotated[int, Meta(ge=1, le=4)]) -> str:
    hotels = table.play.hotels
    for other in hotels:
        if other.opening == number:
            other.opening = hotels[seat].opening
    hotels[seat].opening = number
    if table.play.snowman is not None and (table.round, table.play.phase) == (1, 0):
        table.play.snowman = max(table.seats, key=lambda other: hotels[other].opening)
    return f"{table.names[seat]}'s Opening Guest number"


def use_snowman(table: Resort, phase: Literal["main", "cleaning"]) -> str:
    play = table.play
    holder = None if play.snowman is None else table.names[play.snowman]
    heed(holder_refusal(holder, table.names[table.seat] if phase_of(table) == "main" else None))
    heed(use_refusal(phase_of(table), for_a_point=phase == "cleaning"))
    assert play.snowman is not None
    name, after = table.names[play.snowman], next_holder(play.hotels[play.snowman].opening)
    if play.snowman_waits == table.round:
        text = f"{name} got it in Cleaning, so it waits for round {table.round + 1}."
        refuse(rules.SNOWMAN_WAIT, text)
    if phase == "main":
        table.say(rules.SNOWMAN_MAIN, f"{name} takes +1 against a negative modifier.")
    else:
        table.say(rules.SNOWMAN_CLEANING, f"{name} scores 1 point.")
        play.snowman_waits = table.round
    play.snowman = {hotel.opening: seat for seat, hotel in enumerate(play.hotels)}[after]
    table.say(rules.SNOWMAN_PASS, f"Pass the Snowman to {table.names[play.snowman]}.")
    return f"{name} uses the Snowman"


COMMANDS = (next_player, next_phase, block_ranks, move_up, set_opening, use_snowman)


def _pass_to(table: Resort, seat: int) -> None:
    """What was entered for one player's die or Project must not answer for the next one's."""
    table.seat, table.play.die = seat, Die()
    if coop := table.play.coop:
        coop.site.seat, coop.site.can_pay = seat, True


def phase_rules(table: Resort) -> list[Rule]:
    snowman = () if table.options["snowman"] else (rules.SNOWMAN_MAIN, rules.SNOWMAN_CLEANING)
    known = find_ruleset(table.ruleset).rules
    return [rule for rule in GUIDE[phase_of(table)][1] if rule in known and rule not in snowman]


def status(table: Resort) -> Status:
    coop, phase, reminder = table.play.coop, phase_of(table).capitalize(), None
    if coop and not coop.blocked and table.round >= BLOCK_ROUND:
        text = f"After Cleaning in round {BLOCK_ROUND}, the best empty ranks are blocked."
        reminder = said(challenge.BLOCK, text, "bad")
    onward = [Onward(f"End {phase}", next_phase.__name__)]
    if phase_of(table) == "main":
        phase, onward = "", [*onward, Onward("End turn", next_player.__name__)]
    return Status(onward, phase, last_round(table), reminder)


class RoundAnswers(TypedDict):
    phases: list[str]
    guide: Said
    phaseRules: list[RuleId]
    snowman: Said | None


def answers(table: Resort) -> RoundAnswers:
    play, snowman = table.play, None
    if play.snowman is not None:
        holder = f"{table.names[play.snowman]} holds the Snowman"
        snowman = said(rules.SNOWMAN_KEEP, f"{holder}.")
        if play.snowman_waits == table.round:
            snowman = said(rules.SNOWMAN_WAIT, f"{holder}, but must wait for the next round.")
    return {
        "phases": [phase.capitalize() for phase in PHASES],
        "guide": said(base.PHASES, GUIDE[phase_of(table)][0]),
        "phaseRules": [rule.id for rule in phase_rules(table)],
        "snowman": snowman,
    }
