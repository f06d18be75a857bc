"""The deck checker, the squad sheets, the AP die, and Camp and Dispose."""

from typing import TypedDict

from snowtutor.companion.live.table import (
    Amount,
    Count,
    Face,
    Name,
    Said,
    Seat,
    heed,
    objection,
    refuse,
    said,
)
from snowtutor.companion.live.trackers import Onward, Status
from snowtutor.engine import Chance, Error, Refusal, Rule, RuleId

from ..rules import camp, rules
from ..rules.actions import sort_cost, sort_refusal
from ..rules.companions import MOST_FROST, frost_after, leaderless, spirit_after
from ..rules.lobby import deck_fault
from ..rules.movement import cannot_set_out, price, too_few_ap
from ..rules.supplies import meal, runs_out, serve
from ..rules.turn import action_points, cannot_reroll, next_seat
from ..rules.vocabulary import RESOURCES
from ..rules.words import count
from .state import Day, Kind, Member, Mission, Squad

_MOST_COMPANIONS = 8


class Answers(TypedDict):
    decks: list[Said]
    squads: list[list[Said]]
    ap: int
    die: Said
    camp: list[Said]
    canCamp: bool
    disposal: dict[str, tuple[str, int]]  # by kind of card: a resource, and how much
    practice: list[RuleId]


def add_companion(table: Mission, seat: Seat, name: Name, spirit: Amount) -> str:
    squad = table.play.squads[seat]
    if len(squad.companions) >= _MOST_COMPANIONS:
        raise Error(f"A sheet holds at most {_MOST_COMPANIONS} companions.")
    squad.companions.append(Member(name.strip() or "Companion", spirit, spirit))
    return f"Add {squad.companions[-1].name}"


def remove_companion(table: Mission, seat: Seat, companion: Count) -> str:
    squad = table.play.squads[seat]
    gone = squad.companions.pop(companion)
    squad.lead = max(0, squad.lead - (companion <= squad.lead))
    return f"Remove {gone.name}"


def roll(table: Mission, face: Face | None = None) -> str:
    """With a face, the group has rolled its own die."""
    play, squad = table.play, _squad(table)
    again = play.day.die is not None
    heed(_held_up(table) if again else _out_of_play(table))
    if again:
        heed(cannot_reroll(_spent_on(table), squad.luck))
        squad.luck -= 1
        table.say(rules.LUCK, f"The reroll costs 1 Luck, leaving {squad.luck}.")
    play.day.die = face or Chance(table.seed, {"ap": play.rolls}).roll("ap")
    play.rolls += 1
    table.say(rules.AP, f"A {play.day.die} gives {_ap(table)} AP.", "good")
    return "Reroll the die" if again else "Roll the die"


def spend_ap(table: Mission) -> str:
    heed(_held_up(table) or too_few_ap(rules.AP, "That", 1, _ap(table)))
    table.play.day.spent += 1
    return "Spend 1 AP"


def sort_gear(table: Mission) -> str:
    day, cost = table.play.day, sort_cost({"sort": _squad(table).extra_sort})
    heed(_held_up(table) or sort_refusal(day.sorted is True, cost, _ap(table)))
    day.spent, day.sorted = day.spent + cost, True
    return "Sort gear"


def move(table: Mission) -> str:
    day, squad = table.play.day, _setting_out(table)
    if day.die:
        heed(too_few_ap(rules.REACH, "That path", day.path_ap, _ap(table)))
    _promote_survivor(squad)
    lead = squad.companions[squad.lead]
    changes = {"eat": squad.extra_meal, "lead": squad.extra_spirit}
    cost = price(day.path_ap, day.frost, len(squad.living), lead.spirit, changes)
    day.spent, day.went = day.spent + cost.ap, "move"
    table.say(rules.LEAD_SPIRIT, f"{lead.name} leads, and loses {cost.spirit} Spirit.")
    _change_spirit(table, [lead], -cost.spirit)
    if squad.living:
        _chill(table, cost.frost, rules.MOVE_FROST)
        _eat(table, cost.supplies, rules.SUPPLIES)
    return f"{table.names[table.seat]} moves"


def stay(table: Mission) -> str:
    squad = _setting_out(table)
    table.play.day.went = "stay"
    _chill(table, table.play.day.frost, rules.STAY)
    _eat(table, meal(len(squad.living), squad.extra_meal), rules.STAY)
    return f"{table.names[table.seat]} stays put"


def make_camp(table: Mission) -> str:
    heed(_cannot_camp(table))
    squad = _setting_out(table)
    cost, rest = _camp_cost(table), _rest(table)
    squad.tools -= cost.tools
    table.say(rules.CAMP_COST, f"The Camp costs {count(cost.tools, 'Tool')}.")
    _eat(table, cost.supplies, rules.CAMP_COST)
    table.news.append(_resting(table))
    _change_spirit(table, squad.living, rest.spirit)
    for companion in squad.living:
        companion.frost = frost_after(companion.frost, -rest.frost)
    table.play.day.went = "camp"
    table.say(rules.CAMP_ENDS_TURN, "You may heal an Injury. Then your turn is over.")
    return f"{table.names[table.seat]} makes Camp"


