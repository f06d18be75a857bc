"""What New Season adds to the table."""

# msgspec gives each instance its own copy of an empty default.
# ruff: noqa: RUF012

from typing import Annotated, ClassVar, Literal, Self

import msgspec

from ..base.layer import BaseGame
from ..cards import Card
from ..effects import COLOURS

SLOTS = ("a", "b", "c")
TRACKS = (*COLOURS, "purple")
SNOWMAN_PLAYERS = 4
BLOCKED = -1  # in a rank, a cube that is nobody's


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    snowman: Annotated[
        bool,
        msgspec.Meta(
            title="Snowman",
            description="For four players only: a token that softens a modifier or gives a point.",
            extra_json_schema={"players": [SNOWMAN_PLAYERS]},
        ),
    ] = False
    window_icon: Annotated[
        Literal["project", "window"],
        msgspec.Meta(
            title="Colour of a Window's House icon",
            description="A Window on a Project adds an icon in the Project's colour, or its own.",
        ),
    ] = "project"
    purple_step_pays: Annotated[
        bool,
        msgspec.Meta(
            title="A free purple step pays",
            description="Promotion 22 spent on the purple track gives that space's benefit.",
        ),
    ] = True


class SeasonTable(BaseGame, kw_only=True):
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

    seasons: ClassVar[tuple[str, ...]]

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

    def site_project(self, seat: int) -> None:
        """Give the Project that has just been paid for its place."""
        raise NotImplementedError

    def on_display_refreshed(self, seat: int) -> None:
        """A 5 or 6 has turned up new Projects, and its choice among them comes next."""

    def on_blocked_finisher(self, seat: int, milestone: Card) -> None:
        """A seat has met a Milestone on which a rank is blocked."""
