"""Setting up and reading Snowcrest positions."""

import msgspec

from snowtutor.games.snowcrest.rules.pack import practice_pack
from tests.playing import arranged


def table(players=2, *, basic=False, options=None, pack=None, **position):
    ruleset = "snowcrest-basic" if basic else "snowcrest"
    return arranged(ruleset, position, players=players, options=options, pack=pack)


def around(centre):
    """The starters in their corners, and this card on b2."""
    return f"herder . pilgrim / . {centre} . / peasant . monk"


def player(game, seat=0):
    return game.state.players[seat]


def tokens(game, seat=0):
    return {resource: n for resource, n in player(game, seat).tokens.items() if n}


def face_down(game, seat=0):
    return [space["piece"] for space in game.view(0)["players"][seat]["village"] if space["down"]]


def legal(game):
    return [str(move) for move in game.legal_moves()]


def cited(events):
    return {event.rule.id.removeprefix("snowcrest.") for event in events}


def refused(game, move):
    """The rule that refuses a move, and its reason."""
    refusal = game.why_not(move)
    assert move not in legal(game)
    return refusal.rule.id.removeprefix("snowcrest."), refusal.reason


def edited_pack(rows, name, /, **cells):
    """The practice pack as data, with some cells of one row changed."""
    pack = msgspec.json.decode(msgspec.json.encode(practice_pack()))
    next(row for row in pack[rows] if row["name"] == name).update(cells)
    return pack
