"""An owner's pack, as a workbook or as CSV files."""

import csv
import io
import zipfile
from functools import cache
from random import Random

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import snowtutor
from snowtutor.companion.galleries import gallery_of
from snowtutor.companion.spreadsheets.exports import csv_file
from snowtutor.companion.spreadsheets.grids import File
from snowtutor.companion.spreadsheets.packs import read_pack
from snowtutor.companion.spreadsheets.rows import Faults
from snowtutor.companion.spreadsheets.workbooks import pack_workbook, pack_zip
from snowtutor.engine.packs import tables_of
from snowtutor.shelf import find_ruleset, title_of
from tests.companion.files import FIXTURES, edited_pack, practice_book, saved
from tests.spoiling import mangled, seeded

GAMES = ("snowcrest", "new-season", "expedition")
every_game = pytest.mark.parametrize("game", GAMES)


def gallery(game, pack):
    return gallery_of(title_of(game)).racks(pack)


def read(game, *files):
    return read_pack(find_ruleset(game), files)


def faults(game, *files):
    with pytest.raises(Faults) as caught:
        read(game, *files)
    return caught.value.faults


@cache
def csv_files(game):
    ruleset = find_ruleset(game)
    archive = zipfile.ZipFile(io.BytesIO(pack_zip(ruleset, ruleset.practice_pack())))
    return {name: archive.read(name) for name in archive.namelist() if name.endswith(".csv")}


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def play(game, moves):
    random = Random(1)
    for _ in range(moves):
        if not game.is_over:
            game.view(game.to_act)
            game.play(random.choice(game.legal_moves()))


@every_game
@pytest.mark.parametrize("write", [pack_workbook, pack_zip])
def test_a_downloaded_pack_reads_back_whole(game, write):
    ours = find_ruleset(game).practice_pack()
    pack, notes = read(game, File("pack", write(find_ruleset(game), ours)))
    assert (tables_of(pack), notes) == (tables_of(ours), [])


@every_game
def test_a_version_1_workbook_is_played_and_saved(game, tmp_path):
    table = snowtutor.new_game(game, seed=1, pack=FIXTURES / f"pack-v1-{game}.xlsx")
    play(table, 40)
    table.save(tmp_path / "game.json")
    shelves = gallery(game, snowtutor.load(tmp_path / "game.json").state.pack)
    bases = {face["name"]: face["basis"] for _, _, faces in shelves for face in faces}
    assert bases["From My Box"] == "own"


def test_only_what_the_owner_changed_is_labelled_as_theirs():
    pack = read(
        "snowcrest", edited_pack("snowcrest", ("villagers", 2, "left", "Gain 5 Barley"))
    ).pack
    changed, *others = pack.villagers
    assert (changed.left, changed.basis, changed.note) == ("gain 5 barley", "own", "")
    assert tuple(others) == find_ruleset("snowcrest").practice_pack().villagers[1:]


@every_game
@pytest.mark.parametrize(("mark", "encoding"), [(";", "cp1252"), ("\t", "utf-16")])
def test_untidy_csv_files_give_the_same_pack(game, mark, encoding, tmp_path):
    for name, data in csv_files(game).items():
        head, *rows = rows_of(data)
        prose = [column in ("name", "text", "then", "otherwise") for column in head]
        untidy = [
            [
                f"{cell}.0" if cell.isdigit() else f" {cell if keep else cell.upper()} "
                for cell, keep in zip(row, prose, strict=True)
            ]
            for row in rows
        ]
        with (tmp_path / f"My {name}").open("w", encoding=encoding, newline="") as stream:
            head = [column.title().replace("_", " ") for column in head]
            csv.writer(stream, delimiter=mark).writerows([["My box"], [], head, [], *untidy])
    files = [File(path.name, path.read_bytes()) for path in tmp_path.iterdir()]
    assert tables_of(read(game, *files).pack) == tables_of(find_ruleset(game).practice_pack())


def test_python_takes_a_folder_and_warns_of_what_it_lacks(tmp_path):
    villagers = csv_files("snowcrest")["villagers.csv"].replace(b"Herder", b"Yak Keeper")
    (tmp_path / "villagers.csv").write_bytes(villagers)
    with pytest.warns(UserWarning, match="kept as they were: forest, guardians and achievements"):
        game = snowtutor.new_game("snowcrest", pack=tmp_path)
    assert game.view(0)["cards"]["yak-keeper"]["basis"] == "own"
    with pytest.raises(snowtutor.Error, match="There is no pack at"):
        snowtutor.new_game("snowcrest", pack=tmp_path / "missing.xlsx")


