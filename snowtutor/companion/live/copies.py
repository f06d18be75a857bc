"""Two devices' copies of a real table, as an import finds them."""

from msgspec.structs import replace

from .journal import MOST_UNDOS, Journal, Past, outline_of, seed_of, succeeding


def later(here: Journal, there: Journal) -> Journal | None:
    """The one that loses nothing. None if each has something that the other has not."""
    if not there.table or here.table == there.table or _grew_from(here, there):
        return here
    if not here.table or _grew_from(there, here):
        return replaced(here, there)
    if seed_of(here) != seed_of(there):  # a finished game lives on in the history
        if _is_finished(there):
            return here
        if _is_finished(here):
            return replaced(here, there)
    return None


def replaced(here: Journal, there: Journal) -> Journal:
    """What was on this device's table stays one undo away."""
    if here.table and not _grew_from(there, here):
        past = [*here.past, Past("Bring in the other device's table", here.table)]
        there = replace(there, past=past[-MOST_UNDOS:])
    return succeeding(here, there)


def _grew_from(journal: Journal, earlier: Journal) -> bool:
    if (
        earlier.changes
        and earlier.changes[-1].tap.screen
        and earlier.changes[-1] in journal.changes
    ):
        return True
    return any(past.table == earlier.table for past in journal.past)


def _is_finished(journal: Journal) -> bool:
    table = outline_of(journal)
    return bool(table and table.pad.finished)
