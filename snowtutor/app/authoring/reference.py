"""`snowtutor reference`: all that a lesson may name in one game, as Markdown, from the game."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec import inspect

from ...engine import Game, Ruleset, capital
from ...engine.start import start_game
from ...shelf import find_ruleset, title_of
from ...tutor.notebooks import notebooks
from ...tutor.parts import teaching_of
from ...tutor.tasks import Step, Task
from ...tutor.vocabulary import areas_of, events_of
from ...widgets import parts

_LONGEST_EXAMPLE = 60
_PLAIN = {inspect.StrType: "str", inspect.BoolType: "bool", inspect.NoneType: "None"}


def reference_of(name: str) -> str:
    ruleset = find_ruleset(name)
    title = title_of(ruleset.id)
    view = start_game(Game, ruleset, ruleset.players[0], seed=1).view(0)
    events = [
        [f"`{kind}`", _names(sorted(one.facts)) + " and others" * (not one.complete)]
        for kind, one in events_of(ruleset).items()
    ]
    goals = [
        [f"`{key}`", goal.wording(2, ruleset)] for key, goal in teaching_of(title).goals.items()
    ]
    rules = [[f"`{rule.id}`", rule.title, capital(rule.basis)] for rule in ruleset.rules]
    blocks = [
        f"# {ruleset.title}: an author's reference",
        f"Written by `snowtutor reference {ruleset.id}`. "
        f"`players` is from {ruleset.players[0]} to {ruleset.players[-1]}.",
        "## Position fields",
        "The keys of `position`. A type with a table of its own is a dict of those fields. "
        "Examples are from the game's lessons.",
        *_structs(ruleset.position_type, _examples(ruleset)),
        "## Options",
        *_structs(ruleset.options_type, {}),
        "## Moves",
        "Capitals stand for a word of your choice, and brackets for one that may be left out. "
        "A line joins moves with `;`. `game.legal_moves()` lists a position's moves.",
        _table(["Move", "Example"], _moves(ruleset)),
        "## Events",
        "For `scene.happened(kind, **facts)` and `scene.total(kind, fact)`. "
        "An event need not have every fact of its kind.",
        _table(["Kind", "Facts"], events),
        *(["## Goals", "For `Reach(name, 2)`.", _table(["Name", "Goal"], goals)] * bool(goals)),
        "## Areas",
        f"For `focus`: {_names(areas_of(ruleset, view)) or 'none are declared'}.",
        "## Parts",
        f"For `widgets.Part`: {_names(parts(ruleset.id))}.",
        "## Rules",
        "For `teaches`, `tips` and mistakes.",
        _table(["Id", "Rule", "Basis"], rules),
    ]
    return "\n\n".join(blocks) + "\n"


def _structs(root: type[msgspec.Struct], examples: dict[str, str]) -> Iterator[str]:
    """A table for the type, and one for each record that it holds."""
    shapes: list[Any] = [inspect.type_info(root)]
    for shape in shapes:
        rows = [
            [
                f"`{one.encode_name}`",
                f"`{_told(one.type, shapes)}`{_about(one.type)}",
                "required" if one.required else f"`{_default(one)!r}`",
                *([examples.get(one.encode_name, "")] if examples else []),
            ]
            for one in shape.fields
        ]
        if shape is not shapes[0]:
            yield f"### {shape.cls.__name__}"
        heads = ["Field", "Takes", "Default", *["Example"] * bool(examples)]
        yield _table(heads, rows) if rows else "None."


def _default(field: inspect.Field) -> object:
    made = field.default_factory is not msgspec.NODEFAULT
    return field.default_factory() if made else field.default


def _about(shape: inspect.Type) -> str:
    meta = shape.extra_json_schema if isinstance(shape, inspect.Metadata) else None
    return f" {meta['description']}" if meta and "description" in meta else ""


def _told(shape: inspect.Type, records: list[Any]) -> str:
    """As a Python annotation. Each record that it names is added to `records`."""
    match shape:
        case inspect.Metadata():
            return _told(shape.type, records)
        case inspect.UnionType():
            return " | ".join(_told(one, records) for one in shape.types)
        case inspect.StructType():
            if all(shape.cls is not one.cls for one in records):
                records.append(shape)
            return shape.cls.__name__
        case inspect.LiteralType():
            return " | ".join(map(repr, shape.values))
        case inspect.IntType(ge=None, le=None):
            return "int"
        case inspect.IntType(ge=least, le=most):
            return f"int({'' if least is None else least}..{'' if most is None else most})"
        case inspect.CollectionType():
            return f"list[{_told(shape.item_type, records)}]"
        case inspect.TupleType():
            return f"({', '.join(_told(one, records) for one in shape.item_types)})"
        case inspect.DictType():
            return f"dict[{_told(shape.key_type, records)}, {_told(shape.value_type, records)}]"
    return _PLAIN.get(type(shape), "Any")


def _tasks(ruleset: Ruleset[Any]) -> list[Task]:
    books = notebooks("tutorials", title_of(ruleset.id).id)
    return [task for book in books for task in book.tasks.values()]


def _moves(ruleset: Ruleset[Any]) -> Iterator[list[str]]:
    steps = [task for task in _tasks(ruleset) if isinstance(task, Step)]
    played = [move for step in steps for move in step.line(step.solution) if move.what]
    for verb, words in ruleset.verbs.items():
        example = next((f"`{move}`" for move in played if move.verb == verb), "")
        yield [f"`{verb} {words}`" if words else f"`{verb}`", example]


def _examples(ruleset: Ruleset[Any]) -> dict[str, str]:
    """By field, the first short value that a lesson gives it, at any depth."""
    found: dict[str, str] = {}
    values: list[Any] = [task.position for task in _tasks(ruleset)]
    for value in values:
        if isinstance(value, dict):
            for key, inner in value.items():
                if inner and len(repr(inner)) <= _LONGEST_EXAMPLE:
                    found.setdefault(key, f"`{inner!r}`")
            values += value.values()
        elif isinstance(value, list | tuple):
            values += value
    return found


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(
        "| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines
    )
