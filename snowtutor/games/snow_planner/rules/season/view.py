"""What a seat sees in New Season: `shapes` says what each part is."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from snowtutor.engine import Move, listing

from .. import shapes
from ..base.turn import LOWEST_VALUE, open_spaces
from ..base.view import base_hotel, base_view
from ..cards import TRIGGER
from ..effects import COLOURS, icons
from . import rules
from .approach import Approach, cards_on_offer
from .goals import goals_left
from .pieces import BLOCKED
from .projects import PLACES, REFRESH_VALUE, TakeProject, die_rule, houses_of, project_at
from .public_works import KeepTile, rank_points
from .scoring import final_score, multiplier
from .snowman import SeasonTurn, offset_refusal
from .tracks import SCORE_TOKEN, track_value

if TYPE_CHECKING:
    from .state import SeasonState

_DIE_RULES = (rules.DIE_LOW, rules.DIE_THREE, rules.DIE_FOUR, rules.DIE_HIGH)


def sees_tiles(state: SeasonState, seat: int) -> bool:
    return state.stack[-1:] == [KeepTile(seat)]


def season_view(state: SeasonState, seat: int) -> shapes.SeasonView:
    turn = next((step for step in state.stack[-1:] if isinstance(step, SeasonTurn)), None)
    taking = (step for step in state.stack if isinstance(step, TakeProject))
    view: shapes.SeasonView = {
        **base_view(state, seat),
        "hotels": [_hotel(state, other) for other in range(len(state.hotels))],
        "decks": {
            "guests": len(state.guest_deck),
            "events": len(state.event_deck),
            "projects": len(state.project_deck),
            "tiles": len(state.tile_pool),
        },
        "projects": {place: project_at(state, place) or None for place in PLACES},
        "building": state.in_hand[:],
        "reach": _reach(state, turn) if turn else {},
        "beyond": _beyond(state, turn) if turn else {},
        "die_rules": [rule.id for rule in _DIE_RULES],
        "die_rule": next((die_rule(step.value).id for step in taking), None),
        "track_values": [multiplier(0), *(row.value for row in state.pack.track)],
        "purple_rewards": [icons(reward) for reward in state.pack.purple_rewards],
        "score_token": SCORE_TOKEN,
        "rank_points": rank_points(state)[:],
        "milestones": [_milestone(state, name) for name in state.finishers],
        "milestone_offer": state.milestone_offer[:],
        "talent_offer": state.talent_offers[seat][:],
        "tiles": state.tiles[seat][:],
        "tile_offer": state.tile_pool[:] if sees_tiles(state, seat) else [],
        "goals_left": goals_left(len(state.goal_owners)),
        "snowman": state.snowman,
        "cards": {},
    }
    view["cards"] = {card: state.pack.faces[card] for card in _cards_named(view) if card}
    return view


def without_secrets(view: shapes.SeasonView, also_open: Iterable[str] = ()) -> shapes.SeasonView:
    """A secret card keeps its face only if a copy of it lies in the open."""
    covered = view | {"hand": [], "talent_offer": [], "tiles": [], "tile_offer": []}
    shown = {*_cards_named(covered), *also_open}
    return covered | {
        "cards": {card: face for card, face in view["cards"].items() if card in shown}
    }


def _cards_named(view: shapes.SeasonView) -> list[str | None]:
    shown = [view["round_card"], *view["station"], *view["hand"], *view["vips"].values()]
    shown += [goal["card"] for goal in view["goals"]]
    for hotel in view["hotels"]:
        shown += [hotel["talent"], *hotel["lasting"]]
        shown += [room["card"] for room in hotel["rooms"].values() if room]
    shown += view["projects"].values()
    shown += [milestone["card"] for milestone in view["milestones"]]
    shown += view["building"] + view["milestone_offer"] + view["talent_offer"]
    shown += view["tiles"] + view["tile_offer"]
    return shown


def _hotel(state: SeasonState, seat: int) -> shapes.Hotel:
    cards, hotel = state.pack.cards, state.hotels[seat]
    return {
        **base_hotel(state, seat),
        "score": final_score(state, seat),
        "projects": [
            {"space": space, "name": cards[card].name, "colour": cards[card].colour}
            for space, card in state.projects[seat].items()
        ],
        "houses": houses_of(state, seat),
        "tracks": state.tracks[seat].copy(),
        "multipliers": {c: multiplier(track_value(state, seat, c)) for c in COLOURS},
        "tiles": len(state.tiles[seat]),
        "triggers": hotel.hand.count(TRIGGER.id),
    }


def _milestone(state: SeasonState, name: str) -> shapes.Milestone:
    finishers, needs = state.finishers[name], state.pack.cards[name].needs
    cubes: list[shapes.Rank] = ["blocked" if seat == BLOCKED else seat for seat in finishers]
    ranks = len(rank_points(state))
    return {
        "card": name,
        "ranks": [*cubes, *[None] * ranks][:ranks],
        "progress": [state.tally(s, n.kind) for n in needs[:1] for s in range(len(state.hotels))],
    }


def _reach(state: SeasonState, turn: SeasonTurn) -> dict[str, dict[str, shapes.Reach]]:
    def choice(way: Move) -> shapes.Reach:
        take = TakeProject(turn.seat, turn.value(state, way), way.how[-1])
        offered = take.candidates(state) if take.value >= LOWEST_VALUE else ()
        moves = [move for move in offered if project_at(state, move.what)]
        return {
            "value": take.value,
            "rule": die_rule(take.value).id,
            "reach": [move.what for move in moves],
            "can_pay": [move.what for move in moves if take.guard(state, move) is None],
            "refresh": take.value >= REFRESH_VALUE,
        }

    spaces = [space for space in open_spaces(state) if space.area == "project"]
    shown: dict[str, dict[str, shapes.Reach]] = {}
    for verb, die in turn.starts(state):
        by_space = shown.setdefault(die, {})
        for space in spaces:
            if verb == "place":
                by_space[space.id] = choice(Move(verb, die, space.id))
            elif offset_refusal(space.modifier) is None:
                by_space[space.id]["with_snowman"] = choice(Move(verb, die, space.id))
    return shown


def _beyond(state: SeasonState, turn: SeasonTurn) -> dict[str, dict[str, shapes.Hindrance]]:
    cards = cards_on_offer(state)

    def hindrances(approach: Approach) -> dict[str, shapes.Hindrance]:
        return {
            str(card): {"reason": refusal.reason, "rule": refusal.rule.id}
            for card in cards
            if (refusal := approach.hindrance(card))
        }

    starts = turn.starts(state)
    return {f"{verb} {die}": hindrances(Approach(state, turn, verb, die)) for verb, die in starts}


def describe(view: shapes.SeasonView) -> list[str]:
    milestones = [
        " ".join([m["card"], *(str(cube) for cube in m["ranks"] if cube is not None)])
        for m in view["milestones"]
    ]
    goals = [g["card"] + ("" if g["owner"] is None else " played") for g in view["goals"]]
    parts = {
        "Station": view["station"],
        "Projects": [f"{place} {card}" for place, card in view["projects"].items() if card],
        "Goals": goals,
        "Milestones": milestones,
        "On offer": view["talent_offer"] + view["tile_offer"] or view["milestone_offer"],
        "Hand": view["hand"] + view["tiles"],
    }
    return [
        f"Round {view['round']} of {view['rounds']}, {view['phase']}",
        *(f"{name}: {', '.join(items)}" for name, items in parts.items() if items),
        *(_describe_hotel(view, seat) for seat in range(len(view["hotels"]))),
    ]


def _describe_hotel(view: shapes.SeasonView, seat: int) -> str:
    hotel = view["hotels"][seat]
    amounts = {"points": hotel["points"], "promotion": hotel["promotion"], **hotel["stock"]}
    parts = {
        "dice": [f"{d['face']} {d['space'] or ''}".strip() for d in hotel["dice"]],
        "has": [f"{amount} {name}" for name, amount in amounts.items() if amount],
        "guests": [f"{room['card']}:{room['day']}" for room in hotel["rooms"].values() if room],
        "projects": [f"{p['space']} {p['colour']}" for p in hotel["projects"]],
        "windows": [f"{space} {colour}" for space, colour in hotel["windows"].items()],
        "tracks": [f"{colour} {step}" for colour, step in hotel["tracks"].items() if step],
        "holds": ["the Snowman"] * (view["snowman"] == seat),
    }
    return f"{hotel['name']}: " + "; ".join(f"{k} {listing(v)}" for k, v in parts.items() if v)
