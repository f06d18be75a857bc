"""Finding the rule that answers a player's question: BM25 over stems, with slips and slang."""

import math
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise

from ..engine import Error, Rule
from ..games import TITLES, find_ruleset

LONGEST_QUESTION = 200
MOST_ANSWERS = 5

_TITLE_WEIGHT = 2
_SATURATION, _LENGTH_BIAS = 1.2, 0.5  # BM25's k1 and b
_SLANG_WEIGHT, _SLIP_WEIGHT, _COMMON_WEIGHT, _PAIR_WEIGHT = 0.75, 0.9, 0.3, 0.3
_PRACTICE_WEIGHT = 0.85  # a real table needs the real rules first
_LEAST_SHARE = 0.35  # of the best answer's score
_AS_TYPED = str.maketrans("’‘´`–—‑", "''''---")  # a phone's keyboard curls and lengthens these

Meanings = dict[str, float]  # the stems that one word of a question may stand for


def look_up(question: str, ruleset_ids: Sequence[str] = ()) -> list[Rule]:
    """The best answers first, and none if nothing fits. Without rulesets, all games answer."""
    if not question.strip():
        raise Error('Ask a question, such as "can I rest whenever".')
    if len(question) > LONGEST_QUESTION:
        raise Error(f"That question is too long. Keep it to {LONGEST_QUESTION} letters.")
    every = [name for title in TITLES for name in title.rulesets]
    return _index(tuple(find_ruleset(name).id for name in ruleset_ids or every)).answer(question)


@cache
def _index(ruleset_ids: tuple[str, ...]) -> "Index":
    return Index(dict.fromkeys(rule for name in ruleset_ids for rule in find_ruleset(name).rules))


class Wording:
    """How players put things; wording.toml says what each list is for."""

    def __init__(self) -> None:
        data = tomllib.loads(files(__package__).joinpath("wording.toml").read_text("utf-8"))
        self.empty = set(data["empty"].split())
        self.common = {_stem(word) for word in data["common"].split()}
        self.topics: dict[str, str] = data["topics"]
        self.same: dict[str, str] = data["same"]
        self.slang: dict[str, set[str]] = {}
        self.known = self.empty | set(data["common"].split()) | set(self.same)
        for said, meant in data["slang"].items():
            for word in said.split():
                self.known.add(word.replace("-", ""))
                self.slang.setdefault(_stem(word.replace("-", "")), set()).update(self.stems(meant))

    def words(self, text: str) -> list[str]:
        bare = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
        return re.findall(r"[a-z]+|\d+", re.sub(r"'s\b|'|(?<=\bre)-|(?<=\bco)-", "", bare))

    def stem(self, word: str) -> str:
        return _stem(self.same.get(word, word))

    def stems(self, text: str) -> list[str]:
        return [self.stem(word) for word in self.words(text) if word not in self.empty]


_wording = cache(Wording)


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    import snowballstemmer

    return str(snowballstemmer.stemmer("english").stemWord(word))


def _is_slip(typed: str, word: str) -> bool:
    """A short word with one wrong letter is most likely another word: "bake" is not "base"."""
    return len(typed) > 5 or len(typed) != len(word) or sorted(typed) == sorted(word)


class Index:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules, self.wording = list(rules), _wording()
        stems = self.wording.stems
        self.counts = [Counter(stems(self._filed_under(rule))) for rule in self.rules]
        self.pairs = [{*pairwise(stems(r.title)), *pairwise(stems(r.text))} for r in self.rules]
        self.usual_length = sum(count.total() for count in self.counts) / len(self.rules)
        spread = Counter(stem for count in self.counts for stem in count)
        self.rarity = {
            stem: math.log(1 + (len(self.rules) - n + 0.5) / (n + 0.5))
            * (_COMMON_WEIGHT if stem in self.wording.common else 1)
            for stem, n in spread.items()
        }
        texts = " ".join(f"{rule.title} {rule.text}" for rule in self.rules)
        self.spellings = sorted({*self.wording.words(texts), *self.wording.known})

    def _filed_under(self, rule: Rule) -> str:
        topic = f"{rule.id.partition('.')[2]} {self.wording.topics.get(rule.id, '')}"
        return f"{rule.title} " * _TITLE_WEIGHT + f"{rule.text} {topic}"

    def _is_about_the_game(self, asked: list[Meanings]) -> bool:
        """Most of its telling words are the rules' words, or half are and they are exact."""
        telling = [word for word in asked if not word or word.keys() - self.wording.common]
        known = [
            max((weight for stem, weight in word.items() if stem in self.rarity), default=0)
            for word in telling
        ]
        return bool(asked) and (
            2 * sum(map(bool, known)) > len(known) or 2 * known.count(1) >= len(known)
        )

    def answer(self, question: str) -> list[Rule]:
        asked = self._read(question)
        if not self._is_about_the_game(asked):
            return []
        scores = [self._score(asked, n) for n in range(len(self.rules))]
        best = sorted(range(len(scores)), key=lambda n: -scores[n])[:MOST_ANSWERS]
        return [self.rules[n] for n in best if scores[n] > _LEAST_SHARE * scores[best[0]]]

    def _read(self, question: str) -> list[Meanings]:
        wording = self.wording
        words = wording.words(question.translate(_AS_TYPED))
        asked = [self._meanings(word) for word in words if word not in wording.empty]
        for first, second in pairwise(words):  # "tie breaker", "run out"
            joined = _stem(first + second)
            if joined in wording.slang or joined in self.rarity:
                asked.append(self._meanings(first + second))
        return asked

    def _meanings(self, word: str) -> Meanings:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        stems = {self.wording.stem(word): 1.0}
        if not (stems.keys() & self.rarity.keys() or stems.keys() & self.wording.slang.keys()):
            slips = 0 if len(word) < 4 or word in self.wording.known else 1 + (len(word) > 6)
            near = process.extract(word, self.spellings, scorer=OSA.distance, score_cutoff=slips)
            best = [w for w, gap, _ in near if gap == near[0][1] and _is_slip(word, w)]
            stems = dict.fromkeys(map(self.wording.stem, best), _SLIP_WEIGHT)
        slang = {
            meant: weight * _SLANG_WEIGHT
            for stem, weight in stems.items()
            for meant in self.wording.slang.get(stem, ())
        }
        return slang | stems

    def _score(self, asked: list[Meanings], n: int) -> float:
        count = self.counts[n]
        damping = _SATURATION * (1 + _LENGTH_BIAS * (count.total() / self.usual_length - 1))

        def worth(stem: str) -> float:
            return self.rarity.get(stem, 0) * count[stem] / (count[stem] + damping)

        each = [max((w * worth(stem) for stem, w in word.items()), default=0) for word in asked]
        together = sum(
            max(
                (worth(a) + worth(b) for a in one for b in two if (a, b) in self.pairs[n]),
                default=0,
            )
            for one, two in pairwise(asked)
        )
        covered = sum(map(bool, each)) / len(each)
        weight = _PRACTICE_WEIGHT if self.rules[n].basis == "practice" else 1
        return (sum(each) + _PAIR_WEIGHT * together) * (1 + covered) * weight
