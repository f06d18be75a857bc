"""Shorthand for Expedition's tests."""

from tests.playing import arranged


def at(players=1, rolls=(), options=None, seed=1, **position):
    return arranged(
        "expedition", position, players=players, rolls=rolls, options=options, seed=seed
    )


def squad(game, seat=0):
    return game.state.squads[seat]


def spirits(game, seat=0):
    return [member.spirit for member in squad(game, seat).members]


def frosts(game, seat=0):
    return [member.frost for member in squad(game, seat).members]


def seen(game, seat=0):
    return game.view(seat)["mission"]


def cell(game, name, seat=0):
    return next(cell for cell in seen(game, seat)["cells"] if cell["name"] == name)


def where(game, seat=0):
    return seen(game)["squads"][seat]["at"]


def cited(events):
    return {event.rule.id.removeprefix("expedition.") for event in events}


def refused(game, move):
    refusal = game.why_not(move)
    assert refusal, f"{move} is legal"
    return refusal.rule.id.removeprefix("expedition."), refusal.reason
