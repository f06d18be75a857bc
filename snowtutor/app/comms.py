"""Widgets' messages on a channel of ours: a visit's line, or a published site's worker."""

from collections.abc import Callable
from typing import Any

import comm
from comm.base_comm import BaseComm


def speak_through(tell: Callable[[str, Any, list[bytes]], None]) -> None:
    """Widgets made from now on give `tell` each message's type, content and buffers."""

    class Comm(BaseComm):
        def publish_msg(
            self,
            msg_type: str,
            data: Any = None,
            metadata: Any = None,
            buffers: Any = None,
            **keys: Any,
        ) -> None:
            tell(msg_type, {"comm_id": self.comm_id, "data": data or {}}, buffers or [])

    comm.create_comm = Comm


def hand_to_widget(content: dict[str, Any], buffers: list[bytes]) -> None:
    # The page may still speak to a widget that has just closed.
    if widget := comm.get_comm_manager().comms.get(content["comm_id"]):
        widget.handle_msg({"content": content, "buffers": buffers})
