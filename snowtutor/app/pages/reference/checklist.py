"""The setup checklist, with its picture of the table and a first-player draw."""

import secrets
from typing import Any

import msgspec

from ....companion.setup import checklist, player_counts, setup_options
from ....engine import Error, count
from ....games import Title
from ....ui.page import LivePage
from ...store.choices import Stored
from ..page import Learner, Shown, link
from .tool import choice, plain, ruleset_at, ruleset_links, sent, shown


class Ticks(Stored, frozen=True):
    players: int = 2
    options: tuple[str, ...] = ()
    done: tuple[str, ...] = ()  # by text, so that a step whose numbers change is to do again
    first: int | None = None


class Switch(msgspec.Struct):
    name: str
    on: bool


def checklist_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    ruleset = ruleset_at(title, words)
    stored = choice(learner, ruleset.id, "checklist", Ticks)

    def options(ticks: Ticks) -> dict[str, bool]:
        return {o.name: o.name in ticks.options for o in setup_options(ruleset.id, ticks.players)}

    def texts(ticks: Ticks) -> list[str]:
        return [step.text for step in checklist(ruleset.id, ticks.players, options(ticks)).steps]

    def draw() -> dict[str, Any]:
        ticks = stored.get()
        steps = checklist(ruleset.id, ticks.players, options(ticks)).steps
        return {
            "game": title.id,
            "rulesets": ruleset_links(title, "setup", ruleset),
            "seatWord": ruleset.seat_word,
            "counts": list(player_counts(ruleset.id)),
            "players": ticks.players,
            "options": [
                {"name": o.name, "title": o.title, "on": o.name in ticks.options}
                for o in setup_options(ruleset.id, ticks.players)
            ],
            "steps": [
                {"text": text, "rule": plain(rule), "place": place, "done": text in ticks.done}
                for text, rule, place in steps
            ],
            "first": ticks.first,
            "undo": stored.last_change(),
            "onward": link(title, "companion"),
        }

    def seat(data: object) -> None:
        players = sent(data, int)
        checklist(ruleset.id, players)
        if players != stored.get().players:
            stored.change(count(players, ruleset.seat_word), players=players, first=None)

    def set_option(data: object) -> None:
        switch, ticks = sent(data, Switch), stored.get()
        for option in setup_options(ruleset.id, ticks.players):
            if option.name == switch.name:
                stored.change(option.title, options=_switched(ticks.options, switch))

    def tick(data: object) -> None:
        switch, ticks = sent(data, Switch), stored.get()
        if switch.name not in texts(ticks):
            raise Error("The checklist was changed in another tab. Here is how it stands now.")
        label = (
            f"{'ticking' if switch.on else 'unticking'} step {texts(ticks).index(switch.name) + 1}"
        )
        stored.change(label, done=_switched(ticks.done, switch))

    def draw_first(_: object) -> None:
        stored.change("the draw", first=secrets.randbelow(stored.get().players))

    actions = {
        "players": seat,
        "option": set_option,
        "tick": tick,
        "first": draw_first,
        "clear": lambda _: stored.change("starting again", done=(), first=None),
        "undo": stored.undo,
    }
    return shown(title, f"Set up {title.name}", LivePage("reference", "setup.js", draw, actions))


def _switched(names: tuple[str, ...], switch: Switch) -> tuple[str, ...]:
    return tuple(sorted({*names, switch.name} if switch.on else {*names} - {switch.name}))
