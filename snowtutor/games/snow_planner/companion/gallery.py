"""A pack's cards, and the guide to writing them."""

from snowtutor.companion.galleries import Caption, CardKind, Gallery, Rack
from snowtutor.engine import listing

from ..rules import cards, effects
from ..rules.pack import Pack


def _nouns(kinds: tuple[str, ...]) -> str:
    return listing(map(effects.noun, kinds), "or")


_GUIDE = [
    "New Season and New Challenge share this pack. box says which game a card comes with.",
    "The base game's rules are still our practice ones.",
    f"cost: such as 2 snow, 1 bread. Use {listing(effects.COSTS, 'or')}.",
    f"reward, back, day1 to day3: amounts of {_nouns(effects.GAINS)}.",
    "A reward may count, as in 1 point per 2 guests.",
    f"needs, and what follows per: {_nouns(effects.TALLIES)}.",
    "modifiers: one for each space from the left, such as +1 0 -1.",
    "pyramid: list each row's spaces from the left, bottom row first.",
]


def _racks(pack: Pack) -> list[Rack]:
    racks = (
        ("Guests", "guest", cards.GUEST_KINDS),
        ("Projects", "project", ["project"]),
        ("Events", "event", cards.EVENT_KINDS),
        ("Talents", "event", ["talent"]),
        ("Goals", "event", ["goal"]),
        ("VIPs", "event", ["vip"]),
        ("Round cards", "event", cards.SEASONS),
        ("Milestones", "works", ["milestone"]),
        ("Bonus tiles", "works", ["tile"]),
    )
    return [
        Rack(title, look, [face for face in pack.faces.values() if face["kind"] in kinds])
        for title, look, kinds in racks
    ]


_BOXES = {"base": "The base game", "season": "New Season", "challenge": "New Challenge"}
_SEASONS = {
    "first": "First round",
    "low": "Low Season",
    "high": "High Season",
    "year-end": "Fiscal Year End",
}
_POINT = {"box": "season", "reward": "1 point"}

GALLERY = Gallery(
    _racks,
    _GUIDE,
    word_lists=["modifiers"],
    synonyms={name.lower(): word for word, name in (_BOXES | _SEASONS).items()}
    | {"opening guest": "opening", "∞": "permanent", "→∥": "end-game"},
    kinds=[
        CardKind("guests", "Guest", {"box": "season", "cost": "1 snow", "day1": "1 point"}),
        CardKind("projects", "Project", _POINT | {"cost": "1 snow"}),
        CardKind("events", "Event", _POINT),
        CardKind("talents", "Talent", _POINT),
        CardKind("goals", "Goal", _POINT | {"needs": "3 guests"}),
        CardKind("vips", "VIP", _POINT),
        CardKind("rounds", "Round card", _POINT | {"kind": "low"}),
        CardKind("milestones", "Milestone", {"box": "season", "needs": "3 guests"}),
        CardKind("tiles", "Bonus tile", _POINT | {"back": "1 snow"}),
    ],
    captions={
        "box": Caption("It comes with", menu=lambda _: _BOXES),
        "rounds.kind": Caption("Season", menu=lambda _: _SEASONS),
        "cost": Caption("Cost", "Such as: 2 snow, 1 bread"),
        "needs": Caption("It needs", "Such as: 3 blue guests"),
        "reward": Caption("Reward", "Such as: 1 ticket, 1 point per 2 guests"),
        "guests.reward": Caption("An Opening Guest's starting gift"),
        "day1": Caption("Bonus on Day 1", "Such as: 2 points"),
        "day2": Caption("Bonus on Day 2"),
        "day3": Caption("Bonus on Day 3"),
        "penalty": Caption("An Inspector's penalty"),
        "when": Caption("It pays when a die goes to"),
        "players": Caption("Fewest players"),
        "back": Caption("Reward on the back"),
    },
)
