"""A position that someone has built, with its goal: all that a link or a notebook holds."""

from copy import deepcopy
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from ...engine import BadPosition, Error, Ruleset, quoted
from ...engine.ruleset import Option
from ...shelf import find_ruleset, title_of
from ..goals import Reach, find_goal
from ..parts import Editing, teaching_of
from ..tasks import Guided, Puzzle, Task

LONGEST_TITLE = 60
LONGEST_TEXT = 300
LONGEST_SOLUTION = 1500
MOST_TURNS = 8
MOST_ROLLS = 8
SUCCESS = "That reaches the goal."


class Draft(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    ruleset: str
    players: int
    position: dict[str, Any]
    options: dict[str, Any] = {}
    rolls: Annotated[list[Annotated[int, Meta(ge=1, le=6)]], Meta(max_length=MOST_ROLLS)] = []
    me: Annotated[int, Meta(ge=0)] = 0
    goal: str = ""  # none: the game is played to its end
    n: Annotated[int, Meta(ge=1, le=99)] = 1
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)] = 1
    solution: Annotated[str, Meta(max_length=LONGEST_SOLUTION)] = ""  # once the solver has one
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] = ""
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""

    @property
    def heading(self) -> str:
        return one_line(self.title).strip() or "A shared position"

    @property
    def rules(self) -> Ruleset[Any]:
        return find_ruleset(self.ruleset)

    @property
    def rival(self) -> str:
        return "" if self.rules.cooperative or self.players == 1 else "greedy"

    def wording(self) -> str:
        if not self.goal:
            return "Play on from this position."
        goal = find_goal(self.ruleset, self.goal)
        words = goal.wording(self.n, self.rules)
        within = "this turn" if self.turns == 1 else f"within {self.turns} turns"
        counting = ", counting everyone's" if self.turns > 1 and self.players > 1 else ""
        whose = f"{self.rules.seat_names[self.me]}: " if self.rules.cooperative else ""
        return f"{'' if goal.together else whose}{words} {within}{counting}."

    def setting(self) -> dict[str, Any]:
        """The fields of its task that lay the table."""
        names = ("players", "position", "options", "rolls", "me", "rival")
        return {name: getattr(self, name) for name in names}

    def puzzle(self) -> Puzzle:
        aim = {"goal": Reach(self.goal, self.n), "turns": self.turns, "solution": self.solution}
        return Puzzle(self.ruleset, self.wording(), success=SUCCESS, **self.setting(), **aim)  # type: ignore[arg-type]

    def task(self) -> Task:
        """Raises `Error`, in a player's words, if the draft is not a possible one."""
        self._check()
        task: Task = (
            self.puzzle()
            if self.goal
            else Guided(self.ruleset, self.wording(), success="", tips={}, **self.setting())
        )
        try:
            over = task.opening.is_over
        except BadPosition as fault:
            raise Error(fault.plainly) from None
        if over:
            raise Error("The game would be over before anyone moves.")
        return task

    def _check(self) -> None:
        title_of(self.ruleset)
        self.rules.check_players(self.players)
        if self.me >= self.players:
            raise Error("The learner's seat is not at the table.")
        if self.goal and self.n > find_goal(self.ruleset, self.goal).most:
            raise Error("The goal asks for too many.")
        offered = [option.name for option in editable_options(self.rules)]
        allowed = editing_of(self.ruleset).allowed.items()
        odd = [name for name in self.options if name not in offered]
        odd += [name for name, some in allowed if self.position.get(name, some[0]) not in some]
        if odd:
            raise Error(f"The editor cannot set {quoted(odd[0])}.")


def editing_of(ruleset: str) -> Editing:
    title = title_of(ruleset)
    if (editing := teaching_of(title).editing) is None:
        raise Error(f"{title.name} has no position editor.")
    return editing


def editable_options(ruleset: Ruleset[Any]) -> list[Option]:
    fixed = editing_of(ruleset.id).fixed_options
    return [option for option in ruleset.offered_options() if option.name not in fixed]


def fresh_draft(ruleset: str) -> Draft:
    start = deepcopy(editing_of(ruleset).start)
    return Draft(ruleset, find_ruleset(ruleset).players[0], start)


def one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
