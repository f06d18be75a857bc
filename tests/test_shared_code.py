"""Shared code knows no game: not its name, its pieces or its style sheets' classes."""

import re
from pathlib import Path

import pytest

from snowtutor.shelf import titles

ROOT = Path(__file__).parents[1]
# Words that have no other use in shared code, unlike "scroll", "window", "guest" and "rest".
PIECES = [
    *("barley", "juniper", "bell", "bowl", "villager", "village", "herder", "omen", "guardian"),
    *("meditation", "veneration", "curse", "forest", "achievement"),
    *("hotel", "bread", "slope", "pyramid", "co op", "tourist", "promotion"),
    *("squad", "mission", "camp", "frost", "sled", "terrain"),
]
_NAMES = {name for t in titles() for name in (t.id, t.package, *t.rulesets, *t.name.split(": "))}
_WORDS = "|".join(re.sub(r"[-_ ]", "[-_ ]?", word) for word in sorted({*_NAMES, *PIECES}))
NAMED = re.compile(rf"(?<![a-z])(?:(?:{_WORDS})s?(?![a-z])|(?:sc|sp|ex)-[a-z])", re.IGNORECASE)


def named_in(line):
    return NAMED.search(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", line))


def shared_files():
    theirs = [ROOT / "snowtutor" / "games", *(title.widgets for title in titles())]
    for folder in ("snowtutor", "widgets"):
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in (".py", ".js", ".css") and not any(map(path.is_relative_to, theirs)):
                yield path


@pytest.mark.parametrize(
    "line", ["NEW_SEASON", "myHotels", '"2 barley"', "games.snow_planner", 'h("p.sp-foot")']
)
def test_a_name_is_found_however_it_is_spelt(line):
    assert named_in(line)


def test_no_shared_file_names_a_game_or_one_of_its_pieces():
    files = list(shared_files())
    assert ROOT / "snowtutor/shelf.py" in files and ROOT / "widgets/shared/board.js" in files
    found = [
        f"{path.relative_to(ROOT)}:{number}: {name[0]}"
        for path in files
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if (name := named_in(line))
    ]
    assert not found, "\n".join(found)
