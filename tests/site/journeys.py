"""Each part of the app, used once: a site has its own Python, files and content policy."""

import json

from playwright.sync_api import expect

import snowtutor
from snowtutor.shelf import titles
from snowtutor.tutor.drills import kinds_of
from snowtutor.tutor.notebooks import notebooks, quick_start_of
from tests.browser import boards
from tests.browser.test_practice import answer
from tests.browser.test_real_table import Group
from tests.companion.files import FIXTURES
from tests.site.devices import arrive, go, stored_game


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def download(page, name, folder):
    with page.expect_download() as coming:
        click(page, name)
    coming.value.save_as(path := folder / coming.value.suggested_filename)
    return path


def upload(page, path):
    page.locator("input[type=file]").set_input_files(path)


def look_back_on_a_game(page, host, folder):
    """After a game of Snowcrest has been finished."""
    go(page, host, "snowcrest/games")
    saved = snowtutor.load(download(page, "Download", folder))
    assert saved.result == stored_game(page, folder, "snowcrest/free").result
    page.get_by_role("link", name="Replay").click()
    boards.do(page, "forward")
    page.get_by_role("slider").press("End")
    expect(page.locator(".st-prompt")).to_contain_text("The game is over.")
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("img", name="Scores.")).to_be_visible()


def go_from_the_checklist_to_the_history(page, host):
    group = Group(page)
    go(page, host, "snowcrest/setup")
    boxes = page.get_by_role("checkbox")
    expect(boxes.first).to_be_visible()
    for _ in range(boxes.count()):
        group.answered(page.locator(".rf-steps > .next").get_by_role("checkbox").tap)
    page.get_by_role("link", name="On to the game").tap()
    group.sees("From your checklist")
    for number, name in enumerate(["Ada", "Bo"], 1):
        page.get_by_label(f"Name {number}").fill(name)
    group.tap("Start", "Start playing")
    expect(page.get_by_text("Share this table")).to_be_hidden()
    group.open("Score")
    group.tap("Next: Buildings", "Next: Omens", "Next: Majorities")
    group.enter("Bo: Bells", 3)
    group.tap("Add it all up", "End the game with these scores")
    group.sees("Bo wins!")
    page.get_by_role("link", name="Our games").tap()
    expect(page.locator(".cp-game")).to_contain_text("Bo")


def learn_and_practise(page, host):
    for title in titles():
        book = quick_start_of(title.id)
        go(page, host, f"{title.id}/lessons/{book.slug}/{len(book.tasks)}")
        boards.solve(page, [*book.tasks.values()][-1])
        boards.go_on(page)
        arrive(page, f"{title.id}/setup")

        go(page, host, f"{title.id}/puzzles/{notebooks('scenarios', title.id)[0].slug}")
        boards.do(page, "hint")
        expect(page.locator(".st-note.tip")).to_be_visible()

        kind = kinds_of(title)[0]
        go(page, host, f"{title.id}/drills/{kind.id}/3")
        answer(page, kind.drill(3))
        boards.expect_status(page, "won")
    go(page, host, "snowcrest/know")
    expect(page.locator('.pr-rule:not([data-level="unseen"])').first).to_be_attached()


def begin_a_campaign(page, host, folder):
    go(page, host, "expedition/play")
    page.locator('[data-preset="campaign"]').click()
    boards.tap(page, "default; start")
    state = stored_game(page, folder, "expedition/campaign").state
    assert state.campaign and state.place == "mission"
    boards.do(page, "advise")
    expect(page.locator(".st-option").first).to_be_visible()


def make_share_and_present_a_position(page, host, folder):
    go(page, host, "snowcrest/editor")
    boards.touch(page, '[data-edit="space b2"]')
    sheet = page.locator(".ed-sheet")
    sheet.get_by_label("Card", exact=True).select_option(label="Potter")
    expect(page.locator('[data-edit="space b2"]')).to_contain_text("Potter")
    click(page, "Goal")
    sheet.get_by_label("Goal", exact=True).select_option(label="Have at least 1 bowl more")
    click(page, "Can it be solved?")
    expect(page.locator(".ed-finding")).to_contain_text("choice")
    click(page, "Share")
    assert json.loads(download(page, "Save as a notebook", folder).read_text())["cells"]
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    link = page.get_by_label("Link").input_value()
    assert link.startswith(f"{host.url}#/snowcrest/position/")
    page.goto(link)
    page.get_by_role("link", name="Present").click()
    click(page, "Next move")
    expect(page.locator(".rm-show")).to_contain_text("That reaches the goal.")
    page.goto(link)
    arrive(page, "snowcrest/position")
    boards.tap(page, "activate b2")
    boards.expect_status(page, "won")


def use_the_companions_files(page, host, folder):
    go(page, host, "snowcrest/lookup")
    page.get_by_role("searchbox").fill("when must I rezt")
    expect(page.locator(".st-page")).to_contain_text("line")
    go(page, host, "snowcrest/sheet")
    upload(page, FIXTURES / "sheets" / "snowcrest.csv")
    expect(page.locator(".st-page")).to_contain_text("wins")
    for name, form in ("snowcrest", "workbook"), ("expedition", "CSV files"):
        go(page, host, f"{name}/cards")
        upload(page, download(page, f"Download {form}", folder))
        expect(page.get_by_role("button", name="Remove it")).to_be_visible()
