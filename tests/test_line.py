"""The line between the server and a visit's kernel."""

import asyncio
import contextlib
from itertools import combinations

import pytest

from snowtutor.app.server.line import LOOPBACK, Lines, ServerEnd, ToWidget


def test_lines_come_whole_however_they_were_cut():
    said = b"one\ntwo\nthree\nfo"
    for first, second in combinations(range(len(said)), 2):
        lines, pieces = Lines(), (said[:first], said[first:second], said[second:])
        heard = [line for piece in pieces for line in lines.ended_by(piece)]
        assert heard == [b"one", b"two", b"three"]


async def is_hung_up(reader):
    with contextlib.suppress(ConnectionResetError):
        return await reader.read() == b""
    return True


def test_only_the_caller_with_the_password_is_heard_or_spoken_to():
    async def call():
        heard = asyncio.Queue()
        with contextlib.closing(ServerEnd(heard.put_nowait)) as end:
            port = await end.listen()
            calls = [await asyncio.open_connection(LOOPBACK, port) for _ in range(3)]
            (silent, _), (wrong, to_wrong), (kernel, to_kernel) = calls
            to_kernel.write(end.password[:5])
            to_wrong.write(b"x" * len(end.password) + b"forged\n")
            assert await is_hung_up(wrong)
            to_kernel.write(end.password[5:] + b"hello\n")
            assert await heard.get() == b"hello"
            end.send(ToWidget("a", {"text": "two\nlines"}))
            assert b'"two\\nlines"' in await kernel.readline()
            assert await is_hung_up(silent)
            with pytest.raises(ConnectionRefusedError):
                await asyncio.open_connection(LOOPBACK, port)
        assert await is_hung_up(kernel)
        for _, writer in calls:
            writer.close()

    asyncio.run(asyncio.wait_for(call(), 60))
