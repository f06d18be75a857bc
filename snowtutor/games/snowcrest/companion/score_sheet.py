"""Scoring a real game from plain numbers, and the pages of its score pad."""

from collections.abc import Mapping

from snowtutor.companion.live.trackers import PadSection
from snowtutor.companion.scoring import MOST, Column, Numbers, Player, Scores, ScoreSheet
from snowtutor.engine import capital

from ..rules import rules, scoring
from ..rules.buildings import TRACK_SLOTS

_TOKENS = {
    "barley": "barley",
    "bells": "bell",
    "bowls": "bowl",
    "gold": "gold",
    "juniper": "juniper",
}
_COLUMNS = (
    Column("scrolls", "Scrolls", rules.SCORE, icon="sc-scroll"),
    Column("buildings", "Buildings", rules.SCORE_BUILDINGS, most=TRACK_SLOTS, icon="sc-building"),
    Column("omen_track", "Omen track", rules.SCORE_OMENS, least=-MOST, icon="sc-omen"),
    Column("black_omens", "Black Omens", rules.SCORE_OMENS, icon="sc-black"),
    *(
        Column(name, capital(name), rules.MAJORITY, icon=f"sc-{one}")
        for name, one in _TOKENS.items()
    ),
)


def _score(rows: Mapping[str, Numbers], _: Numbers) -> Scores:
    names = list(rows)
    result = scoring.score(
        [
            scoring.Tally(
                row["scrolls"],
                row["buildings"],
                row["omen_track"],
                row["black_omens"],
                {resource: row[column] for column, resource in _TOKENS.items()},
            )
            for row in rows.values()
        ]
    )
    players = list(map(Player, names, result.scores, result.lines))
    rule = rules.TIE if result.verdict else rules.SCORE
    return Scores(players, [names[seat] for seat in result.winners], rule, result.verdict)


SCORE_SHEET = ScoreSheet(_COLUMNS, _score)

PAD = (
    PadSection("Scrolls", "Count your scrolls.", [rules.SCORE], ["scrolls"]),
    PadSection("Buildings", "Count your buildings.", [rules.SCORE_BUILDINGS], ["buildings"]),
    PadSection(
        "Omens",
        "Read the points at your marker, and count your black Omens.",
        [rules.SCORE_OMENS],
        ["omen_track", "black_omens"],
    ),
    PadSection(
        "Majorities",
        "First take the corners of your face-up cards and of your hand. Then count your tokens.",
        [rules.LEFTOVERS, rules.MAJORITY, rules.MAJORITY_COUNT],
        ["barley", "bells", "bowls", "gold", "juniper"],
    ),
)
