"""Expedition in the app, played by clicking the board."""

import re

import pytest
from playwright.sync_api import expect

import snowtutor
from snowtutor.engine import Game
from snowtutor.engine.start import start_game
from snowtutor.shelf import find_ruleset
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.tasks import Question, routine_move
from tests.browser.boards import (
    expect_note,
    expect_status,
    go_on,
    press,
    sit_down,
    solve,
    stored_game,
    tap,
    visit,
)
from tests.browser.conftest import PHONE
from tests.browser.pages import expect_accessible, scrolls_sideways, until


def arranged(players=1, *, seed=1, rolls=(), **position):
    rules = find_ruleset("expedition")
    return start_game(Game, rules, players, seed=seed, position=position, rolls=rolls)


def open_table(page, server, game):
    sit_down(page, server, "expedition", game, ["person"] + ["greedy"] * (game.players - 1))


def cell(page, name):
    return page.locator(f'[data-cell="{name}"]')


def expect_squad_on(page, name):
    expect(cell(page, name)).to_have_attribute("data-name", re.compile(r"\. You\b"))


def notebook(kind, slug):
    return next(book for book in notebooks(kind, "expedition") if book.slug == slug)


def winnable_campaign():
    """A new campaign, and the taps with which the greedy bot wins its first mission."""
    for seed in range(30):
        start = snowtutor.new_game("expedition", players=1, seed=seed, options={"campaign": True})
        game, bot, taps = start.copy(), snowtutor.bot("greedy", seed=seed), ["default", "start"]
        for move in taps:
            game.play(move)
        while game.state.place == "mission":
            forced = routine_move(game.state)
            move = forced or bot.choose(game)
            taps += [] if forced else [str(move)]
            game.play(move)
        if game.state.campaign.wins:
            return start, taps
    raise AssertionError("The greedy bot won no first mission")


def test_a_campaign_goes_from_the_lobby_through_a_won_mission_and_the_city(new_page, server):
    page = new_page(PHONE, reduced_motion="reduce")
    game, taps = winnable_campaign()
    open_table(page, server, game)
    tap(page, ";".join(taps))
    expect(page.get_by_role("heading", name="Mission won")).to_be_visible()
    card = page.locator('.lit[data-move^="buy "]').first.get_attribute("data-move")
    tap(page, f"{card}; lobby; default; start")
    expect(page.locator(".ex-briefing")).to_contain_text("The Missing Survey")
    campaign = stored_game(page, server, "expedition/free").state.campaign
    assert campaign.wins == 1
    assert campaign.collection[-1] == card.split()[1]


def test_a_skill_swap_shows_both_cards_before_it_is_made(phone, server):
    game = arranged(phase="city", experience={"bram": 8}, gold=99)
    swap = next(move for move in game.legal_moves() if move.verb == "swap")
    open_table(phone, server, game)
    phone.locator(f'[data-tab="{swap}"]').click()
    cards = phone.locator(".ex-picked .ex-card")
    expect(cards).to_have_count(2)
    expect(cards.first).to_contain_text(game.state.pack.card[swap.how].name)
    assert not stored_game(phone, server, "expedition/free").history
    expect_accessible(phone)
    tap(phone, str(swap))
    expect(phone.locator(".st-news")).to_contain_text("Bram swapped")


def test_free_play_and_the_campaign_open_in_a_lobby_that_explains_its_limits(phone, server):
    visit(phone, server, "expedition/play")
    phone.locator('[data-do="start"]').click()
    tap(phone, "start")
    expect_note(phone, "Nobody is in your squad yet")
    tap(phone, "take ada; bring luck 4; bring supplies 1")
    expect_note(phone, "That load weighs 13. A squad of 1 can carry 12.")
    expect(phone.locator('[data-tab="resources"]')).to_contain_text("12 of 12")
    tap(phone, "default; start")
    expect(phone.locator(".ex-land")).to_be_visible()
    visit(phone, server, "expedition/play")
    phone.locator('[data-preset="campaign"]').click()
    tap(phone, "mission gather")
    expect(phone.get_by_role("heading", name="The Assayer's Samples")).to_be_visible()


