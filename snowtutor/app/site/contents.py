"""Every file that a site's Python holds, by its path there."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib.metadata import Distribution, PackageNotFoundError
from pathlib import Path
from zipfile import ZipFile

import msgspec

from ...engine import Error
from ...shelf import GROUP
from ...shipped import NOTEBOOKS, WIDGETS
from .games import Installed, installed, libraries_of, place_of
from .runtime import Runtime
from .settings import ROOT

_HERE = Path(__file__).resolve().parent
_OURS = {
    WIDGETS.resolve(): f"{ROOT}/snowtutor/_shipped/widgets",
    NOTEBOOKS.resolve(): f"{ROOT}/snowtutor/_shipped/notebooks",
    _HERE.parents[1]: f"{ROOT}/snowtutor",
}
_NOT_FOR_A_BROWSER = re.compile(
    rf"{ROOT}/snowtutor/app/(server/|site/(?!inside/|__init__|settings))"
)
_LICENCE = re.compile(r"[^/]+\.dist-info/(licenses/.+|(LICEN[CS]E|COPYING|NOTICE)[^/]*)")
# The rest of a pinned wheel is for Jupyter, a type checker or another machine.
_RUNS = re.compile(r"[\w/]+(\.py|\.[\w-]+-emscripten\.so)")
_UNUSED = re.compile(r"(^|/)(tests/|__pycache__/|\.)|\.(pyc|pyd|so|dll|dylib)$|\.dist-info/")


class Contents:
    def __init__(self, runtime: Runtime, games: Sequence[Installed]) -> None:
        self.files: dict[str, bytes] = {}
        self.licences: dict[str, str] = {}
        self.titles = {game.title.id: f"game-{game.package.split('.')[-1]}" for game in games}
        self.folders: dict[str, list[str]] = defaultdict(list)  # of each game's part
        self.libraries: set[str] = set()
        self.guests: set[str] = set()  # the files of the libraries that games bring
        self._places = dict(_OURS)
        self._add_runtime(runtime)
        for game in games:
            self._make_room(game)
        self._add_packages(games)
        self._add_entry_points(games, runtime)
        self._mark_namespaces()

    @property
    def whole(self) -> list[str]:
        """Code whose docstrings may be read: ours, the games' and Pyodide's."""
        return [*self._places.values(), f"{ROOT}/pyodide", f"{ROOT}/_pyodide"]

    def licence_page(self) -> str:
        shipped = sorted((_HERE / "licences").iterdir())
        texts = {path.stem: path.read_text("utf-8") for path in shipped} | self.licences
        rule = "=" * 79
        sections = [f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n" for name, text in texts.items()]
        return "\n\n".join(["This site holds the software below, under these licences.", *sections])

    def _add_runtime(self, runtime: Runtime) -> None:
        for name, content in _unzipped(runtime.pyodide["python_stdlib.zip"]):
            self.files[f"{ROOT}/{name}"] = content
        for wheel in runtime.wheels:
            for name, content in _unzipped(wheel.read_bytes()):
                if _LICENCE.fullmatch(name):
                    self.licences[name] = content.decode(errors="replace")
                elif _RUNS.fullmatch(name) and "/tests/" not in name:
                    self.files[f"{ROOT}/{name}"] = content
                    self.libraries.add(re.split(r"[/.]", name)[0])
            library, version = wheel.name.split("-")[:2]
            self._add_metadata(library, version)
            if library == "anywidget":  # which would ask an e-mail parser for it
                told = f"__version__ = _ANYWIDGET_SEMVER_VERSION = {version!r}\n"
                self.files[f"{ROOT}/anywidget/_version.py"] = told.encode()
        self.files[f"{ROOT}/sitecustomize.py"] = (_HERE / "inside" / "boot.py").read_bytes()
        for path in (_HERE / "standins").rglob("*.py.in"):
            name = path.relative_to(_HERE / "standins").with_suffix("").as_posix()
            self.files[f"{ROOT}/{name}"] = path.read_bytes()

    def _make_room(self, game: Installed) -> None:
        top = place_of(game.package.partition(".")[0])
        self._places.setdefault(top, f"{ROOT}/{top.name}")
        for folder in game.folders:
            if not self._place(folder):
                raise Error(
                    f"{game.title.name} cannot be published: {folder} is outside its package. "
                    "Move it inside, or leave the game out with --game."
                )
        late = filter(None, [place_of(game.package), game.title.widgets])
        self.folders[self.titles[game.title.id]] += [f"{self._place(one)}/" for one in late]

    def _place(self, path: Path) -> str | None:
        for local, place in self._places.items():
            if path.resolve().is_relative_to(local):
                return "/".join([place, *path.resolve().relative_to(local).parts])
        return None

    def _add_packages(self, games: Sequence[Installed]) -> None:
        wanted = {folder for game in games for folder in game.folders}
        others = {folder for game in installed() for folder in game.folders}
        unwanted = [one for one in others if not any(two.is_relative_to(one) for two in wanted)]
        unwanted.append(NOTEBOOKS.resolve() / "explorables")  # they need a server
        for local, place in self._places.items():
            for path in [local, *sorted(local.rglob("*"))]:
                inner = path.relative_to(local).parts
                name = "/".join([place, *inner])
                left_out = (
                    _UNUSED.search("/".join(inner))
                    or _NOT_FOR_A_BROWSER.match(name)
                    or any(map(path.is_relative_to, unwanted))
                )
                if path.is_file() and not left_out:
                    content = path.read_bytes()
                    self.files[name] = _lean(content) if path.suffix == ".ipynb" else content

    def _add_entry_points(self, games: Sequence[Installed], runtime: Runtime) -> None:
        """The site's shelf finds its games as ours does, and only those that were chosen."""
        given = ["snowtutor", *(wheel.name.split("-")[0] for wheel in runtime.wheels)]
        lines: dict[str, list[str]] = defaultdict(list)
        for title, entry in games:
            assert entry.dist
            folder = self._add_metadata(entry.dist.name, entry.dist.version)
            lines[folder].append(f"{entry.name} = {entry.value}\n")
            self.files[f"{folder}/entry_points.txt"] = "".join(
                [f"[{GROUP}]\n", *lines[folder]]
            ).encode()
            if entry.dist.name not in given:
                try:
                    for library in [entry.dist, *libraries_of(entry.dist, given)]:
                        self._add_installed(library, with_code=library is not entry.dist)
                except PackageNotFoundError as fault:
                    raise Error(
                        f"{title.name} needs {fault.name}, which is not installed."
                    ) from None

    def _add_installed(self, library: Distribution, with_code: bool) -> None:
        self._add_metadata(library.name, library.version)
        for file in library.files or ():
            name = file.as_posix()
            if _LICENCE.fullmatch(name):
                self.licences[name] = file.read_binary().decode(errors="replace")
            elif with_code and not _UNUSED.search(name):
                self.files[f"{ROOT}/{name}"] = file.read_binary()
                self.guests.add(f"{ROOT}/{name}")

    def _mark_namespaces(self) -> None:
        """A package with no `__init__.py` is found by its folder, before its modules are there."""
        for folder in {path.rpartition("/")[0] for path in self.files if path.endswith(".py")}:
            if f"{folder}/__init__.py" not in self.files:
                self.files[f"{folder}/.namespace"] = b""

    def _add_metadata(self, name: str, version: str) -> str:
        folder = f"{ROOT}/{re.sub(r'[-_.]+', '_', name).lower()}-{version}.dist-info"
        self.files[f"{folder}/METADATA"] = f"Name: {name}\nVersion: {version}\n".encode()
        return folder


def _unzipped(archive: bytes) -> Iterator[tuple[str, bytes]]:
    with ZipFile(io.BytesIO(archive)) as opened:
        for member in opened.infolist():
            if not member.is_dir():
                yield member.filename, opened.read(member)


def _lean(notebook: bytes) -> bytes:
    """Without its outputs, which only Jupyter shows."""
    try:
        data = msgspec.json.decode(notebook)
        data["cells"] = [cell | {"outputs": []} for cell in data["cells"]]
    except (msgspec.DecodeError, KeyError, TypeError):
        return notebook  # the rehearsal will name it
    return msgspec.json.encode(data)
