"""Links that other people's devices can open."""

import os
from typing import Any
from urllib.parse import quote, urlsplit

import segno

from ..rooms.protocol import ACCOUNT, PUBLIC_URL
from .page import Learner


def shareable(learner: Learner, address: str) -> dict[str, Any]:
    """A link with its QR code, for `qrCode` in widgets/shared/qr.js."""
    site = os.environ.get(PUBLIC_URL) or learner.site
    if os.environ.get(ACCOUNT):  # the Hub's login keeps a link's query, but not its `#` part
        address = f"?go={quote(address.removeprefix('#'), safe='')}"
    try:
        rows = ["".join(map(str, row)) for row in segno.make_qr(site + address, error="l").matrix]
    except ValueError:  # too long for a QR code
        rows = []
    try:
        local = urlsplit(site).hostname in ("127.0.0.1", "localhost", "::1")
    except ValueError:
        local = False
    return {"site": site, "url": site + address, "qr": rows, "local": local}
