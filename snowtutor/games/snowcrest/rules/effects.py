"""The effects that card actions and rewards share."""

from snowtutor.engine import Pending, Rule

from . import rules
from .buildings import build, refresh
from .cards import draw
from .omens import cleanse, give_rivals_omens, take_omens
from .scrolls import claim_achievements, gain_scrolls
from .state import SnowcrestState
from .vocabulary import RESOURCES
from .words import UNCOUNTED

_GAINED = {
    what: f"{{who}} gained {{n}} {what}." if what in UNCOUNTED else f"{{who}} gained {{n:{what}}}."
    for what in RESOURCES
}


def gain_tokens(state: SnowcrestState, seat: int, n: int, resource: str, rule: Rule) -> None:
    state.players[seat].tokens[resource] += n
    state.tell(rule, "gain", seat, _GAINED[resource], n=n, resource=resource)
    if state.achievements:
        claim_achievements(state, resource)


class Resolve(Pending, frozen=True):
    """One effect. Juniper, Veneration and Meditation have steps of their own."""

    seat: int
    verb: str
    n: int
    what: str

    def run(self, state: SnowcrestState) -> None:
        seat, n = self.seat, self.n
        match self.verb:
            case "gain" if self.what == "scroll":
                rule = rules.CURSE_REWARD if state.spirit else rules.EXCHANGE
                gain_scrolls(state, seat, n, rule)
            case "gain":
                gain_tokens(state, seat, n, self.what, rules.GAIN)
            case "draw":
                draw(state, seat, n)
            case "cleanse":
                cleanse(state, seat, n)
            case "omen":
                take_omens(state, seat, n, rules.OMEN, f"from {state.source()}")
            case "opponents omen":
                give_rivals_omens(state, seat, n, rules.TEXT_EFFECT, f"from {state.source()}")
            case "refresh":
                refresh(state, seat)
            case "build":
                build(state, seat, self.what)
