"""How a class is doing: the grid, the hardest rules, the answers and the export."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from ...tutor.editor.links import identity
from ..store.database import Database
from .register import Room
from .shapes import AnswerGroup, Assigned, Figures, HardRule, LearnerRow

STUCK_AFTER = 3  # misses in the step that they are on, or in a run of drills
_HARDEST = 8


@dataclass
class Work:
    finished: list[str] = field(default_factory=list)  # the addresses of its steps
    misses: int = 0


Tally = defaultdict[tuple[int, str], Work]


@lru_cache(maxsize=1024)
def work_key(address: str) -> str:
    """Links that differ only in their words or their solution are one piece of work."""
    start, found, word = address.partition("/position/")
    return start + found + identity(word) if found else address


def tally(database: Database, room: Room, member: int | None = None) -> Tally:
    """By member and by lesson, puzzle or drill."""
    counts: Tally = defaultdict(Work)
    for who, work, finished, misses in database.read(
        "SELECT member, work, group_concat(iif(done, results.place, NULL), ' '), "
        "sum(results.misses) FROM members JOIN results ON member = id "
        "WHERE room = ?1 AND (?2 IS NULL OR id = ?2) GROUP BY member, work",
        room.code,
        member,
    ):
        counted = counts[who, work_key(work)]
        counted.finished += finished.split() if finished else []
        counted.misses += misses
    return counts


def work_on(counts: Tally, member: int, assignment: Assigned) -> Work:
    return counts[member, work_key(assignment["address"])]


def steps_done(counts: Tally, member: int, assignment: Assigned) -> int:
    return int(min(len(work_on(counts, member, assignment).finished), assignment["steps"]))


def overview(database: Database, room: Room) -> Figures:
    counts, assignments = tally(database, room), room.state["assignments"]
    learners: list[LearnerRow] = [
        {
            "id": member,
            "name": name,
            "place": place if joined else "Has left",
            "stuck": bool(joined) and misses >= STUCK_AFTER,
            "done": [steps_done(counts, member, one) for one in assignments],
        }
        for member, name, place, misses, joined in database.read(
            "SELECT id, name, place_title, misses, joined_at FROM members WHERE room = ? "
            "ORDER BY name COLLATE NOCASE",
            room.code,
        )
    ]
    # With max(), SQLite takes the bare columns from the row that has it.
    hardest = database.read(
        "SELECT title, count(*), sum(times), slips.place, line, max(times) FROM members "
        "JOIN slips ON member = id WHERE room = ? GROUP BY rule ORDER BY 2 DESC, 3 DESC LIMIT ?",
        room.code,
        _HARDEST,
    )
    return {
        "name": room.name,
        "mode": room.state["mode"],
        "assignments": assignments,
        "learners": learners,
        "hardest": [
            HardRule(title=title, learners=missed_by, times=times, place=place, line=line)
            for title, missed_by, times, place, line, _ in hardest
        ],
    }


def grouped(database: Database, room: Room) -> list[AnswerGroup]:
    """Right and wrong never share a group. Which is which is told once it has been revealed."""
    rows = database.read(
        "SELECT answer, answer_right, count(*) FROM members WHERE room = ? AND answer NOT NULL "
        "GROUP BY 1, 2 ORDER BY 3 DESC, 1",
        room.code,
    )
    told = room.state["revealed"]
    return [
        {"answer": answer, "count": count, "right": bool(right)}
        if told and right is not None
        else {"answer": answer, "count": count}
        for answer, right, count in rows
    ]


def sheet(database: Database, room: Room) -> list[list[object]]:
    counts, assignments = tally(database, room), room.state["assignments"]
    header: list[object] = ["Learner"]
    for one in assignments:
        header += [f"{one['title']}: steps of {one['steps']}", f"{one['title']}: misses"]
    rows = [[*header, "Rules missed"]]
    for member, name, rules in database.read(
        "SELECT id, name, group_concat(title, '; ') FROM members LEFT JOIN slips ON member = id "
        "WHERE room = ? GROUP BY id ORDER BY name COLLATE NOCASE",
        room.code,
    ):
        row = [name]
        for one in assignments:
            row += [steps_done(counts, member, one), work_on(counts, member, one).misses]
        rows.append([*row, rules or ""])
    return rows
