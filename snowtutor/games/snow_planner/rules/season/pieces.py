"""What New Season adds: its options and pieces."""

from typing import Annotated, Literal

import msgspec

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
