"""The habits that cost a game of Snow Planner."""

from collections.abc import Iterator

from snowtutor.engine import Game
from snowtutor.tutor.habits import Habit, events_of

from ..rules.base import rules as base
from ..rules.base.scoring import LEFTOVERS_PER_POINT
from ..rules.challenge import rules as challenge
from ..rules.challenge.victory import board_gaps
from ..rules.season import rules as season
from ..rules.season.projects import houses_of
from ..rules.season.tracks import track_value

_GUESTS, _LEFTOVERS, _HOUSES, _TRACK = 2, 10, 2, 2  # fewer than these is no habit


def unserved_guests(game: Game, seat: int) -> Iterator[Habit]:
    left = sum(event.loss for event in events_of(game, "check-out", seat))
    if left >= _GUESTS:
        text = "{n:Guest} left {whose} rooms unserved."
        advice = "Before you welcome a Guest, see that you can pay what they want."
        yield Habit(3 * left, base.PAYMENT, text, advice, {"n": left})


def hoarding(game: Game, seat: int) -> Iterator[Habit]:
    stock = game.state.hotels[seat].stock
    snow, bread = stock["snow"], stock["bread"]
    if snow + bread >= _LEFTOVERS:
        text = "{who} ended with {snow} snow and {bread} bread, which scored only {n:point}."
        facts = {"snow": snow, "bread": bread, "n": (snow + bread) // LEFTOVERS_PER_POINT}
        advice = "Spend them on Guests, Events and Projects."
        yield Habit(0.5 * (snow + bread), season.PROJECT_PAY, text, advice, facts)


def unmatched_colours(game: Game, seat: int) -> Iterator[Habit]:
    advice = "A colour scores its track times its House icons, so gather both in one colour."
    for colour, icons in houses_of(game.state, seat).items():
        value = track_value(game.state, seat, colour)
        facts = {"colour": colour, "icons": icons, "value": value}
        if icons >= _HOUSES and not value:
            text = "{who} had {icons} {colour} House icons, but never moved on that Score Track."
            yield Habit(1.5 * icons, season.SCORE_TRACKS, text, advice, facts)
        elif value >= _TRACK and not icons:
            text = "{whose} {colour} Score Track reached {value}, with no House icon to multiply."
            yield Habit(1.5 * value, season.SCORE_TRACKS, text, advice, facts)


def wasted_dice(game: Game, seat: int) -> Iterator[Habit]:
    if dice := len(events_of(game, "no-project", seat)):
        text = "In {n:turn} {whose} die built nothing, as {who} could not pay for a Project."
        advice = "Gather a Project's cost before you place the die."
        yield Habit(4 * dice, season.PROJECT_PAY, text, advice, {"n": dice})


def unfinished_board(game: Game, _seat: int) -> Iterator[Habit]:
    """Either gap loses the game whatever the scores, so it outweighs any other habit."""
    empty, bare = board_gaps(game.state)
    shared = len(events_of(game, "site"))
    if empty:
        text = (
            "The team built {shared:Project} on the Co-op board and {own} for itself, "
            "and left {empty:space} empty."
        )
        facts = {"shared": shared, "own": len(events_of(game, "build")) - shared, "empty": empty}
        advice = "Start on the Co-op board early: each row needs the one below."
        yield Habit(100 + empty, challenge.TEST_PROJECTS, text, advice, facts)
    if bare:
        text = "The team left {n:Project} on the Co-op board without a Window."
        advice = "Only its builder can add one, so give those Projects your Windows first."
        yield Habit(100 + bare, challenge.COOP_WINDOW, text, advice, {"n": bare})


def missed_inspectors(game: Game, seat: int) -> Iterator[Habit]:
    if lost := sum(event.facts["points"] for event in events_of(game, "penalty", seat)):
        text = "{who} lost {n:point} to Inspectors whom nobody welcomed."
        advice = "Welcome an Inspector before Cleaning discards them."
        yield Habit(lost * game.players, challenge.INSPECTOR_PENALTY, text, advice, {"n": lost})


SEASON_HABITS = (unserved_guests, hoarding, unmatched_colours, wasted_dice)
CHALLENGE_HABITS = (*SEASON_HABITS, unfinished_board, missed_inspectors)
