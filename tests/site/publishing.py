"""Running `snowtutor publish` as an operator does."""

import gzip
import json
import re
import subprocess
import sys
from pathlib import Path

from snowtutor.app.authoring.starters import write_starter

OURS = (sys.executable, "-m", "snowtutor.app.cli")


def publish(*words, code=0, program=OURS, **options):
    """Gives all that it printed."""
    command = [*program, "publish", *map(str, words)]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert ran.returncode == code, ran.stdout + ran.stderr
    assert "Traceback" not in ran.stderr
    return ran.stdout + ran.stderr


def starter(path, kind="lesson", first_cell=None, prose=None):
    """A Snowcrest notebook that passes, with a cell or some prose of the test's own."""
    path.parent.mkdir(exist_ok=True)
    write_starter(kind, "snowcrest", path)
    notebook = json.loads(path.read_text("utf-8"))
    if prose:
        notebook["cells"][0]["source"] = f"# Mine\n\n{prose}"
    if first_cell:
        notebook["cells"].insert(1, {"cell_type": "code", "id": "extra", "source": first_cell})
    path.write_text(json.dumps(notebook))
    return path


def rerelease(site, mark):
    """Give every part a new name, as a release in which all has changed does, at no cost."""
    for path in site.glob("parts/*.bin"):
        path.rename(path.with_stem(f"{path.stem}{mark}"))
    for path in site / "index.html", site / "offline.js":
        text = re.sub(r"(parts/[\w-]+)\.bin", rf"\1{mark}.bin", path.read_text("utf-8"))
        path.write_text(text, "utf-8")


def everything_in(site):
    files = [path for path in Path(site).rglob("*") if path.is_file()]
    read = [(path.suffix, path.read_bytes()) for path in files]
    return b"".join(gzip.decompress(data) if end == ".bin" else data for end, data in read)
