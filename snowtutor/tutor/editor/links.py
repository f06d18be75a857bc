"""A draft as the last word of a link: its version, a dot, then JSON in zlib and base64url."""

import base64
import re
import zlib

import msgspec

from ...engine import Error
from .draft import LONGEST_TEXT, Draft

VERSION = 1
LONGEST_LINK = 2000  # characters, which leaves room for the site in a QR code
LARGEST_UNPACKED = 16_000  # bytes
DEEPEST = 6  # lists and objects inside one another
LONGEST_NUMBER = LONGEST_TEXT  # digits; a text may be nothing else

_ASIDES = ("solution", "title", "text")
_DAMAGED = "This link is damaged or cut short. Ask for it again."


def pack(draft: Draft) -> str:
    data = msgspec.json.encode(draft)
    word = f"{VERSION}.{base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}"
    if len(data) > LARGEST_UNPACKED or len(word) > LONGEST_LINK:
        raise Error("That would be too much for a link. Take something away first.")
    return word


def link_word(draft: Draft) -> str:
    """Without the solution, so that asking the solver does not change a position's link."""
    return pack(msgspec.structs.replace(draft, solution=""))


def identity(word: str) -> str:
    """Equal for links to one position and goal, whatever words or solution each carries."""
    try:
        data = _data_of(word)
    except Error:
        return word
    if not isinstance(data, dict):
        return word
    kept = {name: value for name, value in data.items() if name not in _ASIDES}
    return msgspec.json.encode(kept, order="sorted").decode()


def unpack(word: str) -> Draft:
    """Only a draft that the engine accepts comes back."""
    try:
        draft = msgspec.convert(_data_of(word), Draft)
    except (msgspec.ValidationError, UnicodeError):
        raise Error(_DAMAGED) from None
    try:
        draft.task()
        if draft.solution and not _is_solved(draft):
            # The cards or the rivals have changed since, and the position is still worth having.
            return msgspec.structs.replace(draft, solution="")
    except Error as fault:
        raise Error(f"The position in this link cannot be played. {fault}") from None
    return draft


def _data_of(word: str) -> object:
    if len(word) > LONGEST_LINK:
        raise Error(f"This link is too long: a position takes at most {LONGEST_LINK} characters.")
    version = re.match(r"([1-9][0-9]{0,3})\.", word)
    if version and int(version[1]) > VERSION:
        raise Error("This link was made by a newer Snowtutor. Update Snowtutor to open it.")
    if not (version and re.fullmatch(r"[A-Za-z0-9_-]+", body := word[version.end() :])):
        raise Error(_DAMAGED)
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(base64.urlsafe_b64decode(body + "=="), LARGEST_UNPACKED + 1)
        if len(text) > LARGEST_UNPACKED:
            raise Error(f"This link unpacks to more than the limit of {LARGEST_UNPACKED} bytes.")
        if not stream.eof or stream.unused_data:
            raise Error(_DAMAGED)
        data = msgspec.json.decode(text)
    except (ValueError, zlib.error, msgspec.DecodeError):
        raise Error(_DAMAGED) from None
    except RecursionError:
        raise _too_deep() from None
    if _is_deeper(data, DEEPEST):
        raise _too_deep()
    if re.search(rf"(?<!\d)\d{{{LONGEST_NUMBER + 1}}}", msgspec.json.encode(data).decode()):
        raise Error(f"This link holds a number of over {LONGEST_NUMBER} digits.")
    return data


def _too_deep() -> Error:
    return Error(f"This link's data is nested more than {DEEPEST} deep, so it is not a position.")


def _is_deeper(data: object, depth: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    inside = data.values() if isinstance(data, dict) else data
    return depth == 0 or any(_is_deeper(value, depth - 1) for value in inside)


def _is_solved(draft: Draft) -> bool:
    try:
        puzzle = draft.puzzle()
        return bool(draft.goal) and puzzle.outcome(puzzle.play_out(draft.solution)[-1]) is True
    except Error:
        return False
