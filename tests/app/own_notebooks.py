"""A teacher's notebooks, written for one test."""

import nbformat
from nbformat import v4

IMPORTS = "from snowtutor.lesson import *"
VILLAGE = {"village": "*herder . monk / . *potter . / peasant . pilgrim"}


def task(kind="Step", **changes):
    """The source of a task that passes. Each change is the source of one field."""
    fields = {
        "position": repr(VILLAGE),
        "goal": 'Need(lambda scene: scene.happened("rest"), "You have not Rested.")',
        "turns": "3",
        "solution": '"activate c3; side left; rest"',
        "teaches": '["snowcrest.rest.forced"]',
        "success": '"Everyone is face up again."',
    } | changes
    lines = "".join(f"    {name}={value},\n" for name, value in fields.items())
    return f'{kind}(\n    "snowcrest",\n    "Make a line. Then Rest.",\n{lines})'


def write(path, *code, title="My lesson", prose="## A step\n\nRead me.", **about):
    """The code cells have the ids c1, c2 and so on, and c1 is the fourth cell of all."""
    cells = [v4.new_markdown_cell(f"# {title}\n\nOne line."), v4.new_code_cell(IMPORTS)]
    for number, source in enumerate(code, 1):
        cells += [v4.new_markdown_cell(prose), v4.new_code_cell(source, id=f"c{number}")]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(v4.new_notebook(cells=cells, metadata={"snowtutor": about}), path)
    return path
