"""What a group has chosen and done on the checklist, and how that goes on to its table."""

from typing import Any, TypedDict

import msgspec

from ....companion.live.table import Table
from ....companion.live.teaching import Ticked
from ....companion.parts import companion_of
from ....companion.setup import checklist, setup_options
from ....shelf import Title
from ...store.choices import Setting, Stored
from ..page import Learner
from .tool import setting

_FIRST = (
    "You go first.",
    "The next player clockwise goes first.",
    "The second player clockwise from you goes first.",
    "The third player clockwise from you goes first.",
)


class Ticks(Stored, frozen=True):
    players: int = 2
    options: tuple[str, ...] = ()
    done: tuple[str, ...] = ()  # by text, so that a step whose numbers change is to do again
    first: int | None = None
    counts: dict[str, list[int]] = msgspec.field(default_factory=dict)  # in turn order
    table: int | None = None  # the game that it went on to

    @property
    def draw(self) -> str:
        return "" if self.first is None else _FIRST[self.first]

    def switches(self, ruleset: str) -> dict[str, bool]:
        return {one.name: one.name in self.options for one in setup_options(ruleset, self.players)}


class Carried(TypedDict):
    ruleset: str
    players: int
    options: dict[str, bool]
    draw: str
    left: int  # steps
    checklist: Ticked
    fits: bool  # the game on the table is still being set up, with the same choices


def stored_ticks(learner: Learner, ruleset: str) -> Setting[Ticks]:
    return setting(learner, ruleset, "checklist", Ticks)


class Carrier:
    """A checklist waits for a table from its last change, or when its own button `leads` here."""

    def __init__(self, learner: Learner, title: Title, leads: str = "") -> None:
        rulesets = title.rulesets if companion_of(title).setup else ()
        self._stored = {ruleset: stored_ticks(learner, ruleset) for ruleset in rulesets}
        self._leads = leads if leads in self._stored else ""

    def waiting(self, table: Table[Any] | None) -> Carried | None:
        ruleset = self._leads if table else self._ruleset()
        ticks = self._stored[ruleset].get() if ruleset else None
        if ticks is None or (table and ticks.table == table.seed):
            return None
        options = ticks.switches(ruleset)
        texts = [step.text for step in checklist(ruleset, ticks.players, options).steps]
        done = [text for text in texts if text in ticks.done]
        return {
            "ruleset": ruleset,
            "players": ticks.players,
            "options": options,
            "draw": ticks.draw,
            "left": len(texts) - len(done),
            "checklist": Ticked(done, ticks.counts),
            "fits": table is not None
            and table.teaching.stage in ("aim", "setup")
            and (table.ruleset, len(table.names)) == (ruleset, ticks.players)
            and options.items() <= table.options.items(),
        }

    def follow(self, command: str, before: int | None, after: int | None) -> None:
        """After a command, with the game that was on the table and the one that is."""
        if command in ("start", "carry_setup"):
            for stored in self._stored.values():
                if stored.last_change() or stored is self._stored.get(self._leads):
                    stored.change("", table=after)
            self._leads = ""
        elif command == "undo" and before and not after:
            for stored in self._stored.values():
                if stored.get().table == before:
                    stored.change("going back to the checklist", table=None)

    def _ruleset(self) -> str:
        changes = {name: stored.last_change() for name, stored in self._stored.items()}
        latest = {name: change["id"] for name, change in changes.items() if change}
        return self._leads or max(latest, key=latest.__getitem__, default="")
