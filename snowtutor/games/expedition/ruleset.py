"""Expedition as the engine sees it."""

from collections.abc import Mapping
from random import Random
from typing import Any

from ...engine import Chance, Deck, Error, Preset, Result, Ruleset, View
from . import fog
from .audit import audit
from .city import Homecoming, new_campaign
from .describe import describe
from .lobby import Lobby, pack_as_given, suggestion
from .pack import Pack, practice_pack
from .position import Position, arrange
from .rules import BOOK
from .scoring import result
from .setup import SetOut
from .state import Expedition, Loadout, Options
from .view import onlookers_view, view
from .worth import worth

# fmt: off
VERBS = {
    "default": "", "take": "COMPANION", "leave": "COMPANION", "add": "CARD", "remove": "CARD",
    "bring": "RESOURCE AMOUNT", "mission": "MISSION", "start": "",
    "reroll": "", "dispose": "CARD", "lead": "COMPANION", "play": "CARD", "target": "TARGET",
    "scout": "CELL", "sort": "", "move": "CELL", "stay": "", "end": "",
    "camp": "", "discard": "CARD", "heal": "INJURY", "rest": "",
    "choose": "CHOICE", "accept": "", "trade": "OFFER", "done": "",
    "buy": "CARD", "hire": "COMPANION", "train": "COMPANION SPECIALIZATION",
    "swap": "COMPANION SKILL", "learn": "SKILL", "lobby": "", "retire": "",
}
# fmt: on


def _empty_table(players: int, options: Options, pack: Pack, chance: Chance) -> Expedition:
    if options.campaign and players > 1:
        raise Error(f"A campaign is for 1 player, not {players}.")
    loadouts = [Loadout()] * players
    return Expedition(
        pack=pack, options=options, chance=chance, mission=options.mission, loadouts=loadouts
    )


class ExpeditionRules(Ruleset[Expedition]):
    id = "expedition"
    title = "Expedition"
    players = range(1, 5)
    rules = tuple(BOOK.rules)
    rolls_dice = True
    idle_events = ("lead",)
    verbs = VERBS
    presets = (
        Preset(
            "campaign",
            "Campaign",
            "Mission after mission with one crew, who grow wiser in the city between.",
            1,
            {"campaign": True},
        ),
    )
    screen_options: Mapping[str, Any] = {"lobby": True}
    state_type = Expedition
    pack_type = Pack
    options_type = Options
    position_type = Position

    def practice_pack(self) -> Pack:
        return practice_pack()

    def deal(self, players: int, options: Options, pack: Pack, chance: Chance) -> Expedition:
        state = _empty_table(players, options, pack, chance)
        if options.campaign:
            state.campaign = new_campaign(pack)
            state.push(Homecoming())
        state.push(SetOut())
        in_lobby = options.lobby or options.campaign
        if in_lobby:
            state.push(*(Lobby(seat) for seat in range(players)))
        if options.loadout is not None:
            state.loadouts = [
                pack_as_given(state, options.loadout, finished=not in_lobby)
            ] * players
        elif not in_lobby:
            state.loadouts = [suggestion(state)] * players
        return state

    def arrange(
        self, players: int, options: Options, pack: Pack, chance: Chance, position: Position
    ) -> Expedition:
        state = _empty_table(players, options, pack, chance)
        arrange(state, position)
        return state

    def audit(self, state: Expedition) -> None:
        audit(state)

    def view(self, state: Expedition, seat: int) -> View:
        return view(state, seat)

    def onlookers_view(self, state: Expedition, seat: int) -> View:
        return onlookers_view(state, seat)

    def describe(self, view: View) -> str:
        return describe(view, self.seat_names)

    def result(self, state: Expedition) -> Result:
        return result(state)

    def redeal(self, state: Expedition, seat: int, random: Random) -> None:
        fog.redeal(state, seat, random)

    def decks(self, state: Expedition) -> list[Deck]:
        cards = state.pack.card
        return [
            Deck(f"{name}'s deck", squad.deck, [cards[card].name for card in squad.deck], top=-1)
            for name, squad in zip(self.seat_names, state.squads, strict=False)
        ]

    def worth(self, state: Expedition, seat: int) -> float:
        return worth(state, seat)
