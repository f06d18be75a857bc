"""The setup checklist, with its picture of the table and a first-player draw."""

import secrets
from typing import Literal, TypedDict

import msgspec

from ....companion.parts import companion_of
from ....companion.setup import (
    Instruction,
    InstructionDrawn,
    SeatCount,
    checklist,
    drawn,
    player_counts,
    setup_options,
)
from ....engine import Error, count
from ....shelf import Title
from ....widgets.page import LivePage
from ...store.choices import LastChange
from ..page import Learner, Shown, link
from .ticks import Ticks, stored_ticks
from .tool import (
    RulesetLink,
    companion_widgets,
    require,
    ruleset_at,
    ruleset_links,
    sent,
    shown,
)


class Nudge(msgspec.Struct):
    step: int
    seat: int
    by: Literal[-1, 1]


class Switch(msgspec.Struct):
    name: str
    on: bool


class SwitchDrawn(TypedDict):
    name: str
    title: str
    on: bool


class ChecklistStep(InstructionDrawn):
    done: bool


class ChecklistDrawn(TypedDict):
    rulesets: list[RulesetLink]
    seatWord: str
    counts: list[int]
    players: int
    options: list[SwitchDrawn]
    steps: list[ChecklistStep]
    first: str
    undo: LastChange | None
    onward: str


def checklist_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    require(companion_of(title).setup, title, "setup checklist")
    ruleset = ruleset_at(title, words)
    stored, trackers = stored_ticks(learner, ruleset.id), companion_of(title).trackers

    def instructions(ticks: Ticks) -> list[Instruction]:
        return checklist(ruleset.id, ticks.players, ticks.switches(ruleset.id)).steps

    def texts(ticks: Ticks) -> list[str]:
        return [step.text for step in instructions(ticks)]

    def values(asked: SeatCount) -> list[int]:
        ticks = stored.get()
        return (ticks.counts.get(asked.name, []) + [0] * ticks.players)[: ticks.players]

    def draw() -> ChecklistDrawn:
        ticks = stored.get()
        steps = instructions(ticks)
        return {
            "rulesets": ruleset_links(title, "setup", ruleset),
            "seatWord": ruleset.seat_word,
            "counts": list(player_counts(ruleset.id)),
            "players": ticks.players,
            "options": [
                {"name": o.name, "title": o.title, "on": o.name in ticks.options}
                for o in setup_options(ruleset.id, ticks.players)
            ],
            "steps": [
                {**drawn(ruleset.id, steps, number, values), "done": step.text in ticks.done}
                for number, step in enumerate(steps)
            ],
            "first": ticks.draw,
            "undo": stored.last_change(),
            "onward": link(title, "companion", *(("teach", ruleset.id) if trackers else ())),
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

    def nudge(data: object) -> None:
        asked, ticks = sent(data, Nudge), stored.get()
        counted = {n: step.asks for n, step in enumerate(instructions(ticks))}.get(asked.step)
        if counted and asked.seat in range(ticks.players):
            numbers = values(counted)
            numbers[asked.seat] = max(0, min(numbers[asked.seat] + asked.by, counted.most))
            stored.change(f"“{counted.label}”", counts=ticks.counts | {counted.name: numbers})

    def draw_first(_: object) -> None:
        stored.change("the draw", first=secrets.randbelow(stored.get().players))

    actions = {
        "players": seat,
        "option": set_option,
        "tick": tick,
        "count": nudge,
        "first": draw_first,
        "clear": lambda _: stored.change(
            "starting again", done=(), first=None, counts={}, table=None
        ),
        "undo": stored.undo,
    }
    return shown(
        title, f"Set up {title.name}", LivePage(companion_widgets(title), "setup.js", draw, actions)
    )


def _switched(names: tuple[str, ...], switch: Switch) -> tuple[str, ...]:
    return tuple(sorted({*names, switch.name} if switch.on else {*names} - {switch.name}))


JS_TYPES = {"reference/types": [ChecklistDrawn]}
