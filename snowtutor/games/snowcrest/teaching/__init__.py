"""What Snowcrest is taught with."""

from snowtutor.tutor.parts import Effort, Teaching

from . import aims, drills, editing, goals, habits, table_drills

TEACHING = Teaching(
    drills=(*drills.KINDS, *table_drills.KINDS),
    goals=goals.GOALS,
    mining=aims.SEAM,
    editing=editing.EDITING,
    habits=habits.HABITS,
    effort=Effort(rounds=2, work=1800),
)
