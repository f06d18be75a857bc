"""Input past a limit is refused, in a process with little memory to spare."""

import gzip
import io
import json
import struct
import subprocess
import sys
import zipfile

import pytest

from tests.companion.files import FIXTURES, repacked, saved, workbook_of

CAPPED = """
import json, resource, sys
from pathlib import Path
import charset_normalizer, openpyxl, psutil, rapidfuzz, snowtutor
from snowtutor.app.store.transfer import open_export
from snowtutor.companion.spreadsheets.opening import read_file
from snowtutor.companion.spreadsheets.sheets import read_sheet

cap = psutil.Process().memory_info().vms + 200_000_000
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
said = {}
for path in Path(sys.argv[1]).iterdir():
    try:
        if path.suffix == ".gz":
            open_export(path.read_bytes())
        elif path.suffix == ".json":
            snowtutor.load(path)
        else:
            rows, _ = read_sheet("snowcrest", read_file(path, "sheet"))
            said[path.name] = f"{len(rows)} players"
    except (snowtutor.Error, MemoryError) as fault:
        said[path.name] = repr(fault)
print(json.dumps(said))
"""
TEXT = "player,scrolls\nAna,5\nBo,3\n"
ROW_END = b"</sheetData>"


def progress(old, new):
    text = json.dumps(json.loads((FIXTURES / "progress-v1.json").read_bytes())).encode()
    assert old in text
    return gzip.compress(text.replace(old, new, 1), 1)


def book(old, new):
    return repacked(saved(workbook_of(TEXT)).data, (old, new + old))


def zipped(data, kind=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", kind, compresslevel=1) as archive:
        archive.writestr("scores.csv", data)
    return stream.getvalue()


def understated(size):
    """A zip that says that its file is small."""
    return zipped(bytes(size)).replace(struct.pack("<I", size), struct.pack("<I", 100))


def lists(count):
    return b"[]," * count


CASES = {
    "lists.gz": (lambda: gzip.compress(b"[" + lists(16_000_000) + b"[]]", 1), "not a Snowtutor"),
    "rows.gz": (lambda: progress(b'{"rule"', lists(16_000_000) + b'{"rule"'), "damaged"),
    "save.gz": (lambda: progress(b'{"move"', lists(15_000_000) + b'{"move"'), "too large"),
    "table.gz": (lambda: progress(b'\\"past\\":[', b'\\"past\\":[' + lists(10**7)), "too large"),
    "save.json": (lambda: b'{"moves": [' + lists(1_600_000) + b"[]]}", "too large"),
    "padded.csv": (lambda: (TEXT + "\n" * 4_900_000).encode(), "2 players"),
    "commas.csv": (lambda: (TEXT + ",\r\n" * 1_600_000).encode(), "2 players"),
    "gap.csv": (lambda: TEXT.replace("Bo", "\n" * 4_900_000 + "Bo").encode(), "too many rows"),
    "wide.csv": (lambda: (TEXT + "a," * 2_400_000).encode(), "too many columns"),
    "large.zip": (lambda: zipped(b"\n" * 40_000_000), "5 MB"),
    "understated.zip": (lambda: understated(250_000_000), "damaged"),
    "bzip2.zip": (lambda: zipped(TEXT, zipfile.ZIP_BZIP2), "plain zip"),
    "size.xlsx": (
        lambda: repacked(saved(workbook_of(TEXT)).data, (b"A1:B3", b"A1:XFD1048576")),
        "2 players",
    ),
    "far.xlsx": (lambda: book(ROW_END, b'<row r="99999999"><c><v>1</v></c></row>'), "many rows"),
    "row.xlsx": (lambda: book(ROW_END, b"<row>" + b"<c/>" * 10**7 + b"</row>"), "far more"),
    "styles.xlsx": (lambda: book(b"</cellXfs>", b"<xf/>" * 9_000_000), "far more"),
    "tag.xlsx": (lambda: book(ROW_END, b"<row" + b' a=""' * 9_000_000 + b"/>"), "far more"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to the cap")
def test_each_kind_of_large_input_is_dealt_with_in_200_mb(tmp_path):
    for name, (make, _) in CASES.items():
        (tmp_path / name).write_bytes(make())
    run = subprocess.run([sys.executable, "-c", CAPPED, tmp_path], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    said = json.loads(run.stdout)
    assert {name: said[name] for name in CASES if CASES[name][1] not in said[name]} == {}
