"""Splitting a site's files into parts, so that a link downloads first only what it needs."""

import gzip
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

import msgspec

from .inside.boot import BUNDLE, PREPARED
from .settings import ROOT, SETTINGS, Rehearsed, Settings

FIRST = "app"
_MODULE = re.compile(rf"{ROOT}/([\w/]+?)(?:/__init__)?(?:\.[\w-]+\.so|\.py)")
_BEFORE_THE_BUNDLE = (f"{ROOT}/encodings/", f"{ROOT}/sitecustomize.")


def pack(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's path and size, and then the files: see browser/archive.js."""
    paths = sorted(files)
    index = msgspec.json.encode([(path, len(files[path])) for path in paths])
    return b"".join([index, b"\n", *(files[path] for path in paths)])


def bundle(modules: Mapping[str, tuple[str, bytes]]) -> bytes:
    """A line with each module's name, path and size, and then their code: see inside/boot.py."""
    entries = sorted(modules.items())
    index = " ".join(f"{name} {path} {len(code)}" for name, (path, code) in entries)
    return b"".join([index.encode(), b"\n", *(code for _, (_, code) in entries)])


def zipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)  # the same content keeps its name from build to build


def split(
    files: Mapping[str, bytes],
    rehearsed: Rehearsed,
    folders: Mapping[str, Sequence[str]],
    settings: Settings,
) -> dict[str, bytes]:
    """`folders` holds each game's part, and the folders of its modules and its widgets.

    Only code can come late. Nothing would notice that another file is read before it is here.
    """

    def part_of(path: str, is_module: bool) -> str:
        if path in rehearsed.home:
            return FIRST
        for game, own in folders.items():
            if path.startswith(tuple(own)) and (is_module or path.endswith((".js", ".css"))):
                return game
        if not is_module or path in rehearsed.lessons:
            return FIRST
        return "tools" if path in rehearsed.code else "spare"

    parts: dict[str, dict[str, bytes]] = defaultdict(dict, {name: {} for name in (FIRST, *folders)})
    homes, bundled = {}, {}
    # A game may look through its own folder for its modules.
    as_files = (*_BEFORE_THE_BUNDLE, *(folder for own in folders.values() for folder in own))
    for path, content in files.items():
        module = _MODULE.fullmatch(path)
        part = part_of(path, bool(module))
        if module and part != FIRST:
            homes[module[1].replace("/", ".")] = part
        if path not in rehearsed.code:
            parts[part][path] = content
        elif module and part == FIRST and not path.startswith(as_files):
            bundled[module[1].replace("/", ".")] = f"{path}c", rehearsed.code[path]
        else:
            parts[part][f"{path}c"] = rehearsed.code[path]
    parts[FIRST] |= {BUNDLE: bundle(bundled), PREPARED: rehearsed.prepared}
    settings = msgspec.structs.replace(settings, homes=homes)
    parts[FIRST][SETTINGS] = msgspec.json.encode(settings, order="sorted")
    return {name: pack(part) for name, part in parts.items()}
