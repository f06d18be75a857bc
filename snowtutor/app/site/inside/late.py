"""Modules that a first page does not need are unpacked when they are first imported.

So how a site is split into parts changes only how soon it starts, never what works.
"""

import importlib
import sys
import zlib
from typing import Any

from ....engine import Error
from ....shelf import forget_faults
from ..settings import read_settings

_NOT_HERE = "This part of Snowtutor is not on this device yet. Get online, and reload the page."


class LateParts:
    """`parts` is a `Parts` of ../browser/parts.js."""

    def __init__(self, parts: Any) -> None:
        self._parts = parts
        self._homes = read_settings().homes
        self._unpacked: set[str] = set()
        self._missed: set[str] = set()

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> None:
        """The usual finders come next, and find the files."""
        if name in self._homes:
            self.unpack(self._homes[name])

    def unpack(self, part: str) -> None:
        if part in self._unpacked:
            return
        packed = self._parts.now(part)
        try:
            plain = zlib.decompress(packed.to_bytes() if packed else b"", wbits=31)
        except zlib.error:
            self._missed.add(part)
            raise Error(_NOT_HERE) from None
        if part in self._missed:
            forget_faults()
        self._parts.unpackBuffer(plain)
        self.note(part)

    def note(self, part: str) -> None:
        """Its files are in place."""
        self._unpacked.add(part)
        importlib.invalidate_caches()


def start_finding(parts: Any) -> LateParts:
    sys.meta_path.insert(0, finder := LateParts(parts))
    return finder
