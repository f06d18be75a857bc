"""Free play: choosing a game, and the table at which it is played."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec

from ...engine import Error, Game, Ruleset
from ...engine.saves import to_save
from ...engine.start import convert, start_game
from ...games import Title, find_ruleset
from ...tutor.bots import BOTS, Bot, bot
from ...tutor.tables.coached import CoachedTable
from ...ui.board import Board
from ..rooms.protocol import GUEST, PERSON
from ..store.games import Overtaken, StoredGame
from .join import room_address
from .page import Learner, NotFound, Shown, above, link
from .reference.cards import own_pack
from .reference.house_rules import house_options


class Choice(msgspec.Struct):
    """What the form sends."""

    ruleset: str
    seats: Annotated[list[str], msgspec.Meta(max_length=8)]
    options: dict[str, bool | str | int]
    own: bool = False  # whether to play with the learner's own pack


class PresetChoice(msgspec.Struct):
    id: str
    own: bool = False


def setup_page(learner: Learner, title: Title, _: list[str]) -> Shown:
    rulesets = [find_ruleset(name) for name in title.rulesets]
    presets = {preset.id: (ruleset, preset) for ruleset in rulesets for preset in ruleset.presets}
    house, pack = house_options(learner, title), own_pack(learner, title)

    def begin(slot: str, choice: Choice) -> str:
        ruleset, seats = find_ruleset(choice.ruleset), choice.seats
        cards = pack if choice.own else None
        game = start_game(Game, ruleset, len(seats), options=choice.options, pack=cards)
        if GUEST in seats:
            code = learner.rooms.call("open_table", save=to_save(game), seats=seats)
            return room_address({"kind": "table", "code": code})
        _bots(seats)
        learner.game(title, slot).begin(game, seats)
        return link(title, "table", slot)

    def start(data: object) -> str:
        choice = convert(data, Choice, "choice")
        if choice.ruleset not in title.rulesets:
            raise NotFound
        return begin("free", choice)

    def start_preset(data: object) -> str:
        choice = convert(data, PresetChoice, "choice")
        if choice.id not in presets:
            raise NotFound
        ruleset, preset = presets[choice.id]
        seats = [PERSON] * preset.players
        return begin(preset.id, Choice(ruleset.id, seats, house | preset.options, choice.own))

    def resume(slot: str) -> str | None:
        playing = learner.game(title, slot).status() == "playing"
        return link(title, "table", slot) if playing else None

    data = {
        "rulesets": [_form(ruleset, house) for ruleset in rulesets],
        "pack": pack and pack.name,
        "bots": [{"id": name, "label": kind.label} for name, kind in BOTS.items()],
        "resume": resume("free"),
        "presets": [
            {"id": name, "title": preset.title, "blurb": preset.blurb, "resume": resume(name)}
            for name, (_, preset) in presets.items()
        ],
    }
    actions = {"start": start, "preset": start_preset}
    return Shown("setup", f"Play {title.name}", data, above(title), actions=actions)


def table_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    stored = learner.game(title, words[0] if words else "free")
    opened = stored.open()
    if opened is None:
        shown = setup_page(learner, title, [])
        shown.address = link(title, "play")
        return shown
    game, seats = opened
    if len(seats) != game.players:
        raise Error("Your stored game is damaged: its seats do not fit its players.")
    table = CoachedTable(game, _bots(seats), private=True)
    table.onward = {"label": "Play again", "href": link(title, "play")}
    table.keep = lambda: _keep(table, stored)
    table.settle()
    return Shown("table", game.ruleset.title, {}, above(title), Board(table))


def _keep(table: CoachedTable, stored: StoredGame) -> None:
    try:
        stored.keep(table.record)
    except Overtaken:
        if opened := stored.open():
            table.seat_at(opened[0], _bots(opened[1]))
        raise


def _bots(seats: Sequence[str]) -> list[Bot | None]:
    if PERSON not in seats:
        raise Error("At least one seat needs a person.")
    return [None if seat == PERSON else bot(seat) for seat in seats]


def _form(ruleset: Ruleset[Any], house: Mapping[str, Any]) -> dict[str, Any]:
    usual = {**ruleset.screen_options, **house}
    return {
        "id": ruleset.id,
        "title": ruleset.title,
        "players": list(ruleset.players),
        "seatWord": ruleset.seat_word,
        "names": list(ruleset.seat_names),
        "together": ruleset.cooperative,
        "options": [
            {**option._asdict(), "default": usual.get(option.name, option.default)}
            for option in ruleset.offered_options()
        ],
    }
