"""The names in a task that its game does not know, each with a suggestion."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields

from ..engine import Error, unknown
from .needs import AllOf
from .scene import ME, Scene
from .tasks import Guided, Mistake, Question, Step, Task
from .vocabulary import areas_of, events_of


@dataclass(frozen=True, slots=True)
class _Noting(Scene):
    """Notes each kind of event that it is asked about, with the names of the facts."""

    noted: dict[str, set[str]] = field(default_factory=dict)

    def total(self, kind: str, fact: str, /, seat: int | None = ME, **facts: object) -> int:
        self.noted.setdefault(kind, set()).update([fact, *facts])
        return Scene.total(self, kind, fact, seat, **facts)

    def happened(self, kind: str, /, seat: int | None = ME, **facts: object) -> int:
        self.noted.setdefault(kind, set()).update(facts)
        return Scene.happened(self, kind, seat, **facts)


def misspelt(task: Task) -> list[str]:
    return list(dict.fromkeys(map(str, [*_rules(task), *_areas(task), *_events(task)])))


def _rules(task: Task) -> Iterator[Error]:
    if isinstance(task.teaches, str):
        yield Error(f'Write teaches as a list: ["{task.teaches}"].')
        return
    named = [*task.teaches, *(task.tips if isinstance(task, Guided) else ())]
    named += [mistake.rule for mistake in task.mistakes] if isinstance(task, Step) else []
    known = [rule.id for rule in task.ruleset.rules]
    yield from (unknown("rule", name, known) for name in named if name not in known)


def _areas(task: Task) -> Iterator[Error]:
    if isinstance(task.focus, str):
        yield Error(f'Write focus as a list: ["{task.focus}"].')
    elif task.focus and (known := areas_of(task.ruleset, task.scene().view)):
        yield from (unknown("focus area", name, known) for name in task.focus if name not in known)


def _events(task: Task) -> Iterator[Error]:
    noted: dict[str, set[str]] = {}
    scenes = _scenes(task)
    for scene in scenes:
        noting = _Noting(*(getattr(scene, one.name) for one in fields(scene)), noted)  # type: ignore[call-arg]
        for test in _tests(task):
            with suppress(Exception):  # it may be meant for another moment; the proof will tell
                test(noting)
    rules = [rule.id for rule in task.ruleset.rules]
    for kind, facts in noted.items():
        seen = [e for scene in scenes for e in scene.events if kind in (e.kind, e.rule.id)]
        facts = facts.difference(*(event.facts for event in seen))
        if (seen or kind in rules) and not facts:
            continue  # so the game's source is seldom read
        known = events_of(task.ruleset)
        if kind in rules:  # a rule may tell any kind of event
            kinds = [known[e.kind] for e in seen if e.kind in known] or [*known.values()]
        elif kind in known:
            kinds = [known[kind]]
        else:
            if known and not seen:
                yield unknown("event kind", kind, [*known, *rules] if "." in kind else known)
            continue
        if kinds and all(one.complete for one in kinds):
            names = sorted({name for one in kinds for name in one.facts})
            for fact in sorted(facts.difference(names)):
                yield unknown(f'"{kind}" fact', fact, names or ["none"])


def _tests(task: Task) -> Sequence[Callable[[Scene], object]]:
    if isinstance(task, Step):
        whens = [one.when for one in task.mistakes if isinstance(one, Mistake) and one.when]
        return [*_parts(task.goal), *whens]
    if isinstance(task, Guided):
        return [tip[1] for tip in task.tips.values() if not isinstance(tip, str)]
    return [task.answer] if isinstance(task, Question) else []


def _parts(goal: Callable[[Scene], object]) -> list[Callable[[Scene], object]]:
    """`AllOf` stops at the first part that is not met."""
    if isinstance(goal, AllOf):
        return [inner for part in goal.parts for inner in _parts(part)]
    return [goal]


def _scenes(task: Task) -> list[Scene]:
    """The start, and the end of each of the author's lines that can be played."""
    scenes = [task.scene()]
    if isinstance(task, Step):
        for line in [task.solution, *(one.line for one in task.mistakes)]:
            with suppress(Error):
                scenes.append(task.lenient.follow(scenes[0], line)[0][-1])
    elif isinstance(task, Question):
        scenes.append(task.shown[-1])
    return scenes
