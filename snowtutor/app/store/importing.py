"""Adding an exported file to what is here. Where both cannot stay, the learner is asked."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ...companion.live.history import open_outcome
from ...companion.live.journal import outline_of
from ...engine import Error, Game, capital, count, listing, quoted
from ...engine.saves import Save
from ...shelf import Title, is_playable, titles
from ...tutor.notebooks import Notebook, TaskCell
from ...tutor.own_notebooks import offered
from .choices import put_choice
from .copies import Copy, copy_of_game, copy_of_try, judge
from .database import Database
from .games import StoredGame, game_or_save
from .kept_games import MOST_KEPT, KeptGames, ending_of, is_set_aside
from .progress import Progress
from .real_tables import copy_of_table, later_table, merged_game, replaced_table
from .transfer import Attempt, Chosen, Export, RealTableRow, SavedGame, open_export

_TOPICS = {
    "pack": "own cards",
    "house-rules": "house rules",
    "checklist": "setup checklist",
    "sheet": "score sheet",
}
_SAID = {
    "older": "Kept {} from this device, which is further on.",
    "later": "Brought {} up to date.",
    "unplayed": "Kept {} from this device. The one in the file was not begun.",
    "free": "Brought in {}, in place of one here that was not begun.",
}


class Question(NamedTuple):
    """Until it is answered, this device's copy stays."""

    what: str
    here: str
    there: str
    take: Callable[[], None]
    erases: bool  # or else this device's copy stays one Undo away


class Imported(NamedTuple):
    done: list[str]
    questions: list[Question]


def import_progress(database: Database, learner: str, content: bytes) -> Imported:
    """All of it is stored, or none is."""
    rows, games = open_export(content)
    merge = _Merge(database, learner)
    # Games are played through to compare them, which must not hold up other people's writes.
    for saved, game in games:
        merge.game(saved, game)
    for attempt in {(row.notebook, row.step): row for row in rows.attempts}.values():
        merge.attempt(attempt)
    with database.transaction() as db:
        for write in merge.writes:
            write()
        merge.record(db, rows)
        merge.keep_finished()
        for chosen in rows.choices:
            merge.choice(db, chosen)
        for table in rows.real_tables:
            merge.real_table(db, table)
    added = [count(number, noun) for noun, number in merge.added.items() if number]
    done = [f"Added {listing(added)}."] * bool(added) + merge.done
    return Imported(done + _carried(rows) * bool(done or merge.questions), merge.questions)


def _carried(rows: Export) -> list[str]:
    owners = [saved.slot.partition("/")[0] for saved in rows.games if "/" in saved.slot]
    owners += [row.game for row in rows.real_tables] + [row.game for row in rows.real_games]
    absent = sorted({_game_of(owner) for owner in set(owners) if not is_playable(owner)})
    if not absent:
        return []
    return [f"{listing(absent)} cannot be played here. That progress is kept for your next export."]


