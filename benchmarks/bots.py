"""Measure the bots' strength, or the balance of the practice packs, and print a table."""

import argparse
import json
from collections.abc import Iterator
from statistics import fmean
from typing import Any, NamedTuple

from snowtutor.shelf import ruleset_ids

from . import balance
from .matches import Share, play_out
from .rows import machine

HEADING = (
    "| Ruleset | Bot | Against | Games | Wins (95% interval) | Target | CPU a choice, mean / most |"
    "\n|---|---|---|---|---|---|---|"
)


class Match(NamedTuple):
    ruleset: str
    bot: str
    rival: str | None  # None where the bot plays alone, or plays every seat
    least: float = 0
    most: float = 1


MATCHES = [
    *(
        Match(ruleset, bot, rival, least)
        for ruleset in ("snowcrest", "new-season")
        for bot, rival, least in (
            ("greedy", "random", 0.8),
            ("coach", "greedy", 0.65),
            ("coach", "random", 0.9),
        )
    ),
    *(
        Match(ruleset, bot, None, least, most)
        for ruleset in ("new-challenge", "expedition")
        for bot, least, most in (("random", 0, 0.02), ("greedy", 0, 1), ("coach", 0.3, 0.7))
    ),
]


def strength(match: Match, games: int, first_seed: int, options: dict[str, Any]) -> str:
    """Against a rival, each deal is played twice, with the seats swapped."""
    wins, seconds = [], []
    for number in range(games):
        if match.rival:
            deal, seat = divmod(number, 2)
            bots = [match.rival, match.bot] if seat else [match.bot, match.rival]
        else:
            deal, seat = number, 0
            bots = [match.bot] * (1 if match.ruleset == "expedition" else 2)
        record = play_out(match.ruleset, bots, first_seed + deal, options)
        wins.append(record.win(seat))
        seconds += record.seconds[match.bot]
    share = Share(sum(wins), games)
    timing = f"{1000 * fmean(seconds):.0f} / {1000 * max(seconds):.0f} ms"
    cells = [*match[:2], match.rival or "", games, share, _verdict(match, share.rate), timing]
    return f"| {' | '.join(map(str, cells))} |"


def _verdict(match: Match, rate: float) -> str:
    if match.least and match.most < 1:
        target, met = f"{match.least:.0%} to {match.most:.0%}", match.least <= rate <= match.most
    elif match.least:
        target, met = f"at least {match.least:.0%}", rate >= match.least
    elif match.most < 1:
        target, met = f"under {match.most:.0%}", rate < match.most
    else:
        return ""
    return f"{target}: {'met' if met else 'MISSED'}"


def report(args: argparse.Namespace) -> Iterator[str]:
    yield machine() + "\n"
    rulesets = args.ruleset or ruleset_ids()
    if args.part == "balance":
        for ruleset in rulesets:
            yield from balance.report(ruleset, args.games, args.seed, args.options, args.players)
        return
    yield HEADING
    for match in MATCHES:
        wanted = args.bot in (None, match.bot) and args.rival in (None, match.rival)
        if wanted and match.ruleset in rulesets:
            yield strength(match, args.games, args.seed, args.options)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots", description=__doc__)
    add = parser.add_argument
    add("part", choices=("strength", "balance"))
    add("--ruleset", action="append", choices=ruleset_ids(), help="repeatable (default: all)")
    add("--games", type=int, default=200, help="games behind each row (default: 200)")
    add("--seed", type=int, default=1000, help="the first deal (default: 1000)")
    options = """the game's options, as JSON; balance also takes {"loadout": "any"}"""
    add("--options", type=json.loads, default={}, help=options)
    add("--bot", choices=("random", "greedy", "coach"), help="strength: only this bot's rows")
    add("--rival", choices=("random", "greedy"), help="strength: only rows against this bot")
    add("--players", type=int, action="append", help="balance: repeatable (default: every count)")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games starts at 1")
    for line in report(args):
        print(line, flush=True)


if __name__ == "__main__":
    main()
