"""A teacher, three learners and a projector; and one game on two devices."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import board, lit_moves, press, stored_room_game, tap, visit
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.pages import expect_accessible, expect_connection

NAMES = ["Ana", "=Bo+1", "<b>Cy</b>"]
LESSON = "#/snowcrest/lessons/first-moves"


def click(page, name):
    page.get_by_role("button", name=name).click()


def open_class(page, server):
    page.goto(re.search(r"secret link is (\S+)", server.log)[1])
    page.get_by_label("A new class's name").fill("Year 9")
    assert page.url.endswith("#/teach")
    click(page, "Open a class")
    return page.locator("[data-code]").get_attribute("data-code")


def join(page, server, code, name):
    visit(page, server, "join")
    page.get_by_label("Code").fill(f"{code[:3]} {code[3:]}".lower())
    page.get_by_label("Your name").fill(name)
    click(page, "Join")
    return page


def test_a_class_from_joining_to_the_export(new_page, own_server):
    teacher = new_page(DESKTOP)
    code = open_class(teacher, own_server)
    ana, bo = (join(new_page(PHONE), own_server, code, name) for name in NAMES[:2])
    expect(teacher.locator(".rm-grid tbody th")).to_have_count(2)

    visit(teacher, own_server, "snowcrest/present/lessons/first-moves/2")
    click(teacher, "Follow me")
    for beat in ("Ask the class", "Reveal", "Next move"):
        expect(teacher.locator(".rm-forward")).to_have_text(beat)
        teacher.keyboard.press("ArrowRight")
    expect(ana.locator(".sc-choice")).to_contain_text("Herder")
    teacher.keyboard.press("PageUp")
    expect(ana.locator(".sc-choice")).to_have_count(0)
    click(teacher, "Hands, draws, bots")
    click(teacher, "Hidden")
    expect(ana.locator('[data-area="hand"]')).to_contain_text("The hand is hidden")
    click(teacher, "Whoever plays")
    click(teacher, "Hands, draws, bots")
    click(teacher, "Point")
    expect(teacher.get_by_role("button", name="Point")).to_have_attribute("aria-pressed", "true")
    tap(teacher, "activate b2")
    cy = join(new_page(PHONE), own_server, code, NAMES[2])  # a latecomer
    for learner in (ana, bo, cy):
        expect(learner.locator("[data-marked]")).to_contain_text("Potter")

    click(teacher, "Your move")
    for learner, line in ((ana, "activate a1; side left"), (bo, "activate b2")):
        expect(learner.locator(".st-tools")).to_be_visible()
        tap(learner, line)
        expect(learner.locator(".rm-answered")).to_contain_text("You answered")

    own_server.restart()
    for page in (teacher, ana, bo, cy):
        expect(page.locator("html")).not_to_have_attribute("data-connection", "live")
    for page in (teacher, ana, bo, cy):
        expect_connection(page)
    expect(ana.locator(".rm-answered")).to_contain_text("Gain 2 barley")
    tap(cy, "activate b2")
    expect(teacher.locator(".rm-class")).to_contain_text("3 of 3 connected · 3 answered")
    click(teacher, "Reveal")
    grouped = ["2×Activate the PotterWrong", "1×Activate the Herder → Gain 2 barleyRight"]
    for page in (teacher, bo):
        expect(page.locator(".rm-answers li")).to_have_text(grouped)
    expect_accessible(teacher)
    expect_accessible(bo)

    teacher.get_by_label("Stop presenting").click()
    teacher.locator(f'[data-assign="{LESSON}"]').click()
    for learner in (ana, cy):
        learner.get_by_role("link", name="Start").click()
    tap(ana, "activate b2")
    tap(cy, "rest; rest; rest")
    expect(teacher.locator("tr.stuck")).to_contain_text(NAMES[2])
    expect(teacher.locator("tr", has_text="Ana")).to_contain_text("1/5")
    expect(teacher.locator(".rm-hardest")).to_contain_text("When you Rest")
    expect_accessible(teacher)

    with teacher.expect_download() as download:
        click(teacher, "Export results")
    with download.value.path().open(encoding="utf-8-sig") as file:
        assert list(csv.reader(file))[1:] == [
            ["<b>Cy</b>", "0", "3", "When you Rest"],
            ["'=Bo+1", "0", "0", ""],
            ["Ana", "1", "0", ""],
        ]
    teacher.get_by_role("link", name="Project it").click()
    expect(teacher.locator(".rm-show h1")).to_have_text("Meet your village")


def in_view(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)


def test_a_whole_demo_by_page_down_and_the_presenters_keys(new_page, server):
    teacher = new_page(DESKTOP)
    code = open_class(teacher, server)
    size = {"width": PHONE, "height": 720}
    phones = ana, bo, cy = [
        join(new_page(PHONE, viewport=size), server, code, name) for name in NAMES
    ]
    expect(teacher.locator(".rm-grid tbody th")).to_have_count(3)
    visit(cy, server, "snowcrest/lessons/first-moves/2")
    teacher.get_by_role("link", name="Present").first.click()
    count, forward = teacher.locator(".rm-class"), teacher.locator(".rm-forward")
    expect(count).to_have_text(f"Year 9 · {code[:3]} {code[3:]}3 of 3 connected · watching")

    def key(name, then=None):
        page = teacher.locator(".st-page")
        expect(page).not_to_have_attribute("data-waiting", "")
        teacher.keyboard.press(name)
        if then:
            expect(forward).to_have_text(then)

    def everyone_sees(words):
        for phone in phones:
            expect(phone.locator(".rm-banner")).to_contain_text(words)
            in_view(phone, ".rm-banner")

    def play_out(step):
        """To the end of that step of the seven, and on."""
        expect(teacher.locator(".rm-show > header small")).to_have_text(f"{step} of 7")
        while forward.inner_text() == "Next move":
            key("PageDown")
            expect(teacher.locator(".st-page")).not_to_have_attribute("data-waiting", "")
        everyone_sees("Just watch for now" + teacher.locator(".rm-show > header > p").inner_text())
        expect(ana.locator(".st-tools, .rm-reply")).to_have_count(0)
        key("PageDown")

    play_out(1)
    everyone_sees("Just watch for nowPay barley to Add a card")
    key("y", "Reveal")
    everyone_sees("Your turnPay barley to Add a card")
    tap(ana, "add bellringer; place b2")
    expect(count).to_contain_text("1 answered")
    in_view(ana, ".rm-banner", ".rm-answered")
    key("PageDown", "Next move")
    expect(teacher.locator(".rm-right")).to_contain_text("Add the Bellringer")
    expect(ana.locator(".rm-answered")).to_contain_text("Right")
    in_view(bo, ".rm-banner", ".rm-right", ".rm-answers")
    play_out(2)

    everyone_sees("Just watch for nowThree face-down cards")
    click(teacher, "Hands, draws, bots")
    teacher.get_by_label("Next from: Red's deck").focus()  # a menu must not swallow the keys
    key("h")
    expect(ana.locator('[data-area="hand"]')).to_contain_text("The hand is hidden")
    key("h")
    key("w")
    key("PageDown")
    expect(teacher.locator(".st-page")).not_to_have_attribute("data-waiting", "")
    teacher.reload()
    expect(teacher.locator(".what-if")).to_be_visible()
    key("l")
    expect(teacher.locator(".what-if")).to_have_count(0)
    play_out(3)

    expect(forward).to_have_text("Ask the class")
    key("PageDown", "Reveal")
    everyone_sees("Your turnRed must Rest.")
    for phone, choice in zip(phones, "553", strict=True):
        phone.get_by_role("button", name=choice, exact=True).click()
    expect(count).to_contain_text("3 answered")
    expect(teacher.locator(".rm-choices .right")).to_have_count(0)
    key("PageDown", "Next move")
    expect(teacher.locator(".rm-choices .right")).to_have_text("Right: 5")
    for page in (teacher, cy):
        expect(page.locator(".rm-answers li")).to_have_text(["2×5Right", "1×3Wrong"])
    in_view(cy, ".rm-banner", ".rm-answered", ".rm-right", ".rm-answers")
    play_out(4)

    everyone_sees("Just watch for nowTake the last juniper")
    key("n")
    play_out(6)
    phones.remove(bo)
    bo.close()
    expect(count).to_contain_text("2 of 3 connected")
    play_out(7)
    expect(teacher.locator(".rm-grid")).to_be_visible()
    expect(ana.get_by_text("You are in, Ana")).to_be_visible()
    expect(cy.locator(".app")).to_have_attribute("data-address", f"{LESSON}/2")

    teacher.goto(f"{server.url}#/snowcrest/present/drills/flips/1/~class")
    expect(forward).to_have_text("Ask the class")
    key("PageDown", "Reveal")
    everyone_sees("Your turnTap every card")
    press(ana, "[data-pick]")
    click(ana, "Hand in my pick")
    expect(count).to_contain_text("1 answered")
    key("PageDown", "Move on")
    in_view(ana, ".rm-answered .rm-verdict", ".rm-right", ".st-pick.chosen")
    expect(ana.locator(".st-note")).to_be_hidden()
    key("x")

    teacher.get_by_text("Seat the class at tables").click()
    click(teacher, "Seat 2 learners")
    teacher.get_by_role("link", name="Watch Table 1").click()
    for page in (teacher, ana, cy):
        expect(page.locator(".app-header h1")).to_have_text("Table 1: Snowcrest")
    expect(teacher.locator('[data-area="hand"]')).to_contain_text("The hand is hidden")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_screens_of_a_class_suit_everyone(new_page, server, scheme):
    page = new_page(360, color_scheme=scheme, reduced_motion="reduce")
    for address in ("teach", "join", "progress"):
        visit(page, server, address)
        expect(page.locator(".st-page .st-card").first).to_be_visible()
        expect_accessible(page)
    code = open_class(page, server)
    join(page, server, code, "Ana")
    expect(page.get_by_text("You are in, Ana")).to_be_visible()
    expect_accessible(page)
    visit(page, server, f"teach/{code}")
    expect(page.locator(".rm-grid")).to_be_visible()
    expect_accessible(page)
    visit(page, server, "snowcrest/present/lessons/first-moves/2")
    click(page, "Hands, draws, bots")
    board(page)
    expect_accessible(page)


def test_a_stacked_deck_is_a_what_if_from_which_a_presenter_returns(desktop, server):
    visit(desktop, server, "snowcrest/present/lessons/first-moves/2")
    click(desktop, "Hands, draws, bots")
    revision = board(desktop).get_attribute("data-revision")
    desktop.get_by_label("Next from: Red's deck").select_option("Elder")
    expect(board(desktop)).not_to_have_attribute("data-revision", revision)
    expect(desktop.locator(".what-if")).to_be_visible()
    tap(desktop, "activate a1; side right")
    desktop.get_by_role("group", name="Hand on show").get_by_text("Red").click()
    hand = desktop.locator('[data-area="hand"] .sc-card')
    expect(hand).to_contain_text("Elder")
    click(desktop, "Hidden")
    expect(hand).to_have_count(0)
    click(desktop, "Fast")
    expect(desktop.locator(".st-log li").nth(12)).to_be_attached()
    click(desktop, "Return")
    expect(desktop.locator(".sc-card.down")).to_have_count(0)
    desktop.reload()
    expect(desktop.locator('[data-area="hand"]')).to_contain_text("The hand is hidden")


def test_two_devices_share_a_game_and_neither_is_sent_the_others_hand(new_page, server):
    host, guest = new_page(DESKTOP), new_page(PHONE)
    heard = []
    guest.on("websocket", lambda socket: socket.on("framereceived", lambda m: heard.append(m)))
    visit(host, server, "snowcrest/play")
    host.get_by_role("group", name="Players").get_by_text("3").click()
    host.get_by_role("group", name="Blue").get_by_text("Another device").click()
    host.locator('[data-do="start"]').click()
    code = host.locator("[data-code]").get_attribute("data-code")
    join(guest, server, code, "Dee")
    pages = [host, guest]
    expect(host).to_have_title(re.compile("Your move"))
    for _ in range(24):
        game = stored_room_game(server, code)
        if game.to_act < 2:
            page = pages[game.to_act]
            expect(page.locator(".lit").first).to_be_attached()
            press(page, f'[data-move="{lit_moves(page)[0]}"]')
    expect(host.locator(".sc-rival h3").first).to_contain_text("Dee")
    states = [json.loads(m).get("content", {}).get("data", {}).get("state", {}) for m in heard]
    views = [json.loads(state["frame"])["view"] for state in states if "frame" in state]
    assert len(views) > 5
    for view in views:
        hands = [player["hand"] for player in view["players"]]
        assert [hand is None for hand in hands] == [True, False, True]
        seen = {*hands[1], *view["display"], view["held"]}
        for player in view["players"]:
            seen |= {*player["discards"], *(space["card"] for space in player["village"])}
        assert set(view["cards"]) <= seen
    assert str(game.state.chance.seed) not in "".join(map(str, heard))


def test_a_hidden_hand_leaves_no_stray_button_over_the_map(desktop, server):
    visit(desktop, server, "expedition/present/game/expedition/2/1")
    click(desktop, "Hands, draws, bots")
    desktop.locator("button.st-button", has_text="Hidden").click()
    expect(desktop.locator('[data-area="hand"]')).to_contain_text("The hand is hidden")
    assert "camp" in lit_moves(desktop)
    expect(desktop.locator(".st-choices button")).to_have_count(0)
