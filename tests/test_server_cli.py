"""A user's mistake on the command line gets one clear line and exit code 2."""

import os
import socket
import subprocess
import sys

import pytest

from snowtutor.app import cli


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("dance", "invalid choice: 'dance'"),
        ("serve --loud", "unrecognized arguments: --loud"),
        ("--port ski", '"ski" is not a whole number from 0 to 65535'),
        ("serve --port 70000", '"70000" is not a whole number'),
        ("serve --max-visitors 0", '"0" is not a whole number from 1'),
        ("serve --base-url /a/(b)", "must be a plain path"),
        ("serve --base-url ../a", "must be a plain path"),
        ("rules rest --game snowcrest --extra", "unrecognized arguments: --extra"),
    ],
)
def test_a_bad_argument_is_named(capsys, words, said):
    assert cli.main(words.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line


def test_a_busy_port_that_was_asked_for_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        command = [sys.executable, "-m", "snowtutor.app.cli", "--port", str(port), "--no-browser"]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert (
        done.stderr == f"snowtutor: Port {port} is in use. Choose another, or leave out --port.\n"
    )


def test_a_reader_that_stops_early_gets_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "snowtutor.app.cli", "rules", "rest"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, timeout=60)
    os.close(writing)
    assert done.stderr == b""


def test_serving_is_the_default(monkeypatch):
    calls = []
    monkeypatch.setattr("snowtutor.app.server.application.serve", lambda **how: calls.append(how))
    assert cli.main([]) == 0
    (how,) = calls
    assert (how["port"], how["lan"], how["open_browser"]) == (None, False, True)


def test_a_kernel_carries_no_server_or_spreadsheet_library():
    warm = "import sys; from snowtutor.app.server.kernel_process import warm_up; warm_up()"
    listed = subprocess.check_output([sys.executable, "-c", f"{warm}; print(*sys.modules)"])
    modules = set(listed.decode().split())
    assert "snowtutor.app.visit" in modules
    assert not modules & {"jupyterhub", "jupyter_server", "voila", "openpyxl"}


def test_the_server_starts_without_building_the_iri_grammar():
    code = (
        "import snowtutor.app.server.application, jsonschema\n"
        "print(*jsonschema.FormatChecker.checkers)"
    )
    formats = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    assert "uri" in formats
    assert "iri" not in formats
