"""Expedition as the engine sees it."""

from collections.abc import Mapping
from random import Random
from typing import Any

from snowtutor.engine import Chance, Deck, Error, Event, Preset, Result, Ruleset

from . import fog
from .audit import audit
from .bounds import past_bounds
from .city import Homecoming, new_campaign
from .describe import describe
from .lobby import Lobby, pack_as_given, suggestion
from .pack import Pack, practice_pack
from .position import Position, arrange
from .rules import BOOK
from .scoring import result
from .setup import SetOut
from .shapes import View
from .state import Expedition, Loadout, Options
from .view import onlookers_view, view
from .words import UNCOUNTED
from .worth import worth

# fmt: off
VERBS = {
    "default": "", "take": "COMPANION", "leave": "COMPANION", "add": "CARD", "remove": "CARD",
    "bring": "RESOURCE AMOUNT", "mission": "MISSION", "start": "", "city": "",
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
    # Packing is done in private, and `target` would give a Trap away.
    open_verbs = VERBS.keys() - {"take", "leave", "add", "remove", "bring", "target"}
    uncounted = UNCOUNTED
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

    def public_view(self, state: Expedition, seat: int) -> View | None:
        if state.place == "lobby" and len(state.loadouts) > 1:  # packing is done in private
            return None
        return onlookers_view(fog.as_all_know(state), seat)

    def describe(self, view: View) -> str:
        return describe(view, self.seat_names)

    def result(self, state: Expedition) -> Result:
        return result(state)

    def redeal(self, state: Expedition, seat: int, random: Random) -> None:
        fog.redeal(state, seat, random)

    def past_bounds(self, pack: Pack) -> list[str]:
        return [str(fault) for fault in past_bounds(pack)]

    def return_hands(self, state: Expedition) -> None:
        for squad in state.squads:
            squad.deck, squad.hand = squad.deck + squad.hand, []

    def decks(self, state: Expedition) -> list[Deck]:
        cards = state.pack.card
        return [
            Deck(f"{name}'s deck", squad.deck, [cards[card].name for card in squad.deck], top=-1)
            for name, squad in zip(self.seat_names, state.squads, strict=False)
        ]

    def unseen(self, state: Expedition) -> object:
        squads = [(squad.known, len(squad.path), len(squad.stops)) for squad in state.squads]
        return super().unseen(state), state.place, squads

    def is_a_look(self, event: Event) -> bool:
        return event.kind == "scout" or event.facts.get("what") == "reveal"

    def worth(self, state: Expedition, seat: int) -> float:
        return worth(state, seat)