class _Merge:
    def __init__(self, database: Database, learner: str) -> None:
        self.database, self.learner = database, learner
        self.progress = Progress(database, learner)
        self.added: Counter[str] = Counter()
        self.done: list[str] = []
        self.questions: list[Question] = []
        self.writes: list[Callable[[], None]] = []
        # By title, like the endings.
        self._finished: dict[str, list[tuple[SavedGame, Game | Save]]] = defaultdict(list)
        self._endings: dict[str, list[object]] = {}  # of the games that are here, by title

    def game(self, saved: SavedGame, game: Game | Save) -> None:
        """A finished game needs no slot, so it never takes another's place, or loses its own."""
        title, slash, _ = saved.slot.partition("/")
        stored = StoredGame(self.database, self.learner, saved.slot)
        begin = partial(self._kept(title).begin, saved.slot) if slash else stored.begin
        take, what = partial(begin, game, saved.seats, saved.ended_at), _game_name(saved.slot, game)
        there, is_kept = copy_of_game(game, saved.seats), bool(slash) and game.is_over
        if is_kept and not self._is_new(title, game, saved.seats):
            return
        if is_set_aside(saved.slot):
            self._finished[title].append((saved, game))
            return
        try:
            found = stored.save()
            mine = found and game_or_save(saved.slot, found[0], "of your game")
        except Error:
            self.questions.append(Question(what, "Damaged", there.describe(), take, erases=True))
            return
        here = copy_of_game(mine, found[1]) if found and mine else None
        differ = bool(here and slash and judge(here, there) == "ask")
        if differ and is_kept:
            self._finished[title].append((saved, game))
        elif here and not (differ and here.is_over):
            self._settle(what, here, there, take)
        else:
            self.writes.append(take)
            self.done.append(f"Brought in {what}.")

    def keep_finished(self) -> None:
        for title, games in self._finished.items():
            kept = self._kept(title)
            before = {one.id for one in kept.all()}
            for saved, game in games:
                kept.add(saved.slot, game, saved.seats, saved.ended_at)
            kept.trim()
            after = {one.id for one in kept.all()}
            self.added["finished game"] += len(after - before)
            if dropped := len(before) + len(games) - len(after):
                self.done.append(
                    f"Only the latest {MOST_KEPT} finished games of {_game_of(title)} are kept, "
                    f"which leaves out {count(dropped, 'older one')}."
                )

    def _kept(self, title: str) -> KeptGames:
        return KeptGames(self.database, self.learner, title)

    def _is_new(self, title: str, game: Game | Save, seats: list[str]) -> bool:
        if title not in self._endings:
            kept = self._kept(title)
            self._endings[title] = (
                kept.positions()
                if isinstance(game, Save)
                else [one.ending.identity for one in kept.all() if one.ending]
            )
        identity: object = (
            (seats, game.position)
            if isinstance(game, Save)
            else ending_of(game.ruleset, game.state, seats).identity
        )
        is_new = identity not in self._endings[title]
        self._endings[title].append(identity)
        return is_new

    def attempt(self, row: Attempt) -> None:
        here = self.progress.attempt(row.notebook, row.step)
        if row.line in ("", here):
            return
        take = partial(
            self.progress.keep_attempt, row.notebook, row.step, row.line, bool(row.again)
        )
        found = _step(row.notebook, row.step)
        if not here:
            self.writes.append(take)
            if found:
                self.done.append(f"Brought in {_try_name(*found)}.")
        elif found:
            task = found[0].tasks[row.step]
            self._settle(
                _try_name(*found), copy_of_try(task, here), copy_of_try(task, row.line), take
            )
        elif row.step == "drafts":  # the position editor's, oldest first
            mine, theirs = (Copy(None, line.split(), True) for line in (here, row.line))
            what = f"your position in the {_game_of(row.notebook.partition('/')[2])} editor"
            self._settle(what, mine, theirs, take, lambda copy: count(len(copy.moves), "draft"))
        else:  # its notebook is not here
            mine, theirs = (Copy(None, line.split("; "), True) for line in (here, row.line))
            self._settle(f"your try at {quoted(row.notebook)}", mine, theirs, take)

    def record(self, db: sqlite3.Connection, rows: Export) -> None:
        """What only ever grows."""
        me = self.learner
        self.added["finished step"] = db.executemany(
            "INSERT OR IGNORE INTO finished_steps (learner, notebook, step, finished_at) "
            "VALUES (?, ?, ?, ?)",
            ((me, row.notebook, row.step, row.finished_at) for row in rows.finished_steps),
        ).rowcount
        known = set(db.execute("SELECT rule, at FROM evidence WHERE learner = ?", [me]))
        self.added["answer"] = db.executemany(
            "INSERT INTO evidence (learner, rule, mark, at, place) VALUES (?, ?, ?, ?, ?)",
            (
                (me, a.rule, a.mark, a.at, a.place)
                for a in rows.evidence
                if (a.rule, a.at) not in known
            ),
        ).rowcount
        for past in rows.real_games:
            key = (me, past.game, past.id)
            query = "SELECT day, outcome FROM real_games WHERE (learner, game, id) = (?, ?, ?)"
            here = db.execute(query, key).fetchone()
            if (row := merged_game(here, (past.day, past.outcome))) != here:
                db.execute(
                    "INSERT INTO real_games (learner, game, id, day, outcome) "
                    "VALUES (?, ?, ?, ?, ?) "
                    "ON CONFLICT DO UPDATE SET day = excluded.day, outcome = excluded.outcome",
                    (*key, *row),
                )
                is_new = not here and not open_outcome(row[1]).removed
                self.added["past game" if is_new else "past-game correction"] += 1

    def choice(self, db: sqlite3.Connection, row: Chosen) -> None:
        query = "SELECT value FROM choices WHERE (learner, topic) = (?, ?) ORDER BY id DESC"
        values = [json.loads(value) for (value,) in db.execute(query, (self.learner, row.topic))]
        take = partial(
            put_choice, self.database, (self.learner, row.topic), "the import", row.value
        )
        owner, _, topic = row.topic.partition("/")
        if topic not in _TOPICS:  # a setting of the device, such as a teacher's last class
            if not values:
                take()
            return
        what, there = f"your {_game_of(owner)} {_TOPICS[topic]}", json.loads(row.value)
        if not values:
            take()
            self.done.append(f"Brought in {what}.")
        elif there not in values:
            self.questions.append(
                Question(what, _gist(values[0]), _gist(there), take, erases=False)
            )
        elif there != values[0]:
            self.done.append(_SAID["older"].format(what))

    def real_table(self, db: sqlite3.Connection, row: RealTableRow) -> None:
        key, what = (self.learner, row.game), f"your real table of {_game_of(row.game)}"

        def read() -> str | None:
            query = "SELECT record FROM real_tables WHERE (learner, game) = (?, ?)"
            return next((record for (record,) in self.database.read(query, *key)), None)

        def write(record: str) -> None:
            with self.database.transaction() as db:
                db.execute(
                    "INSERT INTO real_tables (learner, game, record) VALUES (?, ?, ?) "
                    "ON CONFLICT DO UPDATE SET record = excluded.record",
                    (*key, record),
                )

        def take() -> None:
            with self.database.transaction():
                write(replaced_table(read() or row.record, row.record))

        here, there = read(), _table_gist(row.record)
        record = later_table(here, row.record)
        if record is None:
            self.questions.append(Question(what, _table_gist(here or ""), there, take, False))
        elif record != here:
            write(record)
            self.done += [f"Brought in {what}."] * bool(there)
        elif here and there and json.loads(here)["table"] != json.loads(row.record)["table"]:
            self.done.append(f"Kept {what} from this device. The file's is older, or finished.")

    def _settle(
        self,
        what: str,
        here: Copy,
        there: Copy,
        take: Callable[[], None],
        describe: Callable[[Copy], str] = Copy.describe,
    ) -> None:
        verdict = judge(here, there)
        if verdict == "ask":
            self.questions.append(
                Question(what, describe(here), describe(there), take, erases=True)
            )
        elif verdict != "same":
            self.done.append(_SAID[verdict].format(what))
            self.writes += [take] * (verdict in ("later", "free"))


