"""`patch`, on a page with no app: whatever was drawn before, the page matches the description."""

import pytest

from snowtutor.shelf import title_of
from tests.browser import stage

SHUFFLES = """async (inPlace) => {
    const { h, patch } = await import("/widgets/shared/dom.js");
    let seed = 7;
    const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
    const part = (depth) => {
        if (!depth || !roll(4)) return ["one", "two", 3, null, false][roll(5)];
        const props = [{}, { key: roll(4) }, { class: { lit: roll(2) } }, { hidden: !roll(2) }];
        const children = Array.from({ length: roll(5) }, () => part(depth - 1));
        return h(["p.a", "p.b", "i"][roll(3)], props[roll(4)], children);
    };
    const kept = document.createElement("div");
    for (let round = 0; round < 500; round++) {
        const [content, fresh] = [[part(3), part(3), part(3)], document.createElement("div")];
        patch(kept, content, inPlace);
        patch(fresh, content);
        for (const bare of kept.querySelectorAll('[class=""]')) bare.removeAttribute("class");
        if (!kept.isEqualNode(fresh)) return [kept.innerHTML, fresh.innerHTML];
    }
    return null;
}"""

LATEST_LISTENER = """async () => {
    const { h, patch } = await import("/widgets/shared/dom.js");
    const [root, heard] = [document.createElement("div"), []];
    for (const word of ["first", "second", null, "last"]) {
        patch(root, h("button", { onclick: word && (() => heard.push(word)) }));
        root.firstChild.click();
    }
    return heard;
}"""

REDRAW_ON_BLUR = """async () => {
    const { h, patch } = await import("/widgets/shared/dom.js");
    const root = document.body.appendChild(document.createElement("div"));
    let asked = false;
    const onblur = () => { asked = true; patch(root, h("b", "latest")); };
    patch(root, h("input", { onblur }));
    root.firstChild.focus();
    patch(root, h("i", "earlier"));
    await null;
    return [asked, root.innerHTML];
}"""


@pytest.fixture
def page(desktop):
    stage.set_stage(desktop, title_of("snowcrest"))
    return desktop


@pytest.mark.parametrize("in_place", [False, True])
def test_a_patched_page_is_the_same_as_one_drawn_afresh(page, in_place):
    assert page.evaluate(SHUFFLES, in_place) is None


def test_a_tap_goes_to_the_listener_that_was_drawn_last(page):
    assert page.evaluate(LATEST_LISTENER) == ["first", "second", "last"]


def test_a_redraw_that_is_asked_for_during_another_comes_after_it(page):
    assert page.evaluate(REDRAW_ON_BLUR) == [True, "<b>latest</b>"]
