"""A group takes a real game of each kind from setup to its end, on one phone or on two."""

import re

from playwright.sync_api import expect

from tests.browser.boards import visit
from tests.browser.pages import confirm, expect_accessible, tap_quickly, until
from tests.browser.relay import Relay
from tests.browser.servers import eventually

# The browser under test has no voices or wake lock, so these stand in, and note what they get.
DEVICE = """
window.heard = [];
const voices = [{lang: "en-US", default: true}, {lang: "en-GB", localService: true}];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
Object.defineProperty(window, "speechSynthesis", {value: {
  getVoices: () => voices, cancel() {}, speak: (line) => heard.push([line.voice.lang, line.text]),
}});
Object.defineProperty(navigator, "wakeLock", {value: {
  request: async () => (window.awake = true, {release: () => (window.awake = false)}),
}});
"""


class Group:
    def __init__(self, page):
        self.page = page
        self.root = page.locator(".st-page")

    def sit_down(self, server, game, *names):
        """Two taps from the home page."""
        visit(self.page, server)
        self.page.locator(f'a[href="#/{game}/companion"]').tap()
        self.page.get_by_role("link", name="Teach my table").tap()
        self.button(re.compile(rf"^How many \w+: {len(names)}$")).tap()
        for number, name in enumerate(names, 1):
            self.page.get_by_label(f"Name {number}").fill(name)
        return self

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=isinstance(name, str))

    def answered(self, act=lambda: None):
        act()
        expect(self.root).not_to_have_attribute("data-waiting", "")

    def tap(self, *names):
        for name in names:
            self.answered(self.button(name).tap)
            while self.button("Got it").count():
                self.answered(self.button("Got it").tap)

    def enter(self, label, number):
        field = self.root.get_by_label(label, exact=True)
        field.fill(str(number))
        self.answered(field.blur)

    def open(self, tab):
        self.root.get_by_role("navigation").get_by_role("button", name=tab, exact=True).tap()

    def unfold(self, title):
        self.root.locator("summary", has_text=title).tap()

    def sees(self, *texts):
        for text in texts:
            expect(self.root).to_contain_text(text)

    def check(self):
        expect_accessible(self.page)

    def reload(self):
        """Nothing is lost, though news that had been read is back in front."""
        parts = self.root.locator(".cp-banner, .cp-tool, .cp-undo")

        def letters():
            return [sorted(text) for text in parts.all_text_contents()]

        before = letters()
        self.page.reload()
        expect(parts).to_have_count(len(before))
        assert letters() == before

    def skip_to_round(self, number):
        self.unfold("Turn, names and new game")
        self.enter("Round number", number)


def test_snowcrest_from_setup_to_the_history(server, phone):
    phone.add_init_script(DEVICE)
    group = Group(phone).sit_down(server, "snowcrest", "Ada", "<b>Bo")
    group.check()
    group.tap("Start", "Set up the table")
    group.button("Read aloud").tap()
    tap_quickly(group.button("Done"), between=group.answered)
    group.sees("step 2 of", "6 juniper")
    assert phone.evaluate("[heard.at(-1)[0], awake]") == ["en-GB", True]
    assert "6 juniper" in phone.evaluate("heard.at(-1)[1]")
    group.tap("We are set up", "Undo: Skip the rest of setup")
    group.sees("step 2 of")
    group.tap("We are set up", "Done", "Activate a card", "Juniper")
    group.tap("Take 4 juniper", "Take 3 juniper")
    group.sees("The lesser curse falls on <b>Bo.")
    group.check()
    group.reload()
    group.tap("Done", "top left: starter, face up", "Next player")
    group.sees("It is <b>Bo's turn")
    group.tap("Stop teaching")
    group.open("Rest")
    group.tap("top left: starter, face up", "top middle: empty", "top right: starter, face up")
    group.sees("The top row is face down", "It gives 2 barley and the corner of the centre card.")
    group.check()
    group.open("Omens")
    group.unfold("The ends of your track")
    group.enter("Right end", -1)
    group.tap("Ada: Omen", "Ada: Omen")
    group.sees("that is a black Omen")
    group.check()
    group.open("Scrolls")
    group.unfold("Correct by hand")
    group.enter("Scrolls in the pool", 2)
    group.open("Bids")
    group.tap("<b>Bo’s bid, more", "Settle the bids")
    group.sees("this is the last round")
    group.tap("Undo: <b>Bo's Meditation")
    group.enter("Ada’s bid", 2)
    group.check()
    group.tap("Settle the bids", "End turn")
    group.button("Score the game").tap()
    group.tap("Next: Buildings", "Next: Omens", "Next: Majorities")
    group.enter("Ada: Gold", 1)
    group.enter("<b>Bo: Bells", 3)
    group.check()
    group.tap("Add it all up")
    group.sees("<b>Bo would win", "tokens left decide: 3 against 1")
    group.reload()
    group.tap("End the game with these scores")
    group.sees("<b>Bo wins!")
    group.check()
    phone.get_by_role("link", name="Our games").tap()
    expect(phone.locator(".cp-league tbody tr")).to_have_text(["<b>Bo1111", "Ada1011"])
    group.check()
    until(phone, "!awake")
    with phone.expect_download() as download:
        group.button("Download as CSV").tap()
    assert ",snowcrest,<b>Bo,1,yes" in download.value.path().read_text("utf-8-sig")
    group.tap(re.compile("^Correct the game"))
    phone.get_by_label("Total 1").fill("12")
    phone.get_by_label("Date").fill("2025-03-09")
    group.check()
    group.tap("Save")
    expect(phone.locator(".cp-game")).to_contain_text("9 Mar 2025WinnerAda 12<b>Bo 1")


