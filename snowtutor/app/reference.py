"""What `snowtutor setup`, `rules` and `score` print."""

import json
import sys
from collections.abc import Sequence
from textwrap import fill

from ..companion import scoring
from ..companion.grids import read_file
from ..companion.lookup import look_up
from ..companion.setup import checklist
from ..companion.sheets import read_sheet
from ..engine import Rule, listing
from ..games import TITLES, find_ruleset

_LABELS = {
    "source": "from the rules",
    "ruling": "our ruling",
    "practice": "practice: we made it up",
}


def print_setup(ruleset: str, players: int, options: Sequence[str], *, as_json: bool) -> None:
    chosen = {name.replace("-", "_"): True for name in options}
    steps, counts = checklist(ruleset, players, chosen)
    texts = [
        text + f" ({_LABELS[rule.basis]})" * (rule.basis != "source") for text, rule, _ in steps
    ]
    if as_json:
        print(json.dumps({"steps": texts, "counts": counts}))
        return
    for number, (text, step) in enumerate(zip(texts, steps, strict=True), 1):
        _say(f"{number:2}. {text} [{step.rule.title}]")


def print_rules(question: str, ruleset: str | None, *, as_json: bool) -> None:
    rules = look_up(question, [] if ruleset is None else [ruleset])
    if as_json:
        fields = ("id", "title", "text", "basis")
        print(json.dumps([{name: getattr(rule, name) for name in fields} for rule in rules]))
    elif not rules:
        print("No rule fits that question. Try other words, such as the name of a piece.")
    else:
        for rule in rules:
            _say(f"{_game_of(rule) if ruleset is None else ''}{_cite(rule)}")
            _say(f"    {rule.text}" + f" Why: {rule.reason}" * bool(rule.reason))


def print_score(
    ruleset: str, path: str, empty_spaces: int, missing_windows: int, *, as_json: bool
) -> None:
    scoring.columns(ruleset)  # a wrong ruleset is told before a wrong file
    rows, notes = read_sheet(ruleset, read_file(path, "score sheet"))
    scores = scoring.score(
        ruleset, rows, empty_spaces=empty_spaces, missing_windows=missing_windows
    )
    for note in notes:
        print(f"snowtutor: warning: {note}", file=sys.stderr)
    if as_json:
        print(json.dumps(scores.as_json()))
        return
    for player in scores.players:
        _say(f"{player.name}: {player.total}")
        for line in player.lines:
            if line.points:
                _say(f"  {line.points:4}  {line.label}")
    if not find_ruleset(ruleset).cooperative:
        _say(f"{listing(scores.winners)} {'share the win' if scores.winners[1:] else 'wins'}.")
    _say(f"{scores.verdict} Rule: {_cite(scores.rule)}".strip())


def _cite(rule: Rule) -> str:
    return f"{rule.title} ({_LABELS[rule.basis]})"


def _game_of(rule: Rule) -> str:
    return next(f"{title.name}: " for title in TITLES if rule in title.rules())


def _say(text: str) -> None:
    """Names reach the terminal without control characters, and in letters that it can show."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text)
    encoding = sys.stdout.encoding or "utf-8"
    print(fill(shown, 100, subsequent_indent="    ").encode(encoding, "replace").decode(encoding))
