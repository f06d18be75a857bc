"""The whole app, published, on a phone. One file, so that one worker builds it once."""

import gzip
import json
import shutil
import threading
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import snowtutor
from snowtutor.app.site.runtime import read_pins
from snowtutor.app.store.database import Database
from snowtutor.app.store.games import StoredGame
from snowtutor.app.store.progress import Progress
from snowtutor.app.store.transfer import export_progress
from snowtutor.shelf import titles
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.tasks import Guided
from tests.browser import boards, test_engines
from tests.browser.pages import expect_accessible, expect_connection, until
from tests.browser.servers import eventually
from tests.site import journeys
from tests.site.devices import (
    LEARNER,
    arrive,
    expect_state,
    expect_told,
    go,
    read_database,
    restore_storage,
    stored_game,
)
from tests.site.hosting import PATH, Host
from tests.site.publishing import publish, rerelease

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORAGE_V1 = FIXTURES / "site-storage-v1.json.gz"
STEP = "snowcrest/lessons/first-moves/1"
HAS_OPENED = """() => document.querySelector(".app")?.dataset.address === location.hash &&
    !!document.querySelector(".app-main:not(.app-step) > :not(.st-slot), .st-slot > *")"""
CACHED = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url);
}"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const worker = (await registration.update()).installing;
    while (worker.state === "installing") await new Promise((go) => (worker.onstatechange = go));
    return worker.state;
}"""
OFFER_INSTALL = """() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    offer.prompt = () => (window.prompts = (window.prompts ?? 0) + 1);
    return !dispatchEvent(offer);
}"""
window = test_engines.window


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published") / "site"
    assert "Published to" in publish(folder)
    return folder


@pytest.fixture
def host(site):
    with Host(site) as running:
        yield running


def finished(page, folder):
    with read_database(page, folder / "stored.db") as database:
        return dict(Progress(database, LEARNER).finished())


def shortest_lesson(title):
    books = notebooks("tutorials", title.id)
    plain = [book for book in books if not any(isinstance(t, Guided) for t in book.tasks.values())]
    return min(plain, key=lambda book: sum(len(cell.source) for cell in book.task_cells))


def beat_or_lose_to_a_bot(page, host, folder):
    go(page, host, "snowcrest/play")
    page.get_by_role("group", name="Rules").get_by_text("basic").click()
    page.locator('[data-do="start"]').click()
    boards.board(page)
    adviser = snowtutor.bot("greedy", seed=1)
    while not (game := stored_game(page, folder, "snowcrest/free")).is_over:
        # What is shown is what is stored.
        assert set(boards.lit_moves(page)) == set(map(str, game.legal_moves()))
        if game.decision.propose(game.state):
            boards.do(page, "accept")
        else:
            boards.tap(page, str(adviser.choose(game)))
    return [str(score).replace("-", "−") for score in game.result.scores]


def expect_everything_kept(page, host, totals):
    go(page, host)
    for number, title in enumerate(titles()):
        steps = len(shortest_lesson(title).task_cells)
        expect(page.locator(".app-progress").nth(number)).to_contain_text(f"{steps} of")
    go(page, host, "snowcrest/table/free")
    expect(page.locator(".st-score tfoot td")).to_have_text(totals)
    go(page, host, "snowcrest/history")
    expect(page.locator(".cp-game")).to_contain_text("Bo")


def test_one_visit_is_enough_and_nothing_is_lost_even_to_an_update(phone, site, tmp_path):
    host = Host(shutil.copytree(site, tmp_path / "hosted")).start()
    phone.page.goto(host.url)
    expect_told(phone.page, "Ready offline")
    names = [name for name, _ in host.sent]
    assert len(names) == len(set(names)), "something was downloaded twice"
    assert not host.strays
    host.stop()

    page = phone.restart()
    for title in titles():
        book = shortest_lesson(title)
        for number, task in enumerate(book.tasks.values(), 1):
            go(page, host, f"{title.id}/lessons/{book.slug}/{number}")
            boards.solve(page, task)
    totals = beat_or_lose_to_a_bot(page, host, tmp_path)
    journeys.go_from_the_checklist_to_the_history(page, host)
    page = phone.restart()
    expect_everything_kept(page, host, totals)
    journeys.look_back_on_a_game(page, host, tmp_path)
    go(page, host, "snowcrest/history")
    assert "Bo" in journeys.download(page, "Download as CSV", tmp_path).read_text("utf-8")

    # The next build has a pack. It arrives while a lesson is open, and waits.
    go(page, host, STEP)
    old = {path.name for path in host.folder.glob("parts/*")}
    said = publish(host.folder, "--pack", FIXTURES / "pack-v1-snowcrest.xlsx")
    assert "as cards for Snowcrest" in said
    host.sent.clear()
    with host:
        host.meddle = lambda name, content: content[:99] if name.endswith(".bin") else content
        assert page.evaluate(UPDATE) == "redundant", "half a release was taken in"
        expect(page.locator("html")).not_to_have_attribute("data-release", "waiting")
        host.meddle = lambda _, content: content
        page.evaluate("window.same = true; document.dispatchEvent(new Event('visibilitychange'))")
        expect_state(page, "release", "waiting")
    assert {name for name, _ in host.sent if name.removeprefix("parts/") in old} == set()
    boards.tap(page, "activate b2")
    expect(page.locator("#update")).to_be_hidden()
    other = phone.context.new_page()
    go(other, host)
    expect(other.locator("#update")).to_be_in_viewport()
    other.locator("#update").click()
    expect_told(other, "other tabs")
    assert page.evaluate("window.same")
    page.close()
    with other.expect_event("load"):
        other.locator("#update").click()
    go(other, host, "snowcrest/play")
    expect(other.get_by_role("group", name="Cards")).to_be_visible()
    expect(other.get_by_text("Another device")).to_have_count(0)
    go(other, host, "snowcrest/table/free")
    expect(other.locator(".st-score tfoot td")).to_have_text(totals)
    go(other, host, "snowcrest/history")
    expect(other.locator(".cp-game")).to_contain_text("Bo")
    done = finished(other, tmp_path)
    for book in map(shortest_lesson, titles()):
        assert done[book.id] == set(book.tasks)
    kept = other.evaluate(CACHED)
    assert {url.split("/")[-1] for url in kept if "/parts/" in url} == {
        path.name for path in host.folder.glob("parts/*")
    }


def test_every_page_and_every_kind_of_file_works_offline(phone, host, server, tmp_path):
    page = phone.page
    page.add_init_script("navigator.standalone = false")  # as in a tab of an iPhone
    page.goto(host.url)
    expect_state(page, "offline", "ready")
    expect(page.get_by_text("Add this to your home screen")).to_be_in_viewport()
    page.get_by_text("Add this to your home screen").click()
    expect_told(page, "after 7 days")
    expect(page.get_by_text("snowtutor serve")).to_have_count(1)
    expect(page.get_by_text("Join with a code")).to_have_count(0)
    expect_accessible(page)
    host.stop()
    page.goto("about:blank")
    go(page, host)
    expect_state(page, "offline", "ready")

    seen = set()
    waiting = [f"#/{t.id}/present/lessons/{shortest_lesson(t).slug}/1" for t in titles()] + ["#/"]
    while waiting:  # the first link of each shape, from the home page on
        page.evaluate("address => { location.hash = address }", address := waiting.pop())
        eventually(lambda: page.evaluate(HAS_OPENED), 90)
        assert not page.locator(".app-problem").count(), (address, page.inner_text("#app"))
        for link in page.eval_on_selector_all("#app a[href^='#/']", "all => all.map(a => a.hash)"):
            if (shape := tuple(link.split("/")[1:3])) not in seen:
                seen.add(shape)
                waiting.append(link)
    for title in titles():
        words = {shape[1] for shape in seen if shape[0] == title.id and shape[1:]}
        assert {"drills", "know", "mined", "editor", "cards", "lookup"} <= words

    go(page, host, "teach")
    expect(page.locator(".st-page")).to_contain_text("snowtutor serve")

    # Progress goes to a server, and what is done there comes back.
    go(page, host, STEP)
    boards.tap(page, "activate b2")
    served = phone.context.new_page()
    boards.visit(served, server, "snowcrest/lessons/first-moves/2")
    [book] = [one for one in notebooks("tutorials", "snowcrest") if one.slug == "first-moves"]
    boards.solve(served, list(book.tasks.values())[1])
    go(page, host, "progress")
    boards.visit(served, server, "progress")
    for source, target in (page, served), (served, page):
        with source.expect_download() as download:
            source.get_by_role("button", name="Export my progress").click()
        target.get_by_label("Import a progress file").set_input_files(download.value.path())
        expect(target.locator(".st-page")).to_contain_text("Added 1 finished step")

    journeys.learn_and_practise(page, host)
    journeys.begin_a_campaign(page, host, tmp_path)
    journeys.make_share_and_present_a_position(page, host, tmp_path)
    journeys.use_the_companions_files(page, host, tmp_path)

    go(page, host)  # a headless browser offers no install by itself
    expect(page.locator("#install")).to_be_hidden()
    assert page.evaluate(OFFER_INSTALL), "the browser's own banner would show"
    page.get_by_role("button", name="Add to home screen").click()
    expect(page.locator("#install")).to_be_hidden()
    assert page.evaluate("prompts") == 1
    manifest = json.loads(page.evaluate("fetch('manifest.json').then(answer => answer.text())"))
    assert manifest["name"] == "Snowtutor"
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    for icon in manifest["icons"]:
        size = "src => fetch(src).then(r => r.blob()).then(createImageBitmap).then(i => i.width)"
        assert icon["sizes"].startswith(f"{page.evaluate(size, icon['src'])}x")
    page.goto(f"{host.url}licences.txt")
    licences = page.inner_text("body").lower()
    for name in ["mozilla public license", "python software", *read_pins().wheels]:
        assert name.split("-")[0] in licences


def test_a_step_shows_at_once_and_a_broken_download_goes_on(phone, host):
    page, cut, allowed = phone.page, threading.Event(), threading.Event()

    def meddle(name, content):
        if name.startswith("parts/") and name.endswith(".bin"):
            cut.wait(90)
        is_cut = name.startswith(("parts/python", "parts/tools")) and not allowed.is_set()
        return content[: len(content) // 2] if is_cut else content

    host.meddle = meddle
    page.goto(f"{host.url}#/{STEP}")
    expect(page.locator("#preview")).to_contain_text("Tap the Potter")
    assert host.bytes < 200_000
    expect_accessible(page)
    page.locator('[data-move="activate b2"]').click()
    expect(page.locator("#loading")).to_contain_text("Not yet")
    page.locator(".app-dots a").nth(1).click()
    expect(page.locator("#preview .app")).to_have_attribute("data-address", f"#/{STEP[:-1]}2")
    page.goto(f"{host.url}#/new-season/start")  # where its Start learning leads
    expect(page.locator("#preview .app-start")).to_be_visible()
    page.goto(f"{host.url}#/{STEP}")
    cut.set()
    expect(page.locator("#loading")).to_contain_text("The download broke off")
    allowed.set()
    arrive(page, STEP)
    expect(page.locator("#preview, #loading:visible")).to_have_count(0)
    boards.expect_status(page, "playing")  # the early tap was refused, and not played late
    boards.tap(page, "activate b2")
    boards.expect_status(page, "won")
    expect_state(page, "offline", "ready")
    names = [name for name, _ in host.sent if not name.startswith("parts/python")]
    assert len(names) == len(set(names)), "what had arrived whole was downloaded again"


def test_nothing_takes_time_from_pythons_start(phone, host, site):
    page, allowed = phone.page, threading.Event()

    def meddle(name, content):
        if name.startswith("parts/") and name.endswith(".bin"):
            allowed.wait(90)
        return content

    host.meddle = meddle
    page.goto(f"{host.url}#/snowcrest/lessons/quick-start/1")
    expect(page.locator("#preview .hinted")).to_be_visible()  # which blinks on a live board
    until(page, "document.getAnimations().length === 0")
    expect(page.locator("#loading progress:indeterminate")).to_have_count(0)
    page.evaluate("location.hash = '#/progress'")
    expect(page.locator("#loading")).to_contain_text("That page opens in a moment")
    page.go_back()
    expect(page.locator("#loading")).not_to_contain_text("That page")
    allowed.set()

    first = gzip.decompress(next(site.glob("parts/app-*")).read_bytes())
    assert b" /python/snowtutor/app/visit.pyc " in first  # in the bundle's index
    for slow in ("asyncio/events", "email/message", "psygnal/_signal", "urllib/request", "shutil"):
        assert f" /python/{slow}.pyc ".encode() not in first


def test_a_release_that_the_host_drops_in_mid_download_gives_way_to_the_next(phone, site, tmp_path):
    page, dropped = phone.page, []

    def meddle(name, content):
        if name.startswith("parts/python") and not dropped:
            dropped.append(rerelease(host.folder, "b"))
            return content[: len(content) // 2]
        is_late = name.startswith("parts/game-expedition") and len(dropped) == 1
        return b"" if is_late else content

    with Host(shutil.copytree(site, tmp_path / "hosted")) as host:
        host.meddle = meddle
        go(page, host, STEP)  # nothing was begun, so it moves on by itself
        assert host.strays
        page.evaluate("window.same = true")
        host.fallback = "index.html"
        dropped.append(rerelease(host.folder, "c"))
        expect_told(page, "changed during its download")
        boards.tap(page, "activate b2")
        boards.expect_status(page, "won")
        assert page.evaluate("window.same"), "a game was broken into"
        with page.expect_event("load"):
            page.get_by_role("button", name="Get the new version").click()
        expect_state(page, "offline", "ready")
    expect(page.locator("#warnings p:visible")).to_have_count(0)
    go(page, host, "expedition/lessons/movement/1")
    boards.board(page)
    go(page, host)
    expect(page.locator(".app-progress").first).to_contain_text("1 of")


def test_version_1_of_a_sites_storage_opens_whole(phone, host, tmp_path):
    page = phone.page
    restore_storage(page, host, json.loads(gzip.decompress(STORAGE_V1.read_bytes())))
    go(page, host)
    expect(page.locator(".app-progress").first).to_contain_text("1 of")
    go(page, host, "snowcrest/history")
    expect(page.locator(".cp-game")).to_contain_text("Blue 14")
    go(page, host, "snowcrest/table/free")
    assert len(stored_game(page, tmp_path, "snowcrest/free").history) == 20
    boards.board(page)
    boards.play(page, boards.lit_moves(page)[0])
    assert len(stored_game(page, tmp_path, "snowcrest/free").history) > 20
    with read_database(page, tmp_path / "stored.db") as database:
        assert database.read("PRAGMA integrity_check") == [("ok",)]


def export_of_an_expedition(folder):
    with closing(Database(folder / "elsewhere.db")) as database:
        game = snowtutor.new_game("expedition", players=1, seed=1)
        StoredGame(database, LEARNER, "expedition/free").begin(game, ["person"])
        (path := folder / "progress.gz").write_bytes(export_progress(database, LEARNER))
    return path


def test_a_page_whose_part_has_not_come_says_so_and_opens_later(phone, host, tmp_path):
    page = phone.page
    late = ("parts/tools", "parts/spare", "parts/game-expedition")
    host.meddle = lambda name, content: b"" if name.startswith(late) else content
    go(page, host, STEP)
    boards.tap(page, "activate b2")
    boards.expect_status(page, "won")
    for address in "expedition/lessons/movement/1", "snowcrest/cards":
        go(page, host, address)
        expect(page.locator(".app-problem")).to_contain_text("not on this device yet")
    late = "parts/game-expedition"
    go(page, host, "progress")  # a file may hold a game that has not come
    journeys.upload(page, export_of_an_expedition(tmp_path))
    expect(page.locator(".st-page")).to_contain_text("Brought in your game of Expedition")
    go(page, host)
    expect_told(page, "Getting ready to work with no signal")
    host.meddle = lambda _, content: content
    go(page, host, "snowcrest/cards")
    expect(page.locator(".sc-card").first).to_be_attached()
    go(page, host, "expedition/table/free")
    expect(boards.board(page)).to_be_visible()


def test_two_tabs_share_one_record_and_a_full_disk_loses_none_of_it(phone, host, tmp_path):
    first, second = phone.page, phone.context.new_page()
    go(first, host, "snowcrest/play")
    first.locator('[data-do="start"]').click()
    until(first, f"({boards.SETTLED})(null)")
    go(second, host, "snowcrest/table/free")
    boards.board(second)
    stale = boards.lit_moves(second)
    boards.play(first, boards.lit_moves(first)[0])
    moves = len(stored_game(first, tmp_path, "snowcrest/free").history)
    boards.play(second, stale[-1])
    boards.expect_note(second, "another tab")
    assert len(stored_game(second, tmp_path, "snowcrest/free").history) == moves
    go(second, host, STEP)
    boards.tap(second, "activate b2")
    second.close()
    go(first, host)
    expect(first.locator(".app-progress").first).to_contain_text("1 of")
    expect_told(first, "has not promised")
    expect_state(first, "offline", "ready")

    page = phone.restart()  # Chromium remembers for a while that it has room
    devtools = phone.context.new_cdp_session(page)
    origin = {"origin": f"http://{urlsplit(host.url).netloc}"}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    go(page, host, "snowcrest/table/free")
    revision = boards.board(page).get_attribute("data-revision")
    move = boards.lit_moves(page)[0]
    boards.touch(page, f'[data-move="{move}"]')
    expect(page.locator("#notice")).to_contain_text("storage is full")
    expect(boards.board(page)).to_have_attribute("data-revision", revision)
    expect_told(page, "storage is full")
    expect_connection(page)
    boards.play(page, move)
    expect(boards.board(page)).to_contain_text("storage is full")
    assert len(stored_game(page, tmp_path, "snowcrest/free").history) == moves
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    boards.play(page, move)
    expect(page.locator("#warnings p:visible")).to_have_count(0)
    assert len(stored_game(page, tmp_path, "snowcrest/free").history) > moves


@pytest.mark.parametrize("cause", ["newer", "full"])
def test_a_browser_that_will_not_store_is_told_so_and_still_plays(phone, host, cause):
    page = phone.page
    if cause == "full":
        quota = {"origin": f"http://{urlsplit(host.url).netloc}", "quotaSize": 30_000}
        phone.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    else:
        restore_storage(page, host, {"name": f"snowtutor {PATH}", "version": 99, "stores": {}})
    go(page, host, STEP)
    expect_told(page, "store nothing" if cause == "full" else "A newer Snowtutor")
    boards.tap(page, "activate b2")
    boards.expect_status(page, "won")


def test_a_browser_that_cannot_run_it_is_told_so(phone, host, site, faults):
    page = phone.page
    page.goto((site / "index.html").as_uri())
    expect_told(page, "web host")
    assert faults == [f"request to another host: {page.url}"]
    faults.clear()
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    expect_told(page, "cannot run in this")
    expect(page.locator("#splash:visible, #loading:visible")).to_have_count(0)
    assert [name for name, _ in host.sent] == ["index.html"]


def test_a_step_is_won_and_kept_offline_in_webkit_and_firefox(window, host):
    def state(topic):
        return window.run(f"document.documentElement.dataset.{topic}")

    window.open(f"{host.url}#/{STEP}")
    eventually(lambda: window.run("!!document.querySelector('#app .st-board')"), 180)
    for script in test_engines.SCRIPTS:
        window.run(f"(() => {{{script}}})()")
    test_engines.play(window, "activate b2")
    assert window.run("document.querySelector('.st-board').dataset.status") == "won"
    assert window.run("probe.faults") == []
    eventually(lambda: state("offline") == "ready", 90)
    host.stop()
    window.open("about:blank")
    window.open(host.url)
    done = "document.querySelector('#app .app-progress')?.textContent"
    assert eventually(lambda: window.run(done), 180).startswith("1 of")
