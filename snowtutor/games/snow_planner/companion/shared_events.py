"""New Challenge's ledger of Events, cubes and Card tokens, and its Dog Sleds."""

from typing import TypedDict

from snowtutor.companion.live.table import Count, Said, Seat, heed, refuse, said
from snowtutor.engine import Error, RuleId, count

from ..rules.challenge import rules
from ..rules.challenge.cooperation import cannot_send, use_sled, wrong_address
from ..rules.challenge.events import (
    add_tokens,
    discard_refusal,
    event_payment,
    marking_refusal,
    replay_refusal,
    unpayable_rule,
)
from ..rules.challenge.pieces import CUBES, out_of_cubes
from .state import Coop, Event, Resort, coop_projects

_MOST_EVENTS = 60


def coop_of(table: Resort) -> Coop:
    if table.play.coop is None:
        raise Error("That belongs to New Challenge.")
    return table.play.coop


def need_cube(table: Resort, seat: int) -> None:
    heed(out_of_cubes(_cubes_left(table, seat)))


def play_event(table: Resort, seat: Seat, event: Count) -> str:
    card, name = coop_of(table).events[event], table.names[seat]
    heed(replay_refusal(card.name, own_cube=card.cubes[seat]))
    need_cube(table, seat)
    if not any(card.cubes):
        heed(marking_refusal(_spare(coop_of(table)) - 1))
    card.cubes[seat] = True
    table.say(rules.SHARED_EVENT, f"{name} puts a cube on {card.name}, and resolves it.")
    return f"{name} plays {card.name}"


def draw_event(table: Resort) -> str:
    table.say(rules.CARD_TOKEN, "Put a Card token on the Event deck.")
    _put_tokens(table, 1)
    return "Draw an Event"


def _put_tokens(table: Resort, tokens: int) -> None:
    coop = coop_of(table)
    events, coop.tokens = add_tokens(coop.tokens, tokens, len(table.names))
    for _ in range(events):
        add_event(table)
        text = f"That is a full set: take the tokens off, and turn up {coop.events[-1].name}."
        table.say(rules.TOKENS_CONVERT, text, "good")
        table.say(rules.NO_LASTING, "If it shows ∞ or →∥, box it and turn up another.")


def pay_events(table: Resort) -> str:
    coop = coop_of(table)
    payment, verdict = _payment(table), _price(table)
    if payment is None:
        refuse(unpayable_rule(coop.tokens), verdict.text)
    discards, coop.tokens = payment
    if discards:  # a teammate may step in before the tokens come back
        earlier = (coop.change + [0] * coop.to_discard)[: coop.to_discard]
        coop.change = [*earlier, coop.tokens] + [0] * (discards - 1)
        coop.to_discard, coop.tokens = len(coop.change), 0
    table.news.append(verdict)
    return f"Pay {count(coop.cost, 'Event')}"


def discard_event(table: Resort, event: Count) -> str:
    coop = coop_of(table)
    heed(discard_refusal(sum(coop.events[event].cubes)))
    name = coop.events.pop(event).name
    if coop.to_discard:  # it may have been corrected by hand
        coop.to_discard -= 1
        _put_tokens(table, sum(coop.change[coop.to_discard :]))
        del coop.change[coop.to_discard :]
    return f"Discard {name}"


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
    heed(wrong_address(another_hotel=to != seat))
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


class EventAnswers(TypedDict):
    cubes: list[int]
    price: Said
    sledRule: RuleId


def answers(table: Resort) -> EventAnswers:
    return {
        "cubes": [_cubes_left(table, seat) for seat in table.seats],
        "price": _owed(coop_of(table)) or _price(table),
        "sledRule": (rules.HARD_SLED if table.options["harder_sled"] else rules.SLED).id,
    }


def _spare(coop: Coop) -> int:
    return sum(not any(event.cubes) for event in coop.events) - coop.to_discard


def _owed(coop: Coop) -> Said | None:
    text = f"Tap {count(coop.to_discard, 'unmarked Event')} to discard."
    return said(rules.COST_DISCARD, text, "bad") if coop.to_discard else None


def _cubes_left(table: Resort, seat: int) -> int:
    on_events = sum(event.cubes[seat] for event in coop_of(table).events)
    on_projects = sum(project.owner == seat for project in coop_projects(table))
    return CUBES - on_events - on_projects - table.play.goals.count(seat)


def _payment(table: Resort) -> tuple[int, int] | None:
    coop = coop_of(table)
    payment = event_payment(coop.cost, coop.tokens, max(_spare(coop), 0), len(table.names))
    if payment and payment[0] < 0:  # only after a full set of tokens was entered by hand
        return 0, coop.tokens - coop.cost
    return payment


def _price(table: Resort) -> Said:
    coop, payment = coop_of(table), _payment(table)
    if payment is None:
        text = "There are too few Card tokens and unmarked Events to pay that."
        return said(unpayable_rule(coop.tokens), text, "bad")
    discards, left = payment[0], f"leaving {count(payment[1], 'Card token')} on the deck"
    if not discards:
        return said(rules.COST_TOKENS, f"Pay with Card tokens, {left}.")
    events = count(discards, "unmarked Event")
    if coop.tokens:
        return said(rules.COST_MIXED, f"Spend the Card tokens and discard {events}, {left}.")
    rule = rules.COST_DISCARD if discards == 1 else rules.COST_MIXED
    return said(rule, f"Discard {events}, {left}.")
