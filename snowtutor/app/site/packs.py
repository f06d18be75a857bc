"""`--pack`: an owner's cards, for every visitor of a site."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from ...companion.spreadsheets.packs import pack_files, read_pack
from ...engine import Error, Game
from ...engine.start import start_game
from ...shelf import Title, find_ruleset
from .runtime import Say


def site_packs(paths: Sequence[Path], titles: Sequence[Title], say: Say) -> dict[str, Any]:
    """By package. A pack belongs to the one game that can read it."""
    boxes = {title.package: title for title in reversed(titles)}
    packs = {}
    for path in paths:
        files, read, faults = pack_files(path), {}, []
        for package, title in reversed(boxes.items()):
            ruleset = find_ruleset(title.rulesets[0])
            try:
                pack, notes = read_pack(ruleset, files) if files else (path, [])
                game = start_game(Game, ruleset, ruleset.players[0], seed=0, pack=pack)
                read[package] = game.state.pack, notes
            except Error as fault:
                faults.append(f"For {title.name}: {fault}")
        if not read:
            raise Error("\n".join([f"The pack {path} fits no game of this site.", *faults]))
        if len(read) > 1:
            raise Error(f"The pack {path} fits several games. Name its own with --game.")
        [(package, (pack, notes))] = read.items()
        if package in packs:
            raise Error(f"{path} is a second pack for {boxes[package].name}. Give one.")
        packs[package] = msgspec.to_builtins(pack)
        for line in [f"Read {path} as cards for {boxes[package].name}", *notes]:
            say(line)
    return packs
