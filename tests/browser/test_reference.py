"""The reference pages in a browser."""

import re

import openpyxl
from playwright.sync_api import expect

from snowtutor.companion.spreadsheets.grids import File
from snowtutor.shelf import titles
from tests.browser.boards import board, lit_moves, play, stored_game, stored_room_game, visit
from tests.browser.pages import expect_accessible
from tests.companion.files import as_upload, edited_pack, saved, sheet_text


def click(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def upload(page, file):
    page.locator('input[type="file"]').set_input_files(as_upload(file))


def test_a_table_sets_up_settles_a_rule_and_scores_a_sheet(phone, server):
    visit(phone, server, "snowcrest/setup")
    click(phone, "How many players: 3")
    pool = phone.get_by_role("checkbox", name="Count 25 scrolls")
    pool.click()
    click(phone, "Draw a first player")
    expect(phone.locator(".rf-first")).to_contain_text("first")
    phone.reload()
    expect(pool).to_be_checked()
    expect(phone.locator(".rf-first")).to_contain_text("first")
    expect_accessible(phone)

    visit(phone, server, "snowcrest/house-rules")
    click(phone, "Outbidders pay: No")
    expect(phone.locator('[data-do="undo"]')).to_contain_text("Outbidders pay")
    expect_accessible(phone)

    visit(phone, server, "snowcrest/lookup")
    phone.get_by_role("searchbox").fill("do outbiders pay")
    expect(phone.locator(".rf-house")).to_contain_text("Your house rule")
    phone.locator('[data-do="try"]').first.click()
    expect(board(phone)).to_be_in_viewport()
    expect_accessible(phone)

    visit(phone, server, "snowcrest/sheet")
    upload(phone, File("big.csv", bytes(5_000_001)))
    expect(phone.locator(".st-note")).to_contain_text("the limit is 5 MB")
    upload(phone, File("ours.csv", sheet_text("snowcrest").replace("Blue", "<b>Jo").encode()))
    expect(phone.locator(".rf-result h2")).to_have_text("<b>Jo wins")
    expect(phone.locator(".rf-result")).to_contain_text("9 against 7")
    upload(phone, File("jp.csv", "player,scrolls\n太郎,3\n花子,4\n".encode("cp932")))
    phone.get_by_label("encoding").select_option(label="Japanese (Shift JIS)")
    expect(phone.locator(".rf-result h2")).to_have_text("花子 wins")
    expect_accessible(phone)
    click(phone, "Add to Our games")
    phone.get_by_role("link", name="Our games").click()
    expect(phone.locator(".cp-game")).to_contain_text("花子 4")


def test_an_owner_enters_one_card_and_sees_it_drawn(new_page, server):
    phone = new_page(390, viewport={"width": 390, "height": 720})
    visit(phone, server, "snowcrest/cards")
    phone.get_by_label("Enter, change or delete a card").select_option(label="Add a new Villager")
    phone.get_by_label("Name", exact=True).fill("Yak Keeper")
    action, card = phone.get_by_label("Left action"), phone.locator(".st-gallery li")
    action.fill("gain 2 prayer bels")
    expect(action).to_have_attribute("aria-invalid", "true")
    action.fill("gain 2 prayer bells")
    expect(card).to_contain_text("Yak Keeper")
    expect(card).to_contain_text("Gain 2 bells")
    for part in (card, action):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect_accessible(phone)
    click(phone, "Save this card")
    expect(phone.locator('[data-do="undo"]')).to_have_text("Undo saving Yak Keeper")
    expect(phone.locator('[data-do="undo"]')).to_be_in_viewport()
    expect(phone.locator(".st-gallery li", has_text="Yak Keeper")).to_contain_text("From your pack")


def test_an_edited_pack_is_uploaded_and_played(phone, server, tmp_path):
    visit(phone, server, "snowcrest/cards")
    with phone.expect_download() as download:
        click(phone, "Download workbook")
    download.value.save_as(tmp_path / "cards.xlsx")
    book = openpyxl.load_workbook(tmp_path / "cards.xlsx")
    book["villagers"]["A2"], book["villagers"]["E2"] = "Yak Keeper", "gain 9 barly"
    upload(phone, saved(book))
    expect(phone.locator(".rf-faults li")).to_contain_text('Did you mean "gain 9 barley"?')
    book["villagers"]["E2"] = "gain 9 barley"
    upload(phone, saved(book))
    expect(phone.locator(".st-gallery li", has_text="Yak Keeper")).to_contain_text("From your pack")
    expect_accessible(phone)

    phone.get_by_role("link", name="Play with it").click()
    phone.locator('[data-do="start"]').click()
    board(phone)
    play(phone, lit_moves(phone)[0])
    card = phone.locator('.lit[data-name*="Yak Keeper"]')
    expect(card).to_have_attribute("data-basis", "own")
    expect(phone.locator("h3", has_text="Display")).to_contain_text("Yours or practice")
    before = stored_game(phone, server, "snowcrest/free").state.players[0].tokens["barley"]
    play(phone, card.get_attribute("data-move"))
    play(phone, "side left")
    assert (
        stored_game(phone, server, "snowcrest/free").state.players[0].tokens["barley"] == before + 9
    )

    visit(phone, server, "snowcrest/play")
    phone.get_by_role("group", name="Blue").get_by_text("Another device").click()
    phone.locator('[data-do="start"]').click()
    code = phone.locator("[data-code]").get_attribute("data-code")
    assert "yak-keeper" in stored_room_game(server, code).state.pack.cards


SPILT = """boxes => boxes.filter(box => {
    const edge = box.getBoundingClientRect();
    return [...box.querySelectorAll(".sc-amount, .sp-amount")].some(amount => {
        const {top, bottom, right} = amount.getBoundingClientRect();
        return top < edge.top - 2 || bottom > edge.bottom + 2 || right > edge.right + 2;
    });
}).length"""


def test_an_owner_s_crowded_card_keeps_its_icons_inside(phone, server):
    long = "pay 2 juniper, gain 2 barley, gain 1 bell per forge, draw 2, opponents omen 1"
    for game, edit, box in (
        ("snowcrest", ("villagers", 2, "left", long), ".sc-actions"),
        ("new-season", ("guests", 2, "cost", "2 snow, 2 bread, 1 ticket"), ".sp-picture"),
    ):
        visit(phone, server, f"{game}/cards")
        upload(phone, edited_pack(game, edit))
        card = phone.locator(".st-gallery li", has_text="From your pack")
        expect(card).to_have_count(1)
        assert card.locator(box).evaluate_all(SPILT) == 0, game


def test_each_aid_prints_on_one_page_and_each_gallery_draws(desktop, server):
    margin = dict.fromkeys(["top", "right", "bottom", "left"], "10mm")
    for title in titles():
        for ruleset in title.rulesets:
            visit(desktop, server, f"{title.id}/aid/{ruleset}")
            expect(desktop.locator(".rf-aid")).to_be_visible()
            pages = re.findall(rb"/Type\s*/Page\b", desktop.pdf(format="Letter", margin=margin))
            assert len(pages) == 1, ruleset
    expect_accessible(desktop)
    for game, card in (("new-season", ".sp-card"), ("expedition", ".ex-face")):
        visit(desktop, server, f"{game}/cards")
        expect(desktop.locator(card).first).to_be_visible()
