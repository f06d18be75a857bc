"""A solved draft as a scenario notebook. The author's words go into its Markdown cell only."""

import json
import re
from pprint import pformat
from typing import Any

from ...engine import Error
from ..proofs import text_form
from .draft import SUCCESS, Draft, one_line

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def file_name(draft: Draft) -> str:
    return f"{'-'.join(re.findall('[a-z0-9]+', draft.title.lower())) or 'position'}.ipynb"


def notebook_of(draft: Draft) -> bytes:
    if not draft.solution:
        raise Error("A notebook needs a goal that the solver has solved. Check the goal first.")
    fields = {name: value for name, value in draft.setting().items() if value or name == "position"}
    fields |= {"turns": draft.turns, "solution": draft.solution, "success": SUCCESS}
    lines = [repr(draft.ruleset), repr(draft.wording()), f"goal=Reach({draft.goal!r}, {draft.n})"]
    lines += [
        f"{name}={pformat(value, width=84, sort_dicts=False)}" for name, value in fields.items()
    ]
    call = "".join("    " + line.replace("\n", "\n" + " " * 13) + ",\n" for line in lines)
    title = f"# {_as_text(draft.heading)}\n\n{_as_text(draft.text)}".strip()
    shown = {"output_type": "execute_result", "execution_count": 2, "metadata": {}}
    shown["data"] = {"text/plain": text_form(draft.puzzle())}
    cells = [
        {"cell_type": "markdown", "id": "title", "metadata": {}, "source": title},
        _code("setup", 1, "from snowtutor.lesson import Puzzle, Reach", []),
        _code("puzzle", 2, f"Puzzle(\n{call})", [shown]),
    ]
    about = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    notebook = {"cells": cells, "metadata": about, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"


def _code(name: str, number: int, source: str, outputs: list[Any]) -> dict[str, Any]:
    folded = {"jupyter": {"source_hidden": True}}
    cell = {"cell_type": "code", "id": name, "metadata": folded, "source": source}
    return cell | {"execution_count": number, "outputs": outputs}


def _as_text(words: str) -> str:
    """Character references show as themselves, and start no tag, link, image or code."""
    return re.sub(
        r"[\\`*_\[\]<>#|$&~{}]", lambda mark: f"&#{ord(mark[0])};", one_line(words).strip()
    )
