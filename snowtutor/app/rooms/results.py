"""How a class is doing: the grid, the hardest rules, the answers and the export."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from ..store.database import Database
from .register import Member, Room

STUCK_AFTER = 3  # misses in the step that they are on
_HARDEST = 8

Tally = dict[tuple[int, str], tuple[int, int]]


def tally(database: Database, room: Room, member: int | None = None) -> Tally:
    """Steps done and misses, by member and by lesson, puzzle or drill."""
    rows = database.read(
        "SELECT member, work, sum(done), sum(results.misses) FROM members "
        "JOIN results ON member = id WHERE room = ?1 AND (?2 IS NULL OR id = ?2) "
        "GROUP BY member, work",
        room.code,
        member,
    )
    return {(who, work): (done, misses) for who, work, done, misses in rows}


def steps_done(counts: Tally, member: int, assignment: dict[str, Any]) -> int:
    return int(min(counts.get((member, assignment["address"]), (0, 0))[0], assignment["steps"]))


def overview(database: Database, room: Room) -> dict[str, Any]:
    counts, assignments = tally(database, room), room.state["assignments"]
    learners = [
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
    fields = ("title", "learners", "times", "place", "line")
    return {
        "name": room.name,
        "mode": room.state["mode"],
        "assignments": assignments,
        "learners": learners,
        "hardest": [dict(zip(fields, row, strict=False)) for row in hardest],
    }


def grouped(members: Iterable[Member]) -> list[dict[str, Any]]:
    answers = Counter(member.answer for member in members if member.answer is not None)
    return [{"answer": answer, "count": count} for answer, count in answers.most_common()]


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
            row += [
                steps_done(counts, member, one),
                counts.get((member, one["address"]), (0, 0))[1],
            ]
        rows.append([*row, rules or ""])
    return rows
