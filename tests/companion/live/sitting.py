"""A real table for tests: commands in, the picture out."""

import msgspec
import pytest

from snowtutor import IllegalMove
from snowtutor.companion.live.journal import new_journal, obey, table_of
from snowtutor.companion.live.picture import picture
from snowtutor.companion.parts import companion_of
from snowtutor.shelf import title_of, titles

NAMES = ["Ada", "Bo", "Cy", "Di"]
TRACKERS = {t.id: companion_of(t).trackers for t in titles() if companion_of(t).trackers}


class Sitting:
    def __init__(self, ruleset, players=2, **options):
        self.record = new_journal(title_of(ruleset).id)
        self.do("start", ruleset=ruleset, names=NAMES[:players], seed=7, options=options)

    def do(self, command, **args):
        """What the table announces."""
        message = {"stamp": self.record.stamp, "command": command, "args": args}
        self.record = obey(self.record, message)
        return " ".join(said.text for said in self.table.news) if self.table else ""

    def set(self, path, value):
        words = [int(word) if word.isdigit() else word for word in path.split()]
        self.do("correct", path=words, value=value, label=path)

    def refusal(self, command, **args):
        with pytest.raises(IllegalMove) as refused:
            self.do(command, **args)
        return refused.value.rule.id

    def choose(self, *labels):
        for label in labels:
            offered = [choice["label"] for choice in self.picture["lesson"]["choices"]]
            self.do("choose", choice=offered.index(label))

    @property
    def table(self):
        return table_of(self.record)

    @property
    def play(self):
        return self.table.play

    @property
    def picture(self):
        return msgspec.to_builtins(picture(self.record))

    @property
    def answers(self):
        return self.picture["answers"]
