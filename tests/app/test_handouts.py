"""`snowtutor notebooks DIR`."""

from snowtutor.app.cli import main
from snowtutor.shipped import NOTEBOOKS

LESSON = "tutorials/snowcrest/01-first-moves.ipynb"


def test_notebooks_are_copied_out_and_never_overwritten(tmp_path, capsys):
    assert main(["notebooks", str(tmp_path)]) == 0
    assert (tmp_path / LESSON).read_bytes() == (NOTEBOOKS / LESSON).read_bytes()
    (tmp_path / LESSON).write_text("my notes")
    next(tmp_path.glob("scenarios/*/*.ipynb")).unlink()
    assert main(["notebooks", str(tmp_path)]) == 0
    assert (tmp_path / LESSON).read_text() == "my notes"
    assert "Copied 1 notebook to" in capsys.readouterr().out


def test_a_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert main(["notebooks", str(tmp_path / "taken")]) == 2
    assert f"Cannot write {tmp_path / 'taken'}" in capsys.readouterr().err
