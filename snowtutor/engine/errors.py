"""What a caller's mistake raises."""

from collections.abc import Iterable
from difflib import get_close_matches

from .rules import Refusal, Rule


class Error(Exception):
    """A mistake by the caller, with a message that can be shown as it is."""


class IllegalMove(Error):
    """A well-formed move that the rules refuse."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.rule: Rule = refusal.rule
        self.reason: str = refusal.reason


def quoted(text: object) -> str:
    """A caller's own text, cut so that a message stays one short line."""
    words = " ".join(str(text)[:200].split())
    line = "".join(letter if letter.isprintable() else "?" for letter in words)
    return f'"{line[:40]}…"' if len(line) > 40 else f'"{line}"'


def unknown(kind: str, name: object, known: Iterable[str]) -> Error:
    names = list(known)
    near = get_close_matches(str(name)[:40].lower(), names, n=1)
    advice = f'Did you mean "{near[0]}"?' if near else f"Choose from: {', '.join(names)}."
    return Error(f"There is no {kind} {quoted(name)}. {advice}")
