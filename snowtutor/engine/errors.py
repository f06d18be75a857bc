"""What a caller's mistake raises."""

from collections.abc import Iterable
from difflib import get_close_matches

from .rules import Refusal, Rule
from .words import capital


class Error(Exception):
    """A mistake by the caller, with a message that can be shown as it is."""


class IllegalMove(Error):
    """A well-formed move that the rules refuse."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.rule: Rule = refusal.rule
        self.reason: str = refusal.reason


class BadPosition(Error):
    """A position that cannot be laid out. The message names fields, for a lesson's author."""

    def __init__(self, message: str, plainly: str) -> None:
        super().__init__(message)
        self.plainly = f"{capital(plainly).rstrip('.')}."  # in a player's words, for the editor


def quoted(text: object) -> str:
    """A caller's own text, cut so that a message stays one short line."""
    words = " ".join(str(text)[:200].split())
    line = "".join(letter if letter.isprintable() else "?" for letter in words)
    return f'"{line[:40]}…"' if len(line) > 40 else f'"{line}"'


def unknown(kind: str, name: object, known: Iterable[str], *, listed: bool = False) -> Error:
    """With `listed`, the choices are given even when one of them is suggested."""
    names = list(known)
    near = get_close_matches(str(name)[:40].lower(), names, n=1)
    advice = [f'Did you mean "{name}"?' for name in near]
    if listed or not near:
        advice.append(f"Choose from: {', '.join(names)}.")
    return Error(f"There is no {kind} {quoted(name)}. {' '.join(advice)}")
