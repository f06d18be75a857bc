"""Veneration. A Guardian resolves as a forest card does: see forest.py and curses.py."""

from snowtutor.engine import Pending

from . import rules
from .forest import reveal
from .omens import give_rivals_omens
from .scrolls import gain_scrolls, record_deed
from .state import SnowcrestState

BASIC_VENERATION_SCROLLS = 2


class Venerate(Pending, frozen=True):
    seat: int

    def run(self, state: SnowcrestState) -> None:
        seat = self.seat
        if state.basic:
            state.tell(rules.BASIC_VENERATION, "venerate", seat, "{who} venerated.")
            gain_scrolls(state, seat, BASIC_VENERATION_SCROLLS, rules.BASIC_VENERATION)
            give_rivals_omens(state, seat, 1, rules.BASIC_VENERATION, "as a rival venerated")
        else:
            guardian = state.pack.spirits[state.guardians[0]]
            text = "{who} venerated, and revealed {name}."
            state.tell(rules.VENERATE, "venerate", seat, text, name=guardian.name, card=guardian.id)
            reveal(state, seat, state.guardians)
        record_deed(state, [seat], "veneration")
