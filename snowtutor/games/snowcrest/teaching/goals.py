"""The goals that a position can be given. A name keeps its meaning for ever."""

from snowtutor.tutor.goals import WIN, Goal, happening, rise_in


def _token(what: str) -> Goal:
    return rise_in(what, lambda state, seat: state.players[seat].tokens[what])


GOALS = {
    "scrolls": rise_in("scroll", lambda state, seat: state.players[seat].scrolls, 10),
    **{what: _token(what) for what in ("barley", "bell", "bowl", "gold", "juniper")},
    "buildings": rise_in("building", lambda state, seat: len(state.players[seat].buildings), 4),
    "add": happening("Add {villager}", "You added {villager}.", "add", 4),
    "rest": happening("Rest", "You have not Rested.", "rest"),
    "forest": happening("Empty the forest", "You have not taken the last juniper.", "forest"),
    "win": WIN,
}
