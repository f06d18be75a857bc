"""Where the notebooks and widget files are: inside a wheel, or beside the package in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent

WIDGETS = _ROOT / "widgets"
NOTEBOOKS = _ROOT / "notebooks"
