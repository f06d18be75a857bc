"""A plain file host on loopback. It zips nothing, sets no caching, and knows three file types."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

PATH = "/friends/snow/"
TYPES = {".html": "text/html", ".js": "text/javascript", ".txt": "text/plain"}


class Host:
    """`sent` lists each answer's file and bytes. `meddle` may hold an answer back, or cut it.

    With `fallback`, it answers for a missing file with that one, as some hosts do.
    """

    def __init__(self, folder, types=TYPES):
        self.folder = Path(folder)
        self.types = types
        self.sent = []
        self.strays = []
        self.meddle = lambda name, content: content
        self.fallback = None
        self._port = 0
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self._port}{PATH}"

    @property
    def bytes(self):
        return sum(size for _, size in self.sent)

    def start(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                path = urlsplit(self.path).path
                name = path.removeprefix(PATH) or "index.html"
                file = host.folder / name
                if host.fallback and not file.is_file():
                    file = host.folder / host.fallback
                if not path.startswith(PATH) or ".." in name or not file.is_file():
                    host.strays.append(path)
                    return self.send_error(404)
                content = file.read_bytes()
                allowed = host.meddle(name, content)
                host.sent.append((name, len(allowed)))
                with contextlib.suppress(ConnectionError):
                    self.send_response(200)
                    kind = host.types.get(file.suffix, "application/octet-stream")
                    self.send_header("Content-Type", kind)
                    self.send_header("Content-Length", str(len(content)))
                    self.end_headers()
                    self.wfile.write(allowed)
                return None

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), Handler)
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
