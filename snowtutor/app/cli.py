"""The `snowtutor` command. Each command imports what it needs only when it runs."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from ..engine.errors import Error, quoted
from ..engine.words import listing

Run = Callable[[argparse.Namespace], int]


class Parser(argparse.ArgumentParser):
    words: Sequence[str] = ()  # that it is about to read, as the games add to some commands

    @property
    def is_helping(self) -> bool:
        return not {"-h", "--help"}.isdisjoint(self.words)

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
    add("notebook", nargs="?", metavar="NOTEBOOK", type=Path, help="serve this one alone")
    add(
        "--notebooks",
        action="append",
        default=[],
        metavar="DIR",
        type=Path,
        help="also offer the notebooks in this folder",
    )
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
        from ..tutor.own_notebooks import name_notebooks, own_faults
        from .server.application import serve

        name_notebooks(args.notebooks, args.notebook)
        for fault in own_faults():
            if args.notebook:
                raise fault
            print(fault, file=sys.stderr, flush=True)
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


def new_command(parser: Parser) -> Run:
    """write a notebook that already passes, to start from; it never overwrites"""
    add = parser.add_argument
    add("kind", choices=["lesson", "puzzle", "demo"])
    add("ruleset", metavar="RULESET")
    add("file", metavar="FILE", type=Path, help="a name that ends in .ipynb")

    def run(args: argparse.Namespace) -> int:
        from .authoring.starters import write_starter

        print(write_starter(args.kind, args.ruleset, args.file))
        return 0

    return run


def check_command(parser: Parser) -> Run:
    """play lessons and puzzles through; exit 1 on a fault"""
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", type=Path, help="notebooks or folders (default: ours)")
    add("--write", action="store_true", help="store the outputs that nbval compares; fold the code")
    shown = parser.add_mutually_exclusive_group().add_argument
    shown("--json", action="store_true", help="print the findings as JSON")
    shown("--explain", action="store_true", help="print what happens in each line of each PATH")

    def run(args: argparse.Namespace) -> int:
        from .check import check_paths, check_shipped

        if args.paths:
            return check_paths(
                args.paths, as_json=args.json, write=args.write, explain=args.explain
            )
        if args.explain:
            parser.error("--explain needs a PATH")
        return check_shipped(as_json=args.json, write=args.write)

    return run


def reference_command(parser: Parser) -> Run:
    """print all that a lesson may name in a game: fields, moves, events, areas, parts and rules"""
    parser.add_argument("ruleset", metavar="RULESET")

    def run(args: argparse.Namespace) -> int:
        from .authoring.reference import reference_of

        print(reference_of(args.ruleset), end="")
        return 0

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
    from .table_commands import print_setup, rulesets_with, setup_switches

    add, helping = parser.add_argument, parser.is_helping
    add("ruleset", metavar="RULESET", help=rulesets_with(lambda c: c.setup) if helping else "")
    add("--players", type=whole_number(0, 999), required=True, metavar="N")
    add(
        "--option",
        action="append",
        default=[],
        metavar="NAME",
        help=setup_switches() if helping else "",
    )
    add("--json", action="store_true", help="print the steps and counts as JSON")

    def run(args: argparse.Namespace) -> int:
        print_setup(args.ruleset, args.players, args.option, as_json=args.json)
        return 0

    return run


def rules_command(parser: Parser) -> Run:
    """look a rule up, in your own words"""
    from ..shelf import ruleset_ids
    from .table_commands import print_rules

    add = parser.add_argument
    add("query", nargs="+", metavar="QUERY")
    add("--game", metavar="RULESET", help=f"{listing(ruleset_ids(), 'or')} (default: all)")
    add("--json", action="store_true", help="print the rules as JSON, best first")

    def run(args: argparse.Namespace) -> int:
        print_rules(" ".join(args.query), args.game, as_json=args.json)
        return 0

    return run


def score_command(parser: Parser) -> Run:
    """score a real game from a CSV or xlsx sheet"""
    from .table_commands import group_flags, print_score, rulesets_with

    add, flags = parser.add_argument, group_flags(parser.words)
    scored = rulesets_with(lambda parts: parts.score_sheet) if parser.is_helping else ""
    add("ruleset", metavar="RULESET", help=scored)
    add("sheet", metavar="SHEET", help="a file with one row a player")
    for flag, (about, column) in flags.items():
        number = whole_number(column.least, column.most)
        add(flag, dest=flag, type=number, default=0, metavar="N", help=about)
    add("--encoding", default="", metavar="NAME", help="of a CSV file, such as cp932 or cp1251")
    add("--json", action="store_true", help="print the scores as JSON")

    def run(args: argparse.Namespace) -> int:
        group = {column.name: getattr(args, flag) for flag, (_, column) in flags.items()}
        print_score(args.ruleset, args.sheet, group, encoding=args.encoding, as_json=args.json)
        return 0

    return run


def backup_command(parser: Parser) -> Run:
    """copy the whole database to a new file, also while a class runs"""
    parser.add_argument("file", metavar="FILE", type=Path)

    def run(args: argparse.Namespace) -> int:
        from .store.backups import back_up
        from .store.database import default_path

        back_up(default_path(), args.file)
        print(f"Copied {default_path()} to {args.file}.")
        return 0

    return run


def restore_command(parser: Parser) -> Run:
    """put a backup in place of the database, which is kept beside it"""
    parser.add_argument("file", metavar="FILE", type=Path)

    def run(args: argparse.Namespace) -> int:
        from .store.backups import restore
        from .store.database import default_path

        kept = restore(default_path(), args.file)
        print(f"Restored {default_path()} from {args.file}.")
        if kept:
            print(f"What it replaced is kept in {kept}.")
        return 0

    return run


def publish_command(parser: Parser) -> Run:
    """write the app as a static site, which works on any phone with no server and no signal"""
    add = parser.add_argument
    add("folder", metavar="OUT", type=Path, help="a new folder, or one that this command made")
    add("notebook", metavar="NOTEBOOK", type=Path, nargs="?", help="publish this notebook alone")
    for flag, name, kind, meaning in (
        ("--notebooks", "DIR", Path, "add a folder of your own notebooks"),
        ("--game", "ID", str, "publish this game, and none that is not named"),
        ("--pack", "FILE", Path, "give every visitor these cards"),
    ):
        add(flag, metavar=name, type=kind, action="append", default=[], help=meaning)

    def run(args: argparse.Namespace) -> int:
        from .site.publishing import publish

        publish(
            args.folder,
            lambda line: print(line, flush=True),
            notebook=args.notebook,
            notebooks=args.notebooks,
            games=args.game,
            packs=args.pack,
        )
        return 0

    return run


# A command declares its arguments and returns what runs it. Its docstring is its help.
COMMANDS: dict[str, Callable[[Parser], Run]] = {
    "serve": serve_command,
    "new": new_command,
    "publish": publish_command,
    "check": check_command,
    "reference": reference_command,
    "setup": setup_command,
    "rules": rules_command,
    "score": score_command,
    "notebooks": notebooks_command,
    "backup": backup_command,
    "restore": restore_command,
}


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    parser = Parser(prog="snowtutor", description="Learn winter board games by playing them.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND", parser_class=Parser)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["serve", *words]
    for name, declare in COMMANDS.items():
        command = commands.add_parser(name, help=declare.__doc__, description=declare.__doc__)
        if name == words[0]:
            command.words = words[1:]
            command.set_defaults(run=declare(command))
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
