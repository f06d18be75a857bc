"""Files that a person sends to a page."""

from collections.abc import Callable
from typing import Annotated, TypedDict

import msgspec

from ....companion.spreadsheets.grids import MOST_SHEETS, File
from ....companion.spreadsheets.rows import Faults
from ....engine import Error
from ....engine.files import refuse_large
from .tool import sent

ENCODINGS = {
    "": "Work it out",
    "utf_8": "Unicode (UTF-8)",
    "cp1252": "Western European (Windows-1252)",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp1258": "Vietnamese",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
}


class Upload(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(max_length=255)]
    content: bytes  # base64 on the way


class Encodings(TypedDict):
    chosen: str
    all: list[tuple[str, str]]


class UploadDrawn(TypedDict):
    faults: list[str]
    encoding: Encodings | None


def uploaded(data: object) -> list[File]:
    files = [File(upload.name, upload.content) for upload in sent(data, list[Upload])]
    if not 0 < len(files) <= MOST_SHEETS:
        raise Error(f"Choose 1 to {MOST_SHEETS} files.")
    refuse_large("That upload", sum(len(file.data) for file in files))
    return files


class Uploads:
    """A page's last upload, which is read again when its owner names its encoding."""

    def __init__(self, read: Callable[[list[File]], None]) -> None:
        self._read = read
        self.actions = {"upload": self._upload, "encoding": self._recode}
        self.forget()

    def forget(self) -> None:
        self._files: list[File] = []
        self._faults: list[str] = []

    def drawn(self) -> UploadDrawn:
        texts = [file for file in self._files if not file.name.lower().endswith(".xlsx")]
        menu = Encodings(chosen=texts[0].encoding, all=list(ENCODINGS.items())) if texts else None
        return {"faults": self._faults, "encoding": menu}

    def _upload(self, data: object) -> None:
        self.forget()
        self._try(lambda: uploaded(data))

    def _recode(self, data: object) -> None:
        encoding = sent(data, str)
        if not self._files or encoding not in ENCODINGS:
            raise Error("Choose the file again, and then its encoding.")
        self._try(lambda: [file._replace(encoding=encoding) for file in self._files])

    def _try(self, files: Callable[[], list[File]]) -> None:
        try:
            self._files, self._faults = files(), []
            self._read(self._files)
        except Error as error:
            self._faults = error.faults if isinstance(error, Faults) else [str(error)]