@pytest.mark.parametrize(
    ("game", "edits"),
    [
        (
            "snowcrest",
            {
                ("villagers", 3, "left", "gian 1 bowel"): 'Did you mean "gain 1 bowl"?',
                ("villagers", 3, "right", "steal a card"): "is not an effect; use gain",
                ("villagers", 7, "cost", "two"): "write one such as 3",
                ("villagers", 9, "group", "owm"): 'Did you mean "own"?',
                ("forest", 3, "curse", "lose a turn"): "write a number and then",
            },
        ),
        (
            "new-challenge",
            {
                ("areas", 2, "modifiers", "big"): '"+1 0 -1"',
                ("guests", 6, "cost", "2 snwo"): 'Did you mean "2 snow"?',
                ("guests", 7, "reward", "1 point"): "put it under a Day",
                ("guests", 8, "penalty", 2): "only an Inspector",
                ("promotion", 2, "at", 0): "write a number from 1 to 99",
                ("projects", 2, "copies", -1): "write a number from 0 to 99",
                ("milestones", 2, "needs", None): "needs something to reach",
            },
        ),
        (
            "expedition",
            {
                ("traits", 2, "passive", "ap +1, ap +2"): "add its amounts together",
                ("companions", 2, "positive", "nice"): "is not an id in the traits table",
                ("cards", 2, "effect", "teleport home"): "write something like",
                ("cards", 3, "single_use", "maybe"): "write yes or no",
                ("cards", 4, "effect", "card rop"): 'the cards table. Did you mean "rope"?',
                ("missions", 2, "needed", 9): "lower this, or raise flags",
                ("trades", 2, "id", None): "the cell is empty",
            },
        ),
    ],
)
def test_every_fault_comes_in_one_pass_with_its_place_and_a_fix(game, edits):
    found = faults(game, edited_pack(game, *edits))
    assert len(found) == len(edits), found
    for fault, ((sheet, row, column, _), fix) in zip(found, edits.items(), strict=True):
        assert fault.startswith(f'Sheet "{sheet}", row {row}, column "{column}": ')
        assert fix in fault


def test_a_column_that_we_cannot_play_is_reported_and_rows_count_from_the_top():
    book = practice_book("snowcrest")
    book["villagers"]["H1"], book["villagers"]["I1"] = "when rested", "Notes"
    book["forest"]["B2"] = "3 yaks"
    book["forest"].insert_rows(1, 2)
    column, cell = faults("snowcrest", saved(book))
    assert column.startswith('Sheet "villagers", row 1, column "when rested": we cannot play')
    assert cell.startswith('Sheet "forest", row 4, column "curse"')


def test_a_card_above_the_header_is_not_lost_in_silence():
    head, first, *others = rows_of(csv_files("snowcrest")["forest.csv"])
    with pytest.raises(snowtutor.Error, match="row 1: this row is above the header"):
        read("snowcrest", File("forest.csv", csv_file([first, head, *others])))


@pytest.mark.parametrize("end", ["\n", ";;\n"])
def test_a_table_of_one_column_needs_no_quotes(end):
    """A spreadsheet that parts cells by semicolons or tabs puts none round a comma."""
    text = f"reward{end}2 snow, 1 bread{end}1 ticket{end}"
    pack = read("new-season", File("grid.csv", text.encode())).pack
    assert [row.reward for row in pack.grid] == ["2 snow, 1 bread", "1 ticket"]


def test_a_table_saved_under_the_workbook_s_name_is_known_by_its_header():
    events = csv_files("expedition")["events.csv"].replace(b"Empty Cabin", b"Hut")
    assert read("expedition", File("expedition-cards.csv", events)).pack.events[0].name == "Hut"


def test_commas_may_part_a_list_of_words_as_the_guide_says():
    areas = read("new-season", edited_pack("new-season", ("areas", 2, "modifiers", "+1, 0,−1")))
    events = read("expedition", edited_pack("expedition", ("events", 2, "terrain", "River, hills")))
    assert areas.pack.areas[0].modifiers == "+1 0 -1"
    assert events.pack.events[0].terrain == "river hills"


@pytest.mark.parametrize(
    ("name", "ending"),
    [("Gold", "add a word to it."), ("Herder", "as by adding 2."), ("?", "give it a name.")],
)
def test_a_bad_name_is_one_fault_with_its_own_cause(name, ending):
    [fault] = faults("snowcrest", edited_pack("snowcrest", ("villagers", 3, "name", name)))
    assert fault.endswith(ending)


