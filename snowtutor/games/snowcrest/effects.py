"""The effects that card actions and rewards share."""

from ...engine import Rule, Step
from . import rules
from .buildings import build, refresh
from .cards import draw
from .omens import cleanse, give_rivals_omens, take_omens
from .scrolls import claim_achievements, gain_scrolls
from .state import Table
from .vocabulary import RESOURCES

_GAINED = {resource: f"{{who}} gained {{n:{resource}}}." for resource in RESOURCES}


def gain_tokens(state: Table, seat: int, n: int, resource: str, rule: Rule) -> None:
    state.players[seat].tokens[resource] += n
    state.tell(rule, "gain", seat, _GAINED[resource], n=n, resource=resource)
    if state.achievements:
        claim_achievements(state, resource)


class Resolve(Step, frozen=True):
    """One effect. Juniper, Veneration and Meditation have steps of their own."""

    seat: int
    verb: str
    n: int
    what: str

    def run(self, state: Table) -> None:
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
                take_omens(state, seat, n, rules.OMEN)
            case "opponents omen":
                give_rivals_omens(state, seat, n, rules.TEXT_EFFECT)
            case "refresh":
                refresh(state, seat)
            case "build":
                build(state, seat, self.what)
