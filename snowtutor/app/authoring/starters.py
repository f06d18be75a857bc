"""`snowtutor new`: a notebook that already passes, for its author to change."""

# mypy: disable-error-code="no-untyped-call"

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import nbformat

from ...engine import Error, Game, Ruleset, capital
from ...engine.start import start_game
from ...shelf import find_ruleset, title_of
from ...tutor.notebooks import Fault, notebooks
from ...tutor.own_notebooks import OwnNotebook, create
from ...tutor.proofs import prove
from .outputs import outputs_of, with_outputs

_PROSE = {
    "lesson": "## The first step\n\nTell the learner one idea here, in a few short sentences.",
    "puzzle": "",
    "demo": "## The first slide\n\nYour speaker's notes go here. The class sees the task's text.",
}
_MOVES_TRIED = 60


def write_starter(kind: str, ruleset_id: str, path: Path) -> str:
    """Returns what to do next."""
    ruleset, path = find_ruleset(ruleset_id), path.expanduser()
    if path.suffix != ".ipynb":
        raise Error(f"A notebook's name must end in .ipynb, as in {path.stem or kind}.ipynb.")
    call = "Puzzle" if kind == "puzzle" else "Step"
    with TemporaryDirectory() as folder:
        trial = Path(folder, "trial.ipynb")
        for code in _candidates(ruleset, call):
            nbformat.write(_notebook(kind, path, ruleset, code), trial)
            with suppress(Error):
                book = OwnNotebook(trial, trial.parent)
                for task in book.tasks.values():
                    prove(task)
                text = with_outputs(book, outputs_of(book))
                break
        else:
            raise Fault(path, None, f"No {kind} could be made from a game of {ruleset.title}.")
    create(path, text.encode())
    return f"Wrote {path}. Change it in Jupyter, then run: snowtutor check --write {path}"


def _notebook(kind: str, path: Path, ruleset: Ruleset[Any], code: tuple[str, str]) -> Any:
    """Its cells get random ids, so that no two notebooks ever share their progress."""
    new = nbformat.v4
    name = capital(" ".join(path.stem.lstrip("0123456789").replace("_", "-").split("-")).strip())
    cells = [
        new.new_markdown_cell(f"# {name or capital(kind)}\n\nA {kind} for {ruleset.title}."),
        new.new_code_cell(code[0]),
        *([new.new_markdown_cell(_PROSE[kind])] if _PROSE[kind] else []),
        new.new_code_cell(code[1]),
    ]
    about = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
    }
    return new.new_notebook(
        cells=cells, metadata=about | ({"snowtutor": {"kind": kind}} if kind == "demo" else {})
    )


def _candidates(ruleset: Ruleset[Any], call: str) -> Iterator[tuple[str, str]]:
    """Setup cells and tasks. The game's own show the most, so they come first."""
    title = title_of(ruleset.id)
    for book in notebooks("scenarios" if call == "Puzzle" else "tutorials", title.id):
        tasks = {page.id for page in book.task_cells}
        setup = [c.text for c in book.cells if c.cell_type == "code" and c.id not in tasks]
        for page in book.task_cells:
            if page.kind == call.lower() and book.tasks[page.id].ruleset_id == ruleset.id:
                yield "\n\n".join(setup), page.source
    for task in _from_play(ruleset, call):
        yield f"from snowtutor.lesson import Need, {call}", task


def _from_play(ruleset: Ruleset[Any], call: str) -> Iterator[str]:
    """Each move of a random game, as the task of making its first event happen."""
    players = 2 if 2 in ruleset.players else ruleset.players[0]
    game, random = start_game(Game, ruleset, players, seed=1), Random(1)
    while (decision := game.decision) and len(game.history) < _MOVES_TRIED:
        before = "; ".join(str(played.move) for played in game.history)
        for move in game.legal_moves():
            after = game.copy()
            after.play(move)
            for event in [e for e in after.history[-1].events if e.seat == decision.seat][:1]:
                plain = {k: v for k, v in event.facts.items() if isinstance(v, str | int)}
                asked = [_code(event.kind), *(f"{k}={_code(v)}" for k, v in plain.items())]
                lines = [
                    _code(ruleset.id),
                    _code(f"{decision.label(game.state, move).rstrip('.')}."),
                    f"players={players}",
                    f"me={decision.seat}",
                    f"before={_code(before)}",
                    f'goal=Need(lambda scene: scene.happened({", ".join(asked)}), "Not yet.")',
                    f"solution={_code(str(move))}",
                    f"teaches=[{_code(event.rule.id)}]",
                    'success="Well done."',
                ]
                yield f"{call}(\n" + "".join(f"    {line},\n" for line in lines) + ")"
        game.play(random.choice(game.legal_moves()))


def _code(value: str | int) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)
