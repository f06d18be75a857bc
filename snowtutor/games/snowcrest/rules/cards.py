"""Where cards come from and where they go."""

from bisect import insort

from snowtutor.engine import Pending, Rule

from . import rules
from .scrolls import claim_achievements
from .state import SnowcrestState
from .village import SPACES


def draw(state: SnowcrestState, seat: int, n: int) -> None:
    player = state.players[seat]
    drawn: list[str] = []
    while len(drawn) < n and (player.deck or player.discards):
        if not player.deck:
            player.deck, player.discards = player.discards, []
            state.chance.shuffle(f"deck-{seat}", player.deck)
            text = "{whose} discards were shuffled into a new deck."
            state.tell(rules.RESHUFFLE, "reshuffle", seat, text)
        card = player.deck.pop(0)
        insort(player.hand, card)
        drawn.append(state.name(card))
    if drawn:
        texts = "{who} drew {n:card}.", "{who} drew the {names:list}."
        state.confide(rules.DRAW, "draw", seat, *texts, n=len(drawn), names=drawn)
        claim_achievements(state, "hand card")
    if len(drawn) < n:
        state.tell(rules.EMPTY_SUPPLIES, "no-cards", seat, "{who} had no cards left to draw.")


def clear_space(state: SnowcrestState, seat: int, space: int, rule: Rule) -> None:
    """Send a face-up village card to where its kind belongs."""
    player = state.players[seat]
    card = state.pack.cards[player.village[space]]
    player.village[space] = ""
    if card.group == "common":
        state.commons.append(card.id)
        text = "{whose} {name} went under the common deck."
    else:
        player.discards.append(card.id)
        text = "The {name} went to {whose} discards."
    state.tell(rule, "remove", seat, text, name=card.name, card=card.id, space=SPACES[space])


class RefillDisplay(Pending, frozen=True):
    slot: int

    def run(self, state: SnowcrestState) -> None:
        if not state.commons:
            text = "The common deck is empty, so the gap in the display stays."
            state.tell(rules.EMPTY_SUPPLIES, "no-cards", None, text)
            return
        card = state.display[self.slot] = state.commons.pop(0)
        text = "The {name} joined the display."
        state.tell(rules.REFILL_DISPLAY, "display", None, text, name=state.name(card), card=card)
