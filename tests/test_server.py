"""The real server without a browser: its guards, its limits and its processes."""

import json
import re
import shutil
import signal
import socket
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from snowtutor.app.server.addresses import bind
from snowtutor.app.server.application import LARGEST_MESSAGE
from snowtutor.app.server.forks import CAN_FORK
from snowtutor.app.server.handlers import Ending
from snowtutor.app.server.visits import WARM_VISITS
from tests.browser import servers
from tests.browser.servers import eventually, is_running
from tests.browser.visitor import Visitor, open_socket

either_start = pytest.mark.parametrize("fork", sorted({CAN_FORK, False}), ids="fork={}".format)


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """Served by a user whose own Jupyter, IPython and Voilà settings would all break it."""
    folder = tmp_path_factory.mktemp("sample")
    spec = {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}
    for name, text in {
        "jupyter/kernels/python3/kernel.json": json.dumps(spec),
        "ipython/profile_default/startup/quit.py": "import os; os._exit(1)",
        "voila.json": json.dumps({"Voila": {"base_url": "/elsewhere/"}}),
        "private.png": "private",
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    env = {"JUPYTER_PATH": "jupyter", "IPYTHONDIR": "ipython", "SNOWTUTOR_HOME": "home"}
    running = servers.snowtutor_serving(folder, env=env, hosts=["school.example"]).start()
    yield running
    running.stop()


def fetch(server, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request(method, path, headers=headers)
    answer = connection.getresponse()
    answer.text = answer.read().decode()
    connection.close()
    return answer


def add_one(visitor):
    before = visitor.state["count"]
    visitor.send({"do": "add"})
    visitor.read_until(lambda: visitor.state["count"] > before)


def kernel_of(visitor):
    return psutil.Process(visitor.state["facts"]["pid"])


def closing_code(action):
    with pytest.raises(ConnectionClosed) as closed:
        action()
    return closed.value.rcvd.code


def test_kernels_run_the_servers_python_whatever_the_user_has_set_up(sample):
    with Visitor(sample.url) as visitor:
        assert visitor.state["facts"]["python"] == sys.executable
        add_one(visitor)
    assert (sample.home / "count").read_text()  # its home was given as a relative path


def test_it_listens_on_loopback_only(sample):
    with Visitor(sample.url) as visitor:
        for process in psutil.Process(sample.process.pid), kernel_of(visitor):
            assert {each.laddr.ip for each in process.net_connections("tcp")} <= {"127.0.0.1"}
        assert any(each.laddr for each in kernel_of(visitor).net_connections("unix"))


def test_the_page_is_sent_once_and_starts_no_kernel(sample):
    eventually(lambda: len(sample.kernels()) == WARM_VISITS)
    kernels = sample.kernels()
    first = fetch(sample, "/")
    assert "default-src 'self'" in first.headers["Content-Security-Policy"]
    assert fetch(sample, "/", **{"If-None-Match": first.headers["Etag"]}).status == 304
    assert sample.kernels() == kernels


@pytest.mark.parametrize(
    "path",
    [
        "/counter.py",
        "/private.png",
        "/voila/files/counter.js",
        "/voila/files/private.png",
        "/voila/tree",
        "/voila/render/counter.ipynb",
        "/voila/api/contents",
        "/voila/templates/lab/static/index.css",
        "/voila/static/",
        "/voila/static/../../lab/page.html",
        "/voila/labextensions/../kernels/python3/kernel.json",
        "/api/contents",
        "/api/kernels",
    ],
)
def test_a_visitor_cannot_list_or_fetch_files(sample, path):
    answer = fetch(sample, path)
    assert answer.status in (403, 404)
    assert "Traceback" not in answer.text + sample.log


def test_another_site_cannot_open_a_visit_but_a_named_proxy_can(sample):
    assert fetch(sample, "/", Host="elsewhere.example").status == 403
    with pytest.raises(InvalidStatus, match="403"):
        Visitor(sample.url, origin="http://elsewhere.example")
    assert fetch(sample, "/", Host="school.example").status == 200
    with Visitor(sample.url, origin="https://school.example") as visitor:
        add_one(visitor)


def request(kind, content):
    header = {"msg_type": kind, "msg_id": kind, "session": "test", "version": "5.3"}
    parts = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
    return json.dumps({"channel": "shell", **parts})


def test_a_visitor_cannot_run_code_by_either_route(sample):
    run = request("execute_request", {"code": "open('ran', 'w')", "silent": False})
    with Visitor(sample.url) as visitor:
        visitor.socket.send(run)
        assert closing_code(visitor.socket.recv) == Ending.GARBLED

    kernel_id = re.search(r'"kernelId": "(.+?)"', fetch(sample, "/standard").text)[1]
    with open_socket(f"{sample.url}api/kernels/{kernel_id}/channels?session_id=test") as channels:
        channels.send(run)
        channels.send(request("comm_info_request", {}))  # allowed, and answered in its turn
        while json.loads(channels.recv(timeout=60))["header"]["msg_type"] != "comm_info_reply":
            pass
    assert not (sample.folder / "ran").exists()


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("not json", Ending.GARBLED),
        (b"\xff\x00", Ending.GARBLED),
        ('{"comm_id": 7, "data": {}}', Ending.GARBLED),
        ('{"comm_id": "a", "data": {"a": ' + "[" * 100_000, Ending.GARBLED),
        (" " * (LARGEST_MESSAGE + 1), 1009),
    ],
    ids=["text", "binary", "wrong type", "too deep", "too large"],
)
def test_a_bad_message_ends_only_that_visit(sample, message, code):
    with Visitor(sample.url) as other, Visitor(sample.url) as visitor:
        visitor.socket.send(message)
        assert closing_code(visitor.socket.recv) == code
        add_one(other)
    assert "Traceback" not in sample.log


