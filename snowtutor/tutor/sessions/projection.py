"""What a room sees of a presenter's table: a board without its hand, and the class's copy."""

from ...engine import Game
from .frames import frame_of
from .session import Session
from .shapes import Changes, Frame


def without_hands(game: Game) -> Game:
    state = game.state.copy()
    game.ruleset.return_hands(state)
    return Game(game.ruleset, game.players, state)


def hand_covered(table: Session, seat: int) -> Changes:
    """What may be played depends on the hand, so the moves are those that need none."""
    view = table.game.ruleset.onlookers_view(table.game.state, seat)
    frame: Changes = {"view": view, "proposal": None, "refusal": None, "handsHidden": True}
    bare = without_hands(table.game)
    if decision := bare.decision:
        whose = f"{table.names[decision.seat]}: " if bare.players > 1 else ""
        frame["prompt"] = whose + decision.prompt(bare.state)
        frame["moves"] = [
            {"move": str(move), "label": decision.label(bare.state, move)}
            for move in bare.legal_moves()
        ]
    return frame


def class_frame(table: Session) -> Frame:
    """The board for those who only watch it, of whom it asks nothing.

    It keeps the moves, by which a board shows what is being chosen.
    """
    frame, seat = frame_of(table), table.game.to_act
    frame |= {"watching": True, "waiting": False, "undo": None, "windows": [], "notice": ""}
    prompt = frame["prompt"]
    if seat is not None:
        prompt = "Watch the next move." if seat == table.you else f"{table.names[seat]} is to move."
    moves = [] if frame.get("handsHidden") else frame["moves"]
    return frame | {"moves": moves, "proposal": None, "prompt": prompt}
