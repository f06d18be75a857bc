"""Where the server listens, and the addresses to tell people."""

import errno
import ipaddress
import re
import socket

import psutil
from tornado.netutil import bind_sockets

from ...engine.errors import Error, quoted

USUAL_PORTS = range(8730, 8780)


def bind(ip: str, port: int | None) -> list[socket.socket]:
    """Listen on the port that was asked for, or else on the first free one."""
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            return bind_sockets(candidate, ip)
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            why = "is in use" if busy else f"cannot be used ({error.strerror})"
    if port is None:
        raise Error("No port is free to serve on.")
    raise Error(f"Port {port} {why}. Choose another, or leave out --port.")


def url_prefix(path: str) -> str:
    """The path with a slash at each end. Routes are patterns, so only plain names will do."""
    names = [name for name in path.split("/") if name]
    if not all(re.fullmatch(r"[\w@%~-][\w@%~.-]*", name, re.ASCII) for name in names):
        raise Error(f'The base URL {quoted(path)} must be a plain path, such as "/snowtutor/".')
    return "/".join(["", *names, ""])


def lan_addresses() -> list[str]:
    """This machine's addresses, read from its interfaces. Nothing is sent to find them."""
    running = {name for name, link in psutil.net_if_stats().items() if link.isup}
    found = [
        ipaddress.IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
    ]
    return [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
