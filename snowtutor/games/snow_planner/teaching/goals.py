"""The goals that a position can be given. A name keeps its meaning for ever."""

from snowtutor.tutor.goals import WIN, Goal, counted, happening, rise_in

from ..rules.season.projects import houses_of


def _stock(what: str) -> Goal:
    return rise_in(what, lambda state, seat: state.hotels[seat].stock[what])


SEASON_GOALS = {
    "points": rise_in("point", lambda state, seat: state.hotels[seat].points, 40),
    **{what: _stock(what) for what in ("snow", "bread")},
    "houses": rise_in("House icon", lambda state, seat: sum(houses_of(state, seat).values()), 6),
    "windows": rise_in("Window", lambda state, seat: len(state.hotels[seat].windows), 4),
    "guests": happening("Welcome {Guest}", "Your Hotel welcomed {Guest}.", "host", 3),
    "projects": happening("Build {Project}", "Your Hotel built {Project}.", "build", 4),
    "goals": happening("Play {Goal}", "Your Hotel played {Goal}.", "goal", 3),
    "win": WIN,
}
CHALLENGE_GOALS = {
    "co-op": counted(
        "Put {Project} on the Co-op board",
        "The team put {Project} on the Co-op board.",
        lambda s: s.happened("site", seat=None),
        4,
    )._replace(together=True),
    **SEASON_GOALS,
}
