"""Taking one's progress to another device."""

from ...engine import count
from ...ui.page import Action, LivePage
from ..store.transfer import export_progress, import_progress
from .page import HOME, Learner, Shown
from .reference.tool import uploaded


def backup_page(learner: Learner, _: list[str]) -> Shown:
    said = {"report": ""}

    def upload(data: object) -> None:
        said["report"] = ""
        added, left_out = import_progress(learner.database, learner.key, uploaded(data)[0].data)
        said["report"] = "Your progress is here now." if added else "There was nothing new to add."
        if left_out:
            said["report"] += f" This device kept {count(left_out, 'game')} of its own."

    def export(_: object) -> None:
        page.offer("snowtutor-progress.json.gz", export_progress(learner.database, learner.key))

    actions: dict[str, Action] = {"export": export, "upload": upload}
    page = LivePage("app", "backup.js", said.copy, actions)
    return Shown("live", "Move your progress", up=HOME, widget=page)