def dispose(table: Mission, kind: Kind, single_use: bool = False) -> str:
    squad = _squad(table)
    heed(_too_late(table, "Dispose") or camp.undisposable(kind, "That card"))
    resource, amount = camp.DISPOSAL[kind]
    setattr(squad, resource, getattr(squad, resource) + amount)
    table.say(rules.DISPOSE, f"You gain {count(amount, RESOURCES[resource])}.", "good")
    if not single_use:
        table.say(rules.JUNK, "Put a Junk card in its place.")
    return f"Dispose of {kind.title()}"


def end_turn(table: Mission) -> str:
    play, squad, name = table.play, _squad(table), table.names[table.seat]
    if squad.companions and not squad.living and not squad.fate:  # marked on the sheet by hand
        _wipe_out(table)
    if squad.living and not squad.fate:
        heed(_no_lead(squad))
        if runs_out(squad.supplies, 0, _run_out(table)):
            _starve(table)
        elif not play.day.went:
            eaten = count(meal(len(squad.living), squad.extra_meal), "Supply")
            text = f"No move, stay or Camp was marked. Check that {name}'s squad ate {eaten}."
            table.say(rules.ONE_CHARGE, text, "bad")
    if not squad.fate and (frozen := [one for one in squad.living if one.frost == MOST_FROST]):
        for companion in frozen:
            table.say(rules.FROST_DRAIN, f"Frost drains {companion.name}'s Spirit.", "bad")
        table.say(rules.FROST_EFFECTS, f"That is {play.drain} Spirit each.")
        _change_spirit(table, frozen, -play.drain)
    going = [seat for seat in table.seats if not play.squads[seat].fate]
    play.day = Day()
    if going:
        seat = next_seat(going, table.seat)
        table.round += seat <= table.seat
        table.seat = seat
    else:
        table.over = True
        table.say(rules.MISSION_END, "No squad is left, so the mission is over.", "bad")
    return f"End {name}'s turn"


def reach_goal(table: Mission, seat: Seat) -> str:
    heed(_has_failed(table.play.squads[seat]))
    table.play.squads[seat].fate, table.over = "won", True
    table.say(rules.MISSION_END, f"{table.names[seat]} wins the mission!", "good")
    return f"{table.names[seat]} meets the goal"


COMMANDS = (
    *(add_companion, remove_companion, roll, spend_ap, sort_gear, move, stay),
    *(make_camp, dispose, end_turn, reach_goal),
)


def status(_: Mission) -> Status:
    return Status([Onward("End turn", end_turn.__name__)])


def answers(table: Mission) -> Answers:
    day, cost, refusal = table.play.day, _camp_cost(table), _cannot_camp(table)
    price_text = f"A Camp costs {count(cost.tools, 'Tool')} and {count(cost.supplies, 'Supply')}."
    ap = f"You have {_ap(table)} AP left." if day.die else "Roll for this turn's AP."
    return {
        "decks": [_deck(squad) for squad in table.play.squads],
        "squads": [_outlook(table, squad) for squad in table.play.squads],
        "ap": _ap(table),
        "die": said(rules.AP, ap),
        "camp": [
            objection(refusal) if refusal else said(rules.CAMP_COST, price_text, "good"),
            _resting(table),
        ],
        "canCamp": refusal is None,
        "disposal": camp.DISPOSAL,
        "practice": [rules.CAMP_NUMBERS.id, rules.FROST_EFFECTS.id],
    }


def _deck(squad: Squad) -> Said:
    if fault := deck_fault(squad.cards, squad.single_use):
        return objection(fault)
    return said(rules.DECK_SIZE, "This deck may set out.", "good")


def _outlook(table: Mission, squad: Squad) -> list[Said]:
    if not squad.companions:
        return [said(rules.SQUAD, "Add each companion, with the Spirit on their card.")]
    if not squad.living:
        return [said(rules.WIPED_OUT, "Nobody is left alive.", "bad")]
    eaten = meal(len(squad.living), squad.extra_meal)
    notes = [said(rules.SUPPLIES, f"The squad eats {count(eaten, 'Supply')} a turn.")]
    if runs_out(squad.supplies, eaten, _run_out(table)):
        notes.append(said(rules.RUN_OUT, "The next meal would use up the Supplies.", "bad"))
    for companion in squad.companions:
        if not companion.spirit:
            notes.append(said(rules.DEATH, f"{companion.name} has died.", "bad"))
        elif companion.frost == MOST_FROST:
            notes.append(said(rules.FROST_DRAIN, f"{companion.name} is freezing.", "bad"))
    return notes


def _squad(table: Mission) -> Squad:
    return table.play.squads[table.seat]


