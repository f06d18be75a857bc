"""What is sent has the types that the widgets are checked against."""

import json
import runpy
from pathlib import Path
from random import Random
from typing import Any, Literal, NotRequired, TypedDict, get_type_hints

import msgspec
import pytest

from snowtutor import new_game
from snowtutor.engine import RuleId
from snowtutor.shelf import find_ruleset, ruleset_ids
from snowtutor.tutor.sessions.coached import CoachedSession
from snowtutor.tutor.sessions.frames import frame_of
from snowtutor.tutor.sessions.shapes import Frame

WRITER = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "write-types"))


def faults(data, shape, path=""):
    """The keys that a type does not declare. A missing or mistyped one raises."""
    sent = json.loads(json.dumps(data))
    return set(_undeclared(sent, msgspec.to_builtins(msgspec.convert(sent, shape)), path))


def _undeclared(sent, kept, path):
    if isinstance(sent, dict):
        for key, value in sent.items():
            yield from _undeclared(value, kept[key], key) if key in kept else [f"{path}.{key}"]
    elif isinstance(sent, list):
        for one, other in zip(sent, kept, strict=True):
            yield from _undeclared(one, other, path)


@pytest.mark.parametrize("name", ruleset_ids())
def test_views_and_frames_hold_what_their_types_say(name):
    ruleset, random, found = find_ruleset(name), Random(1), set()
    shape = get_type_hints(ruleset.view)["return"]
    game = new_game(name, players=max(2, ruleset.players[0]), seed=1)
    seen = set()
    for _ in range(1500):
        kind = type(game.decision)
        if kind not in seen or len(game.history) % 40 == 0:
            seen.add(kind)
            seat = game.to_act or 0
            for view in (game.view(seat), ruleset.onlookers_view(game.state, seat)):
                found |= faults(view, shape)
        if game.is_over:
            break
        game.play(random.choice(game.legal_moves()))
    found |= faults(frame_of(CoachedSession(game, [None] * game.players)), Frame)
    # A squad's members are declared as rivals see them; its own seat gets each as a whole Member.
    assert {fault for fault in found if not fault.startswith("members.")} == set()


class Leaf(msgspec.Struct, rename="camel"):
    rule_id: RuleId | None = None


class Tree(TypedDict):
    leaves: list[Leaf | None]
    below: NotRequired["Tree"]
    counts: dict[Literal["a", "b"], tuple[int, Any]]


def test_types_are_written_as_they_are_sent():
    assert str(WRITER["Declarations"]([Tree])).split("\n") == [
        "",
        "export type Leaf = {",
        "  ruleId: RuleId | null;",
        "};",
        "",
        "export type Tree = {",
        "  below?: Tree;",
        '  counts: Record<"a" | "b", [number, unknown]>;',
        "  leaves: (Leaf | null)[];",
        "};",
        "",
    ]
