"""The fallback route: the same app under Voilà's standard front end."""

import re
from typing import Any

from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from voila.tornado.handler import TornadoVoilaHandler

from .handlers import Document, content_policy

# Voilà's other routes list files, fetch them, or render any notebook under its root.
SAFE_ROUTES = re.compile(r"api/kernels/|voila/(static|labextensions|api/themes|api/shutdown)/")


class StandardPage(Document, TornadoVoilaHandler):  # type: ignore[misc]
    @property
    def content_security_policy(self) -> str:
        return content_policy("'self' 'unsafe-inline' 'unsafe-eval'")  # JupyterLab's code needs it

    async def get(self) -> None:
        _ = self.xsrf_token  # sets the cookie, without which a closing page cannot end its kernel
        await TornadoVoilaHandler.get(self)


class OwnNotebook(FileContentsManager):
    def mark_trusted_cells(self, nb: object, path: str = "") -> None:
        """It has no outputs to distrust, so the user's store of signatures is left alone."""


class QuietConnection(ZMQChannelsWebsocketConnection):
    """Keeps source code and tracebacks from reaching the page at all."""

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        _signature, header, _parent, _metadata, content, *_buffers = self.session.feed_identities(
            outgoing_msg
        )[1]
        kind = self.session.unpack(header)["msg_type"]
        if kind == "error":
            self.log.error("\n".join(self.session.unpack(content)["traceback"]))
        elif kind != "execute_input":
            super().handle_outgoing_message(stream, outgoing_msg)
