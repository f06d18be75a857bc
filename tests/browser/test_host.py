"""One unchanged anywidget behaves the same under the small host and under Jupyter's own."""

import pytest
from playwright.sync_api import expect

from tests.browser import servers
from tests.browser.pages import access_faults, expect_connection, scrolls_sideways, until


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    running = servers.snowtutor_serving(tmp_path_factory.mktemp("sample")).start()
    yield running
    running.stop()


@pytest.fixture(params=["", "standard"], ids=["small host", "standard front end"])
def counter(request, sample, desktop):
    desktop.goto(sample.url + request.param)
    expect_connection(desktop)
    return desktop


def add_one(page):
    count = page.locator("#count")
    before = int(count.inner_text())
    page.get_by_role("button", name="Add", exact=True).click()
    expect(count).to_have_text(str(before + 1))


def test_a_widget_gets_anywidgets_interface(counter):
    add_one(counter)

    counter.evaluate("model.send({do: 'badges', n: 2})")
    expect(counter.locator(".badge")).to_have_text(["b0", "b1"])
    badge = counter.get_by_title("badge b1")  # what its `initialize` exports
    expect(badge).to_have_attribute("data-label", "b1")
    expect(badge).to_have_css("color", "rgb(0, 90, 0)")

    counter.evaluate("for (const t of ['a', 'ab']) { model.set('typed', t); model.save_changes() }")
    until(counter, "model.get('typed') === 'AB'")

    reversed_message = """new Promise((done) => {
        model.on("msg:custom", (_, [view]) => done([0, 1, 2].map((i) => view.getUint8(i))));
        model.send({do: "reverse"}, undefined, [new Uint8Array([1, 2, 255]).buffer]);
    })"""
    assert counter.evaluate(reversed_message) == [255, 2, 1]

    counter.evaluate("model.set('blob', {bytes: new Uint8Array([7, 200])}); model.save_changes()")
    until(counter, "model.get('blob').reversed?.[0].getUint8(0) === 200")


def test_listeners_hear_only_changes_and_can_leave(counter):
    heard = counter.evaluate("""() => {
        const heard = [];
        const listen = () => heard.push(model.get("badges").length);
        model.on("change:badges", listen);
        model.set("badges", []);
        model.off("change:badges", listen);
        model.on("change:typed", () => heard.push("typed"));
        model.set("typed", "x");
        model.off("change:typed");
        model.set("typed", "y");
        return heard;
    }""")
    assert heard == ["typed"]


def test_many_widgets_do_not_leave_a_blank_page(sample, desktop):
    desktop.goto(sample.url)
    expect_connection(desktop)
    desktop.evaluate("model.send({do: 'badges', n: 200})")
    expect(desktop.locator(".badge")).to_have_count(200)
    desktop.evaluate("model.send({do: 'badges', n: 0})")
    until(desktop, "window.badgesGone === 200")


def test_a_fault_in_python_reaches_the_terminal_and_never_the_page(sample, desktop):
    for route in ("standard", ""):
        frames, seen = [], len(sample.log)
        page = desktop.context.new_page()
        page.on(
            "websocket",
            lambda socket, to=frames: socket.on("framereceived", lambda f: to.append(f)),
        )
        page.goto(sample.url + route)
        expect_connection(page)
        page.evaluate("model.send({do: 'nonsense'})")
        add_one(page)
        assert "secret-command" in sample.log[seen:]
        assert frames
        for hidden in ("secret-command", "Traceback", "open_counter"):
            assert hidden not in page.content() + repr(frames)
    expect(page.locator("#notice")).to_contain_text("That did not work.")


def test_a_widget_cannot_reach_another_host(counter, page_faults):
    # Another port is another origin. Nothing listens on this one.
    elsewhere = f"http://127.0.0.1:{servers.free_port()}/"
    blocked = counter.evaluate(
        """(url) => new Promise((done) => {
            document.addEventListener("securitypolicyviolation", (event) => done(event.blockedURI));
            new Image().src = url;
        })""",
        elsewhere,
    )
    assert blocked == elsewhere
    servers.eventually(lambda: counter.evaluate("1") and page_faults)  # and the harness sees it
    page_faults.clear()


@pytest.mark.parametrize(
    ("scheme", "colour"), [("light", "rgb(238, 243, 248)"), ("dark", "rgb(16, 24, 35)")]
)
def test_the_loading_and_error_screens_suit_a_phone(sample, new_page, scheme, colour):
    page = new_page(360, color_scheme=scheme, reduced_motion="reduce")
    page.route_web_socket("**/visit", lambda _socket: None)  # opens, and stays silent
    for route, words in ("", "Setting the table"), ("no-such-page", "nothing at this address"):
        page.goto(sample.url + route)
        expect(page.locator("#splash")).to_contain_text(words)
        expect(page.locator("body")).to_have_css("background-color", colour)
        assert not scrolls_sideways(page)
        assert access_faults(page) == []


def test_the_sample_runs_under_plain_voila(in_voila):
    add_one(in_voila(servers.SAMPLE))


def test_the_sample_runs_in_jupyterlab(in_lab):
    add_one(in_lab(servers.SAMPLE))
