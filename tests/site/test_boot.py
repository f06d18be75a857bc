"""What makes a site's imports cheaper must not change what they give."""

import shutil
import subprocess
import sys
import textwrap

import pytest

from snowtutor.app.site.inside import boot


@pytest.fixture
def run(tmp_path):
    """In a fresh Python that starts as a site's does, in a folder where it finds modules first."""
    shutil.copy(boot.__file__, tmp_path / "sitecustomize.py")

    def running(code):
        source = f"import sys, sitecustomize\n{textwrap.dedent(code)}"
        command = [sys.executable, "-B", "-S", "-c", source]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr

    return running


def test_a_module_that_is_put_off_runs_when_a_name_is_read(run):
    run("""
        import statistics
        import statistics
        assert "fractions" not in sys.modules
        assert statistics.fmean([1, 2]) == 1.5 and "fractions" in sys.modules
        assert not hasattr(statistics, "nothing")
    """)


def test_each_module_of_a_package_that_is_put_off_runs_once(run):
    run("""
        from asyncio.queues import Queue
        import asyncio
        assert asyncio.Queue is Queue is asyncio.queues.Queue
    """)


def test_a_module_that_could_not_run_is_tried_again(run, tmp_path):
    (tmp_path / "psygnal.py").write_text("import sys\nanswer = sys.arrived")
    run("""
        import psygnal
        assert not hasattr(psygnal, "answer")
        sys.arrived = 42
        assert psygnal.answer == 42
    """)


def test_prepared_patterns_and_dataclasses_are_used_and_work_alike(run):
    run(r"""
        import dataclasses, re

        def use(default):
            re.purge()
            assert re.compile(r"(?P<word>[a-c]+)(\d)", re.I).match("AB1")["word"] == "AB"
            assert not re.match(r"(?P<word>[a-c]+)(\d)", "AB1")
            assert re.match(rb"a+", b"aa")[0] == b"aa"
            Point = dataclasses.make_dataclass("Point", [("x", int, default)])
            assert Point() == Point(default) != Point(-1)

        use(1)
        sitecustomize.compile = None  # from here on, nothing can be compiled
        parse = re._parser.parse
        re._parser.parse = lambda text, flags: parse(text, flags) if type(text) is bytes else 1 / 0
        use(2)
    """)
