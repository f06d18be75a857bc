"""`snowtutor check`: play lessons and puzzles through the engine, the shipped or an author's."""

import io
import json
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from ..engine import Error, count
from ..shelf import Title, find_ruleset, rulesets_of, titles
from ..tutor.notebooks import Fault, Kind, Notebook, notebooks
from ..tutor.own_notebooks import OwnNotebook, read_notebooks
from ..tutor.proofs import account, prove
from ..tutor.quick_start import (
    GAMES,
    MOST_MISSING,
    Length,
    common_rules,
    fired_in_game,
    length_of,
)
from ..tutor.tasks import Puzzle, Task

LONGEST_PROSE = 65  # words that a learner reads before acting


@dataclass
class Findings:
    faults: list[str] = field(default_factory=list)
    proven: list[tuple[Notebook, Task]] = field(default_factory=list)
    quick_starts: list[tuple[Notebook, Length]] = field(default_factory=list)

    def summary(self, ruleset: str) -> dict[str, Any]:
        # Demos teach nobody who is on their own.
        proven = [(book, task) for book, task in self.proven if not book.shelf.endswith("/demos")]
        steps = [(book, task) for book, task in proven if not isinstance(task, Puzzle)]
        # Rulesets of one family share rules, and a rule need be taught only once.
        taught = {rule for _, task in steps for rule in task.teaches}
        own = [book for book, task in steps if task.ruleset_id == ruleset]
        rules = find_ruleset(ruleset).rules
        return {
            "lessons": len(set(own)),
            "steps": len(own),
            "puzzles": sum(task.ruleset_id == ruleset for _, task in proven) - len(own),
            "rules": len(rules),
            "untaught": [r.id for r in rules if r.basis == "source" and r.id not in taught],
        }


def shipped(among: Iterable[Title] | None = None) -> list[Notebook]:
    kinds: list[Kind] = ["tutorials", "scenarios", "demos"]
    return [book for one in among or titles() for kind in kinds for book in notebooks(kind, one.id)]


def examine(books: Iterable[Notebook]) -> Findings:
    findings = Findings()
    for book in books:
        try:
            with redirect_stdout(io.StringIO()):
                tasks = book.tasks
            if not tasks:
                raise Fault(book.path, None, "It has no task.")
        except Fault as fault:
            findings.faults.append(str(fault))
            continue
        for page in book.task_cells:
            try:
                if (words := len(page.prose.split())) > LONGEST_PROSE:
                    limit = f"the limit is {LONGEST_PROSE}. Shorten it, or make two steps"
                    raise Error(f"It has {words} words of prose; {limit}.")
                page.literal("teaches", ())  # the app reads it without running the cell
                prove(tasks[page.id])
                findings.proven.append((book, tasks[page.id]))
            except Exception as fault:  # a goal is code, so an author's slip can raise anything
                findings.faults.append(str(book.fault(page.id, fault)))
        if book.about.quick_start:
            try:
                findings.quick_starts.append((book, length_of(book)))
            except Fault as fault:
                findings.faults.append(str(fault))
    return findings


def measure(length: Length, common: Sequence[str]) -> dict[str, Any]:
    whole = length.whole
    return {
        "words": whole.words,
        "taps": whole.taps,
        "minutes": round(whole.minutes, 2),
        "common": len(common),
        "missing": [rule for rule in common if rule not in length.stated],
    }


def _measure_quick_starts(findings: Findings, report: dict[str, Any]) -> None:
    """The bots' games take minutes, so only the whole check plays them, and on every core."""
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for book, length in findings.quick_starts:
            games = list(pool.map(partial(fired_in_game, length.ruleset), range(GAMES)))
            figures = measure(length, common_rules(length.ruleset, games))
            report[length.ruleset]["quick_start"] = figures
            if len(figures["missing"]) > MOST_MISSING * figures["common"]:
                cause = (
                    f"It misses over a tenth of the common rules: {', '.join(figures['missing'])}."
                )
                findings.faults.append(str(Fault(book.path, None, cause)))


