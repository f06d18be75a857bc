"""Components for a notebook: `Board`, `Part`, `Timeline` and `Task`, and `parts` for the names.

Each is an ipywidgets `DOMWidget`. Those on one game all follow it.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .components import Board, Part, Task, Timeline, parts

__all__ = ["Board", "Part", "Task", "Timeline", "parts"]


def __getattr__(name: str) -> object:
    """The components load when first used, as the engine and the app need none of them."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import components

    return getattr(components, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
