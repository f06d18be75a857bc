"""Measure Snowtutor beside catanatron and a stock one-button Voilà page, and print a table."""

import argparse
import contextlib
import signal

from . import browsing, classes, crowd, hints, hub, playouts, site_clicks, site_start, tables
from .bench import Bench
from .rows import HEADING, machine

PARTS = {
    "playouts": playouts.playouts,
    "opening": browsing.opening,
    "bytes": browsing.traffic,
    "click": browsing.click,
    "long": browsing.long_game,
    "kernel": crowd.kernel_memory,
    "crowd": crowd.crowd,
    "hints": hints.hints,
    "follow": classes.follow_me,
    "grid": classes.grid,
    "bystander": tables.bystander,
    "hub": hub.one_user,
    "site-start": site_start.start,
    "site-click": site_clicks.click,
    "site-slow": site_clicks.slow_phone,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    add("--rounds", type=int, default=7, help="samples behind each median (default: 7)")
    add("--visitors", type=int, default=30, help="the size of a crowd (default: 30)")
    add("--bursts", type=int, default=3, help="crowds sent to each server (default: 3)")
    args = parser.parse_args()
    if unknown := [part for part in args.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}")
    if min(args.rounds, args.bursts, args.visitors) < 1 or args.visitors > 90:
        parser.error("counts start at 1, and a crowd is at most 90")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its servers are stopped
    print(machine(), "", HEADING, sep="\n", flush=True)
    for part in args.parts or PARTS:
        with contextlib.ExitStack() as stack:  # each part gets servers that no other has warmed
            for row in PARTS[part](Bench(stack, args.rounds, args.visitors, args.bursts)):
                print(row, flush=True)


main()
