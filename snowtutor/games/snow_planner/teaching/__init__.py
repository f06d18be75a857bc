"""What Snow Planner is taught with."""

from snowtutor.tutor.parts import Teaching

from . import (
    aims,
    challenge_drills,
    challenge_table_drills,
    editing,
    goals,
    habits,
    season_drills,
    season_table_drills,
)

_TAPS = {"place": 2, "move": 2, "sled": 2}  # the piece is picked up first

NEW_SEASON = Teaching(
    drills=(*season_drills.KINDS, *season_table_drills.KINDS),
    goals=goals.SEASON_GOALS,
    mining=aims.SEASON_SEAM,
    habits=habits.SEASON_HABITS,
    editing=editing.EDITING,
    taps=_TAPS,
)
NEW_CHALLENGE = Teaching(
    drills=(*challenge_drills.KINDS, *challenge_table_drills.KINDS),
    goals=goals.CHALLENGE_GOALS,
    mining=aims.CHALLENGE_SEAM,
    habits=habits.CHALLENGE_HABITS,
    yardstick="They are the whole team's, and count the Co-op board too.",
    editing=editing.EDITING,
    taps=_TAPS,
)
