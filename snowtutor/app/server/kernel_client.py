"""The client that runs a notebook's cells in a kernel."""

from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from traitlets import Type


class ShellChannel(AsyncZMQSocketChannel):
    """An Output widget speaks here while its cell's reply is awaited.

    Jupyter sends behind asyncio's back, which can use up the one signal that the reply has come.
    The cell would then never end.
    """

    def send(self, msg: dict[str, Any]) -> None:
        super().send(msg)
        self.socket.get(zmq.EVENTS)  # asking wakes whoever waits


class Client(AsyncKernelClient):
    shell_channel_class = Type(ShellChannel)