def test_new_season_from_setup_to_a_tie_break(server, phone):
    group = Group(phone).sit_down(server, "new-season", "Ada", "Bo", "Cy", "Di")
    group.unfold("Options and house rules")
    phone.get_by_role("group", name="Snowman").get_by_role("button", name="Yes").tap()
    group.tap("Start", "Set up the table", "We are set up", "Done", "Build a Project")
    group.tap("The die’s face: 5")
    group.sees("Value 5: first discard")
    group.check()
    group.tap("Built", "Add a Project: blue")
    group.reload()
    group.check()
    group.tap("Done", "Next player", "Stop teaching")
    group.open("Tracks")
    group.tap("Advance blue, now on 0")
    group.check()
    group.sees("Bo moves to space 1 of the blue track.")
    group.open("Works")
    group.tap("Met Milestone 1")
    group.sees("Bo takes rank 1", "3 Bonus tiles face down")
    group.check()
    group.open("Goals")
    group.tap(*(f"Goal {number}, not played" for number in (1, 2, 3, 4)))
    group.sees("Three Goals have been played")
    group.check()
    group.open("Round")
    group.tap("End turn", "End turn", "Main: +1 on a die")
    group.sees("Cy holds the Snowman")
    group.check()
    group.skip_to_round(8)
    group.tap("Cleaning", "End Cleaning")
    group.button("Score the game").tap()
    phone.get_by_label("Bo: Base game points", exact=True).fill("3")
    group.button("Next: Score Tracks").tap()  # one tap both enters the number and turns the page
    group.enter("Ada: Blue track", 3)
    group.tap("Next: Public Works", "Next: Tie-breaks", "Ada: Guests, more", "Add it all up")
    group.sees("Ada would win", "The tie went to the most Guests.")


def test_new_challenge_on_two_phones(server, phone, new_page):
    group = Group(phone).sit_down(server, "new-challenge", "Ada", "Bo")
    group.tap("Start", "Set up the table", "We are set up", "Done", "Play an Event")
    group.tap("Play Co-op 1, unmarked")
    group.unfold("Share this table")
    group.button("Get a code").tap()
    code = phone.locator("[data-code]").get_attribute("data-code")

    other = Group(new_page(390, color_scheme="dark"))
    visit(other.page, server, f"join/{code}")
    other.page.locator('input[name="name"]').fill("Bo")
    other.page.keyboard.press("Enter")
    other.open("Events")
    other.tap("Play Co-op 1, played by Ada")
    other.sees("Your cube is already on Co-op 1.")
    other.tap("Pay it", "Discard Event 1, unmarked")
    other.check()
    group.sees("Undo: Discard Event 1", "Card tokens: 1 of 2", "2 phones have this table")
    other.enter("Name of card 1", "Ski Race")
    expect(group.button("Play Ski Race, played by Ada")).to_be_visible()
    group.reload()
    group.tap("Back to the turn", "Stop teaching")
    other.sees("Undo: Stop teaching")
    other.open("Sleds")
    other.tap("Who sends: Bo", "To Ada, from Bo")
    other.check()
    other.open("Pyramid")
    other.sees("What does your Co-op board show?")
    other.enter("Spaces in the bottom row", 2)
    other.enter("Rows", 2)
    other.enter("Points printed on row 2", 12)
    other.button("That is our board").tap()
    other.sees("Ada builds: tap a lit space")
    other.tap("A tap on a space: Corrects")
    other.sees("Correcting row 1, space 1")
    other.tap("A tap on a space: Builds", "Row 1, space 1: open", "Row 1, space 2: open")
    other.enter("Ada’s points", 12)
    other.tap("Row 2, space 1: not open, over 12")
    other.sees("Row 2 needs more than 12 points. Ada has 12.")
    other.check()

    group.sees("Undo: Ada’s points")
    group.open("Round")
    group.skip_to_round(3)
    group.tap("Cleaning", "End Cleaning")
    group.sees("Put a cube of an unused colour on rank 1 of Milestone 2.")
    group.enter("Round number", 6)
    group.tap("Cleaning", "End Cleaning")
    group.button("Score the game").tap()
    group.enter("Ada: Base game points", 98)
    group.tap("Step 4: Co-op board", "Add it all up", "End the game with these scores")
    other.sees("Undo: End the game")
    other.open("Victory")
    other.sees("You lose together", "1 empty space", "lack 2 Windows", "50 is not over 50")
    other.check()
    other.page.get_by_role("link", name="Our games").tap()
    expect(other.page.locator(".cp-game")).to_contain_text("Ada 100")


