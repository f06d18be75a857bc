"""The notebook components, on Jupyter's own pages."""

import nbformat
import pytest
from playwright.sync_api import expect

from snowtutor import widgets
from snowtutor.shelf import titles
from snowtutor.shipped import NOTEBOOKS

EXPLORABLES = NOTEBOOKS / "explorables"
EVERY_PART = """
import ipywidgets, snowtutor
from snowtutor import widgets

def shown(ruleset):
    game = snowtutor.new_game(ruleset, seed=1)
    bot = snowtutor.bot("greedy", 1)
    while not (game.decision.main and game.to_act == 0 and game.state.turn > 1):
        game.play(bot.choose(game))
    return [widgets.Part(game, name, seat=0) for name in widgets.parts(ruleset)]

parts = [part for ruleset in RULESETS for part in shown(ruleset)]
ipywidgets.HBox(parts, layout={"flex_flow": "row wrap"})
"""


def slide(page, description, *keys):
    handle = page.locator(".widget-slider", has_text=description).locator(".noUi-handle")
    for key in keys:
        handle.press(key)


def test_in_jupyterlab_a_slider_and_a_part_move_the_board_and_an_observer(in_lab):
    page = in_lab(EXPLORABLES / "cookbook.ipynb")
    expect(page.get_by_role("img", name="Scores by bot")).to_be_attached()
    village, board = page.locator(".st-narrow .st-board").first, page.locator(".st-wide").first
    monk, peasant = ('[data-edit="space c1"]', '[data-edit="space a3"]')
    heard, timeline = page.get_by_text("Python heard:").last, page.locator(".st-timeline")
    expect(heard).to_have_text("Python heard: activate a3")
    expect(board.locator(peasant)).to_contain_class("acting")

    slide(page, "Move", "Home")
    expect(timeline).to_contain_text("Move 0 of 1")
    expect(board.locator(peasant)).not_to_contain_class("acting")

    village.locator(monk).click()
    expect(heard).to_have_text("Python heard: activate c1")
    expect(board.locator(monk)).to_contain_class("acting")

    timeline.get_by_role("slider").press("ArrowLeft")
    expect(village.locator(monk)).not_to_contain_class("acting")
    timeline.get_by_role("button", name="One move on").click()
    expect(board.locator(monk)).to_contain_class("acting")

    # On a cell, these keys would add one, delete one and start editing.
    cells = page.locator(".jp-Cell").count()
    piece = board.locator(".sc-scrolls")
    for key in ("a", "d", "d", "Enter"):
        piece.press(key)
    expect(board.locator(".st-note")).to_contain_text("Scrolls")
    expect(piece).to_be_focused()
    piece.press("Escape")
    expect(board.locator(".st-note")).to_have_count(0)
    expect(piece).to_be_focused()
    assert page.locator(".jp-Cell").count() == cells

    page.locator(".st-wide").last.locator('[data-move="rest"]').click()
    expect(page.locator(".widget-valid")).to_contain_class("mod-valid")

    def lightness():
        colour = village.evaluate("board => getComputedStyle(board).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0])

    page.emulate_media(color_scheme="dark")
    assert lightness() > 200
    page.emulate_media(color_scheme="light")
    page.evaluate(
        "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
    )
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    assert lightness() < 50


@pytest.mark.parametrize(
    ("notebook", "slider", "presses", "where", "before", "after"),
    [
        ("snowcrest/setup", "Players", 2, ".sc-pile.pool b", "20", "30"),
        ("snowcrest/rest", "Face down", 5, ".sc-rest", "No line yet", "A line is face down"),
        # Dmitri is always hungry.
        ("expedition/camp", "Squad size", 1, ".ex-bill >> nth=0", "−3", "−5"),
    ],
)
def test_under_voila_an_explorable_answers_its_slider(
    in_voila, notebook, slider, presses, where, before, after
):
    page = in_voila(EXPLORABLES / f"{notebook}.ipynb")
    expect(page.locator(where)).to_contain_text(before)
    slide(page, slider, *["ArrowRight"] * presses)
    expect(page.locator(where)).to_contain_text(after)


def test_every_part_of_every_game_is_drawn(in_voila, tmp_path):
    rulesets = [title.rulesets[0] for title in titles()]
    cell = nbformat.v4.new_code_cell(EVERY_PART.replace("RULESETS", repr(rulesets)))
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "parts.ipynb")
    page = in_voila(tmp_path / "parts.ipynb")
    names = [name for ruleset in rulesets for name in widgets.parts(ruleset)]
    tables = page.locator(".st-table")
    expect(tables).to_have_count(len(names))
    drawn = tables.evaluate_all(
        """tables => tables.map(table => ({
            shows: table.offsetHeight > 40 && !table.textContent.includes("not on the table"),
            fits: table.scrollWidth <= table.clientWidth,
            areas: [...table.querySelectorAll("[data-area]")].map(area => area.dataset.area),
        }))"""
    )
    assert [
        n for n, one in zip(names, drawn, strict=True) if not (one["shows"] and one["fits"])
    ] == []
    declared = {area for title in titles() for areas in title.parts.values() for area in areas}
    assert declared - {area for one in drawn for area in one["areas"]} == {"event", "choice"}


def test_the_die_lights_its_row_and_a_turn_begun_on_a_part_is_finished_there(in_voila):
    page = in_voila(EXPLORABLES / "new-season/project-die.ipynb")
    expect(page.locator(".sp-die-row.on")).to_contain_text("3 at A")
    slide(page, "Die", "ArrowRight")
    expect(page.locator(".sp-die-row.on")).to_contain_text("4 at A")
    hot_spring = page.locator('[data-project="deck"]')
    hot_spring.click()
    expect(page.locator(".sp-die-row.on")).to_contain_text("The die that was placed")
    hot_spring.click()
    page.locator('.st-choices [data-move="window p1"]').click()
    expect(page.locator('[data-move="window p1"]')).to_have_count(0)
