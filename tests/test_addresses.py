"""The server's addresses, the links that give them out, and the cookie that holds a key."""

import socket
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from types import SimpleNamespace

import psutil
import pytest

from snowtutor import Error
from snowtutor.app.rooms.protocol import PUBLIC_URL
from snowtutor.app.rooms.service import Service
from snowtutor.app.server import addresses, application
from snowtutor.app.store.database import Database
from tests.app.test_class_pages import Network, Tab

KEY = "0123456789abcdef" * 2


def put_key(server, body="", cookie=None):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    headers = {"Cookie": f"snowtutor.learner={cookie}"} if cookie else {}
    connection.request("PUT", "/learner", body, headers)
    answer = connection.getresponse()
    cookies, key = SimpleCookie(answer.getheader("Set-Cookie", "")), answer.read().decode()
    connection.close()
    return answer.status, key, cookies.get("snowtutor.learner")


@pytest.mark.parametrize(("body", "cookie"), [(KEY, None), ("", KEY), (KEY, "f" * 32)])
def test_the_server_keeps_a_browsers_key_in_a_cookie_of_its_own(server, body, cookie):
    _, key, kept = put_key(server, body, cookie)
    assert key == kept.value == KEY
    assert (kept["httponly"], kept["path"], int(kept["max-age"])) == (True, "/", 400 * 86400)


def test_a_new_browser_gets_a_new_key_and_a_bad_one_is_refused(server):
    assert len({put_key(server, cookie="junk")[1] for _ in range(2)}) == 2
    assert put_key(server, "a; Path=/x")[::2] == (400, None)


def test_real_adapters_come_before_virtual_ones(monkeypatch):
    ips = {"lo": "127.0.0.1", "utun3": "10.8.0.2", "vEthernet (WSL)": "172.20.0.1"}
    ips |= {"Wi-Fi": "192.168.1.5", "eth1": "169.254.3.3", "down": "192.168.9.9"}
    found = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in ips.items()}
    links = {name: SimpleNamespace(isup=name != "down") for name in ips}
    monkeypatch.setattr(psutil, "net_if_addrs", found.copy)
    monkeypatch.setattr(psutil, "net_if_stats", links.copy)
    assert [one.adapter for one in addresses.networks()] == ["Wi-Fi", "utun3", "vEthernet (WSL)"]


def test_a_teacher_chooses_the_network_of_the_qr_code(tmp_path, monkeypatch):
    school = Network(tmp_path / "snowtutor.db", monkeypatch)
    sites = [{"adapter": "eth0", "site": "http://a/"}, {"adapter": "Wi-Fi", "site": "http://b/"}]
    school.service = Service(Database(school.path), networks=sites.copy)
    tab = Tab(school.teacher)

    def link():
        found = tab.open(f"#/teach/{school.code}").data["page"]["link"]
        return found["url"].partition("#")[0], found["choice"]

    assert link() == ("http://a/", True)
    tab.open(f"#/network/teach/{school.code}").handle({"do": "choose", "data": "Wi-Fi"})
    assert link() == ("http://b/", True)
    editor = tab.open("#/snowcrest/editor")
    editor.handle({"do": "open", "data": ["share"]})
    shared = editor.data["page"]["link"]
    assert (shared["site"], shared["choice"]) == ("http://b/", True)
    sites[1]["site"] = "http://new-lease/"
    assert link() == ("http://new-lease/", True)
    monkeypatch.setenv(PUBLIC_URL, "https://school.example/")
    assert link() == ("https://school.example/", False)


def test_the_public_address_must_be_an_address():
    assert addresses.public_url(PUBLIC_URL, "https://a.example/x") == "https://a.example/x/"
    for url in ("a.example", "http://", "http://[", "http://a.example/#/"):
        with pytest.raises(Error, match=PUBLIC_URL):
            addresses.public_url(PUBLIC_URL, url)


@pytest.mark.parametrize("system", ["darwin", "win32"])
@pytest.mark.parametrize(("busy", "asked"), [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")])
def test_a_port_that_is_busy_beside_ours_is_not_taken(monkeypatch, system, busy, asked):
    """Those systems would grant the bind itself, as the stand-in does."""
    monkeypatch.setattr(addresses, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(addresses, "bind_sockets", lambda *_: [])
    with socket.create_server((busy, 0)) as other, pytest.raises(Error, match="is in use"):
        addresses.bind(asked, other.getsockname()[1])


@pytest.mark.parametrize(("system", "most"), [("win32", 70), ("darwin", 100)])
def test_windows_takes_no_more_visitors_than_it_can_wait_on(monkeypatch, system, most):
    monkeypatch.setattr(application, "sys", SimpleNamespace(platform=system))
    assert application.most_visitors(100) == most
