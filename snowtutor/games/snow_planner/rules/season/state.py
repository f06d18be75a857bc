"""A position of New Season, and the places where its rules join in."""

# msgspec gives each instance its own copy of an empty default.
# ruff: noqa: RUF012

from collections.abc import Mapping, Sequence
from typing import ClassVar, Self

from snowtutor.engine import Pending, Rule

from ..base import vocabulary as base
from ..base.setup import SEASONS
from ..base.state import Area, FreeAction, Grant, Resort, Tally
from ..cards import Card
from . import rules
from .goals import DiscardEventsOrTriggers, PlayEventButNoTrigger, PlayGoalForTrigger
from .projects import ProjectArea, flip_project, gain_window_moves, houses_of, window_on_project
from .public_works import UseTile, claim_milestones
from .scoring import result, tell_scores
from .snowman import SeasonTurn, SnowmanPoint
from .tracks import gain_track_steps, promote_past_token, welcome


class SeasonState(Resort, kw_only=True):
    talent_offers: list[list[str]] = []
    project_deck: list[str] = []
    display: list[str] = []  # "" in an empty slot
    in_hand: list[str] = []  # Projects being discarded or built
    projects: list[dict[str, str]] = []  # by seat, then by the space that its back offers
    tracks: list[dict[str, int]] = []
    milestone_offer: list[str] = []
    finishers: dict[str, list[int]] = {}  # by Milestone, best first; the last may have no rank
    finished_in: dict[str, str] = {}  # the round and phase of each Milestone's latest finisher
    tile_pool: list[str] = []
    tiles: list[list[str]] = []
    tiles_used: list[str] = []
    snowman: int | None = None

    boxes: ClassVar[tuple[str, ...]] = ("base", "season")
    seasons: ClassVar[tuple[str, ...]] = SEASONS
    areas: ClassVar[Mapping[str, Area]] = {**base.AREAS, "project": ProjectArea()}
    free_actions: ClassVar[Mapping[str, FreeAction]] = {
        **base.FREE_ACTIONS,
        "play": PlayEventButNoTrigger(),
        "goal": PlayGoalForTrigger(),
        "tile": UseTile(),
    }
    grants: ClassVar[Mapping[str, Grant]] = {
        **base.GRANTS,
        "promotion": promote_past_token,
        "track-step": gain_track_steps,
        "window-move": gain_window_moves,
    }
    tallies: ClassVar[Mapping[str, Tally]] = {
        **base.TALLIES,
        "partner": base.guests_in("purple"),
        "project": lambda state, seat: len(state.projects[seat]),
        "house-icon": lambda state, seat: sum(houses_of(state, seat).values()),
    }
    timing: ClassVar[Mapping[str, tuple[Rule, str]]] = {
        **base.TIMING,
        "tile": base.TIMING["play"],
        "take": (rules.PROJECT_PAY, "To take a Project, first place a die in the Project area."),
        "move": (rules.WINDOW_MOVE, "You can move a Window only when an effect says so."),
        "track": (rules.PROMOTION, "Tracks move when you gain a Guest or VIP, or at Promotion 22."),
        "keep": (rules.BONUS_TILE, "Only the first to meet a Milestone takes a Bonus tile."),
        "talent": (rules.TALENT_DRAFT, "You keep one Talent, at its point in setup."),
        "milestone": (rules.MILESTONE_DRAFT, "Milestones are chosen once, at the end of setup."),
        "snowman": (rules.SNOWMAN_MAIN, "The Snowman helps only as you place a die."),
    }

    def copy(self) -> Self:
        twin = super().copy()
        twin.talent_offers = [offer[:] for offer in self.talent_offers]
        twin.project_deck, twin.display = self.project_deck[:], self.display[:]
        twin.in_hand, twin.milestone_offer = self.in_hand[:], self.milestone_offer[:]
        twin.projects = [built.copy() for built in self.projects]
        twin.tracks = [steps.copy() for steps in self.tracks]
        twin.finishers = {name: seats[:] for name, seats in self.finishers.items()}
        twin.finished_in = self.finished_in.copy()
        twin.tile_pool, twin.tiles_used = self.tile_pool[:], self.tiles_used[:]
        twin.tiles = [held[:] for held in self.tiles]
        return twin

    def round_pool(self) -> list[Card]:
        cards = self.pack.cards.values()
        return [card for card in cards if card.players and card.box != "challenge"]

    def turn_of(self, seat: int) -> Sequence[Pending]:
        return (SeasonTurn(seat),)

    def pay_events(self, seat: int, amount: int) -> None:
        self.push(DiscardEventsOrTriggers(seat, amount))

    def site_project(self, seat: int) -> None:
        flip_project(self, seat)

    def window_spaces(self, seat: int) -> list[str]:
        return [*self.pack.grid_rewards, *self.projects[seat]]

    def window_space_name(self, seat: int, space: str) -> str:
        if card := self.projects[seat].get(space):
            return self.pack.cards[card].name
        return super().window_space_name(seat, space)

    def on_window_placed(self, seat: int, space: str, source: str) -> None:
        window_on_project(self, seat, space, source)

    def on_windows_counted(self, seat: int, colours: Sequence[str]) -> None:
        windows = self.hotels[seat].windows
        if any(windows.get(space) in colours for space in self.projects[seat]):
            text = "The Windows on {whose} Projects counted too."
            self.tell(rules.WINDOWS_COUNT, "windows-count", seat, text)

    def on_acquired(self, seat: int, card: Card) -> None:
        welcome(self, seat, card.colour)

    def stay_rule(self, guest: Card, usual: Rule) -> Rule:
        return rules.PARTNER_STAY if guest.kind == "partner" else usual

    def settle(self, seats: Sequence[int]) -> None:
        claim_milestones(self, set(seats))

    def after_phase(self) -> Sequence[Pending]:
        if self.snowman is not None and self.phase == "cleaning":
            return (SnowmanPoint(self.snowman),)
        return ()

    def on_game_over(self) -> None:
        tell_scores(self)
        if verdict := result(self).verdict:
            self.tell(rules.TIES, "tie-break", None, verdict)

    def on_display_refreshed(self, seat: int) -> None:
        """A 5 or 6 has turned up new Projects, and its choice among them comes next."""

    def on_blocked_finisher(self, seat: int, milestone: Card) -> None:
        """A seat has met a Milestone on which a rank is blocked."""
