"""Fetching Pyodide with npm, and the libraries with pip. pins.json names each file and its hash."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec
from platformdirs import user_cache_path

from ...engine import Error

PINS = Path(__file__).with_name("pins.json")
OLDEST_NODE = 18

Say = Callable[[str], None]


class Pins(msgspec.Struct):
    pyodide: str
    sha256: str  # of npm's archive
    python: str
    wheels: dict[str, str]  # SHA-256 by file name

    @property
    def archive(self) -> str:
        return f"pyodide-{self.pyodide}.tgz"


class Runtime(NamedTuple):
    pins: Pins
    pyodide: dict[str, bytes]  # its package's files, by name
    wheels: list[Path]


def read_pins() -> Pins:
    return msgspec.json.decode(PINS.read_bytes(), type=Pins)


def cache_folder() -> Path:
    chosen = os.environ.get("SNOWTUTOR_CACHE")
    return Path(chosen).expanduser() if chosen else user_cache_path("snowtutor", appauthor=False)


def fetch_runtime(say: Say) -> Runtime:
    """What the cache lacks, or holds damaged, is fetched."""
    pins, cache = read_pins(), cache_folder()
    hashes = {pins.archive: pins.sha256, **pins.wheels}
    missing = [name for name in hashes if sha256_of(cache / name) != hashes[name]]
    if missing:
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as folder:
            if pins.archive in missing:
                say(f"Fetching Pyodide {pins.pyodide} with npm, into {cache}")
                npm_pack(pins.pyodide, folder)
            if wheels := [name for name in missing if name in pins.wheels]:
                say(f"Fetching {len(wheels)} of its libraries with pip")
                pip_download(map(_release_of, wheels), pins.python, folder)
            for name in missing:
                if sha256_of(Path(folder, name)) != hashes[name]:
                    raise Error(
                        f"Your registry did not send the {name} that Snowtutor pins: its hash "
                        "differs. It was not used."
                    )
                Path(folder, name).replace(cache / name)
    return Runtime(pins, _files_in(cache / pins.archive), [cache / name for name in pins.wheels])


def _files_in(archive: Path) -> dict[str, bytes]:
    with tarfile.open(archive) as package:
        opened = ((member.name, package.extractfile(member)) for member in package)
        return {name.removeprefix("package/"): file.read() for name, file in opened if file}


def sha256_of(path: Path) -> str | None:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def npm_pack(version: str, folder: str) -> None:
    command = [_program("npm"), "pack", f"pyodide@{version}", "--ignore-scripts"]
    _run([*command, "--loglevel=error", "--pack-destination", folder], "npm")


def pip_download(releases: Iterable[tuple[str, str]], python: str, folder: str) -> None:
    """Each release is a requirement, such as "comm==0.2.3", and the platform of its wheel."""
    by_platform: dict[str, list[str]] = {}
    for requirement, platform in releases:
        by_platform.setdefault(platform, []).append(requirement)
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [_program("pip")]
    flags = ["--quiet", "--no-deps", "--only-binary=:all:", "--disable-pip-version-check"]
    for platform, requirements in by_platform.items():
        target = ["--platform", platform, "--python-version", python, "--dest", folder]
        _run([*pip, "download", *flags, *target, *requirements], "pip")


def find_node() -> str:
    node = _program("node")
    version = _run([node, "--version"], "Node.js").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise Error(f"Publishing needs Node.js {OLDEST_NODE} or newer, but this is {version}.")
    return node


def _release_of(wheel: str) -> tuple[str, str]:
    name, version, *_, platform = wheel.removesuffix(".whl").split("-")
    return f"{name}=={version}", platform


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    cure = "pip" if name == "pip" else f"Node.js {OLDEST_NODE} or newer, with npm"
    raise Error(f"Publishing needs {name}, which is not on your PATH. Install {cure}.")


def _run(command: Sequence[str], name: str) -> str:
    ran = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if ran.returncode:
        said = " ".join(ran.stderr.strip().splitlines()[-4:])[-500:]
        raise Error(f"{name} failed, so nothing was published. Is the network there? {said}")
    return ran.stdout
