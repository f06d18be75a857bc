"""What can be changed in a position, as parts with fields. Each game's `editing.py` lists its own.

A field shows what is there now, and hands a checked answer to `put`, which writes it down.
"""

from collections.abc import Callable, Mapping, MutableMapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec

from .errors import Error

Put = Callable[[Any], object]
Options = Mapping[Any, str]  # each value, with its name
YES_NO: Options = {True: "Yes", False: "No"}

_GONE = "That choice is no longer on offer."


class _Drawn(msgspec.Struct, tag_field="kind"):
    label: str


class NumberDrawn(_Drawn, tag="number"):
    value: int
    least: int
    most: int


class PickDrawn(_Drawn, tag="pick"):
    value: str
    options: list[tuple[str, str]]  # each value, with its name


class RowDrawn(_Drawn, tag="row"):
    names: list[str]
    options: list[tuple[str, str]]


class Number(NamedTuple):
    """An answer says how much to add, so that quick taps all count."""

    label: str
    value: int
    put: Put
    least: int = 0
    most: int = 99

    def shown(self) -> NumberDrawn:
        return NumberDrawn(self.label, self.value, self.least, self.most)

    def answer(self, step: object) -> None:
        if type(step) is not int:
            raise Error(_GONE)
        self.put(max(self.least, min(self.value + step, self.most)))


class Pick(NamedTuple):
    label: str
    value: Any
    put: Put
    options: Options = YES_NO

    def shown(self) -> PickDrawn:
        return PickDrawn(self.label, str(self.value), _offered(self.options))

    def answer(self, choice: object) -> None:
        self.put(_chosen(self.options, choice))


class Row(NamedTuple):
    """Several things in order. An answer is a choice to add, or the place of one to take away."""

    label: str
    values: Sequence[Any]
    put: Put
    options: Options
    most: int = 20
    repeats: bool = True
    names: Options | None = None  # of values that are written differently once in the row

    def shown(self) -> RowDrawn:
        known = {**self.options, **(self.names or {})}
        names = [known.get(value, str(value)) for value in self.values]
        return RowDrawn(self.label, names, _offered(self._addable()))

    def answer(self, choice: object) -> None:
        if type(choice) is int:
            self.put([value for place, value in enumerate(self.values) if place != choice])
        else:
            self.put([*self.values, _chosen(self._addable(), choice)])

    def _addable(self) -> Options:
        room = self.options.items() if len(self.values) < self.most else ()
        return {value: name for value, name in room if self.repeats or value not in self.values}


Field = Number | Pick | Row


class Part(NamedTuple):
    key: str  # the board's `data-edit` or `data-area` that opens it
    title: str
    fields: Sequence[Field]
    also: Sequence[str] = ()  # other areas that open it


def into(holder: MutableMapping[str, Any], name: str) -> Put:
    return partial(holder.__setitem__, name)


def _offered(options: Options) -> list[tuple[str, str]]:
    return [(str(value), name) for value, name in options.items()]


def _chosen(options: Options, choice: object) -> Any:
    for value in options:
        if str(value) == choice:
            return value
    raise Error(_GONE)
