"""What a seat sees: all of `season.view`, and these.

- `pending.kind` may also be site, discard-shared or free (with `before`).
- `shared`: the Events on display. `key` is the word for `play` and `discard`.
- `pyramid`: every space, bottom row first. A filled one has a `project`. An empty one has `fails`:
  for each colour of Project, the conditions (support, colour, cost, points) that the seat to act
  fails there now. A refused `site` names the first. `over` is the row's threshold.
- `tests`: the three tests of victory, as they would stand if the game ended now.
- `inspector_loss`: what everyone loses in Cleaning if the Station stays as it is.
- `hotels[seat]` adds `cubes`, `sleds` and `sleds_up`.
"""

from ....engine import View, capital
from ..base.guests import DISCARDED_IN_CLEANING
from ..effects import COLOURS, icons
from ..pack import PyramidSpace
from ..season import view as season
from . import pyramid, victory
from .setbacks import BLOCK_ROUND
from .state import ChallengeTable


def challenge_view(state: ChallengeTable, seat: int) -> View:
    view = season.season_view(state, seat)
    for other, hotel in enumerate(view["hotels"]):
        sleds = state.sleds[other]
        hotel |= {"cubes": state.cubes[other], "sleds": sleds}
        hotel["sleds_up"] = sleds - state.sleds_used[other]
    view["cards"] |= {event.card: state.pack.faces[event.card] for event in state.shared.values()}
    builder = state.stack[-1].seat if state.stack else seat
    leaving = state.station[:DISCARDED_IN_CLEANING]
    return view | {
        "shared": [
            {"key": key, "card": event.card, "cubes": list(event.cubes)}
            for key, event in state.shared.items()
        ],
        "card_tokens": state.card_tokens,
        "pyramid": [_space(state, builder, space) for space in pyramid.spaces(state).values()],
        "pyramid_basis": "ruling" if len(state.hotels) == 4 else "practice",
        "tests": _tests(state, [hotel["score"] for hotel in view["hotels"]]),
        "inspector_loss": sum(state.pack.cards[guest].penalty for guest in leaving),
        "block_round": BLOCK_ROUND,
    }


def _space(state: ChallengeTable, builder: int, space: PyramidSpace) -> View:
    shown: View = {
        "id": space.id,
        "row": space.row,
        "below": list(space.below),
        "cost": icons(space.cost),
        "reward": icons(space.reward),
        "over": pyramid.threshold(state, space.row),
        "project": None,
    }
    if back := pyramid.back_at(state, space.id):
        owner = pyramid.owner(state, space.id)
        shown["project"] = {"owner": owner, "colour": back.colour, "window": back.window or None}
    else:
        shown["fails"] = {c: pyramid.failures(state, builder, c, space) for c in COLOURS}
    return shown


def _tests(state: ChallengeTable, scores: list[int]) -> list[View]:
    empty, bare = victory.board_gaps(state)
    size = len(pyramid.spaces(state))
    failed = victory.failed_tests(scores, empty, bare)
    figures = {
        "projects": (size - empty, size),
        "windows": (size - empty - bare, size - empty),
        "average": (victory.average(scores), victory.AVERAGE_TO_BEAT),
    }
    return [
        {
            "id": test,
            "passed": test not in failed,
            "have": figures[test][0],
            "target": figures[test][1],
            "text": f"{capital(clause)}.",
        }
        for test, clause in victory.findings(scores, empty, bare).items()
    ]


def describe(view: View) -> list[str]:
    shared = [" ".join([event["key"], *map(str, event["cubes"])]) for event in view["shared"]]
    tests = [f"{test['id']} {test['have']:g}/{test['target']}" for test in view["tests"]]
    return [
        *season.describe(view),
        f"Shared: {', '.join(shared) or 'none'}; Card tokens {view['card_tokens']}",
        f"Sleds up: {', '.join(str(hotel['sleds_up']) for hotel in view['hotels'])}",
        f"Tests: {', '.join(tests)}",
    ]
