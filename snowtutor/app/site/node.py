"""Running a site's Python under Node, where its bytecode is made and its notebooks are tried."""

import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from ...engine import Error
from ...widgets.scripts import joined
from .parts import pack
from .runtime import Runtime, find_node

LONGEST_SECONDS = 900


def run_in_pyodide(runtime: Runtime, files: Mapping[str, bytes], task: str) -> bytes:
    """The value of the task's last line."""
    inputs = runtime.pyodide | {
        "main.mjs": joined(Path(__file__).parent / "browser" / "node.js").encode(),
        "files": pack(files),
        "task.py": task.encode(),
    }
    with TemporaryDirectory() as folder:
        for name, content in inputs.items():
            Path(folder, name).write_bytes(content)
        try:
            ran = subprocess.run(
                [find_node(), "main.mjs"],
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=LONGEST_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise Error(
                f"Trying the site took over {LONGEST_SECONDS // 60} minutes. "
                "Does a notebook never end?"
            ) from None
        if ran.returncode:
            said = ran.stderr.decode(errors="replace").strip()[-1500:]
            raise Error(f"Snowtutor would not run under Pyodide. It ended with: {said}")
        return Path(folder, "answer").read_bytes()
