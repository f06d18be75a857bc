"""What a finished game shows about how someone plays. Each game's `Teaching` knows its habits."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..engine import Event, Game, Rule


class Habit(NamedTuple):
    """Something that a seat did, and that cost it."""

    cost: float  # roughly, in points; it only ranks habits, and is never shown
    rule: Rule  # the review links the lesson that teaches it
    text: str  # what happened, as an `Event`'s template over `facts`
    advice: str
    facts: Mapping[str, Any]

    def sentence(self, seat: int, names: Sequence[str]) -> str:
        return Event(self.rule, "habit", seat, self.text, dict(self.facts)).sentence(names)


# Given a finished game and a seat. It may tell only what that seat has seen.
Spotter = Callable[[Game, int], Iterable[Habit]]


def events_of(game: Game, kind: str, seat: int | None = None) -> list[Event]:
    """All of one kind. With a seat: its own, and those that befell everyone."""
    return [
        event
        for played in game.history
        for event in played.events
        if event.kind == kind and (seat is None or event.seat in (seat, None))
    ]


def costliest(
    game: Game, seats: Sequence[int], spotters: Sequence[Spotter]
) -> tuple[int, Habit] | None:
    """The worst habit of these seats; failing that, where on the score sheet they lost."""
    found = [(seat, habit) for seat in seats for spot in spotters for habit in spot(game, seat)]
    found = found or [(seat, habit) for seat in seats for habit in _outscored(game, seat)]
    return max(found, key=lambda one: one[1].cost, default=None)


def _outscored(game: Game, seat: int) -> Iterator[Habit]:
    result = game.ruleset.result(game.state)
    if not result.winners or seat in result.winners:
        return
    winner, own = result.winners[0], {line.label: line.points for line in result.lines[seat]}
    for line in result.lines[winner]:
        if (gap := line.points - own.get(line.label, 0)) > 0:
            text = (
                "{who} fell furthest behind on “{label}”, where {winner:who} had {gap:point} more."
            )
            yield Habit(
                gap, line.rule, text, "", {"label": line.label, "winner": winner, "gap": gap}
            )
