"""`snowtutor publish`, from start to end."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from ...engine import Error
from .contents import Contents
from .folder import own_files, write_site
from .games import chosen_games
from .node import run_in_pyodide
from .own import own_for_site
from .packs import site_packs
from .parts import split
from .previews import previews_of
from .release import release_files
from .runtime import Runtime, Say, fetch_runtime, find_node
from .settings import OWN, SETTINGS, Brief, Rehearsed, Settings

_MOST_FAULTS = 10


def publish(
    folder: Path,
    say: Say,
    *,
    notebook: Path | None = None,
    notebooks: Sequence[Path] = (),
    games: Sequence[str] = (),
    packs: Sequence[Path] = (),
) -> None:
    try:
        own_files(folder)  # whatever can be refused is, before anything slow
        own = own_for_site(notebook, notebooks, say)
        needed = [title.id for title in own.games]
        chosen = chosen_games([*games, *needed] if games or notebook else [])
        titles = [game.title for game in chosen]
        settings = Settings(site_packs(packs, titles, say), own.folders, own.alone)
        find_node()
        runtime = fetch_runtime(say)
        contents = Contents(runtime, chosen)
        contents.files |= own.files
        say("Opening every lesson and puzzle in the browser's Python, and compiling it")
        rehearsed = rehearse(runtime, contents, settings)
        say("Packing")
        # A lone notebook's address names no game, and its one game is needed at once.
        late_titles, late_folders = ({}, {}) if notebook else (contents.titles, contents.folders)
        settings.titles = late_titles
        parts = split(contents.files, rehearsed, late_folders, settings)
        name = rehearsed.pages["#/"]["page"]["heading"]
        previews, licences = previews_of(rehearsed), contents.licence_page()
        files = release_files(runtime, parts, late_titles, previews, name, licences)
        write_site(folder, files)
    except OSError as fault:
        raise Error(f"Could not publish: {fault.filename or folder}: {fault.strerror}.") from None
    megabytes = sum(map(len, files.values())) / 1e6
    say(f"Published to {folder} ({megabytes:.0f} MB). Put that folder on any web host.")


def rehearse(runtime: Runtime, contents: Contents, settings: Settings) -> Rehearsed:
    brief = msgspec.json.encode(Brief(sorted(contents.libraries), [*contents.whole, OWN]))
    task = f"from {__package__}.inside.rehearsal import rehearse\nrehearse({brief!r})"
    files = contents.files | {SETTINGS: msgspec.json.encode(settings)}
    rehearsed = msgspec.msgpack.decode(run_in_pyodide(runtime, files, task), type=Rehearsed)
    if rehearsed.faults:
        raise Error("\n".join([*rehearsed.faults[:_MOST_FAULTS], "Nothing was published."]))
    for path in contents.guests:  # as source, since a library may read its own, or its docstrings
        rehearsed.code.pop(path, None)
    return rehearsed