def test_a_first_tap_shows_the_price_and_a_second_goes(page, server):
    open_table(page, server, arranged(map=["P F P H"]))
    tap(page, "move d1")
    expect_note(page, "costs 7 AP")
    cell(page, "c1").click()
    expect(page.locator(".ex-picked .ex-bill")).to_have_text(
        "−3AP−2Spirit, Ada+2Frost, all−3Supplies"
    )
    expect(page.locator(".ex-route")).to_be_attached()
    expect(page.locator(".st-note")).to_have_count(0)
    assert not stored_game(page, server, "expedition/free").history
    press(page, '[data-cell="c1"]')
    expect_squad_on(page, "c1")


def test_a_deadly_move_warns_and_needs_its_button(phone, server):
    open_table(phone, server, arranged(spirit={"ada": 2}))
    for _ in range(2):
        cell(phone, "b1").click()
    expect(phone.locator(".ex-picked")).to_contain_text("Ada would die leading this move.")
    assert not stored_game(phone, server, "expedition/free").history
    tap(phone, "move b1; lead cora")
    expect(phone.get_by_role("button", name="Ada has died")).to_be_visible()


def test_the_camp_panel_counts_cards_and_says_why_it_is_too_late(phone, server):
    open_table(phone, server, arranged(hand=["tea", "rope"], frost={"ada": 9}))
    tap(phone, "camp")
    panel, ada = phone.locator('[data-area="camp"]'), phone.locator(".ex-member").first
    expect(panel).to_contain_text("−2Frost")
    tap(phone, "discard rope")
    expect(panel).to_contain_text("−3Frost")
    expect(ada).to_contain_text("9→6")
    tap(phone, "rest; scout b1")
    phone.locator('[data-tab="camp"]').click()
    expect(panel).to_contain_text("You have spent AP on Scouting, so it is too late to Camp.")


def test_an_event_shows_needs_and_odds_and_luck_rerolls_its_check(phone, server):
    game = arranged(map=["P Po"], events={"b1": "chasm"}, squad=["cora"], luck=1, rolls=[1, 6])
    open_table(phone, server, game)
    tap(phone, "move b1")
    expect(phone.locator('[data-move="choose jump"]')).to_contain_text("3 in 6")
    expect(phone.locator('[data-move="choose rope"]')).to_contain_text("Needs Rope in your hand")
    tap(phone, "choose jump")
    expect(phone.locator(".ex-check")).to_contain_text("Failed")
    tap(phone, "reroll; accept")
    expect(phone.locator(".ex-recap")).to_contain_text("Everyone lands")


def test_an_open_choice_says_that_it_uses_its_card(phone, server):
    game = arranged(map=["P Po"], events={"b1": "chasm"}, hand=["rope"], ap=8)
    game.play("move b1")
    open_table(phone, server, game)
    expect(phone.locator('[data-move="choose rope"]')).to_contain_text("Uses Rope")


def test_the_map_pans_pinches_and_follows_the_keyboard(phone, server):
    open_table(phone, server, arranged(map=["P P P P P P P"] * 11, at="d11"))
    window, land = phone.locator(".ex-window"), phone.locator(".ex-land")
    expect(cell(phone, "d11")).to_be_in_viewport()
    expect(cell(phone, "d1")).not_to_be_in_viewport()
    box, width = window.bounding_box(), land.bounding_box()["width"]
    x, y = box["x"] + box["width"] / 2, box["y"] + 40
    fingers = phone.context.new_cdp_session(phone)

    def touch(*frames):
        for number, points in enumerate([*frames, []]):
            kind = "touchEnd" if not points else "touchMove" if number else "touchStart"
            touches = [{"x": x + dx, "y": y + dy} for dx, dy in points]
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    touch(*([(0, down)] for down in range(0, 260, 20)))
    expect(cell(phone, "d1")).to_be_in_viewport()
    touch(*([(-gap, 60), (gap, 60)] for gap in range(40, 90, 10)))
    until(phone, f"document.querySelector('.ex-land').clientWidth > {1.5 * width}")
    assert not scrolls_sideways(phone)

    phone.get_by_role("button", name="Zoom in").focus()
    for key in ("Tab", "ArrowUp", "ArrowRight"):
        phone.keyboard.press(key)
    expect(phone.locator(".ex-picked")).to_contain_text("Go to e10")
    phone.keyboard.press("Enter")
    expect_squad_on(phone, "e10")


def test_the_camp_lesson_can_be_finished(phone, server):
    visit(phone, server, "expedition/lessons/camp/1")
    for task in notebook("tutorials", "camp").tasks.values():
        expect_status(phone, "playing")  # the last step's board has gone
        solve(phone, task)
        go_on(phone)
    visit(phone, server, "expedition")
    expect(phone.locator('.app-stop.finished[href*="/camp"]')).to_be_visible()


