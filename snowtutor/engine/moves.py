"""Moves and their notation: a verb and up to two lower-case words."""

from collections.abc import Mapping

import msgspec

from .errors import Error, quoted, unknown

LONGEST_MOVE = 120


class Move(msgspec.Struct, frozen=True, gc=False):
    """A verb and up to two lower-case words. Its text is what a lesson writes."""

    verb: str
    what: str = ""
    how: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.what} {self.how}".strip()

    def __repr__(self) -> str:
        return f"<move {self}>"


def parse_move(text: object, verbs: Mapping[str, str]) -> Move:
    """Read a move. `verbs` maps each verb to the words that follow it: "CARD [SPACE]"."""
    if not isinstance(text, str):
        raise Error(f"A move is text or one of legal_moves(), not {quoted(text)}.")
    if len(text) > LONGEST_MOVE:
        raise Error(f"{quoted(text)} is too long for a move: at most {LONGEST_MOVE} letters.")
    if not text.strip():
        raise Error(f"The move is empty. A move starts with one of: {', '.join(verbs)}.")
    verb, *words = text.lower().split()
    if verb not in verbs:
        raise unknown("move", verb, verbs)
    slots = verbs[verb].split()
    needed = sum(not slot.startswith("[") for slot in slots)
    if not needed <= len(words) <= len(slots):
        usage = " ".join([verb, *slots])
        raise Error(f'Cannot read the move {quoted(text)}. Write it as "{usage}".')
    return Move(verb, *words)


def number(word: str) -> int | None:
    """A move's word as a count, if it is written as `legal_moves()` would write it."""
    plain = word.isascii() and word.isdigit() and (word == "0" or word[0] != "0")
    return int(word) if plain else None
