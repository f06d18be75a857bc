"""The deck checker, the squad sheets, the AP die, and Camp and Dispose."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from ....engine import Chance, Error, Refusal, Rule, count
from ....games.expedition import camp, rules
from ....games.expedition.actions import SORT_AP, sort_refusal
from ....games.expedition.companions import (
    DRAIN,
    LEAST_FROST,
    MOST_FROST,
    frost_after,
    spirit_after,
)
from ....games.expedition.lobby import deck_fault
from ....games.expedition.movement import price
from ....games.expedition.pack import DECK_MIN
from ....games.expedition.supplies import meal, runs_out
from ....games.expedition.turn import action_points, cannot_reroll
from ....games.expedition.vocabulary import RESOURCES
from ..table import (
    Amount,
    Change,
    Count,
    Face,
    Name,
    Points,
    Said,
    Seat,
    Table,
    heed,
    objection,
    refuse,
    said,
)

_MOST_COMPANIONS = 8


class Companion(Struct):
    name: Name
    spirit: Count
    most_spirit: Amount
    frost: Annotated[int, Meta(ge=LEAST_FROST, le=MOST_FROST)] = LEAST_FROST


class Squad(Struct):
    companions: list[Companion] = []
    lead: Count = 0
    supplies: Points = 0
    tools: Points = 0
    luck: Points = 0
    cards: Count = DECK_MIN
    single_use: Count = 0
    extra_meal: Change = 0  # from traits, cards and the weather
    fate: Literal["", "won", "starved", "lost", "late"] = ""

    @property
    def living(self) -> list[Companion]:
        return [companion for companion in self.companions if companion.spirit]


class Day(Struct):
    die: Face | None = None
    ap_change: Change = 0
    spent: Count = 0
    went: Literal["", "move", "stay", "camp"] = ""
    frost: Count = 0  # of the cells on the way
    path_ap: Amount = 1
    discards: Count = 0
    sorted: bool | UnsetType = UNSET  # stored only once it is true


class Play(Struct):
    squads: list[Squad]
    day: Day = field(default_factory=Day)
    rolls: int = 0
    camp_tools: Count = 0
    # The source gives no figure for these three, so the group can set its own.
    rest_spirit: Amount = camp.REST_SPIRIT
    rest_frost: Amount = camp.REST_FROST
    drain: Amount = DRAIN


Mission = Table[Play]


def lay_out(_: str, players: int, __: Mapping[str, Any]) -> Play:
    return Play([Squad() for _ in range(players)])


def add_companion(table: Mission, seat: Seat, name: Name, spirit: Amount) -> str:
    squad = table.play.squads[seat]
    if len(squad.companions) >= _MOST_COMPANIONS:
        raise Error(f"A sheet holds at most {_MOST_COMPANIONS} companions.")
    squad.companions.append(Companion(name.strip() or "Companion", spirit, spirit))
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
    if again:
        heed(_turn_is_over(table) or cannot_reroll(_spent_on(table), squad.luck))
        squad.luck -= 1
        table.say(rules.LUCK, f"The reroll costs 1 Luck, leaving {squad.luck}.")
    play.day.die = face or Chance(table.seed, {"ap": play.rolls}).roll("ap")
    play.rolls += 1
    table.say(rules.AP, f"A {play.day.die} gives {_ap(table)} AP.", "good")
    return "Reroll the die" if again else "Roll the die"


def spend_ap(table: Mission) -> str:
    heed(_turn_is_over(table))
    if not _ap(table):
        refuse(rules.AP, "You have no AP to spend.")
    table.play.day.spent += 1
    return "Spend 1 AP"


def sort_gear(table: Mission) -> str:
    day = table.play.day
    heed(_turn_is_over(table) or sort_refusal(day.sorted is True, SORT_AP, _ap(table)))
    day.spent, day.sorted = day.spent + SORT_AP, True
    return "Sort gear"


def move(table: Mission) -> str:
    day, squad = table.play.day, _setting_out(table)
    lead = squad.companions[squad.lead]
    if not lead.spirit:
        refuse(rules.NEW_LEAD, f"{lead.name} has died. Choose a new Lead on the squad sheet.")
    if day.die and day.path_ap > _ap(table):
        refuse(rules.REACH, f"That path costs {day.path_ap} AP, and you have {_ap(table)}.")
    cost = price(day.path_ap, day.frost, len(squad.living), lead.spirit, {"eat": squad.extra_meal})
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
    squad = _setting_out(table)
    heed(_cannot_camp(table))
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


def dispose(table: Mission, kind: str, single_use: bool = False) -> str:
    squad = _squad(table)
    heed(_too_late(table, "Dispose"))
    if kind not in camp.DISPOSAL:
        refuse(rules.DISPOSE_NEVER, "Only Provisions and Equipment can be disposed of.")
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
    going = [seat for seat in (*table.rivals(table.seat), table.seat) if not play.squads[seat].fate]
    play.day = Day()
    if going:
        table.round += going[0] <= table.seat
        table.seat = going[0]
    else:
        table.over = True
        table.say(rules.MISSION_END, "No squad is left, so the mission is over.", "bad")
    return f"End {name}'s turn"


def reach_goal(table: Mission, seat: Seat) -> str:
    table.play.squads[seat].fate, table.over = "won", True
    table.say(rules.MISSION_END, f"{table.names[seat]} wins the mission!", "good")
    return f"{table.names[seat]} meets the goal"


COMMANDS = (
    *(add_companion, remove_companion, roll, spend_ap, sort_gear, move, stay),
    *(make_camp, dispose, end_turn, reach_goal),
)


def answers(table: Mission) -> dict[str, Any]:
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
    if table.play.day.went:
        refuse(rules.PHASES, "You have already moved, stayed put or camped. End the turn first.")
    if not _squad(table).living:
        refuse(rules.SQUAD, "First put your companions on the squad sheet.")
    return _squad(table)


def _run_out(table: Mission) -> str:
    return str(table.options["run_out"])


def _ap(table: Mission) -> int:
    day = table.play.day
    return max(0, action_points(day.die, day.ap_change) - day.spent) if day.die else 0


def _spent_on(table: Mission) -> str:
    return "an action" if table.play.day.spent else ""


def _turn_is_over(table: Mission) -> Refusal | None:
    if table.play.day.went in ("camp", "stay"):
        rule = rules.CAMP_ENDS_TURN if table.play.day.went == "camp" else rules.STAY
        return Refusal(rule, "This turn is over. End it first.")
    return None


def _too_late(table: Mission, action: str) -> Refusal | None:
    moved = table.play.day.went == "move"
    return _turn_is_over(table) or camp.too_late_after(moved, _spent_on(table), action)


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


def _change_spirit(table: Mission, companions: list[Companion], change: int) -> None:
    squad = _squad(table)
    for one in companions:
        one.spirit = spirit_after(one.spirit, change, max(one.most_spirit, one.spirit))
        if not one.spirit:
            text = f"{one.name} dies. Take out their skill and Injury cards."
            table.say(rules.DEATH, text, "bad")
    if not squad.living:
        _wipe_out(table)
    elif not squad.companions[squad.lead].spirit:
        table.say(rules.NEW_LEAD, "Choose a new Lead on the squad sheet.")


def _chill(table: Mission, frost: int, rule: Rule) -> None:
    if frost:
        table.say(rule, f"Everyone gains {frost} Frost.")
    for companion in _squad(table).living:
        companion.frost = frost_after(companion.frost, frost)


def _eat(table: Mission, eaten: int, rule: Rule) -> None:
    squad = _squad(table)
    failing = runs_out(squad.supplies, eaten, _run_out(table))
    squad.supplies = max(0, squad.supplies - eaten)
    table.say(rule, f"The squad eats {count(eaten, 'Supply')}, leaving {squad.supplies}.")
    if failing and _run_out(table) == "short":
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
