"""The events and areas that a lesson may name, found in the game itself.

Events are read off the calls that tell them, since no number of games would show every rare one.
"""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..engine import Decision, Rule, Ruleset, View
from ..shelf import title_of

_Function = ast.FunctionDef | ast.Module


@dataclass
class EventKind:
    facts: set[str] = field(default_factory=set)
    complete: bool = True  # or else some facts have names that are worked out in play


class _Teller(NamedTuple):
    """A function that tells an event, whose kind is its argument at `place`."""

    place: int
    facts: frozenset[str] = frozenset()
    complete: bool = True
    passes_facts: bool = True  # its caller's keywords become facts


_STATES_OWN = {name: _Teller(1) for name in ("tell", "tell_loss", "cite", "confide")}


def areas_of(ruleset: Ruleset[Any], view: View) -> Sequence[str]:
    """The plain board has one for each key of the view."""
    title = title_of(ruleset.id)
    return title.areas if title.board == title.widgets else list(view)


@cache
def events_of(ruleset: Ruleset[Any]) -> dict[str, EventKind]:
    """By kind. Empty where the game's source is not at hand."""
    calls = [
        (module, function, call)
        for module, path in _modules(ruleset).items()
        for function, call in _calls(ast.parse(path.read_bytes()))
        if _is_in_force(ruleset, module, call)
    ]
    defined = {(module, getattr(function, "name", "")) for module, function, _ in calls}
    kinds: dict[str, EventKind] = defaultdict(EventKind)
    tellers = [*_STATES_OWN.items()]
    for name, teller in tellers:  # it grows by each function that passes a kind on
        for module, function, call in calls:
            if _name(call.func) != name or len(call.args) <= teller.place:
                continue
            # A module's own function may share its name with one of the state's methods.
            is_local = isinstance(call.func, ast.Name) and (module, name) in defined
            if name in _STATES_OWN and is_local == (teller is _STATES_OWN[name]):
                continue
            facts, complete = _facts(function, call) if teller.passes_facts else (set(), True)
            facts, complete = facts | teller.facts, complete and teller.complete
            kind = call.args[teller.place]
            if passed := _passed_on(function, kind, facts, complete):
                tellers += [passed] * (passed not in tellers)
                continue
            for word in _words(module, function, kind):
                kinds[word].facts |= facts
                kinds[word].complete &= complete
    return dict(sorted(kinds.items()))


def _modules(ruleset: Ruleset[Any]) -> dict[str, Path]:
    """Every module in a package that defines its title's loader, its class or one of the bases."""
    bases = [one for one in type(ruleset).__mro__ if issubclass(one, Ruleset) and one != Ruleset]
    found = {}
    for defined in (title_of(ruleset.id).load, *bases):
        module = sys.modules[defined.__module__]
        file = Path(getattr(module, "__file__", None) or "")
        if file.suffix == ".py" and file.is_file():
            found[module.__name__] = file
            for path in file.parent.rglob("*.py") if module.__package__ else ():
                words = path.relative_to(file.parent).with_suffix("").parts
                found[".".join([str(module.__package__), *words]).removesuffix(".__init__")] = path
    return found


def _calls(node: ast.AST, within: _Function | None = None) -> Iterator[tuple[_Function, ast.Call]]:
    within = node if isinstance(node, _Function) else within
    if isinstance(node, ast.Call) and within:
        yield within, node
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, within)


def _name(node: ast.expr) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _is_in_force(ruleset: Ruleset[Any], module: str, call: ast.Call) -> bool:
    """Rulesets share code. A call that cites only another one's rule never happens in this."""
    if not call.args or _name(call.func) not in _STATES_OWN:
        return True
    cited: object = sys.modules.get(module)
    for word in ast.unparse(call.args[0]).split("."):
        cited = getattr(cited, word, None)
    return not isinstance(cited, Rule) or any(rule.id == cited.id for rule in ruleset.rules)


def _assigned(function: _Function, name: str) -> list[ast.expr]:
    """All that a local name is set to, or merged with."""
    values = []
    for node in ast.walk(function):
        if isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                if isinstance(target, ast.Name) and target.id == name:
                    values.append(node.value)
                elif isinstance(target, ast.Subscript) and _name(target.value) == name:
                    values.append(ast.Dict([target.slice], [node.value]))
                elif isinstance(target, ast.Tuple) and name in map(_name, target.elts):
                    values += _item(node.value, [*map(_name, target.elts)].index(name))
    return values


def _item(value: ast.expr, place: int) -> list[ast.expr]:
    if isinstance(value, ast.IfExp):
        return _item(value.body, place) + _item(value.orelse, place)
    return value.elts[place : place + 1] if isinstance(value, ast.Tuple) else [value]


def _facts(function: _Function, call: ast.Call) -> tuple[set[str], bool]:
    names, complete = set(), True
    for word in call.keywords:
        if word.arg:
            names.add(word.arg)
            continue
        values = _assigned(function, _name(word.value)) or [word.value]
        for value in values:
            keys = value.keys if isinstance(value, ast.Dict) else [None]
            names |= {str(key.value) for key in keys if isinstance(key, ast.Constant)}
            complete &= all(isinstance(key, ast.Constant) for key in keys)
    return names, complete


def _passed_on(
    function: _Function, kind: ast.expr, facts: set[str], complete: bool
) -> tuple[str, _Teller] | None:
    if not (isinstance(function, ast.FunctionDef) and isinstance(kind, ast.Name)):
        return None
    given = function.args
    names = [one.arg for one in (*given.posonlyargs, *given.args) if one.arg != "self"]
    if kind.id not in names:
        return None
    teller = _Teller(names.index(kind.id), frozenset(facts), complete, given.kwarg is not None)
    return function.name, teller


def _words(module: str, function: _Function, kind: ast.expr) -> list[str]:
    match kind:
        case ast.Constant(str(word)):
            return [word]
        case ast.IfExp(_, one, other):
            return _words(module, function, one) + _words(module, function, other)
        case ast.Name(name):
            values = [one for one in _assigned(function, name) if name not in ast.unparse(one)]
            return [word for value in values for word in _words(module, function, value)]
        case ast.Attribute(attr="verb"):
            # Those of the decisions that this module defines.
            defined = vars(sys.modules[module]).values() if module in sys.modules else ()
            own = [one for one in defined if isinstance(one, type) and one.__module__ == module]
            return [verb for one in own if issubclass(one, Decision) for verb in one.verbs]
    return []