def check_shipped(*, as_json: bool, write: bool) -> int:
    """Also fails if a game with lessons has a Source rule that none of them teaches."""
    findings = Findings()
    rulesets: list[str] = []
    for title in titles():
        try:
            rulesets += rulesets_of(title)
            books = shipped([title])
        except Error as fault:
            findings.faults.append(str(fault))
            continue
        for book in books:
            found = examine([book])
            findings.proven += found.proven
            findings.faults += found.faults
            findings.quick_starts += found.quick_starts
            if write and not found.faults:
                try:
                    _outputs(book, write=True)
                except Fault as fault:
                    findings.faults.append(str(fault))
    report = {ruleset: findings.summary(ruleset) for ruleset in rulesets}
    _measure_quick_starts(findings, report)
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        for ruleset, one in report.items():
            counts = (count(one[f"{noun}s"], noun) for noun in ("lesson", "step", "puzzle"))
            untaught = ", ".join(one["untaught"]) or "none"
            print(f"{ruleset}: {', '.join(counts)}. Untaught Source rules: {untaught}.")
            if quick := one.get("quick_start"):
                missing = ", ".join(quick["missing"]) or "none"
                print(f"  {_told(quick)} Of {quick['common']} common rules, it misses: {missing}.")
    gaps = any(one["untaught"] and one["lessons"] for one in report.values())
    return _finish(findings.faults) or int(gaps)


def check_paths(paths: Sequence[Path], *, as_json: bool, write: bool, explain: bool) -> int:
    passed, faults = [], []
    for place in dict.fromkeys(path.expanduser().absolute() for path in paths):
        books, unread = read_notebooks([place])
        faults += [str(fault) for fault in unread]
        if not books and not unread:
            faults.append(str(Fault(place, None, "There is no notebook in this folder.")))
        for book in books:
            found = Findings() if book.kind == "explorables" else examine([book])
            faults += found.faults
            if found.faults:
                continue
            try:
                state = _outputs(book, write=write)
            except Fault as fault:
                faults.append(str(fault))
                continue
            passed.append({"path": str(book.path), "tasks": len(found.proven), "outputs": state})
            if not as_json:
                _tell(book, found, state, explain=explain)
    if as_json:
        print(json.dumps({"passed": passed, "faults": faults}, indent=2))
    return _finish(faults)


def _outputs(book: Notebook, *, write: bool) -> str:
    """Works them out, which runs a notebook that has no tasks. Returns how they now stand."""
    from .authoring.kernel import run_in_kernel
    from .authoring.outputs import outputs_of, store, with_outputs

    plain = isinstance(book, OwnNotebook) and book.kind == "explorables"
    text = with_outputs(book, run_in_kernel(book) if plain else outputs_of(book))
    if json.loads(text) == json.loads(book.path.read_bytes()):
        return "fresh"
    if write:
        store(book, text)
    return "written" if write else "stale"


def _tell(book: Notebook, found: Findings, state: str, *, explain: bool) -> None:
    done = f"{count(len(found.proven), 'task')} proven" if found.proven else "it runs"
    notes = {"written": " Its outputs are stored.", "stale": " To store its outputs, add --write."}
    print(f"{book.name}: {done}.{notes.get(state, '')}")
    for _, length in found.quick_starts:
        print(f"  {_told(measure(length, ()))}")
    for _, task in found.proven if explain else ():
        print(f"Goal: {task.text}", *account(task), "", sep="\n")


def _told(quick: dict[str, Any]) -> str:
    return f"Quick start: {quick['minutes']} minutes, {quick['words']} words, {quick['taps']} taps."


def _finish(faults: Sequence[str]) -> int:
    for fault in faults:
        print(fault, file=sys.stderr)
    return int(bool(faults))
