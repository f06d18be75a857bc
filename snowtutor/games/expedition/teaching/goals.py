"""The goals that a position can be given. A name keeps its meaning for ever."""

from snowtutor.tutor.goals import Goal, happening, rise_in
from snowtutor.tutor.needs import AllOf, Need

_ALIVE = AllOf(
    Need(lambda scene: not scene.happened("death"), "A companion has died."),
    Need(lambda scene: not scene.happened("failed"), "Your mission has failed."),
)


def _alive(goal: Goal) -> Goal:
    return Goal(
        f"{goal.text}, with everyone alive,",
        lambda scene: goal.measure(scene) if _ALIVE(scene) else 0,
        lambda n: AllOf(goal.need(n), _ALIVE),
        goal.most,
    )


def _store(noun: str, what: str) -> Goal:
    return _alive(rise_in(noun, lambda state, seat: getattr(state.squads[seat], what)))


_MISSION = happening("Win the mission", "You have not won the mission.", "won")
GOALS = {
    "win": _MISSION,
    "win-alive": _alive(_MISSION),
    "camp": _alive(happening("Rest in a Camp", "You have not rested in a Camp.", "rest")),
    "supplies": _store("Supply", "supplies"),
    "tools": _store("Tool", "tools"),
    "gold": _store("gold", "gold"),
}
