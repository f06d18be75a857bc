"""A game has the pages and commands of the parts that it supplies, and gets no other game's."""

import re
from dataclasses import fields, replace
from pathlib import Path

import pytest

from snowtutor import shelf
from snowtutor.app.cli import main
from snowtutor.app.routes import page_at
from snowtutor.app.routes.page import Learner, NotFound
from snowtutor.app.store.database import Database
from snowtutor.companion import lookup
from snowtutor.companion.parts import Companion, companion_of
from snowtutor.shipped import WIDGETS

PAGES = {
    "aid": ["aid"],
    "setup": ["setup"],
    "score_sheet": ["sheet", "history"],
    "gallery": ["cards"],
    "trackers": ["companion/teach"],
}
ROOT = Path(__file__).parents[2]


@pytest.fixture
def learner(tmp_path):
    return Learner(Database(tmp_path / "snowtutor.db"), "0" * 32)


@pytest.fixture
def only(monkeypatch):
    """Leave Snowcrest these parts of its companion."""
    whole = companion_of(title := shelf.title_of("snowcrest"))
    supply = title.companion

    def keep(*names):
        parts = Companion(**{name: getattr(whole, name) for name in names})
        if parts.trackers:
            parts = replace(parts, trackers=replace(parts.trackers, pad=()))
        monkeypatch.setitem(vars(title), "companion", (lambda: parts) if names else None)
        companion_of.cache_clear()
        lookup._guide.cache_clear()

    yield keep
    vars(title)["companion"] = supply
    companion_of.cache_clear()
    lookup._guide.cache_clear()


@pytest.mark.parametrize("part", [field.name for field in fields(Companion)])
def test_each_part_works_alone_and_the_others_say_that_they_are_missing(learner, only, part):
    only(part)
    groups = page_at(learner, "snowcrest/companion").widget.data["page"]["shelves"]
    links = {tile["href"].removeprefix("#/snowcrest/") for one in groups for tile in one["tools"]}
    for link in links:
        assert page_at(learner, f"snowcrest/{link}").widget.data["page"]
    for name, pages in PAGES.items():
        for page in pages:
            assert (page in links) == (name == part)
            if name != part:
                with pytest.raises(NotFound, match="Snowcrest has no "):
                    page_at(learner, f"snowcrest/{page}")


def test_a_table_without_a_checklist_goes_from_the_aim_to_its_first_turn(learner, only):
    only("trackers")
    page = page_at(learner, "snowcrest/companion/teach").widget
    args = {"ruleset": "snowcrest", "names": ["Ada", "Bo"], "seed": 1}
    page.handle({"do": "change", "data": {"stamp": 0, "command": "start", "args": args}})
    page.handle({"do": "change", "data": {"stamp": 1, "command": "next_step"}})
    assert page.data["page"]["lesson"]["stage"] == "play"


def test_without_a_companion_the_lookup_answers_and_the_other_commands_refuse(only, capsys):
    only()
    assert main(["rules", "is gold wild", "--game", "snowcrest"]) == 0
    assert capsys.readouterr().out.startswith("Gold is wild")
    assert main(["setup", "snowcrest", "--players", "2"]) == 2
    assert main(["score", "snowcrest", "scores.csv"]) == 2
    setup, score = capsys.readouterr().err.splitlines()
    assert setup == "snowtutor: Snowcrest has no setup checklist."
    assert "no score sheet. Choose from: new-season, new-challenge" in score


def test_the_help_lists_the_games_own_flags(capsys):
    for command in ("score", "setup"):
        with pytest.raises(SystemExit):
            main([command, "--help"])
    printed = " ".join(capsys.readouterr().out.split())
    assert "--missing-windows N The Co-op board" in printed
    assert "snowman or harder-sled" in printed


@pytest.mark.parametrize("game", ["snowcrest", "new-challenge", "expedition"])
@pytest.mark.parametrize("page", ["companion", "companion/teach", "setup"])
def test_a_page_sends_no_other_game_s_files(learner, game, page):
    own = shelf.title_of(game).widgets.name
    sent = page_at(learner, f"{game}/{page}").widget.own.files
    assert {name.split("/")[0] for name in sent} == {own, "companion", "reference", "rooms"}


def test_the_shared_code_names_no_game_and_no_piece():
    words = (
        r"snowcrest|snow.planner|new.season|new.challenge|expedition|barley|juniper|omen"
        r"|hotel|snowman|co-op\b|sled|squad|villager|missing.windows|empty.spaces|(sc|sp|ex)-[a-z]"
    )
    folders = [WIDGETS / "companion", WIDGETS / "reference", ROOT / "snowtutor" / "companion"]
    folders += [ROOT / "snowtutor/app/routes" / name for name in ("real_table", "reference")]
    files = [ROOT / "snowtutor/app/table_commands.py", *(p for f in folders for p in f.rglob("*"))]
    found = [
        (path.name, named[0])
        for path in files
        if path.suffix in (".py", ".js", ".css", ".toml")
        and (named := re.search(rf"(?i)\b({words})", path.read_text("utf-8")))
    ]
    assert len(files) > 50
    assert found == []
