"""Which topic a question is about: by its words, its phrases and the nearest known question."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from operator import mul
from typing import NamedTuple

from .wording import Moment, Wording, stem_of

_TITLE_WEIGHT, _RECURRENCE = 2, 0.9
_SATURATION, _LENGTH_BIAS = 2.0, 0.4  # BM25's k1 and b
_SLANG_WEIGHT, _SLIP_WEIGHT, _COMMON_WEIGHT = 0.7, 0.9, 0.8

Meanings = dict[str, float]  # the stems that one word of a question may stand for


class Topic(NamedTuple):
    title: str
    text: str
    questions: Sequence[str]
    moment: Moment | None


class Evidence(NamedTuple):
    """How well a topic fits a question. Each is from 0 to 1."""

    words: float  # BM25, over the most that the question could score
    covered: float  # the share of the question that it holds at all
    nearest: float  # the cosine with the nearest of its own questions
    typical: float  # the cosine with the topic as a whole
    pairs: float  # two telling words that share a sentence in both
    phrases: float  # two words of any kind that stand side by side in both
    cued: float  # the question points to its moment
    uncued: float  # its moment has cues, and the question has none of them
    off_variant: float  # the same, for a variant


# Fitted by holding back known questions and asking them of the rest.
_WEIGHTS = Evidence(1.0, 0.7, 0.7, 0.7, 0.3, 1.0, 0.22, -0.16, -0.6)


def _is_slip(typed: str, word: str) -> bool:
    """A short word with one wrong letter is most likely another word: "bake" is not "base"."""
    return len(typed) > 5 or len(typed) != len(word) or sorted(typed) == sorted(word)


def _summed(
    worths: list[dict[str, float]], credit: Callable[[str, float], dict[int, float]]
) -> dict[int, float]:
    """Over a question's words, the best credit that any meaning of each gives."""
    totals: dict[int, float] = defaultdict(float)
    for worth in worths:
        best: dict[int, float] = {}
        for stem, weight in worth.items():
            best |= {n: x for n, x in credit(stem, weight).items() if x > best.get(n, 0)}
        for n, x in best.items():
            totals[n] += x
    return totals


