"""A quick start's measure: how long it takes, and which of the common rules it leaves out."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from ..engine import Error, Game, Rule
from ..engine.start import start_game
from ..shelf import find_ruleset, title_of
from .bots import GreedyBot
from .notebooks import Notebook
from .parts import teaching_of
from .script import Scripted
from .sessions.exercises import ScriptedExercise
from .sessions.frames import frame_of

GAMES, COMMON_SHARE = 40, 0.9
WORDS_A_MINUTE, SECONDS_A_TAP = 200, 4
MOST_MINUTES, MOST_MISSING = 10, 0.1
# Trying Explain: the button, a piece and Close, and the note that they bring up.
EXPLAIN_TAPS, EXPLAIN_WORDS = 3, 40
_WORDS_IN_COMMON = 2  # between a rule and the words that are said to state it


class Shown(NamedTuple):
    text: str
    words: int
    taps: int

    @property
    def minutes(self) -> float:
        return self.words / WORDS_A_MINUTE + self.taps * SECONDS_A_TAP / 60


@dataclass(frozen=True)
class Length:
    ruleset: str
    parts: list[Shown]  # the opening question, if there is one, and then each step
    stated: set[str]

    @property
    def whole(self) -> Shown:
        return Shown("", sum(one.words for one in self.parts), sum(one.taps for one in self.parts))


def length_of(book: Notebook) -> Length:
    """By playing it on its own screen. Raises `Fault` if it is no quick start, or a long one."""
    assert book.about.quick_start is not None
    parts, stated, line = [], set[str](), None
    if question := book.about.quick_start.question:
        answers = book.about.quick_start.answers
        text = " ".join([book.intro, question, *(answer.say for answer in answers)])
        parts.append(Shown(text, len(text.split()), 1))
    for page in book.task_cells:
        step = book.tasks[page.id]
        try:
            history = [played.move for played in step.opening.history]
            if not isinstance(step, Scripted) or line not in (None, history):
                raise Error("Each step of a quick start must carry on the same Script.")
            line = [*history, *step.moves]
            parts.append(_shown(step, f"{page.title} {page.prose or book.intro}"))
            for name, words in step.states.items():
                _prove_stated(step.rule(name), words, parts[-1].text)
            stated |= set(page.literal("states", {}))
            length = Length(step.ruleset_id, parts, stated)
            if length.whole.minutes > MOST_MINUTES:
                taken = f"{length.whole.minutes:.1f} minutes"
                raise Error(f"The quick start has taken {taken}; the limit is {MOST_MINUTES}.")
        except Error as fault:
            raise book.fault(page.id, fault) from None
    return length


def _shown(step: Scripted, prose: str) -> Shown:
    exercise, texts = ScriptedExercise(step), [prose]
    taps = 1 + EXPLAIN_TAPS * step.explain  # the first is for Next
    double = teaching_of(title_of(step.ruleset_id)).taps
    on_screen: list[str] = []
    while True:
        frame = frame_of(exercise)
        task = frame["task"]
        assert task is not None
        losses = [] if exercise.stopped else [loss["text"] for loss in frame["losses"]]
        now = [task["text"], task["say"], frame["prompt"], frame["proposal"] or "", *losses]
        texts += [text for text in now if text not in on_screen]
        on_screen = now
        if exercise.stopped:
            text = " ".join(" ".join(texts).replace("*", "").split())
            return Shown(text, len(text.split()) + EXPLAIN_WORDS * step.explain, taps)
        if exercise.waiting:
            action, what = "tick", ""
        elif frame["proposal"]:
            action, what, taps = "accept", "", taps + 1
        else:
            action, what = "move", frame["moves"][0]["move"]
            taps += double.get(exercise.game.parse(what).verb, 1)
        exercise.actions()[action](what)


def _prove_stated(rule: Rule, words: str, text: str) -> None:
    def stems(text: str) -> set[str]:
        return {word[:4] for word in re.findall(r"[a-z]{4,}|\d+|\bap\b", text.lower())}

    if words not in text:
        raise Error(f"It never shows “{words}”, which is to state {rule.id}.")
    if len(stems(words) & stems(f"{rule.title} {rule.text}")) < _WORDS_IN_COMMON:
        raise Error(f"“{words}” does not state {rule.id}: “{rule.text}”")


class Fired(NamedTuple):
    ever: set[str]
    in_play: set[str]  # once the first turn is over, and so not in setup


def fired_in_game(ruleset_id: str, seed: int) -> Fired:
    """In one game between greedy bots, with as few players as it takes."""
    ruleset, bot = find_ruleset(ruleset_id), GreedyBot(seed)
    game = start_game(Game, ruleset, ruleset.players[0], seed=seed)
    fired = Fired({event.rule.id for event in game.opening}, set())
    while not game.is_over:
        begun = game.state.turn > 0
        rules = {event.rule.id for event in game.play(bot.choose(game))}
        fired.ever.update(rules)
        fired.in_play.update(rules if begun else ())
    return fired


def common_rules(ruleset_id: str, games: list[Fired]) -> list[str]:
    """The Source rules of play that fire in nearly every game. An expansion's are its own."""
    counts = Counter(rule for game in games for rule in game.ever)
    of_play = {rule for game in games for rule in game.in_play}
    inherited = {rule for other in title_of(ruleset_id).family()[1:] for rule in other.rules()}
    own = [rule for rule in find_ruleset(ruleset_id).rules if rule not in inherited]
    sources = [rule.id for rule in own if rule.basis == "source" and rule.id in of_play]
    return [rule for rule in sources if counts[rule] >= COMMON_SHARE * len(games)]
