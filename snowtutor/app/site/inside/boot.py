"""A site's `sitecustomize`, which runs before Pyodide's own imports and makes all imports cheaper.

Nothing here changes what a module does. The rehearsal runs under it too, and fills `prepared`.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec
from _frozen_importlib_external import PathFinder, SourcelessFileLoader

TYPE_CHECKING = False  # `typing` should come from the bundle
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from types import CodeType, ModuleType
    from typing import Any

BUNDLE = "/snowtutor-site.bundle"  # see `bundle` in ../parts.py
PREPARED = "/snowtutor-site.prepared"
# Libraries import these for what a site seldom does. None has an effect until a name of it is used.
PUT_OFF = frozenset(
    {"_colorize", "asyncio", "http.client", "statistics", "tempfile", "zipfile"}
    | {"platformdirs", "psygnal"}
)

prepared: "dict[tuple[object, ...], bytes]" = {}
_bundled: "dict[str, tuple[str, int, int]]" = {}  # each module's path, size and place
_asleep: "dict[str, Callable[[], None]]" = {}
_rehearsing = not os.path.exists(BUNDLE)


class Bundled(SourcelessFileLoader):
    """One open file holds the first modules, as looking for each and opening it is slow."""

    file: int

    def get_code(self, fullname: str) -> "CodeType":
        _, size, place = _bundled[fullname]
        code: CodeType = marshal.loads(memoryview(os.pread(self.file, size, place))[16:])
        return code


class Imported:
    """Hands over a module that has run already."""

    def __init__(self, module: "ModuleType") -> None:
        self.module = module

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, blank: "ModuleType") -> None:
        sys.modules[blank.__name__] = self.module


class Finder:
    def find_spec(
        self, name: str, path: "Sequence[str] | None" = None, _target: object = None
    ) -> "ModuleSpec | None":
        if wake := _asleep.get(name.rpartition(".")[0]):
            wake()  # a package runs before its modules, and may import this one itself
            if name in sys.modules:
                return ModuleSpec(name, Imported(sys.modules.pop(name)))  # type: ignore[arg-type]
        spec = None
        if name in _bundled:
            origin = _bundled[name][0]
            spec = ModuleSpec(name, Bundled(name, origin), origin=origin)
            spec.has_location = True
            if origin.endswith("/__init__.pyc"):
                spec.submodule_search_locations = [os.path.dirname(origin)]
        if name in PUT_OFF and (spec := spec or PathFinder.find_spec(name, path)):
            _put_off(name, spec.loader)
        return spec


def _put_off(name: str, loader: "Any") -> None:
    """Its code runs when a name is first read. `LazyLoader` would run it at the next `import`."""

    run = loader.exec_module

    def sleep(module: "ModuleType") -> None:
        def wake() -> None:
            del _asleep[name], module.__getattr__
            try:
                run(module)
            except BaseException:
                sleep(module)  # what it imports may be on the device by the next try
                raise

        def read(attribute: str) -> object:
            wake()
            return getattr(module, attribute)

        _asleep[name], vars(module)["__getattr__"] = wake, read

    loader.exec_module = sleep


def _open_bundle() -> None:
    with open(PREPARED, "rb") as file:
        prepared.update(marshal.loads(file.read()))
    with open(BUNDLE, "rb") as file:
        words, place = file.readline().decode().split(), file.tell()
    for name, path, size in zip(words[::3], words[1::3], map(int, words[2::3]), strict=True):
        _bundled[name] = path, size, place
        place += size
    Bundled.file = os.open(BUNDLE, os.O_RDONLY)


def _recall(work: "Callable[..., Any]", *given: object) -> "Any":
    if given in prepared:
        return marshal.loads(prepared[given])
    result = work(*given)
    if _rehearsing:
        prepared[given] = marshal.dumps(result)
    return result


def _prepare_patterns() -> None:
    """`re` compiles in Python, to a list of numbers that its engine takes."""
    import re

    _compiler: Any = vars(re)["_compiler"]
    _sre = _compiler._sre
    usual, engine = _compiler.compile, _sre.compile

    def program(pattern: str, flags: int) -> object:
        _sre.compile = lambda text, flags, code, *rest: (text, flags, [*map(int, code)], *rest)
        try:
            return usual(pattern, flags)
        finally:
            _sre.compile = engine

    def compile_pattern(pattern: object, flags: int = 0) -> object:
        if type(pattern) is not str:
            return usual(pattern, flags)
        return engine(*_recall(program, pattern, int(flags)))

    _compiler.compile = compile_pattern


def _prepare_dataclasses() -> None:
    """`dataclasses` writes each class's methods as source."""
    import dataclasses

    def run(source: str, *names: "Any") -> None:
        exec(_recall(compile, source, "<string>", "exec"), *names)

    vars(dataclasses)["exec"] = run


if __name__ == "sitecustomize":
    gc.set_threshold(5000, 2, 5)  # a frame's short-lived parts would set it off at every tap
    gc.disable()  # little that is made while starting is garbage: worker.js turns it on again
    if not _rehearsing:
        _open_bundle()
    sys.path[:] = [one for one in sys.path if not one.endswith(".zip")]  # ours is empty
    sys.meta_path.insert(0, Finder())
    _prepare_patterns()
    _prepare_dataclasses()
