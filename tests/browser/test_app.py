"""Finding one's way, and finding things as they were left."""

import nbformat
from playwright.sync_api import expect

from snowtutor.shipped import NOTEBOOKS
from tests.browser.boards import board, expect_status, go_on, lit_moves, tap, visit
from tests.browser.pages import expect_accessible
from tests.browser.servers import free_port

LESSON = NOTEBOOKS / "tutorials/snowcrest/01-first-moves.ipynb"


def test_back_reload_and_bookmarks_work(desktop, server):
    visit(desktop, server, "snowcrest/lessons/first-moves")
    tap(desktop, "activate b2")
    go_on(desktop)
    tap(desktop, "activate a1")
    desktop.reload()
    expect(desktop.locator(".sc-choice")).to_contain_text("Herder")
    desktop.go_back()
    expect(desktop.locator(".app-prose h2")).to_have_text("Meet your village")
    bookmark = desktop.context.new_page()
    visit(bookmark, server, "snowcrest/lessons/first-moves")
    expect(bookmark.locator(".app-prose h2")).to_have_text("Left or right")


def test_an_address_that_leads_nowhere_says_so(phone, server):
    for address in ("chess", "snowcrest/lessons/first-moves/99", "snowcrest/puzzles/..%2F..%2Fx"):
        visit(phone, server, address)
        expect(phone.locator("main")).to_contain_text("There is no such page")


def test_progress_and_a_game_survive_a_restart(phone, own_server):
    visit(phone, own_server, "snowcrest/lessons/first-moves")
    tap(phone, "activate b2")
    visit(phone, own_server, "snowcrest/play")
    phone.locator('[data-do="start"]').click()
    board(phone)
    tap(phone, lit_moves(phone)[0])
    village = phone.locator(".sc-grid").inner_text()
    phone.goto("about:blank")
    own_server.restart()
    visit(phone, own_server)
    expect(phone.locator(".app-progress").first).to_contain_text("1 of")
    phone.get_by_text("Resume game").click()
    expect(phone.locator(".sc-grid")).to_have_text(village, use_inner_text=True)


def test_progress_follows_the_server_to_another_port(phone, own_server):
    visit(phone, own_server, "snowcrest/lessons/first-moves")
    tap(phone, "activate b2")
    phone.goto("about:blank")
    own_server.port = free_port()
    own_server.restart()
    visit(phone, own_server)
    expect(phone.locator(".app-progress").first).to_contain_text("1 of")


def play_the_first_step(page):
    expect(page.locator(".st-board")).to_have_count(5)
    page.locator('[data-move="activate b2"]').first.click()
    expect_status(page, "won")


def test_a_lesson_runs_alone_under_plain_voila(in_voila):
    play_the_first_step(in_voila(LESSON))


def test_a_lesson_runs_alone_in_jupyterlab_with_its_code_folded(in_lab):
    page = in_lab(LESSON)
    play_the_first_step(page)
    seen = page.locator(".jp-Notebook").inner_text()
    assert "Step(" in seen and "solution=" not in seen


def test_two_boards_on_one_game_stay_in_step(in_voila, tmp_path):
    cells = ['import snowtutor\ngame = snowtutor.new_game("snowcrest", seed=7)\ngame', "game"]
    book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    nbformat.write(book, tmp_path / "twice.ipynb")
    page = in_voila(tmp_path / "twice.ipynb")
    expect(page.locator(".st-board")).to_have_count(2)
    page.locator(".st-board .lit").last.click()
    for shown in page.locator(".st-prompt").all():
        expect(shown).to_contain_text("Blue:")


def test_progress_is_exported_and_imported_on_another_device(phone, desktop, server):
    visit(phone, server, "snowcrest/lessons/first-moves")
    tap(phone, "activate b2")
    for page, players in ((phone, "3"), (desktop, "4")):
        visit(page, server, "snowcrest/setup")
        page.get_by_role("button", name=f"How many players: {players}", exact=True).click()
        expect(page.locator('[data-do="undo"]')).to_be_visible()
    visit(phone, server, "progress")
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Export my progress").click()
    expect_accessible(phone)
    visit(desktop, server, "progress")
    desktop.get_by_label("Import a progress file").set_input_files(download.value.path())
    expect(desktop.get_by_role("status").last).to_contain_text("Added 1 finished step")
    expect_accessible(desktop)
    desktop.get_by_role("button", name="Use the file’s").click()
    expect(desktop.get_by_role("status").last).to_contain_text("your Snowcrest setup checklist")
    visit(desktop, server)
    expect(desktop.locator(".app-progress").first).to_contain_text("1 of")
