"""The balance of a practice pack in greedy self-play: its seats, its cards and its ways to win."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, stdev
from typing import Any

import msgspec

from snowtutor.engine import Game, Move
from snowtutor.games.expedition.rules.lobby import SUGGESTED_SQUAD
from snowtutor.games.expedition.rules.pack import DECK_MIN, SINGLE_USE_MAX
from snowtutor.shelf import find_ruleset, title_of

from .matches import Record, Share, play_out

# The verbs by which a player chooses to use a card.
_USES = {
    "snowcrest": {"add"},
    "snow_planner": {"host", "take", "play", "goal", "milestone", "tile"},
    "expedition": {"play"},
}
_SCROLL_SOURCES = {
    "venerate": "Veneration",
    "forest": "The forest",
    "bid": "Meditation",
    "exchange": "Exchanges",
    "achievement": "Achievements",
}
_FEWEST_OFFERS = 20


class Cards:
    """Counts the games in which each card could be used, and those in which it was."""

    def __init__(self, ruleset: str) -> None:
        pack = msgspec.to_builtins(find_ruleset(ruleset).practice_pack())
        rows = [row for table in pack.values() if isinstance(table, list | tuple) for row in table]
        self.names = sorted({row["name"] for row in rows if "name" in row}, key=len, reverse=True)
        self.verbs = _USES[title_of(ruleset).package]
        self.offered: dict[str, set[Game]] = {}
        self.used: dict[str, set[Game]] = {}

    def watch(self, game: Game, chosen: Move) -> None:
        for move in game.legal_moves():
            if move.verb in self.verbs:
                label = game.state.stack[-1].label(game.state, move)
                if name := next((name for name in self.names if name in label), None):
                    self.offered.setdefault(name, set()).add(game)
                    if move == chosen:
                        self.used.setdefault(name, set()).add(game)

    def __str__(self) -> str:
        shares = sorted(
            (len(self.used.get(name, ())) / len(games), name, len(games))
            for name, games in self.offered.items()
            if len(games) >= _FEWEST_OFFERS
        )
        return ", ".join(f"{name} {share:.0%} of {games}" for share, name, games in shares[:4])


def points_by_source(record: Record) -> list[Counter[str]]:
    """For each seat, where its points came from, in play and at the end."""
    points: list[Counter[str]] = [Counter() for _ in record.result.scores]
    source = ""
    for event in (event for played in record.game.history for event in played.events):
        source = _SCROLL_SOURCES.get(event.kind, source)
        if event.seat is None:
            continue
        if event.kind == "scrolls":
            points[event.seat][source] += event.facts["n"]
        elif event.kind == "gain":
            won = sum(item.amount for item in event.facts.get("items", ()) if item.kind == "point")
            points[event.seat][event.rule.title] += won
    for own, lines in zip(points, record.result.lines, strict=True):
        for line in lines[1:]:  # the first is the points won in play
            own[line.rule.title] += line.points
    return points


def plans(records: Sequence[Record]) -> str:
    """A winner's plan is the source in which they led their rivals' average by the most."""
    found: Counter[str] = Counter()
    for record in records:
        points = points_by_source(record)
        own = points.pop(record.result.winners[0])
        found[max(own, key=lambda source: own[source] - fmean(p[source] for p in points))] += 1
    return ", ".join(f"{source} {n / len(records):.0%}" for source, n in found.most_common(6))


def talents(records: Sequence[Record]) -> str:
    """How far each Talent's holders finished ahead of their rivals' average."""
    leads = defaultdict(list)
    for record in records:
        state: Any = record.game.state
        for seat, hotel in enumerate(state.hotels):
            scores = list(record.result.scores)
            leads[state.pack.cards[hotel.talent].name].append(scores.pop(seat) - fmean(scores))
    return ", ".join(
        f"{name} {fmean(own):+.1f} ± {stdev(own) / len(own) ** 0.5:.1f}"
        for name, own in sorted(leads.items(), key=lambda row: fmean(row[1]))
        if len(own) > 1
    )


def any_loadout(random: Random) -> dict[str, list[str]]:
    """A legal Expedition squad and deck, to try the cards that the lobby does not suggest."""
    pack = find_ruleset("expedition").practice_pack()
    owned = [card for card in pack.collection if not pack.card[card].hostile]
    while True:
        deck = random.sample(owned, DECK_MIN)
        if sum(pack.card[card].single_use for card in deck) <= SINGLE_USE_MAX:
            return {"squad": random.sample(list(pack.companion), SUGGESTED_SQUAD), "deck": deck}


def self_play(
    ruleset: str, players: int, seed: int, options: dict[str, Any], cards: Cards
) -> Record:
    random = Random(seed)

    def steer(game: Game, move: Move) -> Move:
        # Greedy ranks the Talents, so it would never try the last two.
        if move.verb == "talent":
            return random.choice(game.legal_moves())
        cards.watch(game, move)
        return move

    if options.get("loadout") == "any":
        options = options | {"loadout": any_loadout(random)}
    return play_out(ruleset, ["greedy"] * players, seed, options, steer)


def report(
    ruleset: str, games: int, first_seed: int, options: dict[str, Any], counts: list[int] | None
) -> Iterator[str]:
    rules, played = find_ruleset(ruleset), list[Record]()
    yield f"## {ruleset}\n"
    yield "| Seats | Games | Turns a seat | Wins by seat | Winners' plans | Least used cards |"
    yield "|---|---|---|---|---|---|"
    for players in (n for n in rules.players if not counts or n in counts):
        cards = Cards(ruleset)
        seeds = range(first_seed, first_seed + games)
        records = [self_play(ruleset, players, seed, options, cards) for seed in seeds]
        played += records
        seats = range(1 if rules.cooperative else players)
        wins = ", ".join(str(Share(sum(r.win(seat) for r in records), games)) for seat in seats)
        turns = fmean(record.game.state.turn for record in records) / players
        on_points = not rules.cooperative and ruleset != "expedition"
        ways = plans(records) if on_points else ""
        yield f"| {players} | {games} | {turns:.0f} | {wins} | {ways} | {cards} |"
    if ruleset == "new-season":
        yield f"\nPoints ahead by Talent, with the standard error: {talents(played)}."
    yield ""