def test_expedition_from_the_deck_to_the_goal(server, phone):
    group = Group(phone).sit_down(server, "expedition", "Ada")
    group.tap("Start", "Set up the table", "We are set up")
    group.open("Deck")
    group.enter("Single-use", 4)
    group.sees("The limit is 3.")
    group.check()
    group.open("Teach")
    group.tap("Fill in the sheet")
    for name in ("Kit", "Lou"):
        phone.get_by_label("Companion", exact=True).fill(name)
        phone.get_by_label("Full Spirit", exact=True).fill("7")
        group.tap("Add to the squad")
    group.tap("That is everyone")
    group.enter("Supplies", 9)
    group.tap("Set out", "Roll", "Move or stay put")
    group.enter("Frost of its cells", 3)
    group.check()
    group.tap("Move")
    group.sees("Kit leads, and loses 2 Spirit.", "eats 2 Supplies, leaving 7")
    group.reload()
    group.check()
    group.tap("End the turn", "Stop teaching")
    group.open("Camp")
    group.tap(re.compile("^Equipment"), "Tools for this cell, more", "Make Camp")
    group.check()
    group.open("Squad")
    expect(phone.get_by_label("Kit: Spirit", exact=True)).to_have_value("6")
    expect(phone.get_by_label("Tools", exact=True)).to_have_value("1")
    group.tap("This squad met the goal")
    group.sees("Ada wins the mission!", "The game is over")
    group.check()


def test_every_tap_counts_once_on_a_slow_network_that_breaks(server, new_page):
    phone = new_page(390, timezone_id="America/Los_Angeles")
    phone.clock.set_fixed_time("2026-03-01T04:48:00Z")
    with Relay(server) as relay:
        group = Group(phone).sit_down(relay, "snowcrest", "Ada", "Bo")
        group.tap("Start")
        group.open("Scrolls")
        scrolls, more = phone.locator(".cp-total").first, group.button("Ada gains a scroll")
        relay.delay = 0.25
        group.answered(lambda: tap_quickly(more, times=6))
        expect(scrolls).to_have_text("6")

        relay.delay = 0
        relay.sleep()
        tap_quickly(more, times=3)
        relay.wake()
        relay.cut()
        expect(scrolls).to_have_text("9")

        group.unfold("Share this table")
        group.tap("Get a code")
        code = phone.locator("[data-code]").get_attribute("data-code")
        other = Group(new_page(390))
        visit(other.page, server, f"join/{code}")
        other.page.locator('input[name="name"]').fill("Bo")
        other.page.keyboard.press("Enter")
        other.sees(f"Shared table {code} · 2 phones")
        for each in (group, other):
            each.open("Score")
            each.tap("Step 2: Buildings")
        relay.delay = 0.25
        theirs = other.root.get_by_label("Bo: Buildings", exact=True)
        theirs.fill("8")
        group.root.get_by_label("Ada: Buildings", exact=True).fill("2")
        group.button("Next: Omens").tap()
        other.sees("Undo: Ada's Buildings: 2")
        expect(theirs).to_have_value("8")
        other.answered(theirs.blur)
        group.sees("Undo: Bo's Buildings: 8")

        other.unfold("Turn, names and new game")
        other.enter("Name 2", "ada")
        other.sees("Two players are called ada.")
        expect(other.root.get_by_label("Name 2")).to_have_value("Bo")
        other.tap("Clear the table for a new game")
        confirm(other.page, "no")

        relay.delay = 0
        group.tap("Step 5: Result", "End the game with these scores")
        phone.get_by_role("link", name="Our games").tap()
        expect(phone.locator(".cp-game h3")).to_have_text("28 Feb 2026")


def test_a_page_that_cannot_repeat_a_tap_says_that_it_got_no_answer(server, phone):
    with Relay(server) as relay:
        visit(phone, relay, "snowcrest/house-rules")
        choice = phone.get_by_role("button", name=re.compile(": No$")).first
        choice.wait_for()
        relay.sleep()
        choice.tap()
        relay.wake()
        relay.cut()
        expect(phone.get_by_text("Your last tap got no answer")).to_be_visible()


def test_an_answer_does_not_move_a_button_that_is_being_pressed(server, new_page):
    page = new_page(700, has_touch=True)
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda one: frames.append(one)))
    group = Group(page).sit_down(server, "snowcrest", "Ada", "Bo")
    group.tap("Start")
    group.open("Score")
    page.get_by_label("Ada: Scrolls", exact=True).fill("4")
    group.button("Next: Buildings").hover()
    page.mouse.down()
    eventually(lambda: page.evaluate("1") and any("Scrolls: 4" in frame for frame in frames))
    page.mouse.up()
    group.sees("Count your buildings.", "Undo: Ada's Scrolls: 4")
