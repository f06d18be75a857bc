"""Every tool for a group at a real table, on one page."""

from ...companion.live.tools import TOOLS
from ...games import Title
from ...ui.page import LivePage
from .page import Learner, Shown, above, link

# The address, title, blurb and icon of the tools that need no game in progress.
_BEFORE = (
    ("setup", "Setup", "A checklist, with your numbers", "check"),
    ("lookup", "Look up a rule", "Ask in your own words", "ask"),
    ("aid", "Player aid", "One page to print", "book"),
)
_SCORES = (
    ("history", "Our games", "Wins, bests and averages", "flag"),
    ("sheet", "Score a sheet", "From a CSV or Excel file", "list"),
)
_YOURS = (
    ("cards", "Your own cards", "Play here with your box's cards", "puzzle"),
    ("house-rules", "House rules", "Where the rules are silent", "person"),
)


def hub_page(_: Learner, title: Title, __: list[str]) -> Shown:
    live = [(f"companion/{t.id}", t.title, t.blurb, t.icon) for t in TOOLS[title.id]]
    scoring = [live.pop(), *_SCORES] if TOOLS[title.id][-1].id == "score" else []
    shelves = {
        "Start here": [live[0], *_BEFORE],
        "During play": live[1:],
        "Scoring": scoring,
        "Your box": _YOURS,
    }
    data = [
        {
            "name": name,
            "tools": [
                {"href": link(title, address), "title": text, "blurb": blurb, "icon": icon}
                for address, text, blurb, icon in tools
            ],
        }
        for name, tools in shelves.items()
        if tools
    ]
    page = LivePage("companion", "hub.js", lambda: data, {})
    return Shown("live", f"{title.name} at the table", up=above(title), widget=page)
