"""The pyramid checker. Its shape and points come from the group's own Co-op board."""

from snowtutor.companion.live.table import Count, Said, heed, refuse, said
from snowtutor.engine import Error, RuleId, capital, listing

from ..rules.challenge import rules, victory
from ..rules.challenge.pyramid import CONDITIONS, Back, failed_conditions, taken_refusal
from . import season, shared_events
from .shared_events import coop_of, need_cube
from .state import Resort, pyramid


def build(table: Resort, row: Count, place: Count) -> str:
    coop = coop_of(table)
    space, site = pyramid(coop)[row][place], coop.site
    if not _described(table):
        raise Error("First say what your Co-op board shows.")
    if space.absent:
        refuse(rules.COOP_PROJECT, "Your Co-op board has no such space.")
    heed(taken_refusal(taken=bool(space.colour)))
    if faults := _faults(table, row, place):
        refuse(CONDITIONS[next(iter(faults))], " ".join(faults.values()))
    need_cube(table, site.seat)
    space.colour, space.window, space.owner = site.colour, "", site.seat
    name = table.names[site.seat]
    table.say(rules.COST, f"{name} pays the space's cost, and puts a cube on the Project.")
    table.say(rules.REWARD, "Every Hotel takes the space's reward.", "good")
    return f"{name} builds in row {row + 1}"


COMMANDS = (build,)


class ChallengeAnswers(season.SeasonAnswers, shared_events.EventAnswers):
    described: bool
    open: list[list[bool]]
    shapeRule: RuleId
    pointsRule: RuleId
    tests: list[Said]


def answers(table: Resort) -> ChallengeAnswers:
    rows = pyramid(coop_of(table))
    open_spaces = [
        [
            not (space.colour or space.absent or _faults(table, row, place))
            for place, space in enumerate(spaces)
        ]
        for row, spaces in enumerate(rows)
    ]
    return {
        **season.answers(table),
        **shared_events.answers(table),
        "described": _described(table),
        "open": open_spaces,
        "shapeRule": (rules.SHAPE if len(table.names) == 4 else rules.BOARD).id,
        "pointsRule": rules.WHOSE_POINTS.id,
        "tests": _tests(table),
    }


def gaps(table: Resort) -> dict[str, int]:
    spaces = [space for row in pyramid(coop_of(table)) for space in row if not space.absent]
    return {
        "empty_spaces": sum(not space.colour for space in spaces),
        "missing_windows": sum(bool(space.colour) and not space.window for space in spaces),
    }


def _tests(table: Resort) -> list[Said]:
    """The two tests of victory that the board alone decides."""
    missing = gaps(table).values()
    found, failed = victory.findings([0], *missing), victory.failed_tests([0], *missing)
    return [
        said(victory.TESTS[test], f"{capital(found[test])}.", "" if test in failed else "good")
        for test in ("projects", "windows")
    ]


def _described(table: Resort) -> bool:
    coop = coop_of(table)
    rows = len(pyramid(coop))
    return rows > 0 and None not in coop.thresholds[: rows - 1]


def _faults(table: Resort, row: int, place: int) -> dict[str, str]:
    coop, hotels = coop_of(table), table.play.hotels
    supports = pyramid(coop)[row - 1][place : place + 2] if row else []
    below = [Back(space.colour, space.window) if space.colour else None for space in supports]
    threshold = coop.thresholds[row - 1] if row else None
    whose, points = f"{table.names[coop.site.seat]} has", float(hotels[coop.site.seat].points)
    if table.options["threshold"] == "average":
        whose, points = "The average is", sum(hotel.points for hotel in hotels) / len(hotels)
    shown = listing(dict.fromkeys(shade for back in below if back for shade in back if shade))
    facts = {
        "support": "Both spaces below need a Project first.",
        "colour": f"The Project is {coop.site.colour}, and below it there is only {shown}.",
        "cost": "The space's cost must be paid.",
        "points": f"Row {row + 1} needs more than {threshold} points. {whose} {points:.4g}.",
    }
    failed = failed_conditions(coop.site.colour, below, coop.site.can_pay, points, threshold)
    return {condition: facts[condition] for condition in failed}
