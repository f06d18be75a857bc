"""Our games: the group's finished games, to read, correct and remove."""

import time
from typing import TypedDict

import msgspec

from ....companion.live import history
from ....companion.parts import companion_of
from ....engine.start import convert
from ....shelf import Title, find_ruleset
from ....widgets.page import LivePage
from ..page import Learner, Shown, link
from ..reference.tool import require
from .hub import up_to_hub
from .sharing import Sharing


class Shelving(msgspec.Struct):
    id: history.GameId
    removed: bool


class GameDrawn(TypedDict):
    id: int
    day: str
    outcome: history.Outcome
    variant: str
    together: bool


class HistoryDrawn(TypedDict):
    players: list[history.Standing]
    games: list[GameDrawn]
    removed: list[GameDrawn]
    pad: str | None


def history_page(learner: Learner, title: Title, _: list[str]) -> Shown:
    companion = companion_of(title)
    require(companion.score_sheet, title, "scores to keep")
    has_pad = companion.trackers and companion.trackers.pad
    sharing = Sharing(learner, title.id)
    sharing.glance()
    stored = sharing.stored

    def described(entry: history.Entry) -> GameDrawn:
        ruleset = entry.outcome.ruleset
        variant = find_ruleset(ruleset).title if ruleset in title.rulesets[1:] else ""
        together = find_ruleset(title.rulesets[0]).cooperative
        return GameDrawn(
            id=entry.id, day=entry.day, outcome=entry.outcome, variant=variant, together=together
        )

    def draw() -> HistoryDrawn:
        games = stored.history()
        return {
            "players": history.standings(games),
            "games": [described(entry) for entry in games],
            "removed": [described(entry) for entry in stored.history(removed=True)],
            "pad": link(title, "companion", "score") if has_pad else None,
        }

    def shelve(data: object) -> None:
        asked = convert(data, Shelving, "field")
        stored.revise(asked.id, lambda entry: history.shelved(entry, asked.removed, time.time()))

    def correct(data: object) -> None:
        asked = convert(data, history.Correction, "field")
        stored.revise(asked.id, lambda entry: history.corrected(entry, asked, time.time()))

    def export(_: object) -> None:
        page.offer(f"{title.id}-games.csv", history.export(stored.history()))

    actions = {"shelve": shelve, "correct": correct, "export": export}
    page = LivePage("companion", "history.js", draw, actions, f"history {title.id}")
    return Shown("live", f"Our games of {title.name}", up=up_to_hub(title), widget=page)


JS_TYPES = {"companion/types": [HistoryDrawn]}
