"""A teacher who has only the installed programs, and docs/writing-a-lesson.md."""

import re
import shlex
import subprocess
from pathlib import Path

import nbformat
from playwright.sync_api import expect, sync_playwright

from tests.browser import boards, chromium
from tests.browser.conftest import FINGER, PATIENCE_MS
from tests.browser.servers import Server
from tests.browser.test_class import join, open_class

GUIDE = (Path(__file__).parents[1] / "docs/writing-a-lesson.md").read_text("utf-8")


def block(language):
    return re.search(f"```{language}\n(.*?)```", GUIDE, re.DOTALL)[1]


def write_check_serve_and_assign(programs, folder, env, run_server):
    lines = [shlex.split(line, comments=True) for line in block("sh").splitlines()]
    new, check, nbval, alone, beside = ([str(programs / line[0]), *line[1:]] for line in lines)

    def run(command):
        return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)

    def serve(command):
        return run_server(Server([*command, "--no-browser", "--port", "{port}"], folder, env))

    assert run(new).returncode == 0
    path = folder / new[-1]
    book = nbformat.read(path, 4)
    book.cells[0].source = "# Time to Rest\n\nMake a line."
    book.cells[-1].source = block("python").replace('"village"]', '"vilage"]')
    nbformat.write(book, path)
    slip = run(check)
    assert (slip.returncode, 'Did you mean "village"?' in slip.stderr) == (1, True)
    book.cells[-1].source = block("python")
    nbformat.write(book, path)
    for command in (check, nbval):
        done = run(command)
        assert done.returncode == 0, done.stdout + done.stderr
    assert "2 passed" in done.stdout

    expect.set_options(timeout=PATIENCE_MS)
    faults = []
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)

        def person(width, height):
            size = {"width": width, "height": height}
            context = browser.new_context(viewport=size, reduced_motion="reduce")
            context.add_init_script(path=FINGER)
            chromium.watch(context, faults)
            return context.new_page()

        def finish(page):
            expect(page.get_by_role("heading", name="Time to Rest")).to_be_visible()
            boards.tap(page, "activate c3; side left; rest")
            boards.expect_status(page, "won")

        server, visitor = serve(alone), person(390, 720)
        visitor.goto(server.url)
        finish(visitor)
        visitor.reload()
        expect(visitor.get_by_role("heading", name="Time to Rest")).to_be_visible()
        visitor.context.close()
        server.stop()
        (folder / "server.log").unlink()  # it holds the link to the server that has gone

        server, teacher = serve(beside), person(1280, 800)
        code = open_class(teacher, server)
        teacher.locator("li", has_text="Time to Rest").get_by_role("button", name="Assign").click()
        learner = join(person(390, 720), server, code, "Ana")
        learner.locator("li", has_text="Time to Rest").get_by_role("link", name="Start").click()
        finish(learner)
        expect(teacher.locator(".rm-grid tbody tr")).to_contain_text("Done")
    assert not faults and "Traceback" not in server.log
