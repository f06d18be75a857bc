"""The files of a site. Each but the few that links lead to is named by its content."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

import msgspec
from jinja2 import Environment, FileSystemLoader

from ...widgets.scripts import integrity, joined
from .parts import FIRST, zipped
from .previews import Previews
from .runtime import Runtime

_HERE = Path(__file__).parent
_TEMPLATES = [_HERE / "template", _HERE.parent / "server" / "template"]
_RUNTIME = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "python": "pyodide.asm.wasm"}
_ICON_SIZES = (192, 512)


def release_files(
    runtime: Runtime,
    parts: Mapping[str, bytes],
    titles: Mapping[str, str],
    previews: Previews,
    name: str,
    licences: str,
) -> dict[str, bytes]:
    """`titles` gives each title's part, and is empty on a site of one notebook."""
    files: dict[str, bytes] = {}

    def add(stem: str, content: bytes, ending: str = "bin") -> str:
        # Not ".gz", which some hosts unzip on the way.
        path = f"{stem}-{_digest(content)}.{ending}"
        files[path] = content
        return path

    whole = {part: runtime.pyodide[file] for part, file in _RUNTIME.items()} | dict(parts)
    urls = {part: add(f"parts/{part}", zipped(content)) for part, content in whole.items()}
    icons = {
        size: add(f"parts/icon-{size}", (_TEMPLATES[0] / f"icon-{size}.png").read_bytes(), "png")
        for size in _ICON_SIZES
    }
    files["manifest.json"] = _manifest(name, icons)
    files["licences.txt"] = licences.encode("utf-8-sig")  # a host may name no encoding
    offline = {
        path if "/" in path else f"{path}?{_digest(content)}": integrity(content)
        for path, content in files.items()
    }
    megabytes = round(sum(map(len, files.values())) / 1e6 + 0.5)
    recordings = {key: add("previews/p", zipped(one)) for key, one in previews.files.items()}
    release = {
        "parts": {part: {"url": url, "size": len(files[url])} for part, url in urls.items()},
        "first": [*_RUNTIME, FIRST],
        "titles": titles,
        "recordings": list(recordings.values()),
        "previews": {
            group: [list(recordings).index(key) for key in keys]
            for group, keys in previews.needs.items()
        },
        "runtime": msgspec.json.decode(runtime.pyodide["pyodide-lock.json"])["info"],
    }
    page = _page(
        release,
        name=name,
        icon=icons[_ICON_SIZES[0]],
        megabytes=megabytes,
        is_one_notebook=not titles,
    )
    start = b"serveOffline(%b, %b);\n" % (msgspec.json.encode(page), msgspec.json.encode(offline))
    files["offline.js"] = joined(_HERE / "browser" / "offline.js").encode() + start
    files["index.html"] = page.encode()
    return files


def _page(release: object, **values: object) -> str:
    fit, script = joined(_TEMPLATES[0] / "fit.js"), joined(_HERE / "browser" / "page.js")
    hashes = " ".join(f"'{integrity(text.encode())}'" for text in (fit, script))
    # The worker is a blob, and so this policy binds it too.
    policy = (
        f"default-src 'self' blob: data:; script-src blob: 'wasm-unsafe-eval' {hashes}; "
        "worker-src 'self' blob:; style-src 'self' blob: 'unsafe-inline'; object-src 'none'; "
        "base-uri 'none'; form-action 'self'"
    )
    data = {"release": release, "worker": joined(_HERE / "browser" / "worker.js")}
    templates = Environment(loader=FileSystemLoader(_TEMPLATES), autoescape=True)
    return templates.get_template("index.html.j2").render(
        fit=fit, script=script, policy=policy, data=data, **values
    )


def _manifest(name: str, icons: Mapping[int, str]) -> bytes:
    manifest = {
        "name": name,
        "description": "Learn a board game by playing it.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#eef3f8",
        "theme_color": "#eef3f8",
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, path in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    return msgspec.json.format(msgspec.json.encode(manifest))


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]
