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

from tests.browser.servers import Server
from tests.browser.visitor import Visitor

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


def test_the_wheel_passes_its_own_check(programs, tmp_path):
    env = os.environ | bare(programs, tmp_path)
    report = json.loads(run(programs / "snowtutor", "check", "--json", cwd=tmp_path, env=env))
    for game in ("new-season", "new-challenge", "expedition"):
        assert report[game]["lessons"] == len([*ROOT.glob(f"notebooks/tutorials/{game}/*.ipynb")])
    puzzles = report["snowcrest"]["puzzles"] + report["snowcrest-basic"]["puzzles"]
    assert puzzles == len([*ROOT.glob("notebooks/scenarios/snowcrest/*.ipynb")])


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
def test_an_install_from_a_git_url_serves_the_app(programs, run_server, tmp_path):
    install(programs, "--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}")
    assert_serves(programs, run_server, tmp_path)


def test_each_dependency_has_a_lower_bound_that_the_lock_meets():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = [Requirement(line) for line in LOCK.read_text().splitlines() if line[0] != "#"]
    locked = {pin.name: next(iter(pin.specifier)).version for pin in pins}
    for line in [*project["dependencies"], *project["optional-dependencies"]["test"]]:
        needed = Requirement(line)
        assert ">=" in line
        version = locked.get(canonicalize_name(needed.name))
        assert version and version in needed.specifier, f"{line}: run scripts/lock"
