"""A view as a few lines of text."""

from collections.abc import Sequence

from snowtutor.engine import listing

from .hexes import COLUMNS, LETTERS, UNKNOWN
from .shapes import Cell, Goal, Mission, View

_MARKS = LETTERS | {None: UNKNOWN, "empty": "."}


def describe(view: View, seat_names: Sequence[str]) -> str:
    if view["mission"]:
        return "\n".join(_mission(view["mission"], view["goal"], seat_names))
    if lobby := view["lobby"]:
        limits = lobby["limits"]
        packed = ", ".join(f"{name} {r['amount']}" for name, r in lobby["resources"].items())
        return (
            f"Lobby for {view['goal']['name']}. Squad: {', '.join(lobby['squad']) or 'nobody'}\n"
            f"Deck {limits['deck']['now']} ({limits['single_use']['now']} single-use); {packed}; "
            f"load {limits['load']['now']}/{limits['load']['most']}"
        )
    city, campaign = view["city"], view["campaign"]
    assert city and campaign
    roster = listing(f"{one['name']} (level {one['level']})" for one in city["roster"])
    return (
        f"City. Gold {campaign['gold']}, reputation {campaign['reputation']}, "
        f"won {campaign['wins']} of {campaign['missions']}\nRoster: {roster}\n"
        f"Shop: {listing(card['name'] for card in city['shop'])}\n"
        f"Recruits: {listing(one['name'] for one in city['recruits'])}"
    )


def _mission(mission: Mission, goal: Goal, seat_names: Sequence[str]) -> list[str]:
    width = mission["width"]
    lines = [
        f"{goal['name']}, turn {mission['round']}/{goal['turns']}, {mission['weather']['name']}, "
        f"{mission['ap']} AP",
        "   " + "   ".join(COLUMNS[:width]),
    ]
    standing = {squad["at"] for squad in mission["squads"]}
    for row in range(mission["height"]):
        cells = [
            _cell(cell, standing) for cell in mission["cells"][row * width : (row + 1) * width]
        ]
        lines.append(f"{row + 1:>2} {'  ' * (row % 2)}{' '.join(cells)}".rstrip())
    for name, squad in zip(seat_names, mission["squads"], strict=False):
        members = ", ".join(
            f"{m['name']}{'*' * (m['id'] == squad['lead'])} S{m['spirit']} F{m['frost']}"
            for m in squad["members"]
        )
        stores = (
            f"supplies {squad['supplies']}, tools {squad['tools']}, "
            f"luck {squad['luck']}, gold {squad['gold']}"
        )
        fate = f" ({squad['fate']})" if squad["fate"] else ""
        lines.append(f"{name} on {squad['at']}{fate}: {members or 'nobody'}; {stores}")
        if squad["hand"] is not None:
            lines.append(f"Hand: {listing(card['name'] for card in squad['hand'])}")
    return lines


def _cell(cell: Cell, standing: set[str]) -> str:
    """Terrain, type, then @ for a squad, ^ for a Trap or ! for a flag."""
    extra = "^" if "trap" in cell else "!" if "flag" in cell else " "
    here = "@" if cell["name"] in standing else extra
    return f"{cell['terrain'][0].upper()}{_MARKS[cell['type']]}{here}"
