"""Talking to a table as its browser does."""

from snowtutor.tutor.frames import frame_of


def send(table, action, what=""):
    """One command, then the ticks that the browser would send. Returns the last frame."""
    table.handle({"do": action, "what": what, "position": table.position})
    while table.waiting:
        table.handle({"do": "tick", "position": table.position})
    return frame_of(table)


def tap(table, line):
    return [send(table, "move", move) for move in line.split(";")][-1]
