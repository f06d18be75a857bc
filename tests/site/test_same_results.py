"""The browser's Python has 32 bits, and is newer. The games must not notice."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from snowtutor.app.site.contents import Contents
from snowtutor.app.site.games import chosen_games
from snowtutor.app.site.node import run_in_pyodide
from snowtutor.app.site.runtime import fetch_runtime
from snowtutor.shelf import ruleset_ids
from tests.site import results


def test_proofs_and_seeded_games_come_out_as_on_cpython():
    runtime = fetch_runtime(print)
    files = Contents(runtime, chosen_games([])).files
    task = f"{Path(results.__file__).read_text('utf-8')}\nresults()"
    with ThreadPoolExecutor() as aside:
        there = aside.submit(run_in_pyodide, runtime, files, task)
        here = json.loads(results.results())
    assert len(here) > 200 and set(ruleset_ids()) < here.keys()
    there = json.loads(there.result())
    assert [name for name in here if there[name] != here[name]] == []
