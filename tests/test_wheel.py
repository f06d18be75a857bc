"""The wheel, installed with the locked set in a clean environment, away from the checkout."""

import json
import os
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from playwright.sync_api import expect, sync_playwright

from snowtutor.shelf import titles
from tests import authoring
from tests.browser import boards, chromium
from tests.browser.conftest import FINGER, PATIENCE_MS
from tests.browser.pages import expect_accessible
from tests.browser.servers import Server
from tests.browser.visitor import Visitor
from tests.plugins import EXAMPLE
from tests.site.from_wheel import publish_with_notebooks

ROOT = Path(__file__).parents[1]
LOCK = ROOT / "requirements.lock"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def programs(wheel, tmp_path_factory):
    """The bin folder of a new environment that holds the wheel and only what it asks for."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    install(folder / "bin", "--constraint", LOCK, wheel)
    return folder / "bin"


@pytest.fixture(scope="module")
def with_example(programs, tmp_path_factory):
    """The same environment, once the example game is installed in it too."""
    folder = tmp_path_factory.mktemp("example")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=EXAMPLE)
    install(programs, "--no-deps", *folder.glob("*.whl"))
    return programs


def install(programs, *what):
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-compile", *what)


def bare(programs, folder):
    """An environment with no Node, no checkout and no saved progress in reach."""
    return {"PATH": str(programs), "PYTHONPATH": "", "SNOWTUTOR_HOME": str(folder / "home")}


def assert_serves(programs, run_server, folder):
    command = [str(programs / "snowtutor"), "--no-browser", "--port", "{port}"]
    server = run_server(Server(command, folder, bare(programs, folder)))
    with Visitor(server.url) as visitor:
        assert visitor.state["_esm"]
    assert "Traceback" not in server.log


def test_every_file_that_the_app_reads_is_in_the_wheel(wheel):
    places = {"snowtutor": "", "widgets": "snowtutor/_shipped/", "notebooks": "snowtutor/_shipped/"}
    wanted = {
        inside + path.relative_to(ROOT).as_posix()
        for folder, inside in places.items()
        for path in (ROOT / folder).rglob("*.*")
        if not any(part.startswith((".", "__pycache__")) for part in path.relative_to(ROOT).parts)
    }
    assert {".ipynb", ".js", ".css", ".toml", ".j2"} <= {Path(name).suffix for name in wanted}
    assert wanted - set(zipfile.ZipFile(wheel).namelist()) == set()


def test_the_wheel_serves_the_app(programs, run_server, tmp_path):
    assert_serves(programs, run_server, tmp_path)


def test_the_wheel_passes_its_own_check(programs, with_example, tmp_path):
    env = os.environ | bare(programs, tmp_path)
    report = json.loads(run(programs / "snowtutor", "check", "--json", cwd=tmp_path, env=env))
    for game in ("new-season", "new-challenge", "expedition"):
        assert report[game]["lessons"] == len([*ROOT.glob(f"notebooks/tutorials/{game}/*.ipynb")])
    # The one place where the quick starts' 160 games are played.
    for title in titles():
        quick = report[title.id]["quick_start"]
        assert quick["minutes"] == round(quick["words"] / 200 + quick["taps"] * 4 / 60, 2) <= 10
        assert quick["common"] > 15 and len(quick["missing"]) <= quick["common"] / 10
        assert not quick["missing"], "the ready check asks only what the quick start states"
    example = report["snow-yard"]
    assert (example["lessons"], example["puzzles"]) == (1, 1)
    puzzles = report["snowcrest"]["puzzles"] + report["snowcrest-basic"]["puzzles"]
    assert puzzles == len([*ROOT.glob("notebooks/scenarios/snowcrest/*.ipynb")])


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_an_install_from_a_git_url_serves_the_app(programs, run_server, tmp_path):
    install(programs, "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
    assert_serves(programs, run_server, tmp_path)


def test_the_example_game_passes_the_contract_that_the_wheel_ships(with_example, tmp_path):
    install(with_example, "--constraint", LOCK, "pytest")
    options = {"cwd": tmp_path, "env": os.environ | bare(with_example, tmp_path)}
    told = run(with_example / "pytest", "-v", "-p", "no:cacheprovider", EXAMPLE, **options)
    assert "TestContract::test_a_save_reloads_and_plays_on_the_same[snow-yard-3] PASSED" in told


def test_the_example_game_is_played_in_a_browser(with_example, run_server, tmp_path):
    command = [str(with_example / "snowtutor"), "--no-browser", "--port", "{port}"]
    server = run_server(Server(command, tmp_path, bare(with_example, tmp_path)))
    expect.set_options(timeout=PATIENCE_MS)
    faults = []
    with sync_playwright() as playwright:
        size = {"width": 390, "height": 720}
        context = chromium.launch(playwright).new_context(viewport=size, reduced_motion="reduce")
        context.add_init_script(path=FINGER)
        chromium.watch(context, faults)
        page = context.new_page()
        page.goto(server.url)
        page.locator(".app-box", has_text="Snow Yard").get_by_text("Start learning").click()
        boards.tap(page, "lift b2; throw d4")
        boards.expect_note(page, "too far")
        boards.tap(page, "throw c2")
        boards.expect_status(page, "won")

        boards.visit(page, server, "snow-yard/puzzles/the-perfect-snowman")
        boards.do(page, "hint")
        boards.tap(page, "lift c2; throw b2; lift a2; throw b2")
        boards.expect_status(page, "won")
        expect_accessible(page)

        boards.visit(page, server, "snow-yard/play")
        page.locator('[data-do="start"]').click()
        boards.board(page)
        boards.play(page, boards.lit_moves(page)[0])
        page.reload()  # the lifted drift is stored
        expect(page.locator(".pl-tile.chosen")).to_be_visible()
        boards.play(page, boards.lit_moves(page)[0])
        boards.tap(page, "stop; stop; stop; stop")
        boards.expect_status(page, "over")
    assert not faults
    assert "Traceback" not in server.log


def test_the_wheel_publishes_the_example_game_and_a_teachers_notebooks(with_example, tmp_path):
    publish_with_notebooks(with_example / "snowtutor", tmp_path)


def test_each_dependency_has_a_lower_bound_that_the_lock_meets():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = [Requirement(line) for line in LOCK.read_text().splitlines() if line[0] != "#"]
    locked = {pin.name: next(iter(pin.specifier)).version for pin in pins}
    for line in [*project["dependencies"], *project["optional-dependencies"]["test"]]:
        needed = Requirement(line)
        assert ">=" in line
        version = locked.get(canonicalize_name(needed.name))
        assert version and version in needed.specifier, f"{line}: run scripts/lock"


def test_a_teacher_writes_checks_serves_and_assigns_a_lesson(programs, run_server, tmp_path):
    install(programs, "--constraint", LOCK, "nbval")
    env = os.environ | bare(programs, tmp_path)
    authoring.write_check_serve_and_assign(programs, tmp_path, env, run_server)
