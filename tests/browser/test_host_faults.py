"""When a kernel, the server or the connection fails, the page says so and resumes by itself."""

import psutil
import pytest
from playwright.sync_api import expect

from snowtutor.app.server.application import LARGEST_MESSAGE
from tests.browser import servers
from tests.browser.pages import access_faults, expect_connection, until
from tests.browser.relay import Relay
from tests.browser.servers import eventually, is_running
from tests.browser.test_host import add_one

either_route = pytest.mark.parametrize("route", ["", "standard"], ids=["small host", "standard"])


@pytest.fixture
def sample(run_server, tmp_path):
    """Behind a URL prefix, so that every way of resuming is tried behind one."""
    return run_server(servers.snowtutor_serving(tmp_path, base_url="/class/3b"))


def open_and_add(page, url):
    page.goto(url)
    expect_connection(page)
    add_one(page)
    return psutil.Process(page.evaluate("model.get('facts').pid"))


def expect_resumed(page):
    expect_connection(page)
    expect(page.locator("#count")).to_have_text("1")
    expect(page.locator("#notice")).to_be_empty()
    assert page.evaluate("window.views") == 1  # the old view was told to go
    add_one(page)


def test_a_killed_kernel_is_announced_and_replaced(sample, phone):
    kernel = open_and_add(phone, sample.url.rstrip("/") + "#/my/place")
    phone.evaluate("""() => {
        const notice = document.getElementById("notice");
        new MutationObserver(() => (window.said ??= notice.textContent))
            .observe(notice, {childList: true});
    }""")
    kernel.kill()
    assert until(phone, "window.said").startswith("The game stopped.")
    expect_resumed(phone)
    assert phone.url == sample.url + "#/my/place"


def test_the_standard_front_end_reloads_when_its_kernel_is_killed(sample, desktop):
    kernel = open_and_add(desktop, sample.url + "standard")
    with desktop.expect_event("load"):
        kernel.kill()
    expect_resumed(desktop)


def test_the_standard_front_end_tries_again_when_it_misses_its_widget(sample, desktop):
    # On the first load only, the page names a widget that Voilà will not find.
    desktop.add_init_script("""document.addEventListener("readystatechange", () => {
        const output = document.querySelector("#rendered_cells script");
        if (!output || sessionStorage.lost) return;
        sessionStorage.lost = true;
        output.textContent = output.textContent.replace('"model_id": "', '"model_id": "lost');
    })""")
    desktop.goto(sample.url + "standard")
    expect(desktop.locator("#splash")).to_contain_text("could not open")
    expect_connection(desktop)
    add_one(desktop)


@either_route
def test_a_page_waits_for_a_killed_server_to_return(sample, phone, page_faults, route):
    open_and_add(phone, sample.url + route)
    sockets = []
    phone.on("websocket", lambda socket: sockets.append(socket))
    sample.kill()
    expect(phone.locator("#notice")).to_contain_text("cannot be reached")
    if route != "standard":  # each socket that fails would make Firefox wait longer
        phone.wait_for_event("requestfailed")
        assert sockets == []
    assert phone.evaluate("!!document.querySelector('button').closest('[inert]')")
    assert access_faults(phone) == []
    sample.start()
    expect_resumed(phone)
    if route == "standard":
        page_faults.clear()  # Jupyter's own code logs each try that fails


def test_a_phone_that_slept_until_the_server_gave_up_answers_again(run_server, tmp_path, phone):
    with Relay(run_server(servers.snowtutor_serving(tmp_path, ping_seconds=3))) as relay:
        kernel = open_and_add(phone, relay.url)
        relay.sleep()
        phone.get_by_role("button").click()  # this tap is lost, and never shown as made
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect_connection(phone, "away")
        eventually(lambda: not is_running(kernel))
        relay.wake()
        expect_resumed(phone)


@pytest.mark.parametrize("failure", ["raise", "exit"])
def test_a_kernel_that_fails_to_start_is_tried_again(run_server, tmp_path, phone, failure):
    sample = servers.snowtutor_serving(tmp_path)
    (sample.home / failure).touch()
    phone.goto(run_server(sample).url)
    expect(phone.locator("#splash")).to_contain_text("could not open")
    assert "secret-start" not in phone.content()
    assert ("secret-start" in sample.log) == (failure == "raise")
    (sample.home / failure).unlink()
    expect_connection(phone)
    add_one(phone)


def test_a_visitor_past_the_limit_is_let_in_when_a_tab_closes(run_server, tmp_path, new_page):
    sample = run_server(servers.snowtutor_serving(tmp_path, max_visitors=1))
    first, second = new_page(), new_page()
    open_and_add(first, sample.url)
    second.goto(sample.url)
    expect(second.locator("#splash")).to_contain_text("Every seat is taken")
    first.close()
    expect_resumed(second)


@either_route
def test_kernels_do_not_pile_up(sample, desktop, route):
    kernels = [open_and_add(desktop, sample.url + route) for _reload in range(2)]
    desktop.goto("about:blank")
    eventually(lambda: not any(map(is_running, kernels)))
    desktop.go_back()
    expect_connection(desktop)
    add_one(desktop)


def test_a_message_past_the_limit_is_refused_in_words(sample, desktop):
    open_and_add(desktop, sample.url)
    desktop.evaluate("size => model.send({do: 'add', padding: 'x'.repeat(size)})", LARGEST_MESSAGE)
    expect(desktop.locator("#notice")).to_contain_text("too large")
    expect_resumed(desktop)