def _table_gist(record: str) -> str:
    """Blank if nothing is on the table."""
    table = outline_of(copy_of_table(record))
    return f"{listing(table.names)}, in round {table.round}" if table else ""


def _game_of(owner: str) -> str:
    """A topic belongs to a title, a ruleset, or the titles of one package."""
    names = [t.name for t in titles() if owner in (t.id, t.package, *t.rulesets)]
    return listing(names or [re.sub("[-_]", " ", owner[:40]).title()])


def _game_name(slot: str, game: Game | Save) -> str:
    owner, slash, name = slot.partition("/")
    if not slash:
        return "the game that you last presented"
    if isinstance(game, Save):
        return f"your game of {_game_of(owner)}" + f" ({name[:40]})" * (name != "free")
    preset = next((preset for preset in game.ruleset.presets if preset.id == name), None)
    return f"your game of {game.ruleset.title}" + (f" ({preset.title})" if preset else "")


def _step(notebook: str, step: str) -> tuple[Notebook, TaskCell] | None:
    books = (book for title in titles() for book in _shelf(title) if book.id == notebook)
    pages = ((book, page) for book in books if not book.broken() for page in book.task_cells)
    return next(((book, page) for book, page in pages if page.id == step), None)


def _shelf(title: Title) -> list[Notebook]:
    return [
        *offered("tutorials", title.id),
        *offered("scenarios", title.id),
        *offered("demos", title.id),
    ]


def _try_name(book: Notebook, page: TaskCell) -> str:
    step = f", step {book.task_cells.index(page) + 1}" * (len(book.task_cells) > 1)
    return f"your try at “{book.title}”{step}"


def _gist(value: dict[str, Any]) -> str:
    """Enough to tell two stored choices apart. An imported one may hold anything."""
    match value:
        case {"pack": {"name": str(name)}} | {"name": str(name), "rows": [_, *_]}:
            return capital(name[:60])
        case {"players": int(players), "done": list(done)}:
            return f"For {players}, with {count(len(done), 'step')} ticked"
        case {"options": dict(options)}:
            return f"{count(len(options), 'ruling')} changed"
    return "None"
