"""The Omen track. A marker is given as the points that it stands on."""

from snowtutor.engine import Rule

from . import rules
from .scrolls import claim_achievements
from .state import SnowcrestState


def after_omens(marker: int, omens: int, worst: int) -> tuple[int, int]:
    """Where the marker ends, and how many of the Omens are black."""
    steps = min(omens, marker - worst)
    return marker - steps, omens - steps


def after_cleansing(marker: int, cleanses: int, best: int) -> tuple[int, int]:
    """Where the marker ends, and how many of the cleanses are wasted."""
    steps = min(cleanses, best - marker)
    return marker + steps, cleanses - steps


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def take_omens(state: SnowcrestState, seat: int, n: int, rule: Rule, why: str = "") -> None:
    """`why` is for Omens that the seat did not choose to take."""
    player = state.players[seat]
    if why:
        state.tell_loss(rule, "omen", seat, "{who} took {n:Omen} {why}.", n=n, why=why)
    else:
        state.tell(rule, "omen", seat, "{who} took {n:Omen}.", n=n)
    player.omen, black = after_omens(player.omen, n, state.pack.omen_worst)
    if black < n:
        _tell_marker(state, seat, rules.OMEN, "{whose} Omen marker moved to {at}.")
    if black:
        player.black_omens += black
        state.cite(rules.OMEN_TRACK, "track-end", seat)
        text = "{whose} marker could go no further, so {who} got {n:black Omen}."
        state.tell_loss(rules.BLACK_OMEN, "black-omen", seat, text, n=black)


def give_rivals_omens(state: SnowcrestState, seat: int, n: int, rule: Rule, why: str) -> None:
    for rival in state.rivals(seat):
        take_omens(state, rival, n, rule, why)


def cleanse(state: SnowcrestState, seat: int, n: int) -> None:
    player = state.players[seat]
    player.omen, wasted = after_cleansing(player.omen, n, state.pack.omen_best)
    if wasted < n:
        _tell_marker(state, seat, rules.CLEANSE, "{who} cleansed, moving the Omen marker to {at}.")
        if player.omen > 0:
            state.cite(rules.OMEN_POSITIVE, "above-zero", seat)
    if wasted:
        text = "{whose} marker was at the left end, which wasted {n:cleanse}."
        state.tell(rules.CLEANSE_WASTED, "cleanse-wasted", seat, text, n=wasted)
    if player.black_omens:
        text = "{who} kept {n:black Omen}: cleansing never removes one."
        state.tell(rules.BLACK_STAYS, "black-stays", seat, text, n=player.black_omens)
    claim_achievements(state, "omen point")


def _tell_marker(state: SnowcrestState, seat: int, rule: Rule, text: str) -> None:
    marker = state.players[seat].omen
    state.tell(rule, "marker", seat, text, at=signed(marker), marker=marker)
