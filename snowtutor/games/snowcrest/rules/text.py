"""A view as a few lines of text."""

from .omens import signed
from .shapes import Player, View
from .state import COLOURS
from .words import count


def describe(view: View) -> str:
    lines = [
        f"Round {view['round']}. Pool {view['pool']}. Forest {view['forest']['juniper']}.",
        f"Display: {' '.join(card or '.' for card in view['display'])}",
    ]
    if view["achievements"]:
        lines.append(f"Achievements: {' '.join(goal['id'] for goal in view['achievements'])}")
    if view["spirit"]:
        lines.append(f"{view['spirit']['name']}. {view['spirit']['text']}")
    if view["meditation"]:
        bids = (f"{COLOURS[b['seat']]} {b['bid'] or 'passes'}" for b in view["meditation"]["bids"])
        lines.append(f"Bids: {', '.join(bids)}")
    for colour, player in zip(COLOURS, view["players"], strict=False):
        lines += _player(colour, player)
    return "\n".join(lines)


def _player(colour: str, player: Player) -> list[str]:
    holdings = [count(player["scrolls"], "scroll"), f"Omen {signed(player['omen'])}"]
    if player["black_omens"]:
        holdings.append(count(player["black_omens"], "black Omen"))
    holdings += [count(n, resource) for resource, n in player["tokens"].items() if n]
    cells = [("*" if cell["down"] else "") + (cell["card"] or ".") for cell in player["village"]]
    hand = player["hand"]
    held = count(player["hand_size"], "card") if hand is None else " ".join(hand) or "none"
    buildings = " ".join(building["piece"] for building in player["buildings"]) or "none"
    return [
        f"{colour}: {', '.join(holdings)}",
        f"  {' / '.join(' '.join(cells[row : row + 3]) for row in (0, 3, 6))}",
        f"  Hand: {held}. Buildings: {buildings}.",
    ]
