"""What a goal lacks when it is a plain function, which cannot say so itself.

A lost scene is given the facts of a won one, and then each is taken back that the goal can do
without. What is left would turn this very position into a win.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from ..engine import Event, State, capital, count
from .needs import standing
from .scene import ME, Scene

Path = tuple[Any, ...]  # the fields, keys and places that lead to one part of a position
_MOST_STEPS = 50  # that a number is moved, to find where the goal begins to hold


class Query(NamedTuple):
    """One call of `Scene.happened`, or of `Scene.total` if it has a `fact`."""

    kind: str
    fact: str | None
    seat: int | None
    facts: tuple[tuple[str, str], ...]

    def events(self, scene: Scene) -> list[Event]:
        return list(scene.matching(self.kind, self.seat, dict(self.facts)))

    def answer(self, scene: Scene) -> int:
        return sum(e.facts.get(self.fact, 0) if self.fact else 1 for e in self.events(scene))


Facts = Mapping[Query | Path, Any]


@dataclass(frozen=True, slots=True)
class _Supposed(Scene):
    """A scene that gives made-up answers about what has happened, and notes the questions."""

    answers: Facts = field(default_factory=dict)
    queries: list[Query] = field(default_factory=list)

    def happened(self, kind: str, /, seat: int | None = ME, **facts: object) -> int:
        return self._ask(kind, None, seat, facts)

    def total(self, kind: str, fact: str, /, seat: int | None = ME, **facts: object) -> int:
        return self._ask(kind, fact, seat, facts)

    def _ask(self, kind: str, fact: str | None, seat: int | None, facts: dict[str, object]) -> int:
        wanted = tuple((name, str(want)) for name, want in facts.items())
        query = Query(kind, fact, self.me if seat is ME else seat, wanted)
        self.queries.append(query)
        return int(self.answers[query]) if query in self.answers else query.answer(self)


def contrast(goal: Callable[[Scene], object], lost: Scene, won: Scene) -> list[str]:
    """A sentence for each thing that `lost` lacks; an empty one where there are no words."""

    def holds(facts: Facts) -> bool:
        try:
            return bool(goal(_suppose(lost, facts)))
        except Exception:  # half of one position and half of another may be no position at all
            return False

    asked = _suppose(won, {})
    goal(asked)
    facts: dict[Query | Path, Any] = dict(_differences(lost.state, won.state, ()))
    facts |= {query: query.answer(won) for query in asked.queries}
    if not holds(facts):  # it reads the moves or the events themselves
        return [""]
    for name in list(facts):
        if holds(fewer := {other: value for other, value in facts.items() if other != name}):
            facts = fewer
    if lost.is_over and not any(isinstance(name, Query) for name in facts):
        return [standing(lost), *[""] * (lost.me in lost.result.winners)]
    told = []
    for name, needed in facts.items():
        now = name.answer(lost) if isinstance(name, Query) else _read(lost.state, name)
        if type(now) is type(needed) is int:
            nearer = range(now, needed, 1 if needed > now else -1)[:_MOST_STEPS]
            needed = facts[name] = next((n for n in nearer if holds(facts | {name: n})), needed)
        if isinstance(name, Query):
            told.append(_of_events(name, now, needed, lost, won))
        else:
            told.append(_of_position(name, now, needed, lost))
    return list(dict.fromkeys(told))


def _suppose(scene: Scene, facts: Facts) -> _Supposed:
    state = scene.state
    for name, value in facts.items():
        if not isinstance(name, Query):
            state = _written(state, name, value)
    return _Supposed(
        scene.ruleset, scene.me, scene.start, state, scene.events, scene.moves, answers=facts
    )


def _parts(value: Any) -> dict[Any, Any]:
    if isinstance(value, msgspec.Struct):
        return msgspec.structs.asdict(value)
    if isinstance(value, list) and all(isinstance(one, msgspec.Struct | dict) for one in value):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}


def _differences(ours: Any, theirs: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    if path in (("pack",), ("events",), ("chance",)) or ours == theirs:
        return
    mine, other = _parts(ours), _parts(theirs)
    if path != ("stack",) and mine and type(ours) is type(theirs) and mine.keys() == other.keys():
        for key in mine:
            yield from _differences(mine[key], other[key], (*path, key))
    else:
        yield path, theirs


def _read(value: Any, path: Path) -> Any:
    return _read(_parts(value)[path[0]], path[1:]) if path else value


def _written(value: Any, path: Path, new: Any) -> Any:
    if not path:
        return new
    parts = _parts(value)
    changed = {path[0]: _written(parts[path[0]], path[1:], new)}
    if isinstance(value, msgspec.Struct):
        return msgspec.structs.replace(value, **changed)
    return list((parts | changed).values()) if isinstance(value, list) else parts | changed


def _of_events(query: Query, now: int, needed: int, lost: Scene, won: Scene) -> str:
    names = list(lost.ruleset.seat_names)
    if not lost.ruleset.cooperative:
        names[lost.me] = "you"
    event = (query.events(lost) or query.events(won))[-1]
    what = event.sentence(names, lost.me)
    if not what:
        return ""
    if not now:
        return f"Nothing like this has happened: “{what}”"
    if not needed:
        return f"The goal rules this out: “{what}”"
    had = f"This came to {now} in all" if query.fact else f"This happened {count(now, 'time')}"
    return f"{had}, where {needed} would do: “{what}”"


def _of_position(path: Path, now: Any, needed: Any, lost: Scene) -> str:
    """Only what the learner's view shows under the same name: a player's word, and no secret."""
    counted = type(now) is type(needed) is int
    names = [key for key in path if isinstance(key, str)]
    name = names[-1] if counted else names[min(1, len(names) - 1)]
    shown = any(not counted or repr(one) == repr(now) for one in _shown(lost.view, name))
    if not shown or not name.isalpha() or path[0] in State.__struct_fields__:
        return ""
    top = getattr(lost.state, path[0])
    by_seat = path[1:] and isinstance(top, list) and len(top) == len(lost.result.scores)
    whose = f"{lost.ruleset.seat_names[path[1]]}'s" if by_seat else "the"
    if by_seat and path[1] == lost.me and not lost.ruleset.cooperative:
        whose = "your"
    if counted:
        return capital(f"{whose} {name} count is {now}, where {needed} would do.")
    return f"The goal needs a change in {whose} {name}."


def _shown(view: Any, name: str) -> Iterator[Any]:
    if isinstance(view, dict) and name in view:
        yield view[name]
    for part in view.values() if isinstance(view, dict) else view if type(view) is list else ():
        yield from _shown(part, name)
