"""A visitor with no browser: it speaks the host's protocol over a real socket."""

import json

from websockets.sync.client import connect


def open_socket(url, **options):
    options = {"proxy": None, "max_size": None, "open_timeout": 60, **options}
    return connect("ws" + url.removeprefix("http"), **options)


class Visitor:
    """Once made, it holds the state of each widget, and `root` is the id of the one shown."""

    def __init__(self, url, **options):
        self.socket = open_socket(url + "visit", **options).__enter__()
        self.widgets = {}
        self.root = None
        self.read_until(lambda: self.root)

    @property
    def state(self):
        return self.widgets[self.root]

    def send(self, command, to=None):
        data = {"method": "custom", "content": command}
        self.socket.send(json.dumps({"comm_id": to or self.root, "data": data}))

    def read_until(self, condition):
        while not (value := condition()):
            message = json.loads(self.socket.recv(timeout=120))
            assert message["type"] != "fault", "the kernel raised: see the server's log"
            content = message.get("content", {})
            if message["type"] == "show":
                self.root = content["comm_id"]
            elif "state" in content.get("data", {}):
                state = content["data"]["state"]
                if "frame" in state:  # a board's frame comes as text
                    state["frame"] = json.loads(state["frame"])
                self.widgets.setdefault(content["comm_id"], {}).update(state)
        return value

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()