class Index:
    def __init__(self, topics: Sequence[Topic], wording: Wording, given: set[Moment]) -> None:
        """Every question counts as pointing to the `given` moments."""
        self.topics, self.wording, self.given = topics, wording, given
        self.printed = {stem for one in topics for stem in wording.stems(f"{one.title} {one.text}")}
        self.phrases: dict[tuple[str, str], set[int]] = defaultdict(set)
        counts: list[Counter[str]] = []
        examples: list[tuple[int, set[str]]] = []
        spellings = set(wording.known)
        for n, topic in enumerate(topics):
            counts.append(Counter(wording.stems(topic.title) * (_TITLE_WEIGHT - 1)))
            for sentence in (topic.title, *topic.text.split(". "), *topic.questions):
                words = wording.words(sentence)
                stems = [wording.stem(word) for word in words if word not in wording.empty]
                spellings.update(words)
                counts[n].update(stems)
                examples.append((n, set(stems)))
                for pair in pairwise(map(wording.stem, words)):
                    self.phrases[pair].add(n)
        self.spellings = sorted(spellings)
        uses = Counter(stem for count in counts for stem in count.elements())
        # A word that names a topic recurs within it. One that was said in passing does not.
        self.rarity = {
            stem: self._rarity(spread)
            * ((uses[stem] + 1) / (spread + 1)) ** _RECURRENCE
            * (_COMMON_WEIGHT if stem in wording.common else 1)
            for stem, spread in Counter(stem for count in counts for stem in count).items()
        }
        self.strength: dict[str, dict[int, float]] = defaultdict(dict)
        usual_length = sum(count.total() for count in counts) / max(len(counts), 1) or 1
        self.profile: dict[str, dict[int, float]] = defaultdict(dict)
        for n, count in enumerate(counts):
            length = math.sqrt(sum(self.rarity[stem] * times for stem, times in count.items()))
            damping = _SATURATION * (1 + _LENGTH_BIAS * (count.total() / usual_length - 1))
            for stem, times in count.items():
                self.strength[stem][n] = times / (times + damping)
                self.profile[stem][n] = math.sqrt(self.rarity[stem] * times) / length
        self.examples = [(n, sum(self.rarity[stem] for stem in stems)) for n, stems in examples]
        self.examples_with: dict[str, list[int]] = defaultdict(list)
        for number, (_, held) in enumerate(examples):
            for stem in held:
                self.examples_with[stem].append(number)
        self.cues = {
            moment: [f" {' '.join(wording.phrase(cue))} " for cue in moment.cues.split(",")]
            for moment in wording.moments
            if moment.cues
        }

    def _rarity(self, spread: int) -> float:
        return math.log(1 + (len(self.topics) - spread + 0.5) / (spread + 0.5))

    def scores(self, question: str) -> dict[int, float]:
        """By the topic's place. Empty if the question is not about the game."""
        return {
            n: sum(map(mul, _WEIGHTS, evidence)) for n, evidence in self.evidence(question).items()
        }

    def evidence(self, question: str) -> dict[int, Evidence]:
        words = self.wording.words(question)
        asked = [self._meanings(word) for word in words if word not in self.wording.empty]
        if not self._is_about_the_game(asked + self._compounds(words)):
            return {}
        said = [self._spelt(word) for word in words]
        phrases = self._phrases(said)
        line = f" {' '.join(next(iter(word), '-') for word in said)} "
        cued = {moment: any(cue in line for cue in cues) for moment, cues in self.cues.items()}
        cued |= dict.fromkeys(self.given, True)
        found = {}
        for n, fit in self._fits(asked + self._compounds(words)).items():
            moment = self.topics[n].moment
            cue = cued.get(moment) if moment else None
            off_variant = bool(moment and moment.variant) and cue is False
            found[n] = Evidence(*fit, phrases[n], bool(cue), cue is False, off_variant)
        return found

    def _fits(self, asked: list[Meanings]) -> dict[int, tuple[float, float, float, float, float]]:
        """The first five of each topic's evidence. A word counts once, by its best meaning."""
        worths = [self._worth(word) for word in {tuple(w.items()): w for w in asked}.values()]
        worths = [worth for worth in worths if worth]
        whole = sum(max(worth.values()) for worth in worths)
        words = _summed(worths, lambda s, w: {n: w * x for n, x in self.strength[s].items()})
        covered = _summed(worths, lambda s, w: dict.fromkeys(self.strength[s], w))
        typical = _summed(worths, lambda s, w: {n: w**0.5 * x for n, x in self.profile[s].items()})
        overlap = _summed(worths, lambda s, w: dict.fromkeys(self.examples_with[s], w))
        nearest: dict[int, float] = defaultdict(float)
        for number, shared in overlap.items():
            n, size = self.examples[number]
            nearest[n] = max(nearest[n], min(shared, size) / math.sqrt(whole * size))
        pairs = self._pairs(worths)
        return {
            n: (words[n] / whole, covered[n] / whole, nearest[n], typical[n] / whole**0.5, pairs[n])
            for n in words
        }

    def _worth(self, word: Meanings) -> dict[str, float]:
        """A looser meaning never tells more than the word itself."""
        known = {stem: weight for stem, weight in word.items() if stem in self.rarity}
        own = [self.rarity[stem] for stem, weight in known.items() if weight > _SLANG_WEIGHT]
        return {stem: weight * min([self.rarity[stem], *own]) for stem, weight in known.items()}

    def _pairs(self, worths: list[dict[str, float]]) -> dict[int, float]:
        places = [{e for stem in worth for e in self.examples_with[stem]} for worth in worths]
        shares: dict[int, float] = defaultdict(float)
        most = self._rarity(0) * math.comb(len(places), 2)
        for one, two in combinations(places, 2):
            holders = Counter(self.examples[number][0] for number in one & two)
            for n, times in holders.items():
                shares[n] += self._rarity(len(holders)) * times / (times + 1) / most
        return shares

    def _phrases(self, asked: list[Meanings]) -> dict[int, float]:
        """How much of the question's run of neighbouring words each topic has."""
        shares: dict[int, float] = defaultdict(float)
        for one, two in pairwise(asked):
            holders = {n for a in one for b in two for n in self.phrases.get((a, b), ())}
            for n in holders:
                shares[n] += self._rarity(len(holders)) / self._rarity(0) / len(asked)
        return shares

    def _is_about_the_game(self, asked: list[Meanings]) -> bool:
        """Most of its telling words are known, or half are exact words of the rules."""
        telling = [word for word in asked if not word or word.keys() - self.wording.common]
        known = sum(any(stem in self.rarity for stem in word) for word in telling)
        exact = sum(any(word[stem] == 1 for stem in word.keys() & self.printed) for word in telling)
        return 2 * known > len(telling) or 2 * exact >= len(telling)

    def _compounds(self, words: list[str]) -> list[Meanings]:
        """Such as "tie breaker" and "run out"."""
        return [
            self._meanings(first + second)
            for first, second in pairwise(words)
            if first.isalpha()
            and self._is_known(stem_of(first + second))
            and stem_of(first + second) != stem_of(first)
        ]

    def _is_known(self, stem: str) -> bool:
        return stem in self.rarity or stem in self.wording.slang

    def _spelt(self, word: str) -> Meanings:
        """The word's stem, or else the stems of the words that it is a slip for."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        stem = self.wording.stem(word)
        if self._is_known(stem) or word in self.wording.known:
            return {stem: 1.0}
        slips = 0 if len(word) < 4 else 1 + (len(word) > 7)
        near = process.extract(word, self.spellings, scorer=OSA.distance, score_cutoff=slips)
        best = [w for w, gap, _ in near if gap == near[0][1] and _is_slip(word, w)]
        return dict.fromkeys(map(self.wording.stem, best), _SLIP_WEIGHT)

    def _meanings(self, word: str) -> Meanings:
        stems = self._spelt(word)
        slang = {
            meant: weight * _SLANG_WEIGHT
            for stem, weight in stems.items()
            for meant in sorted(self.wording.slang.get(stem, ()))
        }
        return slang | stems
