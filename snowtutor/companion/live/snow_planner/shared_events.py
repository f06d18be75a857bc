"""New Challenge's ledger of Events, cubes and Card tokens, and its Dog Sleds."""

from typing import Any

from ....engine import Error, count
from ....games.snow_planner.challenge import rules
from ....games.snow_planner.challenge.cooperation import cannot_send, use_sled
from ....games.snow_planner.challenge.events import add_tokens, event_payment
from ....games.snow_planner.challenge.state import CUBES
from ..table import Count, Said, Seat, heed, refuse, said
from .state import Coop, Event, Resort, coop_projects

_MOST_EVENTS = 60


def coop_of(table: Resort) -> Coop:
    if table.play.coop is None:
        raise Error("That belongs to New Challenge.")
    return table.play.coop


def need_cube(table: Resort, seat: int) -> None:
    if _cubes_left(table, seat) <= 0:
        refuse(rules.CUBES, f"{table.names[seat]} has no cubes left.")


def play_event(table: Resort, seat: Seat, event: Count) -> str:
    card, name = _settled(table).events[event], table.names[seat]
    if card.cubes[seat]:
        refuse(rules.EVENT_ONCE, f"{name}'s cube is already on {card.name}.")
    need_cube(table, seat)
    card.cubes[seat] = True
    table.say(rules.SHARED_EVENT, f"{name} puts a cube on {card.name}, and resolves it.")
    return f"{name} plays {card.name}"


def draw_event(table: Resort) -> str:
    coop = _settled(table)
    events, coop.tokens = add_tokens(coop.tokens, 1, len(table.names))
    table.say(rules.CARD_TOKEN, "Put a Card token on the Event deck.")
    for _ in range(events):
        add_event(table)
        text = f"That is a full set: take the tokens off, and turn up {coop.events[-1].name}."
        table.say(rules.TOKENS_CONVERT, text, "good")
        table.say(rules.NO_LASTING, "If it is permanent or end-game, box it and turn up another.")
    return "Draw an Event"


def pay_events(table: Resort) -> str:
    coop = _settled(table)
    payment, verdict = _payment(table), _price(table)
    if payment is None:
        refuse(rules.COST_MIXED if coop.tokens else rules.COST_UNPAYABLE, verdict.text)
    coop.to_discard, coop.tokens = payment
    table.news.append(verdict)
    return f"Pay {count(coop.cost, 'Event')}"


def discard_event(table: Resort, event: Count) -> str:
    coop = coop_of(table)
    if any(coop.events[event].cubes):
        refuse(rules.COST_MARKED, "That Event has a cube on it, so it stays.")
    coop.to_discard = max(0, coop.to_discard - 1)
    return f"Discard {coop.events.pop(event).name}"


def add_event(table: Resort) -> str:
    coop = coop_of(table)
    if len(coop.events) >= _MOST_EVENTS:
        raise Error(f"The ledger holds at most {_MOST_EVENTS} Events.")
    coop.revealed += 1
    coop.events.append(Event(f"Event {coop.revealed}", [False] * len(table.names)))
    return f"Add {coop.events[-1].name}"


def send_sled(table: Resort, seat: Seat, to: Seat) -> str:
    coop, name, other = coop_of(table), table.names[seat], table.names[to]
    heed(cannot_send(coop.sleds[seat], coop.sleds_used[seat]))
    if to == seat:
        refuse(rules.SLED, "A Dog Sled must go to one of the other Hotels.")
    harder = bool(table.options["harder_sled"])
    if use_sled(coop.sleds, coop.sleds_used, seat, to, harder) == seat:
        table.say(rules.SLED, f"{name} sends {other} one resource, and turns the Sled face down.")
    else:
        table.say(rules.HARD_SLED, f"{name} sends {other} one resource, and the Sled too.")
        table.say(rules.HARD_SLED_DOWN, "It arrives face down.")
    return f"{name}'s Dog Sled to {other}"


def reset_sleds(table: Resort) -> str:
    coop_of(table).sleds_used = [0] * len(table.names)
    table.say(rules.SLED_RESET, "Turn every Dog Sled face up.")
    return "Reset the Dog Sleds"


COMMANDS = (play_event, draw_event, pay_events, discard_event, add_event, send_sled, reset_sleds)


def answers(table: Resort) -> dict[str, Any]:
    return {
        "cubes": [_cubes_left(table, seat) for seat in table.seats],
        "price": _price(table),
        "sledRule": (rules.HARD_SLED if table.options["harder_sled"] else rules.SLED).id,
    }


def _settled(table: Resort) -> Coop:
    coop = coop_of(table)
    if coop.to_discard:
        refuse(rules.COST_DISCARD, f"First discard {count(coop.to_discard, 'unmarked Event')}.")
    return coop


def _cubes_left(table: Resort, seat: int) -> int:
    on_events = sum(event.cubes[seat] for event in coop_of(table).events)
    on_projects = sum(project.owner == seat for project in coop_projects(table))
    return CUBES - on_events - on_projects - table.play.goals.count(seat)


def _payment(table: Resort) -> tuple[int, int] | None:
    coop = coop_of(table)
    unmarked = sum(not any(event.cubes) for event in coop.events)
    payment = event_payment(coop.cost, coop.tokens, unmarked, len(table.names))
    if payment and payment[0] < 0:  # only after a full set of tokens was entered by hand
        return 0, coop.tokens - coop.cost
    return payment


def _price(table: Resort) -> Said:
    coop, payment = coop_of(table), _payment(table)
    if coop.to_discard:
        text = f"Tap {count(coop.to_discard, 'unmarked Event')} to discard."
        return said(rules.COST_DISCARD, text, "bad")
    if payment is None:
        text = "There are too few Card tokens and unmarked Events to pay that."
        return said(rules.COST_MIXED if coop.tokens else rules.COST_UNPAYABLE, text, "bad")
    discards, left = payment[0], f"leaving {count(payment[1], 'Card token')} on the deck"
    if not discards:
        return said(rules.COST_TOKENS, f"Pay with Card tokens, {left}.")
    events = count(discards, "unmarked Event")
    if coop.tokens:
        return said(rules.COST_MIXED, f"Spend the Card tokens and discard {events}, {left}.")
    rule = rules.COST_DISCARD if discards == 1 else rules.COST_MIXED
    return said(rule, f"Discard {events}, {left}.")
