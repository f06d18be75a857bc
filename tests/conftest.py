"""Real servers for any test. One that logs a traceback fails the test that it served."""

import pytest

from tests.browser import servers

collect_ignore = ["browser/sample"]  # its notebook is for serving, not for nbval


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    running = servers.snowtutor(tmp_path_factory.mktemp("server")).start()
    yield running
    running.stop()


@pytest.fixture
def server(shared_server):
    """The app, shared by the whole run. To kill or restart a server, take `own_server`."""
    seen = len(shared_server.log)
    yield shared_server
    assert "Traceback" not in shared_server.log[seen:], shared_server.log[seen:]


@pytest.fixture
def run_server():
    """Start any server of `tests.browser.servers` for this test alone."""
    started = []

    def run(server):
        started.append(server.start())
        return server

    yield run
    for server in started:
        server.stop()
        print(server.log)  # shown if the test fails


@pytest.fixture
def own_server(run_server, tmp_path):
    """The app with an empty SNOWTUTOR_HOME, for this test to kill or restart."""
    running = run_server(servers.snowtutor(tmp_path))
    yield running
    assert "Traceback" not in running.log, running.log
