"""Finding the rule that answers a player's question, or saying that the sources do not."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ..engine import Error, Rule
from ..shelf import find_ruleset, title_of, working_titles
from .ranking import Index, Topic
from .wording import Wording, wording_of

LONGEST_QUESTION = 200
MOST_ANSWERS = 5
NOTHING_FITS = (
    "No rule fits that question, so the sources may not cover it. "
    "Try other words, such as the name of a piece."
)

_LEAST_SHARE = 0.45  # of the best answer's score
# A real table needs the real rules first. A silence has no text of its own to match.
_HANDICAP = {"source": 0.0, "ruling": 0.17, "practice": 0.13, "silence": -0.05}
_UNSOURCED = {
    "ruling": "The sources do not settle the point below.",
    "practice": "The sources do not give the rule below. We made it up for practice.",
}


class Answer(NamedTuple):
    rule: Rule
    moment: str  # when it applies, if its game says
    exceptions: list[Rule]
    silence: str  # on the first answer only: what the sources leave unsaid


def look_up(question: str, ruleset_ids: Sequence[str] = ()) -> list[Answer]:
    """The best answers first, and none if nothing fits. Without rulesets, all games answer."""
    if not question.strip():
        raise Error('Ask a question, such as "who goes first".')
    if len(question) > LONGEST_QUESTION:
        raise Error(f"That question is too long. Keep it to {LONGEST_QUESTION} letters.")
    names = ruleset_ids or [name for title in working_titles() for name in title.rulesets]
    return _guide(tuple(find_ruleset(name).id for name in names)).answer(question)


@cache
def _guide(ruleset_ids: tuple[str, ...]) -> "Guide":
    rules = (rule for name in ruleset_ids for rule in find_ruleset(name).rules)
    return Guide(rules, wording_of(map(title_of, ruleset_ids)), ruleset_ids)


def _each(questions: str) -> list[str]:
    return [question for question in questions.split("?") if question.strip()]


class Guide:
    """Rules and known silences, which compete for a question."""

    def __init__(
        self, rules: Iterable[Rule], wording: Wording, ruleset_ids: tuple[str, ...]
    ) -> None:
        self.by_id = {rule.id: rule for rule in rules}
        self.rules, self.wording = list(self.by_id.values()), wording
        self.silences = [silence for silence in wording.silences if self._in_play(silence.near)]
        topics = [
            Topic(r.title, r.text, _each(wording.questions.get(r.id, "")), wording.moment_of(r.id))
            for r in self.rules
        ]
        topics += [Topic("", "", _each(silence.questions), None) for silence in self.silences]
        self.kinds = [*(rule.basis for rule in self.rules), *["silence"] * len(self.silences)]
        given = {moment for moment in wording.moments if (moment.ruleset,) == ruleset_ids}
        self.index = Index(topics, wording, given)

    def _in_play(self, ids: Iterable[str]) -> list[Rule]:
        return [self.by_id[rule] for rule in ids if rule in self.by_id]

    def answer(self, question: str) -> list[Answer]:
        fits = self.index.scores(question)
        if not fits:
            return []
        best = sorted(fits, key=lambda n: (_HANDICAP[self.kinds[n]] - fits[n], n))
        close = [n for n in best if n == best[0] or fits[n] > _LEAST_SHARE * fits[best[0]]]
        rules = [self.rules[n] for n in close if n < len(self.rules)]
        if best[0] < len(self.rules):
            silence = _UNSOURCED.get(rules[0].basis, "")
        else:
            known = self.silences[best[0] - len(self.rules)]
            silence, rules = known.says, list(dict.fromkeys(self._in_play(known.near) + rules))
        return [
            self._explained(rule, "" if place else silence)
            for place, rule in enumerate(rules[:MOST_ANSWERS])
        ]

    def _explained(self, rule: Rule, silence: str) -> Answer:
        moment = self.wording.moment_of(rule.id)
        exceptions = self._in_play(self.wording.exceptions.get(rule.id, ()))
        return Answer(rule, moment.name if moment else "", exceptions, silence)
