"""The coach's search: the few moves that look best at a glance, each played on for a few turns."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from ..engine import Decision, Move, Ruleset, State
from ..shelf import title_of
from .glance import Glance, Line
from .parts import teaching_of

MOST_WORK = 6000  # a deal that is unfinished by then is dropped
_MOST_DEALS = 6
_SHORTLIST = 4
_SMALL_DECISION = 0.4  # the share of the work for a decision within a turn
_GLANCE_WEIGHT = 0.3  # a few deals are noisy, so the first impression keeps a say
_LONGEST_OUTLOOK = 40

# The moves of each rival's turn, by turn. Lines share them, which is cheaper and fairer.
Replies = dict[int, list[Move]]


class Outlook(NamedTuple):
    """Where one move has led, in one deal."""

    worth: float
    won: bool | None  # None unless the game is over
    lead: int | None  # in the final scores; a team's is its total


class Coach:
    """Thinks about one decision. It reads the real position only to imagine others from it."""

    def __init__(self, ruleset: Ruleset[Any], state: State, random: Random) -> None:
        self.ruleset = ruleset
        self.random = random
        self.decision: Decision = state.stack[-1]
        self.seat = self.decision.seat
        self.glance = Glance(ruleset, random)
        self._effort = teaching_of(title_of(ruleset.id)).effort
        self._state = state
        seats = 1 if ruleset.cooperative else len(ruleset.result(self.imagine()).scores)
        self._horizon = state.turn + 1 + self._effort.rounds * seats

    @property
    def work(self) -> int:
        return self.glance.work

    def imagine(self) -> State:
        imagined: State = self.ruleset.imagine(self._state, self.seat, self.random)
        return imagined

    def choose(self) -> Move:
        imagined = self.imagine()
        if proposed := self.decision.propose(imagined):
            return proposed
        lines = self._shortlist(imagined)
        totals = {line.moves[0]: 0.0 for line in lines}
        budget = self._effort.work * (1 if self.decision.main else _SMALL_DECISION)
        for _ in range(_MOST_DEALS if len(lines) > 1 else 0):
            outlooks = self._outlooks(lines, MOST_WORK)
            if outlooks is None:
                break
            for line, outlook in zip(lines, outlooks, strict=True):
                totals[line.moves[0]] += outlook + _GLANCE_WEIGHT * line.worth
            if self.work >= budget:
                break
            if len(totals) > 2:
                del totals[min(reversed(totals), key=totals.__getitem__)]
            lines = self.glance.follow_each(self.imagine(), list(totals))
        return max(totals, key=totals.__getitem__)

    def edge(self, move: Move, over: Move) -> float:
        """How much better one move turns out than another, in one newly imagined deal."""
        lines = self.glance.follow_each(self.imagine(), [move, over])
        outlooks = self._outlooks(lines, self.work + MOST_WORK)
        return outlooks[0] - outlooks[1] if outlooks else 0.0

    def candidates(self, wanted: Sequence[Move]) -> list[Move]:
        """Its shortlist and these moves. No two share a label, which is all that a learner sees."""
        imagined = self.imagine()
        proposed = self.decision.propose(imagined)
        liked = [proposed] if proposed else [line.moves[0] for line in self._shortlist(imagined)]
        by_label: dict[str, Move] = {}
        for move in (*wanted, *liked):
            by_label.setdefault(self.decision.label(imagined, move), move)
        return sorted(by_label.values(), key=lambda move: [*liked, move].index(move))

    def try_out(self, moves: Sequence[Move]) -> list[Outlook] | None:
        """In one newly imagined deal, weighed as `choose` weighs them. None if it is unfinished."""
        lines = self.glance.follow_each(self.imagine(), moves)
        ends = self._play_out(lines, self.work + MOST_WORK)
        if ends is None:
            return None
        return [self._outlook(line, end) for line, end in zip(lines, ends, strict=True)]

    def _outlook(self, line: Line, end: State) -> Outlook:
        later = self.ruleset.worth(end, self.seat)
        worth = (later + _GLANCE_WEIGHT * line.worth) / (1 + _GLANCE_WEIGHT)
        if end.stack:
            return Outlook(worth, None, None)
        result = self.ruleset.result(end)
        others = list(result.scores)
        own = others.pop(self.seat)
        lead = own + sum(others) if self.ruleset.cooperative else own - max(others, default=0)
        return Outlook(worth, self.seat in result.winners, lead)

    def _shortlist(self, imagined: State) -> list[Line]:
        lines = self.glance.lines(imagined)
        if self.decision.passing:  # windows come by the dozen, and seldom matter
            return lines[:1]
        if not self.decision.main:
            return lines[: _SHORTLIST - 1]
        # Equal worth mostly means the same move twice, as with two dice that show one face.
        distinct: dict[float, Line] = {}
        for line in lines:
            distinct.setdefault(round(line.worth, 6), line)
        return list(distinct.values())[:_SHORTLIST]

    def _outlooks(self, lines: Sequence[Line], most_work: int) -> list[float] | None:
        ends = self._play_out(lines, most_work)
        return None if ends is None else [self.ruleset.worth(end, self.seat) for end in ends]

    def _play_out(self, lines: Sequence[Line], most_work: int) -> list[State] | None:
        """Each line's position at the horizon, with everyone playing greedily until then."""
        replies: Replies = {}
        ends = []
        for line in lines:
            state = line.after
            for _ in range(_LONGEST_OUTLOOK):
                if not state.stack or state.turn >= self._horizon:
                    break
                if self.work >= most_work:
                    return None
                state = self._play_on(state, replies)
            ends.append(state)
        return ends

    def _play_on(self, state: State, replies: Replies) -> State:
        if self.ruleset.cooperative or state.stack[-1].seat == self.seat:
            return self.glance.lines(state)[0].after
        turn = state.turn
        if turn in replies and (after := self.glance.repeat(state, replies[turn])):
            return after
        moves: list[Move] = []
        for _ in range(_LONGEST_OUTLOOK):
            line = self.glance.lines(state)[0]
            moves += line.moves
            state = line.after
            if not state.stack or state.turn != turn or state.stack[-1].seat == self.seat:
                break
        replies.setdefault(turn, moves)
        return state