@pytest.mark.parametrize(
    ("game", "table"),
    [
        ("new-season", "areas"),
        ("new-season", "promotion"),
        ("new-season", "thresholds"),
        ("expedition", "weathers"),
    ],
)
def test_a_second_row_for_the_same_thing_is_reported_and_not_dropped(game, table):
    rows = rows_of(csv_files(game)[f"{table}.csv"])
    rows.append(["again" if head == "id" else cell for head, cell in zip(*rows[:2], strict=True)])
    [fault] = faults(game, File(f"{table}.csv", csv_file(rows)))
    assert f"row {len(rows)}, column" in fault and "an earlier row has" in fault


def test_a_fault_in_a_kept_table_has_the_row_that_a_download_shows():
    events = csv_files("expedition")["events.csv"].replace(b"cabin,", b"hut,")
    assert "table choices, row 2, column event" in faults("expedition", File("e.csv", events))[0]


def test_an_opening_guest_s_gift_is_on_its_card():
    pack = read("new-season", edited_pack("new-season", ("guests", 2, "reward", "7 snow"))).pack
    _, _, guests = gallery("new-season", pack)[0]
    assert guests[0]["text"].endswith("You start with 7 snow.")


def test_a_blank_game_cell_is_not_another_game():
    assert read("snowcrest", edited_pack("snowcrest", ("pack", 2, "game", None))).notes == []


def test_a_pack_of_another_game_or_version_is_refused():
    with pytest.raises(snowtutor.Error, match='is for "expedition"'):
        read("snowcrest", saved(practice_book("expedition")))
    [fault] = faults("snowcrest", edited_pack("snowcrest", ("pack", 2, "version", 2)))
    assert 'column "version"' in fault


def test_a_pack_with_too_few_cards_for_a_large_table_says_so():
    book = practice_book("new-season")
    book["guests"].delete_rows(2)
    assert "cannot be dealt for 4" in read("new-season", saved(book)).notes[0]


def test_a_pack_with_too_few_cards_for_any_table_says_so_once():
    book = practice_book("new-season")
    book["talents"].delete_rows(3, 100)
    with pytest.raises(Faults, match=r"for 2 or more.*6 Talents.*has 1. Add rows") as error:
        read("new-season", saved(book))
    assert len(error.value.faults) == 1


def test_a_name_stays_text_in_both_downloads():
    ruleset = find_ruleset("snowcrest")
    villagers = csv_files("snowcrest")["villagers.csv"].replace(b"Herder", b"\x1b[1m=SUM(A1)")
    pack = read("snowcrest", File("export.csv", villagers)).pack
    cell = openpyxl.load_workbook(io.BytesIO(pack_workbook(ruleset, pack)))["villagers"]["A2"]
    assert (cell.value, cell.data_type) == ("=SUM(A1)", "s")
    zipped = pack_zip(ruleset, pack)
    assert rows_of(zipfile.ZipFile(io.BytesIO(zipped)).read("villagers.csv"))[1][0] == "'=SUM(A1)"
    assert read("snowcrest", File("cards.zip", zipped)).pack == pack


@st.composite
def spoiled_table(draw, game):
    """One of a pack's files, with its bytes mangled, a cell changed, or rows lost."""
    name, data = draw(st.sampled_from(list(csv_files(game).items())))
    rows, how = rows_of(data), draw(st.sampled_from(["cell", "cell", "rows", "bytes"]))
    row = draw(st.integers(1, len(rows) - 1))
    if how == "bytes":
        return File(name, draw(mangled(data)))
    if how == "rows":
        del rows[row : row + draw(st.integers(1, 60))]
    else:
        column = draw(st.integers(0, len(rows[0]) - 1))
        others = [other[column] for other in rows] + ["", "0", "1", "60", "-1", "{x}", "é"]
        rows[row][column] = draw(st.sampled_from(others))
    return File(name, csv_file(rows))


@every_game
@seeded(30)
@given(st.data())
def test_a_spoiled_pack_is_refused_or_can_be_drawn_and_played(game, data):
    try:
        pack = read(game, data.draw(spoiled_table(game))).pack
        table = snowtutor.new_game(game, seed=1, pack=pack)
    except snowtutor.Error as error:
        assert str(error).endswith((".", "?"))
    else:
        assert gallery(game, pack)
        play(table, 30)
