"""Join codes, and the limit on guessing them."""

import re
import secrets
import time
from collections import deque
from collections.abc import Callable

from ...engine import Error

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"  # none that could be taken for a digit
_LENGTH = 6
_WINDOW_SECONDS = 60
MOST_WRONG_EACH = 5
MOST_WRONG_IN_ALL = 300


def new_code() -> tuple[str, str]:
    """A code to type, and the long ticket that follows it in a link."""
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH)), secrets.token_hex(8)


def read_code(typed: str) -> tuple[str, str]:
    """ "abc def" and "ABC-DEF" are the same code."""
    code, _, ticket = typed.partition(".")
    return re.sub(r"[\W_]", "", code).upper(), ticket


class Guesses:
    """Counts by browser and by kernel, never by address, which a whole class may share.

    A flood from many browsers pauses typed codes for all. Links still work then, as their
    tickets are too long to guess, so nobody is locked out.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._wrong: deque[tuple[float, str, str]] = deque()

    def allow(self, learner: str, visit: str) -> None:
        while self._wrong and self._wrong[0][0] < self._clock() - _WINDOW_SECONDS:
            self._wrong.popleft()
        if sum(key == learner or at == visit for _, key, at in self._wrong) >= MOST_WRONG_EACH:
            raise Error("Too many wrong codes. Wait a minute, or scan the QR code.")
        if len(self._wrong) >= MOST_WRONG_IN_ALL:
            raise Error("Typed codes are paused for a minute. Scan the QR code instead.")

    def missed(self, learner: str, visit: str) -> None:
        self._wrong.append((self._clock(), learner, visit))
