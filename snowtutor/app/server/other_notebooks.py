"""Explorables, and an operator's notebooks without tasks: Voilà's page, with the code hidden."""

from pathlib import Path
from typing import Any

import nbformat
from tornado import web
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths

from ...engine import Error
from ...tutor.notebooks import Notebook
from ...tutor.own_notebooks import lone_notebook, served_whole
from .standard import OwnNotebook, StandardPage

_TEMPLATE = Path(__file__).parent / "notebook_template"
_ENTER = "__import__('importlib').import_module('snowtutor.app.server.kernel_process').enter({!r})"


class NotebookPage(StandardPage):
    """A name is looked up among those that may be run. It is never used as a path."""

    book: Notebook

    def initialize(self, **kwargs: Any) -> None:
        settings = VoilaConfiguration(
            config=kwargs["config"],
            template="lab",
            extension_allowlist=[],  # it may use any widgets that are installed
            prelaunch_hook=self._enter_folder,
        )
        paths = [str(_TEMPLATE), *collect_template_paths(["voila", "nbconvert"], "lab")]
        super().initialize(**kwargs | {"voila_configuration": settings, "template_paths": paths})

    @property
    def contents_manager(self) -> OwnNotebook:
        return OwnNotebook(root_dir=str(self.book.path.parent), allow_hidden=True)

    @web.authenticated
    async def get(self, name: str = "") -> None:  # type: ignore[override]
        try:
            book = served_whole().get(name) if name else lone_notebook()
        except Error as fault:
            self.log.error("%s", fault)
            raise web.HTTPError(500) from None
        if book is None:
            raise web.HTTPError(404)
        self.book, self.notebook_path = book, book.path.name
        await super().get()

    def _enter_folder(self, _handler: object, notebook: Any, cwd: str) -> None:
        """A cell of ours runs before those of the notebook."""
        first = next((cell for cell in notebook.cells if cell.cell_type == "code"), None)
        if first is not None:
            setup = nbformat.v4.new_code_cell(_ENTER.format(str(self.book.path)))
            notebook.cells.insert(notebook.cells.index(first), setup)
        notebook.metadata.setdefault("title", self.book.title)
