"""Taking juniper, and waking the spirits of the forest."""

from snowtutor.engine import Pending

from . import rules
from .curses import curses
from .effects import Resolve, gain_tokens
from .omens import give_rivals_omens
from .scrolls import gain_scrolls, record_deed
from .state import SnowcrestState
from .vocabulary import MOST_JUNIPER

BASIC_FOREST_SCROLLS = 1


def full_forest(players: int) -> int:
    return 3 * players


def take_from_forest(forest: int, wanted: int) -> tuple[int, int]:
    """How much juniper is taken now, and how much is still owed after the refill."""
    taken = min(forest, wanted)
    return taken, wanted - taken


class TakeJuniper(Pending, frozen=True):
    seat: int
    n: int
    indirect: bool = False  # from a Rest, an exchange or a reward

    def run(self, state: SnowcrestState) -> None:
        seat = self.seat
        if self.n > MOST_JUNIPER:
            text = "{who} could take only {n} juniper at once."
            state.tell(rules.LIMITS, "limit", seat, text, n=MOST_JUNIPER)
            state.push(TakeJuniper(seat, MOST_JUNIPER, self.indirect))
            return
        if self.indirect:
            if not state.options.all_juniper_from_forest:
                gain_tokens(state, seat, self.n, "juniper", rules.ALL_JUNIPER)
                return
            state.cite(rules.ALL_JUNIPER, "from-forest", seat)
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
            give_rivals_omens(state, seat, 1, rules.BASIC_FOREST, "as the forest was emptied")
            state.push(Regrow())
        else:
            spirit = state.pack.spirits[state.forest[0]]
            text = "{who} emptied the forest, and revealed {name}."
            state.tell(rules.FOREST_CURSE, "forest", seat, text, name=spirit.name, card=spirit.id)
            reveal(state, seat, state.forest)
        record_deed(state, [seat], "emptied forest")


def reveal(state: SnowcrestState, seat: int, deck: list[str]) -> None:
    """Resolve the top card of the forest deck, or of the Guardians, who work the same way."""
    state.spirit = deck.pop(0)
    state.push(*curses(state, seat, state.pack.spirits[state.spirit]), Reward(seat))


class Reward(Pending, frozen=True):
    seat: int

    def run(self, state: SnowcrestState) -> None:
        seat, spirit = self.seat, state.pack.spirits[state.spirit]
        text = "{who} earned the reward of {name}."
        state.tell(rules.CURSE_REWARD, "reward", seat, text, name=spirit.name, card=spirit.id)
        effects = spirit.reward.effects
        steps: list[Pending] = [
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
                state.cite(rules.JUNIPER_REWARD, "juniper-waits", seat)
            steps.append(TakeJuniper(seat, juniper, indirect=True))
        state.push(*steps)


class PutAway(Pending, frozen=True):
    def run(self, state: SnowcrestState) -> None:
        deck = state.guardians if state.pack.spirits[state.spirit].guardian else state.forest
        deck.append(state.spirit)
        state.spirit = ""


class Regrow(Pending, frozen=True):
    def run(self, state: SnowcrestState) -> None:
        state.juniper = full_forest(len(state.players))
        text = "The forest was refilled with {n} juniper."
        state.tell(rules.FOREST_REFILL, "regrow", None, text, n=state.juniper)
