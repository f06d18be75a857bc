"""Taking juniper, and waking the spirits of the forest."""

from ...engine import Step
from . import rules
from .curses import curses
from .effects import Resolve, gain_tokens
from .omens import give_rivals_omens
from .scrolls import gain_scrolls, record_deed
from .state import Table

BASIC_FOREST_SCROLLS = 1


def full_forest(players: int) -> int:
    return 3 * players


def take_from_forest(forest: int, wanted: int) -> tuple[int, int]:
    """How much juniper is taken now, and how much is still owed after the refill."""
    taken = min(forest, wanted)
    return taken, wanted - taken


class TakeJuniper(Step, frozen=True):
    seat: int
    n: int
    indirect: bool = False  # from a Rest, an exchange or a reward

    def run(self, state: Table) -> None:
        seat = self.seat
        if self.indirect:
            if not state.options.all_juniper_from_forest:
                gain_tokens(state, seat, self.n, "juniper", rules.ALL_JUNIPER)
                return
            state.tell(rules.ALL_JUNIPER, "from-forest", seat, "")
        taken, owed = take_from_forest(state.juniper, self.n)
        state.juniper -= taken
        gain_tokens(state, seat, taken, "juniper", rules.FOREST_TAKE)
        if state.juniper:
            return
        if owed:
            state.push(TakeJuniper(seat, owed))
        if state.basic:
            state.tell(rules.BASIC_FOREST, "forest", seat, "{who} emptied the forest.")
            gain_scrolls(state, seat, BASIC_FOREST_SCROLLS, rules.BASIC_FOREST)
            give_rivals_omens(state, seat, 1, rules.BASIC_FOREST)
            state.push(Regrow())
        else:
            spirit = state.pack.spirits[state.forest[0]]
            text = "{who} emptied the forest, and revealed {name}."
            state.tell(rules.FOREST_CURSE, "forest", seat, text, name=spirit.name, card=spirit.id)
            reveal(state, seat, state.forest)
        record_deed(state, [seat], "emptied forest")


def reveal(state: Table, seat: int, deck: list[str]) -> None:
    """Resolve the top card of the forest deck, or of the Guardians, who work the same way."""
    state.spirit = deck.pop(0)
    state.push(*curses(state, seat, state.pack.spirits[state.spirit]), Reward(seat))


class Reward(Step, frozen=True):
    seat: int

    def run(self, state: Table) -> None:
        seat, spirit = self.seat, state.pack.spirits[state.spirit]
        text = "{who} earned the reward of {name}."
        state.tell(rules.CURSE_REWARD, "reward", seat, text, name=spirit.name, card=spirit.id)
        effects = spirit.reward.effects
        steps: list[Step] = [
            Resolve(seat, effect.verb, effect.n, effect.what)
            for effect in effects
            if effect.what != "juniper"
        ]
        steps.append(PutAway())
        if not spirit.guardian:
            steps.append(Regrow())
        # Juniper comes last: it needs a refilled forest, and may reveal the next card.
        if juniper := sum(effect.n for effect in effects if effect.what == "juniper"):
            if not spirit.guardian:
                state.tell(rules.JUNIPER_REWARD, "juniper-waits", seat, "")
            steps.append(TakeJuniper(seat, juniper, indirect=True))
        state.push(*steps)


class PutAway(Step, frozen=True):
    def run(self, state: Table) -> None:
        deck = state.guardians if state.pack.spirits[state.spirit].guardian else state.forest
        deck.append(state.spirit)
        state.spirit = ""


class Regrow(Step, frozen=True):
    def run(self, state: Table) -> None:
        state.juniper = full_forest(len(state.players))
        text = "The forest was refilled with {n} juniper."
        state.tell(rules.FOREST_REFILL, "regrow", None, text, n=state.juniper)
