"""New Season's rules, joined to the base game's table."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ....engine import Rule, Step
from ..base.layer import BaseGame, guests_in
from ..base.setup import SEASONS
from ..base.state import Area, FreeAction, Grant, Tally
from ..cards import Card
from . import rules
from .goals import DiscardEventsOrTriggers, PlayEventButNoTrigger, PlayGoalForTrigger
from .projects import ProjectArea, flip_project, gain_window_moves, houses_of, window_on_project
from .public_works import UseTile, claim_milestones
from .scoring import result, tell_scores
from .snowman import SeasonTurn, SnowmanPoint
from .state import SeasonTable
from .tracks import gain_track_steps, promote_past_token, welcome


class SeasonGame(SeasonTable, kw_only=True):
    boxes: ClassVar[tuple[str, ...]] = ("base", "season")
    seasons: ClassVar[tuple[str, ...]] = SEASONS
    areas: ClassVar[Mapping[str, Area]] = {**BaseGame.areas, "project": ProjectArea()}
    free_actions: ClassVar[Mapping[str, FreeAction]] = {
        **BaseGame.free_actions,
        "play": PlayEventButNoTrigger(),
        "goal": PlayGoalForTrigger(),
        "tile": UseTile(),
    }
    grants: ClassVar[Mapping[str, Grant]] = {
        **BaseGame.grants,
        "promotion": promote_past_token,
        "track-step": gain_track_steps,
        "window-move": gain_window_moves,
    }
    tallies: ClassVar[Mapping[str, Tally]] = {
        **BaseGame.tallies,
        "partner": guests_in("purple"),
        "project": lambda state, seat: len(state.projects[seat]),
        "house-icon": lambda state, seat: sum(houses_of(state, seat).values()),
    }
    timing: ClassVar[Mapping[str, tuple[Rule, str]]] = {
        **BaseGame.timing,
        "tile": BaseGame.timing["play"],
        "take": (rules.PROJECT_PAY, "To take a Project, first place a die in the Project area."),
        "move": (rules.WINDOW_MOVE, "You can move a Window only when an effect says so."),
        "track": (rules.TRACK_ADVANCE, "Tracks move when you gain a Guest, or at Promotion 22."),
        "keep": (rules.BONUS_TILE, "Only the first to meet a Milestone takes a Bonus tile."),
        "talent": (rules.TALENT_DRAFT, "You keep one Talent, at its point in setup."),
        "milestone": (rules.MILESTONE_DRAFT, "Milestones are chosen once, at the end of setup."),
        "snowman": (rules.SNOWMAN_MAIN, "The Snowman helps only as you place a die."),
    }

    def turn_of(self, seat: int) -> Sequence[Step]:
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

    def after_phase(self) -> Sequence[Step]:
        if self.snowman is not None and self.phase == "cleaning":
            return (SnowmanPoint(self.snowman),)
        return ()

    def on_game_over(self) -> None:
        tell_scores(self)
        if verdict := result(self).verdict:
            self.tell(rules.TIES, "tie-break", None, verdict)
