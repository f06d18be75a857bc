"""Talking to a table as its browser does."""

from snowtutor.tutor.tables.frames import frame_of


def command(table, action, what=""):
    table.handle({"do": action, "what": what, "position": table.position})


def send(table, action, what=""):
    """One command, then the ticks that the browser would send. Returns the last frame."""
    command(table, action, what)
    while table.waiting:
        command(table, "tick")
    return frame_of(table)


def tap(table, line):
    return [send(table, "move", move) for move in line.split(";")][-1]
