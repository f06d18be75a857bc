"""The 3×3 village. A set of spaces is a bit mask, with a1 as its lowest bit."""

from collections.abc import Iterable

SPACES = tuple(f"{column}{row}" for row in "123" for column in "abc")
SPACE_INDEX = {name: index for index, name in enumerate(SPACES)}
PLACES = (
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)
CORNERS = (0, 2, 6, 8)
CENTRE = 4

LINES = {
    "the top row": (0, 1, 2),
    "the middle row": (3, 4, 5),
    "the bottom row": (6, 7, 8),
    "the left column": (0, 3, 6),
    "the middle column": (1, 4, 7),
    "the right column": (2, 5, 8),
    "the diagonal from the top left": (0, 4, 8),
    "the diagonal from the top right": (2, 4, 6),
}


def mask_of(spaces: Iterable[int]) -> int:
    return sum(1 << space for space in set(spaces))


# Each of these is looked up by the mask of face-down cards.
SPACES_IN = tuple(tuple(space for space in range(9) if mask >> space & 1) for mask in range(512))
NOT_DOWN = SPACES_IN[::-1]
_LINE_MASKS = {name: mask_of(line) for name, line in LINES.items()}
_LINES_IN = tuple(
    tuple(name for name, line in _LINE_MASKS.items() if mask & line == line) for mask in range(512)
)


def lines_in(down: int) -> tuple[str, ...]:
    """The lines that these face-down cards complete. With any at all, a Rest is forced."""
    return _LINES_IN[down]


def completes_line(down: int, space: int) -> bool:
    """Whether one more face-down card there would force a Rest that is not forced yet."""
    return not _LINES_IN[down] and bool(_LINES_IN[down | 1 << space])


def shows_corner(starter: bool, face_down: bool) -> bool:
    """A starter's corner is on its back, and any other card's is on its front."""
    return starter == face_down
