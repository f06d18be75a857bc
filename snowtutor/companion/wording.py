"""How players put things. wording.toml says what each list is for."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache
from importlib.resources import files

import msgspec

from ..engine import Error
from ..shelf import Title
from .parts import companion_of

# A phone's keyboard curls and lengthens punctuation, and a player may paste a symbol.
_AS_TYPED = str.maketrans(
    dict.fromkeys("’‘´`", "'") | dict.fromkeys("–—‑", "-") | {"∞": " infinity ", "→": " arrow "}
)


class Moment(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    rules: str  # patterns of ids; a rule belongs to the first moment that matches it
    cues: str = ""  # phrases, between commas
    variant: bool = False  # its rules hold only for a table that chose them
    ruleset: str = ""  # asked by itself, this ruleset is always in the moment


class Silence(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    says: str
    near: tuple[str, ...]  # the rules to show with it; it holds wherever one of them does
    questions: str


class WordLists(msgspec.Struct, forbid_unknown_fields=True):
    empty: str = ""
    common: str = ""
    same: dict[str, str] = {}
    slang: dict[str, str] = {}
    questions: dict[str, str] = {}
    exceptions: dict[str, list[str]] = {}
    moments: list[Moment] = []
    silences: list[Silence] = []


class Wording:
    def __init__(self, lists: list[WordLists]) -> None:
        common = {word for one in lists for word in one.common.split()}
        self.empty = {word for one in lists for word in one.empty.split()}
        self.common = set(map(stem_of, common))
        self.same = {word: other for one in lists for word, other in one.same.items()}
        self.questions = {rule: text for one in lists for rule, text in one.questions.items()}
        self.exceptions = {rule: ids for one in lists for rule, ids in one.exceptions.items()}
        self.moments = [moment for one in lists for moment in one.moments]
        self.silences = [silence for one in lists for silence in one.silences]
        self.slang: dict[str, set[str]] = {}
        self.known = self.empty | common | set(self.same)
        for said, meant in (pair for one in lists for pair in one.slang.items()):
            for word in said.replace("-", "").split():
                self.known.add(word)
                self.slang.setdefault(self.stem(word), set()).update(self.stems(meant))

    def words(self, text: str) -> list[str]:
        plain = unicodedata.normalize("NFKD", text.lower().translate(_AS_TYPED))
        bare = plain.encode("ascii", "ignore").decode()
        joined = re.sub(r"'s\b|'|(?<=\bre)-|(?<=\bco)[- ](?=op)", "", bare)
        return re.findall(r"\d(?:st|nd|rd|th)\b|[a-z]+|\d+", joined)

    def stem(self, word: str) -> str:
        return stem_of(self.same.get(word, word))

    def stems(self, text: str) -> list[str]:
        return [self.stem(word) for word in self.words(text) if word not in self.empty]

    def phrase(self, text: str) -> list[str]:
        """With the empty words, which tell "how many" from "who"."""
        return [self.stem(word) for word in self.words(text)]

    def moment_of(self, rule_id: str) -> Moment | None:
        for moment in self.moments:
            if any(fnmatchcase(rule_id, pattern) for pattern in moment.rules.split()):
                return moment
        return None


def wording_of(titles: Iterable[Title]) -> Wording:
    """Everyday words, and those of these games."""
    paths = [files(__package__) / "wording.toml", *(companion_of(one).wording for one in titles)]
    lists = []
    for path in dict.fromkeys(filter(None, paths)):
        try:
            lists.append(msgspec.convert(tomllib.loads(path.read_text("utf-8")), WordLists))
        except (tomllib.TOMLDecodeError, msgspec.ValidationError) as fault:
            raise Error(f"The players' words in {path} cannot be read: {fault}.") from fault
    return Wording(lists)


@lru_cache(maxsize=8192)
def stem_of(word: str) -> str:
    import snowballstemmer

    return str(snowballstemmer.stemmer("english").stemWord(word))
