"""Tagging: a proven puzzle's title, grade, rules and explanation, read off its winning line."""

from collections import Counter
from dataclasses import replace
from itertools import takewhile
from random import Random
from typing import NamedTuple

from ..tasks import Puzzle
from .aims import Seam
from .finding import Candidate
from .proving import FEWEST_CHOICES, Proof

_MOST_TAGS = 3
_MOST_SENTENCES = 9


class Mined(NamedTuple):
    title: str
    puzzle: Puzzle


def tagged(candidate: Candidate, proof: Proof, seam: Seam, random: Random) -> Mined:
    puzzle, end = proof.puzzle, proof.end
    names = list(puzzle.ruleset.seat_names)
    if len(puzzle.seats) == 1:
        names[puzzle.me] = "you"
    events = takewhile(lambda event: event.kind not in seam.next_turn, end.events)
    told = [(event.rule, text) for event in events if (text := event.sentence(names, puzzle.me))]
    # The rules that set the winning line apart are those that the failed lines meet least.
    met = Counter(rule for lost in candidate.failures for rule in {e.rule for e in lost.events})
    rules = dict.fromkeys(rule for rule, _ in told if rule.basis != "practice")
    tags = [rule.id for rule in sorted(rules, key=met.__getitem__)[:_MOST_TAGS]]
    telling = sorted(range(len(told)), key=lambda n: met[told[n][0]])[:_MOST_SENTENCES]
    story = " ".join(told[n][1] for n in sorted(telling))
    grade = min(3, 1 + proof.choices - FEWEST_CHOICES)
    puzzle = replace(puzzle, success=f"One way to do it: {story}", teaches=tags, grade=grade)
    return Mined(random.choice(candidate.aim.titles), puzzle)
