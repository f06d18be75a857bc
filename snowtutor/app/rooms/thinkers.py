"""Bots that think in processes of their own, so that the service answers others meanwhile.

Run as a program, this module is one such process. It answers questions from its input until that
closes, as it does when the service ends in any way.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil

from ...engine import Error, Game, Move
from ...shelf import find_ruleset
from ...tutor.bots import Bot, bot

_MOST_THINKERS = 4
if sys.platform == "win32":
    _LOW_PRIORITY = psutil.BELOW_NORMAL_PRIORITY_CLASS
else:
    _LOW_PRIORITY = 5
_own = threading.local()


def thinking_threads() -> ThreadPoolExecutor:
    """Each of them only waits for a process, which it starts when a bot first has to think."""
    spare_cores = (os.cpu_count() or 1) - 1
    return ThreadPoolExecutor(max(1, min(spare_cores, _MOST_THINKERS)), "thinker")


class DistantBot(Bot):
    """The bot of that name. The thread that asks it for a move waits, and holds up no other."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.label = name, bot(name).label

    def _among(self, game: Game, moves: list[Move]) -> Move:
        question = pickle.dumps((self.name, game.ruleset.id, game.players, game.state.copy()))
        try:
            process = _thinker()
            assert process.stdin and process.stdout
            process.stdin.write(question)
            process.stdin.flush()
            move: Move = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise Error("The bot was interrupted. It will try again.") from None
        return move


def _thinker() -> subprocess.Popen[bytes]:
    process: subprocess.Popen[bytes] | None = getattr(_own, "process", None)
    if process is None or process.poll() is not None:
        process = _own.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],  # -P: the user's files are not modules
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        with contextlib.suppress(psutil.Error):  # people come before bots
            psutil.Process(process.pid).nice(_LOW_PRIORITY)
    return process


def _answer_questions() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print is no answer
    while True:
        name, ruleset, players, state = pickle.load(sys.stdin.buffer)
        move = bot(name).choose(Game(find_ruleset(ruleset), players, state))
        os.write(answers.fileno(), pickle.dumps(move))


if __name__ == "__main__":
    with contextlib.suppress(EOFError, pickle.UnpicklingError, BrokenPipeError, KeyboardInterrupt):
        _answer_questions()
