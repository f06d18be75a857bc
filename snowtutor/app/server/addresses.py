"""Where the server listens, and the addresses to tell people."""

import errno
import ipaddress
import re
import socket
import sys
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil
from tornado.netutil import bind_sockets

from ...engine.errors import Error, quoted

USUAL_PORTS = range(8730, 8780)
# How VPNs, containers and virtual machines name their adapters.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|ipsec|br-|bridge|virbr|veth|lx[cd]|cni)"
    r"|docker|podman|vpn|tailscale|zerotier|wireguard|virtual|vbox|vmnet|vmware",
    re.IGNORECASE,
)


class Network(NamedTuple):
    adapter: str
    ip: str


def bind(ip: str, port: int | None) -> list[socket.socket]:
    """Listen on the port that was asked for, or else on the first free one."""
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            _check_beside(ip, candidate)
            return bind_sockets(candidate, ip)
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            why = "is in use" if busy else f"cannot be used ({error.strerror})"
    if port is None:
        raise Error("No port is free to serve on.")
    raise Error(f"Port {port} {why}. Choose another, or leave out --port.")


def _check_beside(ip: str, port: int) -> None:
    """Outside Linux, 127.0.0.1 and 0.0.0.0 can both be bound on one port, and split its visitors.

    Only the very same address is refused there, so the other one is tried too.
    """
    if sys.platform != "linux" and port:
        with socket.socket() as probe:
            if sys.platform != "win32":  # there it would let us take a port that is in use
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(("127.0.0.1" if ip == "0.0.0.0" else "0.0.0.0", port))


def public_url(setting: str, url: str) -> str:
    """The operator's address for the app, ready for a `#` part."""
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and not re.search("[?#]", url)
    except ValueError:
        usable = False
    if not usable:
        raise Error(f'{setting} is {quoted(url)}. It must be like "https://school.example/snow/".')
    return url.removesuffix("/") + "/"


def url_prefix(path: str) -> str:
    """The path with a slash at each end. Routes are patterns, so only plain names will do."""
    names = [name for name in path.split("/") if name]
    if not all(re.fullmatch(r"[\w@%~-][\w@%~.-]*", name, re.ASCII) for name in names):
        raise Error(f'The base URL {quoted(path)} must be a plain path, such as "/snowtutor/".')
    return "/".join(["", *names, ""])


def networks() -> list[Network]:
    """This machine's addresses, real adapters first. Nothing is sent to find them."""
    running = {name for name, link in psutil.net_if_stats().items() if link.isup}
    found = []
    for name, entries in psutil.net_if_addrs().items():
        ips = [
            ipaddress.IPv4Address(one.address) for one in entries if one.family == socket.AF_INET
        ]
        usable = [ip for ip in ips if name in running and not (ip.is_loopback or ip.is_link_local)]
        found += [
            Network(f"{name} ({n})" if n > 1 else name, str(ip)) for n, ip in enumerate(usable, 1)
        ]
    return sorted(found, key=lambda network: bool(_VIRTUAL.search(network.adapter)))
