"""Who is connected: whoever has a call waiting on the service, or has just had one."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Presence:
    """`linger` covers the seconds between one call and the next, as over a reload.

    `changed` is given the room's code and the person, as they come and as they go.
    """

    def __init__(self, linger: float, changed: Callable[[str, str], None]) -> None:
        self.linger = linger
        self._changed = changed
        self._calls: Counter[tuple[str, str]] = Counter()

    def includes(self, code: str, person: str) -> bool:
        return (code, person) in self._calls

    @contextmanager
    def during(self, code: str, person: str) -> Iterator[None]:
        self._calls[code, person] += 1
        try:
            if self._calls[code, person] == 1:
                self._changed(code, person)
            yield
        finally:
            asyncio.get_running_loop().call_later(self.linger, self._end, code, person)

    def _end(self, code: str, person: str) -> None:
        self._calls[code, person] -= 1
        if not self._calls[code, person]:
            del self._calls[code, person]
            self._changed(code, person)
