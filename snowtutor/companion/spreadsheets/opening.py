"""Opening a user's CSV file, workbook or zip, within limits."""

import io
import os
import zipfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from ...engine import Error, quoted
from ...engine.files import read_bytes, refuse_large
from .csv_grids import csv_grid
from .grids import MOST_SHEETS, File, Grid, limit

LARGEST_UNPACKED = 50_000_000


def read_file(path: str | os.PathLike[str], kind: str, encoding: str = "") -> File:
    data = read_bytes(path, kind)
    return File(Path(path).name, data, encoding)


def is_csv(name: str) -> bool:
    return name.lower().endswith((".csv", ".tsv")) and not name.startswith(".")


def grids_of(file: File, fit: Callable[[Grid], int]) -> list[Grid]:
    """A workbook's sheets, a zip's CSV files, or one CSV file. `fit` picks a CSV's separator."""
    refuse_large(quoted(file.name), len(file.data))
    if file.data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Error(
            f"{quoted(file.name)} is an old or password-protected workbook. "
            "Save it as a plain xlsx or CSV file."
        )
    if not file.data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return [csv_grid(file, fit)]
    try:
        return _unpack(file, fit)
    except (Error, MemoryError):
        raise
    except Exception:  # zipfile and openpyxl document no list of what damage makes them raise
        raise Error(f"{quoted(file.name)} is damaged or cut short. Save it again.") from None


def _unpack(file: File, fit: Callable[[Grid], int]) -> list[Grid]:
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > LARGEST_UNPACKED:
            raise Error(f"{quoted(file.name)} is too large: the limit is 50 MB when unpacked.")
        # zipfile unpacks a piece of any other kind whole, however large it turns out.
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise Error(f"{quoted(file.name)} is packed in an unusual way. Make it a plain zip.")

        def read(member: zipfile.ZipInfo) -> bytes:
            with archive.open(member) as stream:
                return stream.read(member.file_size or 1)  # a bare read() unpacks past that size

        if "[Content_Types].xml" in archive.namelist():
            from .xlsx_grids import xlsx_grids  # openpyxl is slow to load

            return xlsx_grids(file.name, ((m.filename, read(m)) for m in members))
        tables = [(PurePosixPath(member.filename).name, member) for member in members]
        tables = [(name, member) for name, member in tables if is_csv(name)]
        if not tables:
            raise Error(f"{quoted(file.name)} is not an xlsx or CSV file. Save it as one of those.")
        limit(file.name, len(tables), MOST_SHEETS, "files")
        refuse_large(f"The text in {quoted(file.name)}", sum(m.file_size for _, m in tables))
        return [csv_grid(File(name, read(member), file.encoding), fit) for name, member in tables]
