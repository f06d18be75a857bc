"""The `snowtutor` command. Each command imports what it needs only when it runs."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from ..engine.errors import Error, quoted

Run = Callable[[argparse.Namespace], int]

_RULESETS = "snowcrest, snowcrest-basic, new-season, new-challenge or expedition"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Error(f'{message[:200]}. See "{self.prog} --help".')


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {least} to {most}"
            )
        return int(text)

    return parse


def serve_command(parser: Parser) -> Run:
    """run the app (the default)"""
    add = parser.add_argument
    add("--port", type=whole_number(0, 65535), metavar="N", help="default: the first free port")
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--lan", action="store_true", help="let other devices on this network join")
    add("--hub", action="store_true", help="run as a user's server under JupyterHub")
    add("--base-url", default="/", metavar="PATH", help="serve under this path, behind a proxy")
    add(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="also answer to this host name, behind a proxy",
    )
    add(
        "--max-visitors",
        type=whole_number(1, 1000),
        default=100,
        metavar="N",
        help="open tabs served at once (default: %(default)s)",
    )

    def run(args: argparse.Namespace) -> int:
        from .server.application import serve

        serve(
            port=args.port,
            open_browser=not args.no_browser,
            lan=args.lan,
            hub=args.hub,
            base_url=args.base_url,
            hosts=args.allow_host,
            max_visitors=args.max_visitors,
        )
        return 0

    return run


def check_command(parser: Parser) -> Run:
    """play every lesson and puzzle through; exit 1 on a fault"""
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")

    def run(args: argparse.Namespace) -> int:
        from .check import run_check

        return run_check(as_json=args.json)

    return run


def notebooks_command(parser: Parser) -> Run:
    """copy the lessons and puzzles out for JupyterLab; it never overwrites"""
    parser.add_argument("folder", metavar="DIR", type=Path)

    def run(args: argparse.Namespace) -> int:
        from .handouts import copy_notebooks

        print(copy_notebooks(args.folder))
        return 0

    return run


def setup_command(parser: Parser) -> Run:
    """print the setup checklist for a real table"""
    add = parser.add_argument
    add("ruleset", metavar="RULESET", help=_RULESETS)
    add("--players", type=whole_number(0, 999), required=True, metavar="N")
    add("--option", action="append", default=[], metavar="NAME", help="snowman or harder-sled")
    add("--json", action="store_true", help="print the steps and counts as JSON")

    def run(args: argparse.Namespace) -> int:
        from .reference import print_setup

        print_setup(args.ruleset, args.players, args.option, as_json=args.json)
        return 0

    return run


def rules_command(parser: Parser) -> Run:
    """look a rule up, in your own words"""
    add = parser.add_argument
    add("query", nargs="+", metavar="QUERY")
    add("--game", metavar="RULESET", help=f"{_RULESETS} (default: all)")
    add("--json", action="store_true", help="print the rules as JSON, best first")

    def run(args: argparse.Namespace) -> int:
        from .reference import print_rules

        print_rules(" ".join(args.query), args.game, as_json=args.json)
        return 0

    return run


def score_command(parser: Parser) -> Run:
    """score a real game from a CSV or xlsx sheet"""
    add = parser.add_argument
    add(
        "ruleset", metavar="RULESET", help="snowcrest, snowcrest-basic, new-season or new-challenge"
    )
    add("sheet", metavar="SHEET", help="a file with one row a player")
    for gap in ("--empty-spaces", "--missing-windows"):
        add(gap, type=whole_number(0, 999), default=0, metavar="N", help="on the Co-op board")
    add("--json", action="store_true", help="print the scores as JSON")

    def run(args: argparse.Namespace) -> int:
        from .reference import print_score

        gaps = args.empty_spaces, args.missing_windows
        print_score(args.ruleset, args.sheet, *gaps, as_json=args.json)
        return 0

    return run


# A command declares its arguments and returns what runs it. Its docstring is its help.
COMMANDS: dict[str, Callable[[Parser], Run]] = {
    "serve": serve_command,
    "check": check_command,
    "setup": setup_command,
    "rules": rules_command,
    "score": score_command,
    "notebooks": notebooks_command,
}


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    parser = Parser(prog="snowtutor", description="Learn winter board games by playing them.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND", parser_class=Parser)
    for name, declare in COMMANDS.items():
        command = commands.add_parser(name, help=declare.__doc__, description=declare.__doc__)
        command.set_defaults(run=declare(command))
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["serve", *words]
    return parser.parse_args(words)


def main(words: Sequence[str] | None = None) -> int:
    try:
        args = parse_arguments(sys.argv[1:] if words is None else words)
        run: Run = args.run
        code = run(args)
        sys.stdout.flush()
        return code
    except BrokenPipeError:  # whoever reads, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for the flush at exit
        return 141
    except Error as error:
        print("snowtutor:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
