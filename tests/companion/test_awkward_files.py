"""A sheet gets its right result, or a refusal that names the cause. So does a pack."""

import io
import itertools
import json
import zipfile

import pytest
from openpyxl.styles import Font

from snowtutor import Error
from snowtutor.app.cli import main
from snowtutor.app.routes import page_at
from snowtutor.app.routes.page import Learner
from snowtutor.app.routes.reference.uploads import ENCODINGS
from snowtutor.app.store.database import Database
from snowtutor.companion.scoring import score_sheet
from snowtutor.companion.spreadsheets.grids import File
from snowtutor.companion.spreadsheets.opening import read_file
from snowtutor.companion.spreadsheets.packs import read_pack
from snowtutor.companion.spreadsheets.sheets import read_sheet
from snowtutor.companion.spreadsheets.workbooks import pack_zip
from snowtutor.shelf import find_ruleset
from tests.app.test_reference import after, upload
from tests.companion.files import FIXTURES, edited_pack, practice_book, repacked, saved, workbook_of
from tests.companion.test_sheets import TEXT, read

AWKWARD = FIXTURES / "sheets" / "awkward"
TWO = "player,scrolls\nAna,5\nBo,3\n"


@pytest.fixture
def learner(tmp_path):
    return Learner(Database(tmp_path / "snowtutor.db"), "a" * 32)


def in_the_app(learner, name, *more):
    return after(learner, "snowcrest/sheet", upload(read_file(AWKWARD / name, "sheet")), *more)


@pytest.mark.parametrize(
    ("name", "causes"),
    [
        (
            "unknown-columns.csv",
            ['"omen points"', 'mean "omen_track"', '"black omen cards"', 'mean "black_omens"'],
        ),
        ("sorted-with-header.csv", ["row 1: this row is above the header", "row 2"]),
        ("uncalculated-formula.xlsx", ['row 2, column "scrolls": the formula in B2']),
        ("hidden-row.xlsx", ["row 4: this row is hidden"]),
    ],
)
def test_a_sheet_whose_winner_may_be_wrong_is_refused(name, causes, capsys, learner):
    assert main(["score", "snowcrest", str(AWKWARD / name)]) == 2
    said, page = capsys.readouterr(), in_the_app(learner, name)
    assert (said.out, page["scores"]) == ("", None)
    assert all(cause in said.err and cause in " ".join(page["faults"]) for cause in causes)


def test_a_hidden_template_is_no_second_game(capsys, learner):
    assert main(["score", "snowcrest", str(AWKWARD / "hidden-empty-sheet.xlsx")]) == 0
    assert "Ana wins" in capsys.readouterr().out
    assert in_the_app(learner, "hidden-empty-sheet.xlsx")["scores"]["winners"] == ["Ana"]


def test_a_guessed_encoding_is_named_and_another_can_be_chosen(capsys, learner):
    words = ["score", "snowcrest", str(AWKWARD / "shift-jis.csv"), "--json"]
    main(words)
    assert "Windows-1252" in capsys.readouterr().err
    assert main([*words, "--encoding", "cp932"]) == 0
    said = capsys.readouterr()
    assert (json.loads(said.out)["winners"], said.err) == (["花子"], "")
    for encoding, cause in (
        ("klingon", "no encoding"),
        ("hex", "no encoding"),
        ("utf-8", "not in"),
    ):
        assert main([*words, "--encoding", encoding]) == 2
        assert cause in capsys.readouterr().err
    assert "Windows-1252" in in_the_app(learner, "shift-jis.csv")["notes"][0]
    page = in_the_app(learner, "shift-jis.csv", ("encoding", "cp932"))
    assert (page["scores"]["winners"], page["notes"]) == (["花子"], [])


def test_every_offered_encoding_reads_a_sheet():
    for encoding in filter(None, ENCODINGS):
        page = File("s.csv", TWO.encode(encoding), encoding)
        assert read_sheet("snowcrest", page).rows == read(TWO).rows


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-32", "cp1252"])
def test_short_sheets_of_names_are_read_rightly(encoding):
    names = ["Zoë", "José", "Ñuño", "Søren", "O’Neil", "Ana"]
    minus = "-" if encoding == "cp1252" else "−"
    for pair in itertools.combinations(names + ["Łukasz", "花子"] * (minus != "-"), 2):
        text = f"player,scrolls,omen_track\n{pair[0]},3,{minus}2\n{pair[1]},4,0\n"
        assert tuple(row["player"] for row in read(text.encode(encoding)).rows) == pair


@pytest.mark.parametrize("game", ["snowcrest", "new-season"])
def test_no_scoring_column_can_go_by_another_name_unnoticed(game):
    first, *others = score_sheet(game).columns
    for column in others:
        rest = [one.name for one in others if one is not column]
        cell = "yes" if column.kind == "yes-no" else "2"
        text = f"player,{first.name},{{}},{','.join(rest)}\nA,1,{cell}\nB,1,0"
        for head in ("Siegpunkte", "rank points", "🔔", ""):
            with pytest.raises(Error, match=f"may change the scores.*{column.name}"):
                read(text.format(head), game)


@pytest.mark.parametrize(
    "head",
    [
        "Total",
        "final score",
        "Rank",
        "seat",
        "Date",
        "notes",
        "#",
        "Game no.",
        "Table",
        "turn order",
    ],
)
def test_an_ordinary_extra_is_left_out(head):
    assert read(f"player,scrolls,{head}\nAna,5,1\nBo,3,2").rows == read(TWO).rows


