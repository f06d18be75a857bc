"""Free play: choosing a game, and the table at which it is played."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec

from ...engine import Error, Game, Ruleset
from ...engine.ruleset import OpenRuleset
from ...engine.saves import to_save
from ...engine.start import convert, start_game
from ...shelf import Title, find_ruleset
from ...tutor.bots import BOTS, Bot, bot
from ...tutor.sessions.coached import CoachedSession
from ...tutor.sessions.shapes import Link
from ...tutor.topics import steps_about
from ...widgets.board import SessionScreen
from ..rooms.protocol import GUEST, PERSON, STAND_IN
from ..store.games import Overtaken, StoredGame
from .join import room_address
from .page import Learner, NotFound, Shown, above, link
from .reference.house_rules import house_options
from .reference.own_pack import own_pack
from .shapes import RulesetForm, SetupDrawn


class GameForm(msgspec.Struct):
    """What the form sends."""

    ruleset: str
    seats: Annotated[list[str], msgspec.Meta(max_length=8)]
    options: dict[str, bool | str | int]
    own: bool = False  # whether to play with the learner's own pack
    replace: bool = False  # they have agreed to lose the game in play


class PresetForm(msgspec.Struct):
    id: str
    own: bool = False
    replace: bool = False


def setup_page(learner: Learner, title: Title, _: list[str]) -> Shown:
    rulesets = [find_ruleset(name) for name in title.rulesets]
    presets = {preset.id: (ruleset, preset) for ruleset in rulesets for preset in ruleset.presets}
    house, pack = house_options(learner, title), own_pack(learner, title)

    def begin(slot: str, choice: GameForm) -> str:
        ruleset, seats = find_ruleset(choice.ruleset), choice.seats
        cards = pack if choice.own else None
        game = start_game(Game, ruleset, len(seats), options=choice.options, pack=cards)
        if GUEST in seats:
            code = learner.rooms.call("open_table", save=to_save(game), seats=seats)
            return room_address({"kind": "table", "code": code})
        bots_for(game, seats)
        if resume(slot) and not choice.replace:
            raise Error("You have begun a game since you opened this page. Reload to see it.")
        learner.kept_games(title).begin(f"{title.id}/{slot}", game, seats)
        return link(title, "table", slot)

    def start(data: object) -> str:
        choice = convert(data, GameForm, "choice")
        if choice.ruleset not in title.rulesets:
            raise NotFound
        return begin("free", choice)

    def start_preset(data: object) -> str:
        choice = convert(data, PresetForm, "choice")
        if choice.id not in presets:
            raise NotFound
        ruleset, preset = presets[choice.id]
        seats = [PERSON] * preset.players
        options = house | preset.options
        return begin(preset.id, GameForm(ruleset.id, seats, options, choice.own, choice.replace))

    def resume(slot: str) -> str | None:
        playing = learner.game(title, slot).status() == "playing"
        return link(title, "table", slot) if playing else None

    data: SetupDrawn = {
        "rulesets": [_form(ruleset, house) for ruleset in rulesets],
        "pack": pack.name if pack else None,
        "bots": [{"id": name, "label": kind.label} for name, kind in BOTS.items()],
        "resume": resume("free"),
        "games": link(title, "games") if learner.kept_games(title).count() else None,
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
    session = coached(title, stored, game, seats)
    session.keep = lambda: _keep(session, stored)
    session.settle()
    return Shown("table", game.ruleset.title, {}, above(title), SessionScreen(session))


def coached(title: Title, stored: StoredGame, game: Game, seats: Sequence[str]) -> CoachedSession:
    def lesson(rule: str) -> Link | None:
        for one, book, number in steps_about(title, rule):
            return {"label": book.title, "href": link(one, "lessons", book.slug, number)}
        return None

    session = CoachedSession(game, bots_for(game, seats), private=_hides_hands(game.ruleset))
    session.onward = {"label": "Play again", "href": link(title, "play")}
    session.lesson_about = lesson
    session.playback = lambda: link(title, "games", stored.id, "replay")
    return session


def _keep(session: CoachedSession, stored: StoredGame) -> None:
    try:
        stored.keep(session.record)
    except Overtaken:
        if opened := stored.open():
            session.seat_at(opened[0], bots_for(*opened))
        raise


def bots_for(game: Game, seats: Sequence[str]) -> list[Bot | None]:
    if len(seats) != game.players:
        raise Error("Your stored game is damaged: its seats do not fit its players.")
    if PERSON not in seats:
        raise Error("At least one seat needs a person.")
    # In a kept game, a bot stands in for whoever played on another device.
    return [None if seat == PERSON else bot(STAND_IN if seat == GUEST else seat) for seat in seats]


def _hides_hands(ruleset: Ruleset[Any]) -> bool:
    return not (ruleset.cooperative or isinstance(ruleset, OpenRuleset))


def _form(ruleset: Ruleset[Any], house: Mapping[str, Any]) -> RulesetForm:
    usual = {**ruleset.screen_options, **house}
    return {
        "id": ruleset.id,
        "title": ruleset.title,
        "players": list(ruleset.players),
        "seatWord": ruleset.seat_word,
        "names": list(ruleset.seat_names),
        "hidesHands": _hides_hands(ruleset),
        "together": ruleset.cooperative,
        "options": [
            {
                "name": option.name,
                "title": option.title,
                "description": option.description,
                "values": list(option.values),
                "default": usual.get(option.name, option.default),
                "players": list(option.players),
            }
            for option in ruleset.offered_options()
        ],
    }
