"""Puzzles from bot games. Finding, proving and tagging are three jobs, each in its own module."""

from collections.abc import Iterator
from random import Random

from ...engine import Error
from ...shelf import Title
from ..parts import teaching_of
from .finding import candidates
from .proving import proven
from .tagging import Mined, tagged


def mine(title: Title, seed: int) -> Iterator[Mined | None]:
    """Gives None after each small piece of work, until it gives the seed's puzzle."""
    random = Random(f"{title.id} {seed}")
    seam = teaching_of(title).mining
    if seam is None:
        raise Error(f"{title.name} has no endless puzzles.")
    for candidate in candidates(title, seam, random):
        if candidate and (proof := proven(candidate.puzzle)):
            mined = tagged(candidate, proof, seam, random)
            if not mined.puzzle.teaches:  # it turns on Practice rules alone
                continue
            yield mined
            return
        yield None
