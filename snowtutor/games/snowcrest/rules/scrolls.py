"""Gaining scrolls, and the achievements that give them."""

from snowtutor.engine import Refusal, Rule

from . import rules
from .pack import Achievement
from .state import SnowcrestState
from .words import count

ACHIEVEMENT_SCROLLS = 2


def take_from_pool(pool: int, wanted: int) -> tuple[int, int]:
    """How many scrolls come from the pool, and how many from the reserve."""
    taken = min(pool, wanted)
    return taken, wanted - taken


def gain_scrolls(state: SnowcrestState, seat: int, n: int, rule: Rule) -> None:
    state.players[seat].scrolls += n
    state.tell(rule, "scrolls", seat, "{who} gained {n:scroll}.", n=n)
    from_pool, beyond = take_from_pool(state.pool, n)
    state.pool -= from_pool
    if from_pool and not state.pool:
        state.tell(rules.END, "last-round", None, "The pool is empty, so this is the last round.")
    if beyond:
        state.from_reserve += beyond
        state.tell(rules.RESERVE, "reserve", seat, "{n:scroll} came from the reserve.", n=beyond)


def cannot_spend(held: int, price: int) -> Refusal | None:
    if held >= price:
        return None
    facts = f"That costs {count(price, 'scroll')}, and you have {count(held, 'scroll')}."
    return Refusal(rules.PAY_IN_FULL, facts)


def spend_scrolls(state: SnowcrestState, seat: int, n: int) -> None:
    state.players[seat].scrolls -= n
    state.from_reserve -= n
    text = "{who} paid {n:scroll} to the reserve."
    state.tell(rules.SPENT_SCROLLS, "pay-scrolls", seat, text, n=n)


def record_deed(state: SnowcrestState, seats: list[int], deed: str) -> None:
    for seat in seats:
        deeds = state.players[seat].deeds
        deeds[deed] = deeds.get(deed, 0) + 1
    claim_achievements(state, deed)


def claim_achievements(state: SnowcrestState, *grown: str) -> None:
    """Hand out any achievement that is met now that these measures have grown."""
    goals = state.pack.goals
    for name in tuple(state.achievements):
        if not goals[name].measures.isdisjoint(grown):
            _offer(state, goals[name])


def who_meets(state: SnowcrestState, achievement: Achievement) -> list[int]:
    """The seats that meet it, in the order of their right to it."""
    seats = [state.active, *state.rivals(state.active)]
    for need in achievement.goal:
        seats = [s for s in seats if state.players[s].tally(need.what, state.pack) >= need.n]
    return seats


def _offer(state: SnowcrestState, achievement: Achievement) -> None:
    seats = who_meets(state, achievement)
    if not seats:
        return
    seat = seats[0]
    state.achievements.remove(achievement.id)
    state.players[seat].achievements.append(achievement.id)
    text = "{who} claimed the {name} achievement."
    facts = {"name": achievement.name, "achievement": achievement.id}
    state.tell(rules.ACHIEVEMENT, "achievement", seat, text, **facts)
    for late in seats[1:]:
        text = "{who} met the {name} achievement too, but came later in turn order."
        state.tell_loss(rules.ACHIEVEMENT_TIE, "achievement-missed", late, text, **facts)
    gain_scrolls(state, seat, ACHIEVEMENT_SCROLLS, rules.ACHIEVEMENT)