def test_an_unknown_column_that_cannot_change_the_scores_is_left_out():
    whole = "\n".join(f"{line},{n or 'snacks'}" for n, line in enumerate(TEXT.splitlines()))
    assert read(whole).rows == read(TEXT).rows
    assert read(",player,scrolls,when,x\n0,Ana,5,2024-01-02,0\n1,Bo,3,,0").rows == read(TWO).rows


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("snowcrest", f"{TWO}Sum,9", "row 4.* not the sum"),
        ("snowcrest", f"{TWO}# Cy,9", "row 4.* may be a comment"),
        (
            "snowcrest",
            "player,scrolls,gold,bells\nA,1,2,3\nB,4,0,1\nGesamt,5,2,4",
            "row 4.* adds up",
        ),
        ("new-challenge", "player,points\nA,60\nB,60\nCy", 'row 4: "Cy" has no numbers'),
    ],
)
def test_a_row_that_may_not_be_a_player_is_asked_about(game, text, cause):
    with pytest.raises(Error, match=cause):
        read(text, game)


def test_rows_that_cannot_change_the_winner_are_not_refused():
    assert read(f"{TWO}Sum,8\nMean,4").rows == read(TWO).rows
    assert len(read(f"{TWO}Cy").rows) == 3
    book = workbook_of(f"{TWO}Total,=B2+B3")
    book.active.row_dimensions[4].hidden = book.active.row_dimensions[9].hidden = True
    assert read(saved(book).data).rows == read(TWO).rows


UNSEEN = {
    "row 3: this row is hidden": lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True),
    "column is hidden": lambda sheet: sheet.column_dimensions.group("A", "B", hidden=True),
    '" is hidden': lambda sheet: setattr(sheet, "sheet_state", "veryHidden"),
    "A3 is struck through": lambda sheet: setattr(sheet["A3"], "font", Font(strike=True)),
}


@pytest.mark.parametrize("cause", UNSEEN)
def test_what_is_hidden_or_struck_out_is_refused_in_sheets_and_packs(cause):
    scores, pack = workbook_of(TWO), practice_book("snowcrest")
    sheet = scores.active
    scores.active = scores.create_sheet("Other")
    UNSEEN[cause](sheet)
    UNSEEN[cause](pack["forest"])
    with pytest.raises(Error, match=cause):
        read(saved(scores).data)
    with pytest.raises(Error, match=cause):
        read_pack(find_ruleset("snowcrest"), [saved(pack)])


def test_a_row_of_no_height_is_hidden():
    flat = repacked((AWKWARD / "hidden-row.xlsx").read_bytes(), (b'hidden="1"', b'ht="0"'))
    with pytest.raises(Error, match="row 4: this row is hidden"):
        read(flat)


def test_a_formula_counts_only_once_a_spreadsheet_has_worked_it_out():
    stale = (AWKWARD / "uncalculated-formula.xlsx").read_bytes()
    fresh = repacked(stale, (b' fullCalcOnLoad="1"', b""), (b"</f><v>0", b"</f><v>9"))
    assert read(fresh).rows[0]["scrolls"] == 9
    pack = edited_pack("snowcrest", ("forest", 2, "name", "=A3")).data
    pack = repacked(pack, (b"</f><v />", b"</f><v>0</v>"), (b"</f><v></v>", b"</f><v>0</v>"))
    with pytest.raises(Error, match="the formula in A2"):
        read_pack(find_ruleset("snowcrest"), [File("pack.xlsx", pack)])


def test_a_pack_s_encoding_can_be_chosen_for_the_files_that_were_saved_again(learner):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(pack_zip(*practice()))) as ours:
        forest, settings = ours.read("forest.csv"), ours.read("pack.csv")
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("forest.csv", forest)
        name = settings.decode("utf-8-sig").replace("My cards", "花子")
        archive.writestr("pack.csv", name.encode("cp932"))
    commands = upload(File("cards.zip", stream.getvalue())), ("encoding", "cp932")
    page = after(learner, "snowcrest/cards", *commands)
    assert (page["name"], page["own"], page["faults"]) == ("花子", 0, [])


def practice():
    ruleset = find_ruleset("snowcrest")
    return ruleset, ruleset.practice_pack()


def test_a_pack_past_its_bounds_is_refused_as_an_upload_and_opens_once_stored(learner, monkeypatch):
    mine = upload(edited_pack("snowcrest", ("pack", 2, "name", "Stored")))
    after(learner, "snowcrest/cards", mine)
    monkeypatch.setattr(type(practice()[0]), "past_bounds", lambda *_: ["forest, row 2: too much"])
    page = after(learner, "snowcrest/cards", upload(edited_pack("snowcrest")))
    assert (page["name"], page["faults"][1:]) == ("Stored", ["Forest, row 2: too much."])
    assert page_at(learner, "snowcrest/play").data["pack"] == "Stored"


def test_quick_taps_on_the_co_op_board_all_count(learner):
    taps = [("gaps", {"column": "missing_windows", "by": by}) for by in (-1, 1, 1, 1, -1)]
    sheet = upload(File("s.csv", b"player,points\nA,60\nB,60"))
    group = after(learner, "new-challenge/sheet", sheet, *taps)["group"]
    assert [line["value"] for line in group] == [0, 2]


def test_a_reward_that_feeds_on_itself_is_refused(learner):
    reward = "99 point, 99 point per 1 point, 99 snow per 1 point, 99 window per 1 snow"
    pack = upload(edited_pack("new-season", ("guests", 6, "day1", reward)))
    page = after(learner, "new-season/cards", pack)
    assert page["name"] is None and "guests, row 5, column day1" in page["faults"][1]