def _setting_out(table: Mission) -> Squad:
    heed(_held_up(table) or cannot_set_out(bool(table.play.day.went)))
    if not _squad(table).living:
        refuse(rules.SQUAD, "First put your companions on the squad sheet.")
    return _squad(table)


def _run_out(table: Mission) -> str:
    return str(table.options["run_out"])


def _ap(table: Mission) -> int:
    day = table.play.day
    return max(0, action_points(day.die, day.ap_change) + day.gained - day.spent) if day.die else 0


def _spent_on(table: Mission) -> str:
    return "an action" if table.play.day.spent else ""


def _has_failed(squad: Squad) -> Refusal | None:
    if squad.fate not in ("", "won") or (squad.companions and not squad.living):
        return Refusal(rules.MISSION_END, "This squad has failed, and is out of the mission.")
    return None


def _no_lead(squad: Squad) -> Refusal | None:
    lives = any(one.spirit for one in squad.companions[squad.lead : squad.lead + 1])
    return leaderless(lives, len(squad.living))


def _promote_survivor(squad: Squad) -> None:
    if len(squad.living) == 1:
        squad.lead = squad.companions.index(squad.living[0])


def _out_of_play(table: Mission) -> Refusal | None:
    return _has_failed(_squad(table)) or _no_lead(_squad(table))


def _held_up(table: Mission) -> Refusal | None:
    """What stops every action, as the engine would be at another decision or in another turn."""
    squad, went = _squad(table), table.play.day.went
    if refusal := _out_of_play(table):
        return refusal
    if went in ("camp", "stay"):
        rule = rules.CAMP_ENDS_TURN if went == "camp" else rules.STAY
        return Refusal(rule, "This turn is over. End it first.")
    if went and runs_out(squad.supplies, 0, _run_out(table)):
        return Refusal(
            rules.RUN_OUT, "You have no Supplies. Mark any that your cell gave, or end the turn."
        )
    return None


def _too_late(table: Mission, action: str) -> Refusal | None:
    moved = table.play.day.went == "move"
    return _held_up(table) or camp.too_late_after(moved, _spent_on(table), action)


def _camp_cost(table: Mission) -> camp.CampCost:
    squad = _squad(table)
    return camp.camp_cost(table.play.camp_tools, len(squad.living), {"eat": squad.extra_meal})


def _cannot_camp(table: Mission) -> Refusal | None:
    squad = _squad(table)
    return _too_late(table, "Camp") or camp.too_dear(_camp_cost(table), squad.tools, squad.supplies)


def _rest(table: Mission) -> camp.Rest:
    play = table.play
    changes = {
        "camp-spirit": play.rest_spirit - camp.REST_SPIRIT,
        "camp-frost": play.rest_frost - camp.REST_FROST,
    }
    return camp.rest(play.day.discards, changes)


def _resting(table: Mission) -> Said:
    spirit, frost = _rest(table)
    return said(rules.CAMP_NUMBERS, f"Everyone regains {spirit} Spirit and sheds {frost} Frost.")


def _change_spirit(table: Mission, companions: list[Member], change: int) -> None:
    squad = _squad(table)
    for one in companions:
        one.spirit = spirit_after(one.spirit, change, max(one.most_spirit, one.spirit))
        if not one.spirit:
            text = f"{one.name} dies. Take out their skill and Injury cards."
            table.say(rules.DEATH, text, "bad")
    if not squad.living:
        _wipe_out(table)
    elif _no_lead(squad):
        table.say(rules.NEW_LEAD, "Choose a new Lead on the squad sheet.")
    _promote_survivor(squad)


def _chill(table: Mission, frost: int, rule: Rule) -> None:
    if frost:
        table.say(rule, f"Everyone gains {frost} Frost.")
    for companion in _squad(table).living:
        companion.frost = frost_after(companion.frost, frost)


def _eat(table: Mission, eaten: int, rule: Rule) -> None:
    squad = _squad(table)
    failing = runs_out(squad.supplies, eaten, _run_out(table))
    served = serve(squad.supplies, eaten, _run_out(table))
    squad.supplies -= served.paid
    table.say(rule, f"The squad eats {count(served.paid, 'Supply')}, leaving {squad.supplies}.")
    if served.starves:
        _starve(table)
    elif failing and table.play.day.went == "move":
        text = "Unless this cell gives Supplies or meets the goal, the mission fails."
        table.say(rules.RUN_OUT, text, "bad")
    elif failing:
        table.say(rules.RUN_OUT, "With no Supplies as this turn ends, the mission fails.", "bad")


def _wipe_out(table: Mission) -> None:
    _squad(table).fate = "lost"
    table.say(rules.WIPED_OUT, f"{table.names[table.seat]}'s squad is lost.", "bad")


def _starve(table: Mission) -> None:
    _squad(table).fate = "starved"
    table.say(rules.STARVED, f"{table.names[table.seat]} is out of Supplies, and fails.", "bad")
