"""What Teach my table asks in a game, and what each answer does."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ...engine import Rule

# It changes a copy of the table, and returns the label of its undo.
Command = Callable[..., str]


class Response(NamedTuple):
    label: str
    icon: str
    to: str = ""  # the next cue
    command: Command | None = None


class Cue(NamedTuple):
    """One question."""

    ask: str  # {who} is the player whose turn it is
    rules: Sequence[Rule] = ()  # each is given only the first time
    responses: Sequence[Response] = ()
    tool: str = ""  # the tracker to show with it
    moment: str = ""  # when an opening cue's moment changes, the teaching returns to it


class Aim(NamedTuple):
    """How the game is won, which is told before anything else."""

    text: str
    rules: Sequence[Rule]


class Script(NamedTuple):
    aim: Aim
    opening: Callable[[Any], Cue]
    cues: Mapping[str, Cue]  # their names are stored
    rounds: int  # after which the trackers take over
    parting: Sequence[Rule]  # what the group must know before they do
