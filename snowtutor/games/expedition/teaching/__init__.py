"""What Expedition is taught with."""

from snowtutor.tutor.parts import Effort, Teaching

from . import aims, drills, editing, goals, habits, table_drills

TEACHING = Teaching(
    drills=(*drills.KINDS, *table_drills.KINDS),
    goals=goals.GOALS,
    mining=aims.SEAM,
    editing=editing.EDITING,
    habits=habits.HABITS,
    yardstick="On the trail, one is about 1 AP of progress.",
    taps=dict.fromkeys(["move", "scout", "play", "dispose", "camp"], 2),
    effort=Effort(rounds=0, work=500),
)