def test_a_burst_of_visitors_each_get_a_kernel_and_give_it_back(sample):
    with ThreadPoolExecutor(12) as crowd:
        visitors = list(crowd.map(Visitor, [sample.url] * 12))
    kernels = {kernel_of(visitor) for visitor in visitors}
    assert len(kernels) == 12
    assert (
        len({visitor.state["facts"]["roll"] for visitor in visitors}) == 12
    )  # forks share no seed
    for visitor in visitors:
        visitor.socket.close()
    eventually(lambda: not any(map(is_running, kernels)))


def test_a_visitor_past_the_limit_is_refused_until_a_seat_is_free(run_server, tmp_path):
    server = run_server(servers.snowtutor_serving(tmp_path, max_visitors=2))
    with Visitor(server.url), Visitor(server.url):
        assert closing_code(lambda: Visitor(server.url)) == Ending.FULL
        refusal = fetch(server, "/standard")
        assert (refusal.status, "Every seat is taken" in refusal.text) == (503, True)
        assert len(server.kernels()) == 2
        old = set(server.kernels())
    eventually(lambda: set(server.kernels()) - old)
    with Visitor(server.url) as visitor:
        add_one(visitor)


@either_start
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_no_process_outlives_the_server(run_server, tmp_path, ending, fork):
    server = run_server(servers.snowtutor_serving(tmp_path, fork=fork))
    with Visitor(server.url) as visitor:
        add_one(visitor)
        family = server.descendants()
        assert kernel_of(visitor) in family
        assert (kernel_of(visitor).ppid() != server.process.pid) == fork
        socket_file = next(c.laddr for c in kernel_of(visitor).net_connections("unix") if c.laddr)
        server.process.send_signal(getattr(signal, ending))
        code = server.process.wait(30)
    eventually(lambda: not any(map(is_running, family)))
    if ending == "SIGINT":
        assert (code, server.log.splitlines()[-1]) == (0, "Press Ctrl-C to stop."), server.log
        assert not Path(socket_file).parent.exists()


@pytest.mark.skipif(not CAN_FORK, reason="kernels are not forked here")
def test_the_warm_parent_is_replaced_if_it_dies(run_server, tmp_path):
    server = run_server(servers.snowtutor_serving(tmp_path))
    with Visitor(server.url) as visitor:
        family = server.descendants()
        kernel_of(visitor).parent().kill()
        assert closing_code(visitor.socket.recv) == Ending.DIED
    eventually(lambda: not any(map(is_running, family)) and server.kernels())
    with Visitor(server.url) as visitor:
        add_one(visitor)


def test_with_no_room_for_socket_files_kernels_use_tcp(run_server, tmp_path):
    (deep := tmp_path / ("deep" * 30)).mkdir()
    server = run_server(servers.snowtutor_serving(tmp_path, env={"TMPDIR": str(deep)}))
    with Visitor(server.url) as visitor:
        add_one(visitor)
        assert not any(each.laddr for each in kernel_of(visitor).net_connections("unix"))


@either_start
def test_new_visits_start_after_the_temporary_folder_is_cleaned_away(run_server, tmp_path, fork):
    with tempfile.TemporaryDirectory() as temporary:  # short enough for socket files
        env = {"TMPDIR": temporary}
        server = run_server(servers.snowtutor_serving(tmp_path, env=env, fork=fork, max_visitors=1))
        with Visitor(server.url) as visitor:
            [folder] = Path(temporary).glob("voila_*")
            shutil.rmtree(folder)
            add_one(visitor)
        eventually(lambda: list(Path(temporary).glob("voila_*/kernel-*.json")))
        with Visitor(server.url) as visitor:
            add_one(visitor)
        server.stop()
        assert not list(Path(temporary).glob("voila_*"))


def test_lan_listens_on_every_interface_and_answers_to_any_name(run_server, tmp_path):
    server = run_server(servers.snowtutor(tmp_path, "--lan"))
    listening = psutil.Process(server.process.pid).net_connections("tcp")
    assert ("0.0.0.0", server.port) in [tuple(each.laddr) for each in listening]
    assert fetch(server, "/", Host="teacher.example").status == 200
    assert re.search("Other devices can join at http://|is on no network", server.log)


def test_without_a_port_it_takes_the_next_free_one(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        ports = [busy.getsockname()[1], servers.free_port()]
        monkeypatch.setattr("snowtutor.app.server.addresses.USUAL_PORTS", ports)
        with bind("127.0.0.1", None)[0] as taken:
            assert taken.getsockname()[1] == ports[1]
