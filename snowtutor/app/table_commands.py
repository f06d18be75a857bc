"""What `snowtutor setup`, `rules` and `score` print."""

import json
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from textwrap import fill

from ..companion import scoring
from ..companion.lookup import NOTHING_FITS, Answer, look_up
from ..companion.parts import Companion, companion_of
from ..companion.setup import checklist
from ..companion.spreadsheets.opening import read_file
from ..companion.spreadsheets.sheets import read_sheet
from ..engine import Error, Rule, listing
from ..shelf import find_ruleset, rulesets_of, titles, working_titles

_LABELS = {
    "source": "from the rules",
    "ruling": "our ruling",
    "practice": "practice: we made it up",
}


def rulesets_with(part: Callable[[Companion], object]) -> str:
    having = [title for title in working_titles() if part(companion_of(title))]
    return listing((name for title in having for name in title.rulesets), "or")


def setup_switches() -> str:
    setups = [companion_of(title).setup for title in working_titles()]
    names = dict.fromkeys(name for setup in setups if setup for name in setup.options)
    return listing((name.replace("_", "-") for name in names), "or")


def group_flags(words: Sequence[str]) -> dict[str, tuple[str, scoring.Column]]:
    """The games' own flags of `score`, each with its help. It loads only the games that it must."""
    wanted = {word.partition("=")[0] for word in words if word.startswith("-")}
    wanted -= {"--json", "--encoding"}
    flags: dict[str, tuple[str, scoring.Column]] = {}
    for title in sorted(titles(), key=lambda title: set(title.rulesets).isdisjoint(words)):
        if wanted <= flags.keys():
            break
        with suppress(Error):  # a game that does not load is reported, and has no flags
            rulesets_of(title)
            if sheet := companion_of(title).score_sheet:
                for column in sheet.group_columns:
                    about = f"{sheet.group_title}: {column.label}"
                    flags[f"--{column.name.replace('_', '-')}"] = about, column
    return flags


def print_setup(ruleset: str, players: int, options: Sequence[str], *, as_json: bool) -> None:
    chosen = {name.replace("-", "_"): True for name in options}
    steps, counts = checklist(ruleset, players, chosen)
    texts = [
        text + f" ({_LABELS[rule.basis]})" * (rule.basis != "source") for text, rule, *_ in steps
    ]
    if as_json:
        print(json.dumps({"steps": texts, "counts": counts}))
        return
    for number, (text, step) in enumerate(zip(texts, steps, strict=True), 1):
        _say(f"{number:2}. {text} [{step.rule.title}]")


def print_rules(question: str, ruleset: str | None, *, as_json: bool) -> None:
    answers = look_up(question, [] if ruleset is None else [ruleset])
    if as_json:
        print(json.dumps([_answer_json(answer) for answer in answers]))
        return
    if not answers:
        _say(NOTHING_FITS)
    for rule, moment, exceptions, silence in answers:
        game = _game_of(rule) if ruleset is None else ""
        if silence:
            _say(f"{game}{silence}")
        _say(f"{game}{_cite(rule)}")
        _say(f"    {rule.text}" + f" Why: {rule.reason}" * bool(rule.reason))
        if moment:
            _say(f"    Applies: {moment}")
        for exception in exceptions:
            _say(f"    But see: {_cite(exception)}. {exception.text}")


def _answer_json(answer: Answer) -> dict[str, object]:
    def fields(rule: Rule) -> dict[str, object]:
        return {name: getattr(rule, name) for name in ("id", "title", "text", "basis")}

    return fields(answer.rule) | {
        "moment": answer.moment,
        "exceptions": [fields(rule) for rule in answer.exceptions],
        "silence": answer.silence,
    }


def print_score(
    ruleset: str,
    path: str,
    group: Mapping[str, int],
    *,
    encoding: str,
    as_json: bool,
) -> None:
    scoring.score_sheet(ruleset)  # a wrong ruleset is told before a wrong file
    rows, notes = read_sheet(ruleset, read_file(path, "score sheet", encoding))
    scores = scoring.score(ruleset, rows, group)
    for note in notes:
        print(f"snowtutor: warning: {note}", file=sys.stderr)
    if as_json:
        print(json.dumps(scores.as_json()))
        return
    for player in scores.players:
        _say(f"{player.name}: {player.total}")
        for line in player.lines:
            if line.points:
                _say(f"  {line.points:4}  {line.text}")
    if not find_ruleset(ruleset).cooperative:
        _say(f"{listing(scores.winners)} {'share the win' if scores.winners[1:] else 'wins'}.")
    _say(f"{scores.verdict} Rule: {_cite(scores.rule)}".strip())


def _cite(rule: Rule) -> str:
    return f"{rule.title} ({_LABELS[rule.basis]})"


def _game_of(rule: Rule) -> str:
    return next(f"{title.name}: " for title in working_titles() if rule in title.rules())


def _say(text: str) -> None:
    """Names reach the terminal without control characters, and in letters that it can show."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text)
    encoding = sys.stdout.encoding or "utf-8"
    print(fill(shown, 100, subsequent_indent="    ").encode(encoding, "replace").decode(encoding))
