"""The client that runs a notebook's cells."""

import asyncio
import time

import zmq
import zmq.asyncio
from jupyter_client.session import Session

from snowtutor.app.server.kernel_client import Client


def test_a_reply_is_heard_though_an_output_widget_speaks_just_as_it_comes():
    async def reply_heard():
        with zmq.asyncio.Context() as context, zmq.Context.shadow(context).socket(zmq.PAIR) as end:
            end.bind("inproc://shell")
            session, socket = Session(), context.socket(zmq.PAIR)
            socket.connect("inproc://shell")
            shell = Client().shell_channel_class(socket, session)
            waiting = asyncio.ensure_future(shell.get_msg())
            await asyncio.sleep(0.01)
            session.send(end, "execute_reply")
            time.sleep(0.01)  # the loop is busy with the cell's output
            shell.send(session.msg("comm_msg"))
            try:
                return (await asyncio.wait_for(waiting, 5))["msg_type"]
            finally:
                shell.close()

    assert asyncio.run(reply_heard()) == "execute_reply"
