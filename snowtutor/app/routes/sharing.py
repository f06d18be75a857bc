"""Links that other people's devices can open, and the choice of network for them."""

import os
from contextlib import suppress
from typing import TypedDict
from urllib.parse import quote, urlsplit

import segno

from ...engine import Error
from ...widgets.page import LivePage
from ..rooms.protocol import ACCOUNT, PUBLIC_URL
from .learners import device_of
from .page import HOME, Learner, Shown


class SharedLink(TypedDict):
    site: str
    url: str
    qr: list[str]  # rows of 0 and 1; none if the link is too long for a code
    local: bool  # no other device can open it
    choice: bool  # there is more than one network to choose from


class Network(TypedDict):
    adapter: str
    site: str


class NetworkDrawn(TypedDict):
    networks: list[Network]
    site: str


def shareable(learner: Learner, address: str) -> SharedLink:
    """A link with its QR code, for `qrCode` in widgets/shared/qr.js."""
    networks = _networks(learner)
    site = os.environ.get(PUBLIC_URL) or _site(learner, networks)
    if os.environ.get(ACCOUNT):  # the Hub's login keeps a link's query, but not its `#` part
        address = f"?go={quote(address.removeprefix('#'), safe='')}"
    try:
        rows = ["".join(map(str, row)) for row in segno.make_qr(site + address, error="l").matrix]
    except ValueError:  # too long for a QR code
        rows = []
    url, choice = site + address, len(networks) > 1
    return {"site": site, "url": url, "qr": rows, "local": _is_local(site), "choice": choice}


def network_page(learner: Learner, words: list[str]) -> Shown:
    """The words after `#/network` are the address to go back to."""
    device, networks, back = device_of(learner), _networks(learner), "/".join(["#", *words])

    def choose(adapter: object) -> None:
        if adapter not in [network["adapter"] for network in networks]:
            raise Error("This computer is not on that network.")
        device.choose_adapter(str(adapter))
        page.go(back)

    data: NetworkDrawn = {"networks": networks, "site": _site(learner, networks)}
    page = LivePage("rooms", "network.js", data.copy, {"choose": choose})
    return Shown("live", "Choose the network", up=("Back", back) if words else HOME, widget=page)


def _networks(learner: Learner) -> list[Network]:
    """Asked each time, as an address can change while the server runs. The likeliest is first."""
    if not os.environ.get(PUBLIC_URL):
        with suppress(Error):
            return list(learner.rooms.call("networks"))
    return []


def _site(learner: Learner, networks: list[Network]) -> str:
    chosen = learner.device and learner.device.adapter
    for network in networks:
        if network["adapter"] == chosen:
            return network["site"]
    sites = [network["site"] for network in networks]
    # An address that brought this visitor here is known to work.
    return sites[0] if sites and learner.site not in sites else learner.site


def _is_local(site: str) -> bool:
    try:
        return urlsplit(site).hostname in ("127.0.0.1", "localhost", "::1")
    except ValueError:
        return False


JS_TYPES = {"shared/link": [SharedLink], "rooms/types": [NetworkDrawn]}
