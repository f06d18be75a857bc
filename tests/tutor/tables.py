"""Talking to a table as its browser does."""

from snowtutor.tutor.sessions.frames import frame_of


def command(session, action, what=""):
    session.handle({"do": action, "what": what, "position": session.position})


def send(session, action, what=""):
    """One command, then the ticks that the browser would send. Returns the last frame."""
    command(session, action, what)
    while session.waiting:
        command(session, "tick")
    return frame_of(session)


def tap(session, line):
    return [send(session, "move", move) for move in line.split(";")][-1]
