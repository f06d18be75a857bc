"""The live tools for a real table, on one phone or shared by its code, and the group's history."""

from ....companion.live.picture import tab_to_join
from ....companion.live.trackers import title_named, trackers_of
from ....companion.parts import companion_of
from ....shelf import Title
from ..page import Learner, NotFound, Shown, link
from ..reference.tool import require
from .history import history_page
from .hub import hub_page
from .sharing import Sharing, journal_at
from .table import TablePage

__all__ = ["companion_page", "history_page", "shared_companion_page"]


def companion_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    if not words:
        return hub_page(learner, title)
    require(companion_of(title).trackers, title, "trackers")
    if words[0] not in (tool.id for tool in trackers_of(title).tabs):
        raise NotFound
    step = {str(number + 1): number for number in range(9)}.get(words[-1])
    return TablePage(learner, title, words[0], step, checklist=words[-1]).shown


def shared_companion_page(learner: Learner, words: list[str]) -> Shown:
    """A code's address. From now on, this learner's tools for that game show the shared table."""
    if len(words) != 1:
        raise NotFound
    journal = journal_at(learner, words[0])
    title = title_named(journal.game)
    Sharing(learner, title.id).follow(words[0])
    tool = tab_to_join(journal)
    shown = TablePage(learner, title, tool).shown
    shown.address = link(title, "companion", tool)
    return shown
