"""A small app for testing the server and the host: it uses each part of anywidget's interface."""

import os
import random
import sys
from pathlib import Path

import anywidget
import traitlets

HERE = Path(__file__).parent


class Badge(anywidget.AnyWidget):
    _esm = HERE / "badge.js"
    _css = ".badge { color: rgb(0, 90, 0); }"
    label = traitlets.Unicode().tag(sync=True)


class Counter(anywidget.AnyWidget):
    _esm = HERE / "counter.js"
    count = traitlets.Int().tag(sync=True)
    typed = traitlets.Unicode().tag(sync=True)
    blob = traitlets.Dict().tag(sync=True)
    facts = traitlets.Dict().tag(sync=True)
    badges = traitlets.List().tag(sync=True)

    def __init__(self, store):
        facts = {"pid": os.getpid(), "python": sys.executable, "roll": random.random()}
        super().__init__(facts=facts)
        self.store = store
        self.children = []
        self.on_msg(self.obey)

    @traitlets.observe("typed")
    def shout(self, change):
        self.typed = change.new.upper()

    @traitlets.observe("blob")
    def describe(self, change):
        if "bytes" in change.new:
            self.blob = {"reversed": [bytes(change.new["bytes"])[::-1]]}

    def obey(self, _widget, command, buffers):
        if command["do"] == "hello":  # a warm kernel started long before its visitor came
            self.count = len(self.store.read_text())
            self.send("welcome")
        elif command["do"] == "add":
            self.store.write_text(self.store.read_text() + "|")
            self.count = len(self.store.read_text())
        elif command["do"] == "badges":
            old, self.children = self.children, [Badge(label=f"b{n}") for n in range(command["n"])]
            self.badges = [f"anywidget:{child.model_id}" for child in self.children]
            for child in old:
                child.close()
        elif command["do"] == "reverse":
            self.send({"reversed": True}, [bytes(buffers[0])[::-1]])
        else:
            raise ValueError("secret-command")


def open_counter():
    home = Path(os.environ["SNOWTUTOR_HOME"])
    if (home / "raise").exists():
        raise ValueError("secret-start")
    if (home / "exit").exists():
        os._exit(1)
    (home / "count").touch()
    return Counter(home / "count")
