"""Every lesson step and some seeded games, on a phone and a laptop. stage.js has the checks."""

from functools import cache

import pytest

from snowtutor.shelf import find_ruleset, title_of
from tests.browser import stage
from tests.browser.conftest import DESKTOP, PHONE

TITLES = ["snowcrest", "new-season", "new-challenge", "expedition"]


@cache
def runs(name):
    title = title_of(name)
    fewest = 1 if name == "expedition" else 2
    games = [stage.game(title, 4, seed=1), stage.game(title, fewest, seed=2)]
    return [*games, *(towns() if name == "expedition" else []), *stage.lessons(title)]


def towns():
    """Expedition's lobby and city, as they begin and with every companion in them."""
    title = title_of("expedition")
    everyone = [*find_ruleset("expedition").practice_pack().companion]
    crowded = {"phase": "city", "gold": 60, "experience": dict.fromkeys(everyone[:6], 5)}
    return [
        stage.game(title, 1, seed=1, options={"lobby": True}),
        stage.game(title, 1, seed=2, options={"campaign": True}),
        stage.game(title, 1, seed=3, position=crowded | {"squad": everyone[:9]}),
        stage.game(title, 1, seed=4, position=crowded | {"squad": everyone}),
    ]


def other_counts(name):
    """A phone shows one panel at a time, but a laptop must have room at every count."""
    counts = find_ruleset(name).players[1:-1]
    return [stage.game(title_of(name), players, seed) for players in counts for seed in (3, 11)]


@pytest.mark.parametrize(("width", "height"), [(PHONE, 720), (DESKTOP, 800)])
@pytest.mark.parametrize("name", TITLES)
def test_each_decision_is_in_sight_and_can_be_read(new_page, name, width, height):
    page = new_page(width, paced=False, reduced_motion="reduce")
    page.set_viewport_size({"width": width, "height": height})
    stage.set_stage(page, title_of(name))
    swept = runs(name) + (other_counts(name) if width == DESKTOP else [])
    faults = [fault for run in swept for fault in stage.call(page, "sweep", run)]
    faults += page.evaluate("stage.iconFaults()")
    assert not faults, "\n".join(faults)
