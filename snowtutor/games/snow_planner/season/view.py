"""What a seat sees.

A card is named by its id everywhere, and `cards[id]` is its face: `name`, `kind`, `basis`, `text`,
and where it has them `colour`, `needs`, `cost`, `reward`, `back`, `days` (a bonus for each Day),
`when` and `penalty`. Amounts are lists of `[kind, amount]` or `[kind, amount, per, every]`, with
the kinds of `effects`.

- `pending`: the decision, as its `kind` and `seat` and its own fields (`value`, `slot`, `owed`,
  `colour`); None at the end. The kinds: turn, guest, payment, vip, window-colour, window,
  window-move, discard, refresh, project, track, tile, snowman, draft-events, draft-talent and
  draft-milestone.
- `areas`: each with its `spaces`. `station`: the queue, whose places are s1 to s6. The
  first `leaving` of them go in Cleaning.
- `hotels[seat]`: `windows` has the colour on each filled space, in the `grid` or on a Project.
  `points` are those gained so far, and `score` is the total if the game ended now.
- `hand`, `talent_offer`, `tiles` and `tile_offer` are the seat's own.
- `reach[die][space]`, for the dice at home of the seat to act and each open Project space: the
  die's `value` there, the places in its `reach`, those that it `can_pay` for, and whether it may
  `refresh`. `with_snowman` has the same where the Snowman could help.
"""

from ....engine import View, listing
from ..base.state import DICE
from ..base.turn import open_spaces
from ..base.view import base_view, cards_shown
from ..cards import TRIGGER
from ..effects import COLOURS, icons
from .goals import goals_left
from .projects import PLACES, REFRESH_VALUE, can_build, houses_of, project_at, reach
from .public_works import KeepTile, rank_points
from .scoring import final_score, multiplier
from .snowman import helped_value
from .state import BLOCKED, SeasonTable
from .tracks import SCORE_TOKEN, track_value

_SECRETS = ("hand", "talent_offer", "tiles", "tile_offer")


def sees_tiles(state: SeasonTable, seat: int) -> bool:
    return state.stack[-1:] == [KeepTile(seat)]


def season_view(state: SeasonTable, seat: int) -> View:
    view = base_view(state, seat)
    for other, hotel in enumerate(view["hotels"]):
        hotel |= _hotel(state, other)
    view["decks"] |= {"projects": len(state.project_deck), "tiles": len(state.tile_pool)}
    view |= {
        "projects": {place: project_at(state, place) or None for place in PLACES},
        "building": state.in_hand[:],
        "reach": _reach(state),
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
    }
    view["cards"] = {card: state.pack.faces[card] for card in _cards_named(view) if card}
    return view


def without_secrets(view: View) -> View:
    """A secret card keeps its face only if a copy of it lies in the open."""
    covered: View = view | {key: [] for key in _SECRETS}
    shown = {*_cards_named(covered), *(event["card"] for event in view.get("shared", ()))}
    return covered | {
        "cards": {card: face for card, face in view["cards"].items() if card in shown}
    }


def _cards_named(view: View) -> list[str | None]:
    shown = [*cards_shown(view), *view["projects"].values()]
    shown += [milestone["card"] for milestone in view["milestones"]]
    for key in ("building", "milestone_offer", "talent_offer", "tiles", "tile_offer"):
        shown += view[key]
    return shown


def _hotel(state: SeasonTable, seat: int) -> View:
    cards, hotel = state.pack.cards, state.hotels[seat]
    return {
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


def _milestone(state: SeasonTable, name: str) -> View:
    """A rank holds a seat, "blocked" or None. `progress` is each seat's count of the first need."""
    finishers, needs = state.finishers[name], state.pack.cards[name].needs
    cubes = ["blocked" if seat == BLOCKED else seat for seat in finishers]
    ranks = len(rank_points(state))
    return {
        "card": name,
        "ranks": [*cubes, *[None] * ranks][:ranks],
        "progress": [state.tally(s, n.kind) for n in needs[:1] for s in range(len(state.hotels))],
    }


def _reach(state: SeasonTable) -> View:
    if not state.stack or state.stack[-1].kind != "turn":
        return {}
    seat = state.stack[-1].seat
    hotel = state.hotels[seat]

    def choice(value: int, slot: str) -> View:
        places = [p for p in reach(value, slot) if value >= 1 and project_at(state, p)]
        return {
            "value": value,
            "reach": places,
            "can_pay": [place for place in places if can_build(state, seat, [place])],
            "refresh": value >= REFRESH_VALUE,
        }

    def by_space(face: int) -> View:
        spaces = {}
        for space in open_spaces(state):
            if space.area == "project":
                shown = spaces[space.id] = choice(face + space.modifier, space.id[-1])
                if state.snowman == seat and space.modifier < 0:
                    shown["with_snowman"] = choice(helped_value(face, space.modifier), space.id[-1])
        return spaces

    dice = zip(DICE, hotel.dice, hotel.placed, strict=False)
    return {die: by_space(face) for die, face, placed in dice if not placed}


def describe(view: View) -> list[str]:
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


def _describe_hotel(view: View, seat: int) -> str:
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
