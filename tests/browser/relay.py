"""A TCP relay between a browser and a server, which counts bytes, and can be slow or break."""

import contextlib
import queue
import socket
import threading
import time


class Relay:
    def __init__(self, server, delay=0):
        self.delay = delay  # seconds for a round trip
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = server.url.replace(f":{server.port}", f":{self._listener.getsockname()[1]}")
        self.bytes = 0
        self._sockets = []
        self._lost = set()
        self._asleep = False
        self._counting = threading.Lock()
        threading.Thread(target=self._accept, daemon=True).start()

    def sleep(self):
        """As when a phone sleeps: nothing passes any more, and neither end is told."""
        self._asleep = True
        self._lost.update(self._sockets)

    def wake(self):
        """New connections work again. The old ones stay lost."""
        self._asleep = False

    def cut(self):
        """Break every connection, with whatever is on its way. New ones work."""
        for each in list(self._sockets):
            self._hang_up(each)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for each in [self._listener, *self._sockets]:
            self._hang_up(each)
            each.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(self._target)
                self._sockets += [near, far]
                if self._asleep:
                    self._lost.update([near, far])
                for ends in (near, far), (far, near):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink):
        on_the_way = queue.SimpleQueue()
        threading.Thread(target=self._deliver, args=(on_the_way, source, sink), daemon=True).start()
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                on_the_way.put((time.monotonic() + self.delay / 2, data))
        on_the_way.put(None)

    def _deliver(self, on_the_way, source, sink):
        with contextlib.suppress(OSError):
            for due, data in iter(on_the_way.get, None):
                if (wait := due - time.monotonic()) > 0:
                    time.sleep(wait)
                if source not in self._lost:
                    with self._counting:
                        self.bytes += len(data)
                    sink.sendall(data)
        if source not in self._lost:
            self._hang_up(sink)

    @staticmethod
    def _hang_up(connection):
        with contextlib.suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