def focus_cell(page, name):
    """Tab to the map, then cross it with the arrow keys."""
    for _ in range(200):
        at = page.evaluate("document.activeElement.dataset.cell")
        if at == name:
            return
        if not at:
            page.keyboard.press("Tab")
        elif at[0] != name[0]:
            page.keyboard.press("ArrowRight" if at[0] < name[0] else "ArrowLeft")
        else:
            page.keyboard.press("ArrowDown" if int(at[1:]) < int(name[1:]) else "ArrowUp")
    raise AssertionError(f"The keyboard cannot reach {name}")


def play_by_keyboard(page, move):
    piece = page.locator(f'[data-move="{move}"]').first
    if not piece.is_visible():
        panel = piece.evaluate("piece => piece.closest('[data-panel]').dataset.panel")
        if cell(page, panel).count():
            focus_cell(page, panel)
        else:
            page.locator(f'[data-tab="{panel}"]').press("Enter")
    press(page, f'[data-move="{move}"]', keyboard=True)


def test_a_lesson_can_be_finished_by_keyboard_alone(desktop, server):
    desktop.add_init_script("onpointerdown = () => { throw Error('The mouse was used') }")
    visit(desktop, server, "expedition/lessons/movement/1")
    for task in notebook("tutorials", "movement").tasks.values():
        expect_status(desktop, "playing")  # the last step's board has gone
        if isinstance(task, Question):
            solve(desktop, task, keyboard=True)
        else:
            for move in task.line(task.solution):
                play_by_keyboard(desktop, move)
        expect_status(desktop, "won")
        go_on(desktop, keyboard=True)


def test_a_puzzle_can_be_solved(desktop, server):
    book = notebooks("scenarios", "expedition")[0]
    visit(desktop, server, f"expedition/puzzles/{book.slug}/1")
    expect_status(desktop, "playing")
    solve(desktop, next(iter(book.tasks.values())))


def test_no_hidden_cell_trap_or_deck_order_reaches_the_browser(new_page, server):
    """Two games that differ only in their secrets send the browser the same, until it looks."""

    def overheard(row, trap, deck, rival_hand):
        page, heard = new_page(reduced_motion="reduce"), []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda m: heard.append(m)))
        rival = {"at": "a2", "hand": rival_hand, "deck": deck}
        rows, hand = [row, "P P P P P"], ["tea"]
        game = arranged(2, map=rows, traps=[trap], deck=deck, hand=hand, rivals=[rival], ap=3)
        open_table(page, server, game)
        tap(page, "move e1; lead bram; play tea")  # a refusal, then moves that reveal nothing
        cell(page, "c1").click()
        before = contents(heard)
        heard.clear()
        tap(page, "scout b1")
        return before, contents(heard)

    pit, ice = {"cell": "c1", "card": "pitfall"}, {"cell": "b2", "card": "thin-ice"}
    one = overheard("P Pd Pn Po P", pit, ["axe", "rifle", "rope"], ["beans"])
    other = overheard("P Pn Po P Pd", ice, ["rope", "axe", "rifle"], ["furs"])
    assert sum(r"\"reach\"" in content for content in one[0]) >= 4  # a frame is JSON in JSON
    assert one[0] == other[0]
    assert one[1] != other[1]


def contents(messages):
    """What each widget message says, without the random names of its widgets and commands."""
    texts = (m if isinstance(m, str) else m.decode(errors="replace") for m in messages)
    return [re.sub(r'[0-9a-f-]{32,}|"screen": ?"\w+"', "", text) for text in texts]


SCREENS = {
    "lobby": ({"phase": "lobby", "squad": ["ada"]}, '[data-tab="deck"]'),
    "map": ({"hand": ["tea", "sprain", "junk"], "spirit": {"ada": 2}}, '[data-cell="b1"]'),
    "event": ({"map": ["P Po"], "events": {"b1": "chasm"}}, '[data-cell="b1"]'),
    "city": ({"phase": "city", "gold": 12, "experience": {"ada": 3}}, '[data-tab="school"]'),
}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_is_accessible_on_a_small_phone(new_page, server, scheme):
    page = new_page(360, color_scheme=scheme, reduced_motion="reduce")
    for name, (position, piece) in SCREENS.items():
        open_table(page, server, arranged(**position))
        page.locator(piece).click()
        if name == "event":
            tap(page, "move b1")
        expect_accessible(page)
