"""Every tool that a game has for a real table, on one page."""

from typing import TypedDict

from ....companion.live.picture import tab_to_join
from ....companion.live.trackers import TEACH, Tool
from ....companion.parts import companion_of
from ....shelf import Title
from ....widgets.page import LivePage
from ..page import Learner, Shown, above, link
from ..reference.house_rules import open_rulings
from ..reference.tool import companion_widgets
from .sharing import Sharing


class Tile(TypedDict):
    href: str
    title: str
    blurb: str
    icon: str


class TileGroup(TypedDict):
    name: str
    tools: list[Tile]


class RoomLink(TypedDict):
    code: str
    href: str


class HubDrawn(TypedDict):
    shelves: list[TileGroup]
    room: RoomLink | None


def up_to_hub(title: Title) -> tuple[str, str]:
    return "At the table", link(title, "companion")


def hub_page(learner: Learner, title: Title) -> Shown:
    trackers, shared = companion_of(title).trackers, Sharing(learner, title.id).glance()
    data: HubDrawn = {"shelves": _groups(title), "room": None}
    if shared and trackers:
        tab = tab_to_join(shared.record)
        data["room"] = {"code": shared.code, "href": link(title, "companion", tab)}
    folder = companion_widgets(title) if trackers else "companion"
    page = LivePage(folder, "hub.js", lambda: data, {})
    return Shown("live", f"{title.name} at the table", up=above(title), widget=page)


def _groups(title: Title) -> list[TileGroup]:
    parts = companion_of(title)
    trackers, sheet = parts.trackers, parts.score_sheet

    def page(part: object, address: str, name: str, blurb: str, icon: str) -> list[Tile]:
        tile = Tile(href=link(title, address), title=name, blurb=blurb, icon=icon)
        return [tile] if part else []

    def tabs(*tools: Tool) -> list[Tile]:
        return [t for o in tools for t in page(True, f"companion/{o.id}", o.title, o.blurb, o.icon)]

    groups = {
        "Start here": [
            *(tabs(TEACH) if trackers else ()),
            *page(parts.setup, "setup", "Setup", "A checklist, with your numbers", "check"),
            *page(True, "lookup", "Look up a rule", "Ask in your own words", "ask"),
            *page(parts.aid, "aid", "Player aid", "One page to print", "book"),
        ],
        "During play": tabs(*trackers.tools) if trackers else [],
        "Scoring": [
            *(tabs(trackers.pad_tool) if trackers and trackers.pad else ()),
            *page(sheet, "history", "Our games", "Wins, bests and averages", "flag"),
            *page(sheet, "sheet", "Score a sheet", "From a CSV or Excel file", "list"),
        ],
        "Your box": [
            *page(
                parts.gallery,
                "cards",
                "Your own cards",
                "Play here with your box's cards",
                "puzzle",
            ),
            *page(
                open_rulings(title),
                "house-rules",
                "House rules",
                "Where the rules are silent",
                "person",
            ),
        ],
    }
    return [{"name": name, "tools": tiles} for name, tiles in groups.items() if tiles]


JS_TYPES = {"companion/types": [HubDrawn]}
