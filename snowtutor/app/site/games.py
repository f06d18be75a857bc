"""The installed games that a site holds, and where their files are, as their titles say."""

import sys
from collections.abc import Collection, Iterator, Sequence
from importlib.metadata import Distribution, EntryPoint, distribution, entry_points
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ...engine import unknown
from ...shelf import GROUP, Title, titles


class Installed(NamedTuple):
    title: Title
    entry: EntryPoint

    @property
    def package(self) -> str:
        """The one that holds its title. A game of one module is its own."""
        return sys.modules[self.entry.module].__package__ or self.entry.module

    @property
    def folders(self) -> list[Path]:
        title = self.title
        named = [place_of(self.package), title.widgets, title.tutorials, title.scenarios]
        return [folder.resolve() for folder in named if folder]


def installed() -> list[Installed]:
    """Without those that did not load, of which the shelf has told."""
    loaded = titles()
    found: dict[Title, Installed] = {}
    for entry in entry_points(group=GROUP):
        title = getattr(sys.modules.get(entry.module), entry.attr or "", None)
        if isinstance(title, Title) and title in loaded:
            found.setdefault(title, Installed(title, entry))
    return [found[title] for title in loaded if title in found]


def chosen_games(names: Sequence[str]) -> list[Installed]:
    """All, if none is named. A title brings those whose lessons it builds on."""
    games = {game.title.id: game for game in installed()}
    wanted = list(names or games)
    for name in wanted:
        if name not in games:
            raise unknown("game", name, list(games))
        wanted += [base for base in games[name].title.builds_on if base in games.keys() - wanted]
    return [game for name, game in games.items() if name in wanted]


def place_of(package: str) -> Path:
    """A package's folder, or a lone module's file."""
    module = sys.modules[package]
    return Path(next(iter(getattr(module, "__path__", [module.__file__])))).resolve()


def libraries_of(owner: Distribution, given: Collection[str]) -> Iterator[Distribution]:
    """All that a game's distribution depends on, but for those that every site has."""
    skipped = {canonicalize_name(name) for name in (*given, owner.name)}
    seen: set[tuple[str, str]] = set()
    waiting = [(owner, "")]
    while waiting:
        needy, extra = waiting.pop()
        for needed in map(Requirement, needy.requires or ()):
            name = canonicalize_name(needed.name)
            if name in skipped or (needed.marker and not needed.marker.evaluate({"extra": extra})):
                continue
            library = distribution(name)
            if (name, "") not in seen:
                yield library
            extras = {(name, one) for one in ("", *needed.extras)} - seen
            seen |= extras
            waiting += [(library, one) for _, one in sorted(extras)]
