"""Setting up New Season, with its drafts."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from snowtutor.engine import Move, Refusal

from ..base import rules as base_rules
from ..base.events import DiscardEvents
from ..base.guests import fill_station
from ..base.rounds import BeginPhase
from ..base.setup import (
    DECK_EVENT_KINDS,
    STARTING_DICE,
    STATION_KINDS,
    open_hotels,
    shuffled,
    stack_rounds,
)
from ..base.state import PHASES, HotelDecision, Resort
from ..words import count
from . import rules
from .pieces import SLOTS, TRACKS
from .snowman import hand_out_snowman

if TYPE_CHECKING:
    from .state import SeasonState

GOALS_REVEALED = 5
EVENTS_DEALT = 8
EVENTS_KEPT = 5
TALENTS_DEALT = 3
MOST_MILESTONES = 3


def milestones_revealed(players: int) -> int:
    return players + 2


def milestones_used(players: int) -> int:
    return min(players, MOST_MILESTONES)


def bonus_tiles(players: int) -> int:
    return 3 if players <= 2 else 4


def deal(state: SeasonState, players: int) -> None:
    open_hotels(state, players, STARTING_DICE)
    state.cite(base_rules.WORKERS, "setup", None)
    state.tell(rules.EIGHT_ROUNDS, "setup", None, "The game lasts eight rounds.")
    state.cite(rules.SETUP_GOAL_TOKENS, "setup", None)
    lay_out(state, events_needed=EVENTS_DEALT * players)
    fill_station(state)
    for hotel in state.hotels:
        hotel.hand = [state.event_deck.pop() for _ in range(EVENTS_DEALT)]
    state.tell(rules.EVENT_DRAFT, "setup", None, "Everyone was dealt eight Events.")
    draft_milestones(state)
    for seat in reversed(state.order):
        state.push(DraftEvents(seat, EVENTS_DEALT - EVENTS_KEPT), DraftTalent(seat))


def empty_boards(state: SeasonState) -> None:
    seats = range(len(state.hotels))
    state.talent_offers = [[] for _ in seats]
    state.projects = [{} for _ in seats]
    state.tracks = [dict.fromkeys(TRACKS, 0) for _ in seats]
    state.tiles = [[] for _ in seats]


def deal_rounds(state: SeasonState, known: Iterable[str] = ()) -> None:
    shuffle = partial(state.chance.shuffle, "Round card")
    state.round_cards = stack_rounds(state.round_pool(), state.seasons, shuffle, list(known))


def lay_out(state: SeasonState, events_needed: int) -> None:
    """All that New Challenge sets up in the same way."""
    players = len(state.hotels)
    empty_boards(state)
    deal_rounds(state)
    state.guest_deck = shuffled(state, "Guest", STATION_KINDS)
    state.event_deck = shuffled(state, "Event", DECK_EVENT_KINDS, events_needed)
    state.project_deck = shuffled(state, "Project", ["project"], len(SLOTS))
    state.display = [state.project_deck.pop() for _ in SLOTS]
    state.goals = shuffled(state, "Goal", ["goal"], GOALS_REVEALED)[:GOALS_REVEALED]
    talents = shuffled(state, "Talent", ["talent"], TALENTS_DEALT * players)
    state.talent_offers = [[talents.pop() for _ in range(TALENTS_DEALT)] for _ in range(players)]
    revealed, tiles = milestones_revealed(players), bonus_tiles(players)
    state.milestone_offer = shuffled(state, "Milestone", ["milestone"], revealed)[:revealed]
    state.tile_pool = shuffled(state, "Bonus tile", ["tile"], tiles)[:tiles]
    for rule, text in (
        (rules.SETUP_BOARDS, ""),
        (rules.SETUP_DECKS, ""),
        (rules.SETUP_OVERLAYS, ""),
        (rules.SETUP_PRINTINGS, ""),
        (rules.SETUP_CUBES, ""),
        (rules.NUMBERS, ""),
        (rules.SETUP_PROJECTS, "Three Projects were laid out."),
        (rules.SETUP_GOALS, "Five Goals were turned up."),
        (rules.SETUP_BONUS_TILES, f"{count(tiles, 'Bonus tile')} were put face down."),
        (rules.TALENT_DRAFT, "Everyone was dealt three Talents."),
    ):
        state.tell(rule, "setup", None, text)
    hand_out_snowman(state)


def draft_milestones(state: SeasonState) -> None:
    """Push the last part of setup, and the first round after it."""
    players = len(state.hotels)
    text = "{revealed:Milestone} were turned up."
    state.tell(rules.MILESTONE_DRAFT, "setup", None, text, revealed=len(state.milestone_offer))
    choosers = state.order[::-1][: milestones_used(players)]
    state.push(*map(DraftMilestone, choosers), BeginPhase(PHASES[0]))


class DraftEvents(DiscardEvents, frozen=True):
    kind = "draft-events"
    rule = rules.EVENT_DRAFT

    def prompt(self, state: Resort) -> str:
        return f"Discard {count(self.owed, 'Event')}, so that you keep five."


class DraftTalent(HotelDecision, frozen=True):
    kind = "draft-talent"
    verbs = ("talent",)
    rule = rules.TALENT_DRAFT

    def candidates(self, state: SeasonState) -> Iterable[Move]:
        return [Move("talent", talent) for talent in state.talent_offers[self.seat]]

    def guard(self, state: SeasonState, move: Move) -> Refusal | None:
        if move.what not in state.talent_offers[self.seat]:
            return Refusal(self.rule, "That is not one of your three Talents.")
        return None

    def out_of_place(self, state: SeasonState, move: Move) -> Refusal:
        if move.verb == "discard" and state.hotels[self.seat].hand:
            return Refusal(rules.EVENT_DRAFT, f"You keep these five Events. {self.prompt(state)}")
        return super().out_of_place(state, move)

    def apply(self, state: SeasonState, move: Move) -> None:
        state.hotels[self.seat].talent = move.what
        state.talent_offers[self.seat] = []
        name, text = state.pack.cards[move.what].name, "{who} kept the Talent {name}."
        state.tell(self.rule, "talent", self.seat, text, card=move.what, name=name)

    def prompt(self, state: SeasonState) -> str:
        return "Keep one Talent."

    def label(self, state: SeasonState, move: Move) -> str:
        return f"Keep {state.pack.cards[move.what].name}"


class DraftMilestone(HotelDecision, frozen=True):
    kind = "draft-milestone"
    verbs = ("milestone",)
    rule = rules.MILESTONE_DRAFT

    def candidates(self, state: SeasonState) -> Iterable[Move]:
        return [Move("milestone", name) for name in state.milestone_offer]

    def guard(self, state: SeasonState, move: Move) -> Refusal | None:
        if move.what not in state.milestone_offer:
            return Refusal(self.rule, "That Milestone is not on offer.")
        return None

    def apply(self, state: SeasonState, move: Move) -> None:
        state.milestone_offer.remove(move.what)
        state.finishers[move.what] = []
        name, text = state.pack.cards[move.what].name, "{who} chose the Milestone {name}."
        state.tell(self.rule, "milestone", self.seat, text, card=move.what, name=name)
        if len(state.finishers) == milestones_used(len(state.hotels)):
            state.milestone_offer = []
            if len(state.hotels) > MOST_MILESTONES:
                text = "{who} got no pick, so three Milestones are in play."
                state.tell(rules.THREE_MILESTONES, "setup", state.order[0], text)

    def prompt(self, state: SeasonState) -> str:
        return "Choose a Milestone for Public Works."

    def label(self, state: SeasonState, move: Move) -> str:
        return f"Choose {state.pack.cards[move.what].name}"
