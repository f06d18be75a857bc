"""`snowtutor check`: play every lesson and puzzle through the engine."""

import json
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ..engine import Error, count
from ..games import RULESET_IDS, TITLES, find_ruleset
from ..tutor.notebooks import Notebook, demos, notebooks
from ..tutor.proofs import prove
from ..tutor.tasks import Puzzle, Task

LONGEST_PROSE = 65  # words that a learner reads before acting


@dataclass
class Findings:
    faults: list[str] = field(default_factory=list)
    proven: list[tuple[Notebook, Task]] = field(default_factory=list)

    def summary(self, ruleset: str) -> dict[str, Any]:
        steps = [(book, task) for book, task in self.proven if not isinstance(task, Puzzle)]
        # Rulesets of one family share rules, and a rule need be taught only once.
        taught = {rule for _, task in steps for rule in task.teaches}
        own = [book for book, task in steps if task.ruleset_id == ruleset]
        rules = find_ruleset(ruleset).rules
        return {
            "lessons": len(set(own)),
            "steps": len(own),
            "puzzles": sum(task.ruleset_id == ruleset for _, task in self.proven) - len(own),
            "rules": len(rules),
            "untaught": [r.id for r in rules if r.basis == "source" and r.id not in taught],
        }


def shipped() -> Iterator[Notebook]:
    for title in TITLES:
        yield from notebooks("tutorials", title.id)
        yield from notebooks("scenarios", title.id)
        yield from demos(title.id)


def examine(books: Iterable[Notebook]) -> Findings:
    findings = Findings()
    for book in books:
        # A notebook is code, so an author's slip can raise anything.
        try:
            tasks = book.tasks
            if not tasks or list(tasks) != [page.id for page in book.pages]:
                raise Error("Each task must be the last line of its cell, and there must be one.")
        except Exception as fault:
            findings.faults.append(f"{book.id}: {_told(fault)}")
            continue
        for page in book.pages:
            try:
                if (words := len(page.prose.split())) > LONGEST_PROSE:
                    raise Error(f"It has {words} words of prose; the limit is {LONGEST_PROSE}.")
                page.literal("teaches", ())  # the app reads it without running the cell
                prove(tasks[page.id])
                if book.path.parent.name != "demos":  # they teach nobody who is on their own
                    findings.proven.append((book, tasks[page.id]))
            except Exception as fault:
                findings.faults.append(f"{book.id}, step {page.id}: {_told(fault)}")
    return findings


def _told(fault: Exception) -> str:
    return str(fault) if isinstance(fault, Error) else repr(fault)


def run_check(as_json: bool) -> int:
    findings = examine(shipped())
    report = {ruleset: findings.summary(ruleset) for ruleset in RULESET_IDS}
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        for ruleset, found in report.items():
            counts = (count(found[f"{noun}s"], noun) for noun in ("lesson", "step", "puzzle"))
            untaught = ", ".join(found["untaught"]) or "none"
            print(f"{ruleset}: {', '.join(counts)}. Untaught Source rules: {untaught}.")
    for fault in findings.faults:
        print(fault, file=sys.stderr)
    return int(bool(findings.faults) or any(found["untaught"] for found in report.values()))
