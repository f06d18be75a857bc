"""What a seat sees in New Challenge: `shapes` says what each part is."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from snowtutor.engine import capital

from .. import shapes
from ..base.guests import DISCARDED_IN_CLEANING
from ..effects import COLOURS, icons
from ..pack import PyramidSpace
from ..season import view as season
from . import pyramid, victory
from .cooperation import HOTEL_WORDS
from .setbacks import BLOCK_ROUND, inspector_losses

if TYPE_CHECKING:
    from .state import ChallengeState


def challenge_view(state: ChallengeState, seat: int) -> shapes.ChallengeView:
    view = season.season_view(state, seat)
    losses = inspector_losses(state)
    for other, hotel in enumerate(view["hotels"]):
        sleds = state.sleds[other]
        hotel |= {"cubes": state.cubes[other], "sleds": sleds, "inspector_loss": losses[other]}
        hotel["sleds_up"] = sleds - state.sleds_used[other]
        hotel["word"] = HOTEL_WORDS[other]
    view["cards"] |= {event.card: state.pack.faces[event.card] for event in state.shared.values()}
    builder = state.stack[-1].seat if state.stack else seat
    leaving = state.station[:DISCARDED_IN_CLEANING]
    return {
        **view,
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


def _space(state: ChallengeState, builder: int, space: PyramidSpace) -> shapes.PyramidSpace:
    shown: shapes.PyramidSpace = {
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
        assert owner is not None
        shown["project"] = {"owner": owner, "colour": back.colour, "window": back.window or None}
    else:
        fails = {c: pyramid.failures(state, builder, c, space) for c in COLOURS}
        shown["fails"] = cast("dict[str, list[shapes.Condition]]", fails)
    return shown


def _tests(state: ChallengeState, scores: list[int]) -> list[shapes.Test]:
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
            "id": cast(shapes.TestId, test),
            "passed": test not in failed,
            "have": figures[test][0],
            "target": figures[test][1],
            "text": f"{capital(clause)}.",
        }
        for test, clause in victory.findings(scores, empty, bare).items()
    ]


def describe(view: shapes.ChallengeView) -> list[str]:
    shared = [" ".join([event["key"], *map(str, event["cubes"])]) for event in view["shared"]]
    tests = [f"{test['id']} {test['have']:g}/{test['target']}" for test in view["tests"]]
    return [
        *season.describe(view),
        f"Shared: {', '.join(shared) or 'none'}; Card tokens {view['card_tokens']}",
        f"Sleds up: {', '.join(str(hotel['sleds_up']) for hotel in view['hotels'])}",
        f"Tests: {', '.join(tests)}",
    ]
