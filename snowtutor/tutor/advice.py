"""Why a move is worth making, told from what it does in positions that its seat can imagine."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

import msgspec

from ..engine import Event, Move, Ruleset, State
from .glance import Glance, Line

# A claim must hold in every one of these deals, so that a guess is not told as a fact.
_DEALS = 12
_DEALS_PLAYED_ON = 4
_LONGEST_WAIT = 20


class Advice(msgspec.Struct, frozen=True):
    move: str
    label: str
    does: list[str]  # in every deal
    often: list[str]  # after that, in at least half of them
    unsure: bool  # what happens next depends on chance, on hidden cards or on a rival
    scores: list[str]  # the score lines that change: "Scrolls +2"
    then: str | None  # the label of the move that it prepares


class _Trial(NamedTuple):
    story: list[str]
    alone: int | None  # how much of it came before a rival had a say, if one had
    scores: list[str]


class _Turn(list[Event]):
    """Collects events until the turn ends, as one move may also close the round."""

    def __init__(self, state: State) -> None:
        self.state, self.turn, self.overran = state, state.turn, False

    def append(self, event: Event) -> None:
        if self.state.turn == self.turn:
            super().append(event)
        elif self.state.stack:  # the final scoring is the move's doing; a new round is not
            self.overran = True


def advice_for(
    ruleset: Ruleset[Any], state: State, move: Move, names: Sequence[str], random: Random
) -> Advice:
    decision = state.stack[-1]
    seat, glance = decision.seat, Glance(ruleset, random)
    deals = [ruleset.imagine(state, seat, random) for _ in range(_DEALS)]
    lines = [glance.follow_each(deal, [move])[0] for deal in deals]
    trials = [_try(ruleset, deal, line, names) for deal, line in zip(deals, lines, strict=True)]
    does = list(_agreed([trial.story[: trial.alone] for trial in trials]))
    later = Counter(told for trial in trials for told in dict.fromkeys(trial.story[len(does) :]))
    plans = {_next_move(glance, line.after, seat) for line in lines[:_DEALS_PLAYED_ON]}
    return Advice(
        move=str(move),
        label=decision.label(deals[0], move),
        does=does,  # whole, as a gain without its cost would mislead
        often=[told for told, times in later.items() if 2 * times >= _DEALS],
        unsure=bool(later),
        scores=[line for line in trials[0].scores if all(line in t.scores for t in trials)],
        then=plans.pop() if len(plans) == 1 else None,
    )


def _try(ruleset: Ruleset[Any], deal: State, line: Line, names: Sequence[str]) -> _Trial:
    state, decision = deal.copy(), deal.stack[-1]
    seat, alone = decision.seat, None
    state.events = events = _Turn(state)

    def story() -> list[str]:
        # A small step, such as the last payment, is not the cause of what then befalls rivals.
        own = (event for event in events if decision.main or event.seat == seat)
        # What the table is told ("You drew 1 card") is more often certain than the secret itself.
        told = (event.sentence(names) or event.sentence(names, seat) for event in own)
        return [_times(text, len(list(run))) for text, run in groupby(filter(None, told))]

    for move in line.moves:
        if state.turn != deal.turn:
            break
        if alone is None and state.stack[-1].seat != seat and not state.stack[-1].passing:
            alone = len(story())
        state.play(move)
    own_doing = alone is None and not events.overran
    changes = list(_score_changes(ruleset, deal, state, seat)) if own_doing else []
    return _Trial(story(), alone, changes)


def _times(sentence: str, times: int) -> str:
    return sentence if times == 1 else f"{sentence.rstrip('.')} (×{times})."


def _score_changes(ruleset: Ruleset[Any], before: State, after: State, seat: int) -> Iterator[str]:
    old, new = (ruleset.result(state).lines[seat] for state in (before, after))
    had = {line.label: line.points for line in old}
    for line in new:
        if change := line.points - had.get(line.label, 0):
            yield f"{line.label} {'+' if change > 0 else '−'}{abs(change)}"


def _agreed(stories: Sequence[Sequence[str]]) -> Iterator[str]:
    """The sentences up to the first one on which the deals differ."""
    for versions in zip(*stories, strict=False):
        if len(set(versions)) > 1:
            return
        yield versions[0]


def _next_move(glance: Glance, state: State, seat: int) -> str | None:
    for _ in range(_LONGEST_WAIT):
        if not state.stack:
            break
        decision, best = state.stack[-1], glance.lines(state)[0]
        if decision.seat == seat:
            return str(decision.label(state, best.moves[0]))
        state = best.after
    return None
