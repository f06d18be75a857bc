"""The games that are installed. A title is light: its rules and parts load when asked for."""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .engine import Error, Rule, Ruleset, quoted, unknown
from .shipped import WIDGETS

if TYPE_CHECKING:
    from .companion.parts import Companion
    from .tutor.parts import Teaching

GROUP = "snowtutor.games"
# The first words of the app's addresses that belong to no game.
RESERVED = frozenset(
    {"class", "companion", "join", "learners", "network", "progress", "return", "table", "teach"}
)
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_PLAIN = WIDGETS / "plain"


@dataclass(frozen=True, eq=False)
class Title:
    """One box on the shelf. A page or a button exists only for a part that it supplies."""

    id: str  # the first word of its addresses
    name: str
    blurb: str
    _: KW_ONLY
    rulesets: tuple[str, ...]  # their ids
    load: Callable[[], Sequence[Ruleset[Any]]]  # gives those rulesets
    package: str = ""  # the stored key of its owner's pack, which titles may share; else its id
    builds_on: tuple[str, ...] = ()  # the titles whose lessons teach the rules that it inherits
    order: int = 100  # on the shelf; then by name
    widgets: Path | None = None  # a folder that may hold its board.js, and its cover as ID.svg
    tutorials: Path | None = None
    scenarios: Path | None = None
    explorables: Path | None = None  # notebooks with stock ipywidgets, for Jupyter and Voilà
    areas: Sequence[str] = ()  # of its own board, which a lesson's `focus` may name
    # What `widgets.Part` can show alone, each as areas of its board. All have `log` and `score`.
    parts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    teaching: "Callable[[], Teaching] | None" = None
    companion: "Callable[[], Companion] | None" = None

    def __post_init__(self) -> None:
        if isinstance(self.rulesets, str) or not self.rulesets:
            raise Error(f"The rulesets of {self.name} must be a tuple of one id or more.")
        for name in (self.id, *self.rulesets):
            if not _ID.fullmatch(name):
                raise Error(f"The id {quoted(name)} must be lower-case words joined by hyphens.")
        for part in ("widgets", "tutorials", "scenarios", "explorables"):
            if not isinstance(getattr(self, part), Path | None):
                raise Error(f"The {part} of {self.name} must be a pathlib.Path.")
        object.__setattr__(self, "package", self.package or self.id)

    @property
    def board(self) -> Path:
        """The folder of the board.js that draws it: its own, or else the plain one."""
        return self.widgets if self.widgets and (self.widgets / "board.js").is_file() else _PLAIN

    def cover(self) -> str:
        """As SVG."""
        own = self.widgets and self.widgets / f"{self.id}.svg"
        return (own if own and own.is_file() else _PLAIN / "cover.svg").read_text("utf-8")

    def family(self) -> list["Title"]:
        """This title, and then those that it builds on."""
        return [self, *(other for other in titles() if other.id in self.builds_on)]

    def rules(self) -> list[Rule]:
        """The rules of all its rulesets, each once."""
        every = (rule for name in self.rulesets for rule in find_ruleset(name).rules)
        return list(dict.fromkeys(every))


@cache
def titles() -> tuple[Title, ...]:
    """Without loading any rules. Of two that claim an id, ours keeps it, or the first by name."""
    found: list[Title] = []
    for entry in sorted(entry_points(group=GROUP), key=_precedence):
        try:
            found.append(_admitted(entry.load(), found))
        except (Exception, SystemExit) as fault:
            _report(entry.name, fault)
    return tuple(sorted(found, key=lambda title: (title.order, title.name)))


def working_titles() -> tuple[Title, ...]:
    """Those whose rules load, for a job that spans all games. It imports every one."""
    return tuple(title for title in titles() if not isinstance(_loaded(title), str))


def is_playable(name: object) -> bool:
    """Whether the title, or the ruleset, of that id is installed and loads. It imports no other."""
    owners = (title for title in titles() if name in (title.id, *title.rulesets))
    return any(not isinstance(_loaded(title), str) for title in owners)


def ruleset_ids() -> tuple[str, ...]:
    return tuple(ruleset for title in titles() for ruleset in title.rulesets)


def title_of(ruleset: object) -> Title:
    for title in titles():
        if ruleset in title.rulesets:
            return title
    raise unknown("ruleset", ruleset, ruleset_ids())


def find_ruleset(name: str) -> Ruleset[Any]:
    if isinstance(name, str):
        name = "-".join(name.lower().replace("_", " ").split())
    return rulesets_of(title_of(name))[name]


def rulesets_of(title: Title) -> dict[str, Ruleset[Any]]:
    """By id. Raises `Error` if they do not load."""
    loaded = _loaded(title)
    if isinstance(loaded, str):
        raise Error(loaded)
    return loaded


def forget_faults() -> None:
    """Try again to load the rules that did not, as their files have now come."""
    _loaded.cache_clear()


def _precedence(entry: EntryPoint) -> tuple[bool, str, str]:
    return not entry.value.startswith(f"{__package__}."), entry.name, entry.value


def _admitted(title: object, earlier: Sequence[Title]) -> Title:
    if not isinstance(title, Title):
        raise Error("its entry point does not name a Title")
    taken = RESERVED.union(*((other.id, *other.rulesets) for other in earlier))
    for name in (title.id, *title.rulesets):
        if name in taken:
            raise Error(f"the id {quoted(name)} is taken")
    return title


@cache
def _loaded(title: Title) -> dict[str, Ruleset[Any]] | str:
    """Its rulesets, or why there are none, which is reported once."""
    try:
        given = {ruleset.id: ruleset for ruleset in title.load() if isinstance(ruleset, Ruleset)}
        for name in title.rulesets:
            if name not in given:
                raise Error(f"its load() gives no instance of Ruleset with the id {quoted(name)}")
    except (Exception, SystemExit) as fault:
        return _report(title.name, fault)
    return {name: given[name] for name in title.rulesets}


def _report(game: str, fault: BaseException) -> str:
    cause = str(fault) if isinstance(fault, Error) else f"{type(fault).__name__}: {fault}"
    line = f"The game {game} did not load: {' '.join(cause.split()).rstrip('.:')}."
    logging.getLogger(__name__).warning("%s", line)
    return line
