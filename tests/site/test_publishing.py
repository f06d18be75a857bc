"""What `snowtutor publish` refuses, and a site of one notebook."""

import gzip
import json
import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from snowtutor import Error
from snowtutor.app.site import runtime
from snowtutor.app.site.folder import MARK, write_site
from snowtutor.app.site.packs import site_packs
from snowtutor.shelf import GROUP, titles
from snowtutor.tutor.notebooks import Notebook
from tests.browser import boards
from tests.plugins import EXAMPLE
from tests.site.devices import arrive, expect_state, expect_told, go
from tests.site.hosting import Host
from tests.site.journeys import download, upload
from tests.site.publishing import publish, starter

ROOT = Path(__file__).parents[2]


def listed(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_folder_that_another_made_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "did not make it" in publish(tmp_path, code=2)
    assert "did not make it" in publish(tmp_path / "index.html", code=2)
    assert listed(tmp_path) == {"index.html"}
    assert (tmp_path / "index.html").read_text() == "mine"


def test_publishing_again_replaces_only_its_own_files(tmp_path):
    site = tmp_path / "site"
    write_site(site, {"parts/old.bin": b"", "index.html": b"1"})
    for added in site / "CNAME", tmp_path / "outside":
        added.write_text("theirs")
    mark = json.loads((site / MARK).read_text())
    (site / MARK).write_text(json.dumps(mark | {"files": [*mark["files"], "../outside"]}))
    write_site(site, {"parts/new.bin": b"", "index.html": b"2"})
    assert listed(site) == {MARK, "CNAME", "index.html", "parts/new.bin"}
    assert (tmp_path / "outside").exists()
    with pytest.raises(Error, match="CNAME is not Snowtutor's"):
        write_site(site, {"index.html": b"3", "CNAME": b""})
    assert (site / "index.html").read_bytes() == b"2"


def test_what_is_missing_or_unknown_is_named(tmp_path):
    out = tmp_path / "site"
    assert "Install Node.js" in publish(out, code=2, env=os.environ | {"PATH": str(tmp_path)})
    assert "snowcrest" in publish(out, "--game", "snowcrst", code=2)
    assert "absent.xlsx" in publish(out, "--pack", tmp_path / "absent.xlsx", code=2)
    plain = tmp_path / "sliders.ipynb"
    plain.write_text('{"cells": [{"cell_type": "code", "source": "1"}]}')
    assert "sliders.ipynb has no tasks, so it needs a server" in publish(out, plain, code=2)
    assert not out.exists()


def test_a_pack_goes_to_the_game_that_can_read_it():
    pack = ROOT / "tests" / "fixtures" / "pack-v1-new-season.xlsx"
    assert list(site_packs([pack], titles(), print)) == ["snow_planner"]
    with pytest.raises(Error, match="fits no game of this site"):
        site_packs([pack], titles()[:1], print)
    with pytest.raises(Error, match="a second pack"):
        site_packs([pack, pack], titles(), print)


def test_a_download_with_another_hash_is_neither_used_nor_kept(tmp_path, monkeypatch):
    real = runtime.fetch_runtime(print)
    for wheel in real.wheels:
        (tmp_path / wheel.name).write_bytes(wheel.read_bytes())
    monkeypatch.setenv("SNOWTUTOR_CACHE", str(tmp_path))
    monkeypatch.setattr(
        runtime, "npm_pack", lambda _, folder: Path(folder, real.pins.archive).write_text("other")
    )
    with pytest.raises(Error, match=r"pyodide.*hash differs"):
        runtime.fetch_runtime(print)
    assert listed(tmp_path) == set(real.pins.wheels)


def test_the_site_pins_the_versions_that_are_tested_on_cpython():
    locked = dict(re.findall(r"(?m)^([\w-]+)==(\S+)", (ROOT / "requirements.lock").read_text()))
    for wheel in runtime.read_pins().wheels:
        name, version, *_ = wheel.split("-")
        assert locked[name.replace("_", "-")] == version, "run scripts/lock"


def test_notebooks_that_cannot_run_in_a_browser_are_refused_by_name(tmp_path):
    starter(tmp_path / "own" / "slider.ipynb", first_cell="from ipywidgets import IntSlider")
    starter(tmp_path / "own" / "native.ipynb", first_cell="import psutil")
    said = publish(tmp_path / "site", "--notebooks", tmp_path / "own", "--game=snowcrest", code=2)
    assert re.search(r"browser: native.ipynb, cell 2 .*psutil.*slider.ipynb, cell 2 .*server", said)
    assert not (tmp_path / "site").exists()


def pretend_installed(folder, name, files, *requires):
    info = f"{name}-1.0.dist-info"
    lines = [f"Name: {name}", "Version: 1.0", *(f"Requires-Dist: {one}" for one in requires)]
    files = {path.replace("INFO", info): text for path, text in files.items()}
    files |= {f"{info}/METADATA": "\n".join(lines), f"{info}/LICENSE": f"LICENCE OF {name}"}
    for path, text in (files | {f"{info}/RECORD": ",,\n".join([*files, ""])}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)


USES_LIBRARIES = """
from importlib.metadata import version
from importlib.resources import files
import frosty, ns.flake
assert frosty.__doc__ == "Read." and files(frosty).joinpath("words.txt").read_text() == "snow"
assert version("frosty") == "1.0"
"""


def test_a_site_of_one_game_has_its_libraries_and_carries_other_games_progress(phone, tmp_path):
    there = tmp_path / "installed"
    shutil.copytree(EXAMPLE / "snow_yard", there / "snow_yard")
    with (there / "snow_yard" / "rules.py").open("a") as rules:
        rules.write(USES_LIBRARIES)
    entry = {"INFO/entry_points.txt": f"[{GROUP}]\nsnow-yard = snow_yard:TITLE"}
    pretend_installed(there, "snow_yard", entry, "snowtutor", "Frosty[flakes]>=1")
    frosty = {"frosty/__init__.py": '"Read."', "frosty/words.txt": "snow"}
    pretend_installed(there, "frosty", frosty, "flake; extra == 'flakes'", "no; extra == 'docs'")
    pretend_installed(there, "flake", {"ns/flake.py": ""}, "frosty")
    words = [tmp_path / "site", "--game", "snow-yard"]
    env = os.environ | {"PYTHONPATH": str(there)}
    publish(*words, env=env)
    licences = (tmp_path / "site" / "licences.txt").read_text("utf-8")
    assert all(f"LICENCE OF {name}" in licences for name in ("snow_yard", "frosty", "flake"))

    page, progress = phone.page, ROOT / "tests" / "fixtures" / "progress-v1.json"
    with Host(tmp_path / "site") as host:
        go(page, host, "snow-yard/lessons/first-snowman/1")
        boards.tap(page, "lift b2; throw c2")
        boards.expect_status(page, "won")
        go(page, host, "progress")
        upload(page, progress)
        expect(page.locator(".st-page")).to_contain_text("Snowcrest cannot be played here")
        back = download(page, "Export my progress", tmp_path).read_bytes()
    for name, rows in json.loads(progress.read_bytes()).items():
        if name in ("games", "real_tables", "real_games", "attempts"):
            assert json.loads(gzip.decompress(back))[name] == rows

    shutil.rmtree(there / "flake-1.0.dist-info")
    assert "Snow Yard needs flake, which is not installed" in publish(*words, env=env, code=2)


def test_one_notebook_is_a_site_of_its_own(phone, tmp_path):
    lesson = starter(tmp_path / "mine.ipynb", prose="Hello.")
    publish(tmp_path / "site", lesson)
    assert json.loads((tmp_path / "site" / "manifest.json").read_text())["name"] == "Mine"
    with Host(tmp_path / "site") as host:
        phone.page.goto(host.url)
        arrive(phone.page, "snowcrest/lessons/own-mine/1")
        boards.solve(phone.page, next(iter(Notebook(lesson).tasks.values())))
        expect_state(phone.page, "offline", "ready")
    expect_told(phone.page, "Ready offline")
