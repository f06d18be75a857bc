"""The coach's best few moves side by side, with the learner's among them."""

import statistics
from collections.abc import Generator, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec

from ..engine import Move, Ruleset, State, count
from ..shelf import title_of
from .advice import Advice, advice_for
from .coach import Coach, Outlook
from .parts import teaching_of

T = TypeVar("T")
# Long work comes in parts, since a browser has no thread for it. Each yields the moves tried.
Work = Generator[int, None, T]

SHOWN = 3  # and the learner's, if it is not one of them
_LEAST_DEALS, _MOST_DEALS = 3, 6
_ENOUGH_WORK = 5000
# By the number of deals, the standard errors that chance passes once in twenty: Student's t.
_ERRORS = {2: 6.31, 3: 2.92, 4: 2.35, 5: 2.13, 6: 2.02}
_LEAST_GAP = 0.3
_FAR = 25  # a larger gap mostly measures how much the coach wants to win
_WORK_A_STEP = 2500
_WORK_OF_ADVICE = 500


class Option(msgspec.Struct, frozen=True):
    advice: Advice
    own: bool  # the learner chose it
    standing: Literal["best", "close", "behind", "far"]
    gap: float | None  # in points, if it is behind and the scores show it
    ends: Literal["", "won", "lost"]  # if the game ended so in every deal


class Comparison(msgspec.Struct, frozen=True):
    move: str  # the best; blank if the choice has already been made
    label: str
    options: list[Option]  # best first
    basis: str  # what the points are
    can_judge: bool = False  # the learner has a last move to ask about


class _Gap(NamedTuple):
    size: float
    is_clear: bool


class Job:
    """Work that is done a little at each `step`."""

    def __init__(self, work: Work[None]) -> None:
        self._work = work
        self.parts = 0
        self.done = False

    def step(self) -> None:
        spent = 0
        while not self.done and spent < _WORK_A_STEP:
            part = next(self._work, None)
            self.done = part is None
            spent += part or 0
            self.parts += 1


def compare(
    ruleset: Ruleset[Any],
    state: State,
    names: Sequence[str],
    random: Random,
    own: Move | None = None,
    also: Move | None = None,
) -> Work[Comparison]:
    """Every move is played on in the same deals. It reads `state` only to imagine those."""
    coach = Coach(ruleset, state, random)
    moves = coach.candidates([move for move in (own, also) if move])
    yield coach.work
    deals: list[dict[Move, Outlook]] = []
    for tried in range(_MOST_DEALS if len(moves) > 1 else 0):
        if tried >= _LEAST_DEALS and coach.work >= _ENOUGH_WORK:
            break
        spent = coach.work
        if outlooks := coach.try_out(moves):
            deals.append(dict(zip(moves, outlooks, strict=True)))
        yield coach.work - spent
    best, *rest = sorted(moves, key=lambda move: -sum(deal[move].worth for deal in deals))
    options = []
    for move in [best, *(m for n, m in enumerate(rest, 1) if n < SHOWN or m == own)]:
        advice = advice_for(ruleset, state, move, names, random)
        options.append(_option(advice, move == own, [(deal[best], deal[move]) for deal in deals]))
        yield _WORK_OF_ADVICE
    options[0] = msgspec.structs.replace(options[0], standing="best", gap=None)
    yardstick = teaching_of(title_of(ruleset.id)).yardstick
    basis = f"Points are my estimate, from {count(len(deals), 'try')} of each. {yardstick}".strip()
    return Comparison(str(best), options[0].advice.label, options, basis if deals else "")


def _option(advice: Advice, own: bool, pairs: Sequence[tuple[Outlook, Outlook]]) -> Option:
    """`pairs` has the best move's outlook and this one's, for each deal."""
    wins = {its.won for _, its in pairs}
    ends: Any = "won" if wins == {True} else "lost" if wins == {False} else ""
    size, is_clear = _gap([best.worth - its.worth for best, its in pairs])
    if not is_clear:
        return Option(advice, own, "close", None, ends)
    leads = [
        best.lead - its.lead for best, its in pairs if not (best.lead is None or its.lead is None)
    ]
    if len(leads) == len(pairs):  # the game ends either way, so the scores need no estimate
        size = statistics.fmean(leads)
    elif size > _FAR:
        return Option(advice, own, "far", None, ends)
    shown = round(size, 1 if size < 3 else 0)
    return Option(advice, own, "behind", shown if shown > 0 else None, ends)


def _gap(differences: Sequence[float]) -> _Gap:
    """It is clear if it is more than luck would give, and is large enough to matter."""
    if len(differences) < 2:
        return _Gap(0, False)
    size = statistics.fmean(differences)
    error = statistics.stdev(differences) / len(differences) ** 0.5
    return _Gap(size, size >= max(_LEAST_GAP, _ERRORS[len(differences)] * error))
