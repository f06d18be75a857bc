"""Score sheets, and `snowtutor score`."""

import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snowtutor import Error
from snowtutor.app.cli import main
from snowtutor.companion.scoring import score
from snowtutor.companion.spreadsheets.grids import File
from snowtutor.companion.spreadsheets.sheets import read_sheet
from tests.companion.files import FIXTURES, saved, sheet_text, workbook_of
from tests.spoiling import mangled, seeded

TEXT = sheet_text("snowcrest").replace("Red", "Zoë")
HEAD = TEXT.splitlines()[0]


def read(data, game="snowcrest"):
    return read_sheet(game, File("scores.csv", data.encode() if isinstance(data, str) else data))


def printed(capsys, game, *words):
    assert main(["score", game, str(FIXTURES / "sheets" / f"{game}.csv"), "--json", *words]) == 0
    scores = json.loads(capsys.readouterr().out)
    for player in scores["players"]:
        assert sum(line["points"] for line in player["lines"]) == player["total"]
    return scores | {"players": {player["name"]: player["total"] for player in scores["players"]}}


@pytest.mark.rule("snowcrest.score.tie")
def test_blue_wins_the_tie_on_tokens(capsys):
    totals = {"Red": 12, "Blue": 12, "Green": 11}
    assert printed(capsys, "snowcrest") == {"players": totals, "winners": ["Blue"]}


@pytest.mark.rule("new-season.ties")
def test_lodge_wins_the_tie_on_hotel_windows(capsys):
    totals = {"Lodge": 60, "Chalet": 60}
    assert printed(capsys, "new-season") == {"players": totals, "winners": ["Lodge"]}


@pytest.mark.rule("new-challenge.victory-average")
def test_an_average_of_exactly_50_loses(capsys):
    lost = {"winners": [], "average": 50, "won": False, "failed": ["average"]}
    assert printed(capsys, "new-challenge") == {"players": {"Lodge": 52, "Chalet": 48}} | lost
    gaps = printed(capsys, "new-challenge", "--empty-spaces", "1", "--missing-windows", "2")
    assert gaps["failed"] == ["projects", "windows", "average"]


def test_half_a_point_more_wins_for_everyone():
    scores = score("new-challenge", read("Player,Points\nA,50\nB,51", "new-challenge").rows)
    assert (scores.winners, scores.average, scores.failed) == (["A", "B"], 50.5, [])


SAME = {
    "semicolons": TEXT.replace(",", ";"),
    "tabs": TEXT.replace(",", "\t"),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "bare utf-16": TEXT.encode("utf-16-be"),
    "windows": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "headers": TEXT.replace(HEAD, HEAD.upper().replace("_", " ")),
    "spaces": TEXT.replace(",", " ,\xa0"),
    "blank rows": TEXT.replace("\n", "\n\n,,,\n"),
    "title": f"sep=;\nFriday, by player\n\n{TEXT.replace(',', ';')}",
    "numbers": TEXT.replace("-2", "−2").replace(",9,", ",9.0,").replace(",11,", ",1.1E+01,"),
    "decimal commas": TEXT.replace(",", ";").replace(";9;", ";9,0;"),
    "blanks for noughts": TEXT.replace(",0", ","),
    "header twice": TEXT.replace("Green", f"{HEAD}\nGreen"),
    "sums": f"{TEXT}Total,26,20,-3,1,10,5,3,2,0",
    "remark": f"{TEXT}Played on: Friday",
    "fence": f"```csv\n{TEXT}```",
    "xlsx": saved(workbook_of(f"Friday\n\n{TEXT}")).data,
}


