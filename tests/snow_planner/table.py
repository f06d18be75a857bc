"""Short ways to set up, play and read a game of Snow Planner."""

from tests.playing import arranged


def _game(ruleset, hotels, players, options, table):
    position = {"hotels": list(hotels), **table}
    return arranged(ruleset, position, players=players or max(len(hotels), 2), options=options)


def season(*hotels, players=None, options=None, **table):
    return _game("new-season", hotels, players, options, table)


def challenge(*hotels, players=None, options=None, **table):
    return _game("new-challenge", hotels, players, options, table)


def play(game, line):
    """Play "place d1 snow-1; done", letting any moment for free actions go by on the way."""
    events = []
    for move in line.split(";"):
        while game.decision.passing and game.why_not(move):
            events += game.play(game.decision.passing)
        events += game.play(move)
    return events


def refused(game, move):
    """The id of the rule that refuses a move."""
    return game.why_not(move).rule.id


def cited(events):
    return {event.rule.id for event in events}


def legal(game, verb):
    return [str(move).partition(" ")[2] for move in game.legal_moves() if move.verb == verb]


def hotel(game, seat=0):
    return game.view(seat)["hotels"][seat]