@pytest.mark.parametrize("form", SAME)
def test_a_sheet_reads_the_same_however_it_was_saved(form):
    assert read(SAME[form]).rows == read(TEXT).rows
    assert read(TEXT).rows[0]["player"] == "Zoë"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",9,", ",nine,", 'row 2, column "scrolls": "nine" is not'),
        (",9,", ",9.5,", 'row 2, column "scrolls"'),
        (",9,", ",1.000,", 'row 2, column "scrolls"'),
        (",9,", ",-9,", 'row 2, column "scrolls": -9 is negative'),
        (",6,8,", ",6,9,", 'row 4, column "buildings": .* 0 to 8'),
        ("Green", " BLUE", 'row 4, column "player": .* also in row 3'),
        ("Green", "", 'row 4, column "player": the name is missing'),
        ("Green", '"Green', "row 4: a quotation mark is never closed"),
        ("Green", "Gr\0een", "damaged at row 4"),
        ("Green", "Green, Jo", "row 4: .* past the last column"),
        ("Green", "A,1\nB,1\nGreen", "rows 2 to 6: .* not 5"),
        ("scrolls", "scrols", 'row 1, column "scrols": .* Did you mean "scrolls"'),
        ("bowls", "bowl", 'Did you mean "bowls"'),
        ("bowls", "Bells", "there twice"),
        ("player", "who", 'needs a column "player"'),
    ],
)
def test_a_fault_names_its_place(old, new, message):
    with pytest.raises(Error, match=message):
        read(TEXT.replace(old, new))


def test_an_unknown_column_is_a_warning_and_faults_are_one_line(capsys, tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text("player,scrolls,snacks\nA,3,crisps\nB,4,")
    assert main(["score", "snowcrest", str(path)]) == 0
    assert '"snacks"' in capsys.readouterr().err
    path.write_text("player,scrolls\nA,x\nB,y")
    assert main(["score", "snowcrest", str(path)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "row 2" in line and "row 3" in line


def test_a_workbook_cell_that_only_looks_filled_is_not_read_as_0():
    book = workbook_of(TEXT)
    book.active["B2"] = "=4+5"
    book.active.merge_cells("C3:C4")
    with pytest.raises(Error, match=r'(?s)row 2, column "scrolls": .*formula.*row 4.*merged'):
        read(saved(book).data)


def test_a_number_merged_across_columns_is_an_error_but_a_merged_title_is_not():
    book = workbook_of(TEXT)
    clean = read(saved(book).data)
    book.active.insert_rows(1)
    book.active["A1"] = "Friday's game"
    book.active.merge_cells("A1:D1")
    assert read(saved(book).data).rows == clean.rows
    book.active.merge_cells("B3:C3")
    with pytest.raises(Error, match=rf'row 3, column "{book.active["C2"].value}": .*to its left'):
        read(saved(book).data)


def test_files_past_the_limits_are_refused():
    with pytest.raises(Error, match="5 MB"):
        read(b"a" * 5_000_001)
    stream = io.BytesIO(saved(workbook_of(TEXT)).data)
    with zipfile.ZipFile(stream, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/media/padding", bytes(50_000_001))
    with pytest.raises(Error, match="50 MB"):
        read(stream.getvalue())
    with pytest.raises(Error, match="too many rows"):
        read(TEXT + "A,1\n" * 2000)


@seeded(150)
@given(st.sampled_from([TEXT.encode(), SAME["utf-16"], SAME["xlsx"]]).flatmap(mangled))
def test_a_spoiled_sheet_is_scored_or_refused(data):
    try:
        rows = read(data).rows
    except Error as error:
        assert "scores.csv" in str(error) or "Sheet" in str(error)
    else:
        assert score("snowcrest", rows).winners


def test_a_player_who_was_sorted_above_the_header_is_not_lost_in_silence():
    head, first, *others = TEXT.splitlines()
    with pytest.raises(Error, match="row 1: this row is above the header"):
        read("\n".join([first, head, *others]))
    assert read(f"Game 3\nFriday,at Jo's\nRound:,3\n{TEXT}").notes == []
    assert read("Friday,at Jo's\nplayer,scrolls\nA,1\nB,2").notes == []


@pytest.mark.parametrize(("yes", "no"), [("Yes!", "nope"), ("yep", "None"), ("✅", "❌")])
def test_a_full_grid_is_yes_or_no_in_any_usual_spelling(yes, no):
    rows = read(f"player,points,full grid\nA,1,{yes}\nB,2,{no}", "new-season").rows
    assert [row["full_grid"] for row in rows] == [True, False]
