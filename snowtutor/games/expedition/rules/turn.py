"""A turn: the draw and the roll, Preparation, the End phase, and who goes next."""

from collections.abc import Sequence

from snowtutor.engine import Decision, Move, Pending, Refusal

from . import actions, camp, hand, movement, rules
from .amounts import at_least
from .companions import Nightfall, appoint
from .events import out_of_luck, spend_luck
from .hexes import TYPES
from .menu import Menu, in_hand, menu_of
from .passives import cite, conditions, modifiers
from .state import Closing, Day, Expedition, Squad
from .vocabulary import Modifiers
from .weather import turn_weather

BASE_AP, LEAST_AP = 2, 1
_STANDARD = ("lead", "play", "scout", "sort")
_LABELS = {
    "reroll": "Reroll for 1 Luck",
    "camp": "Make Camp",
    "sort": "Sort gear",
    "stay": "Stay put",
    "end": "End the turn",
}
_REROLL, _CAMP, _SORT, _STAY, _END = map(Move, _LABELS)


def _least_face(change: int) -> int:
    return at_least(1, LEAST_AP - BASE_AP - change)


def action_points(die: int, change: int = 0) -> int:
    return at_least(_least_face(change), die) + BASE_AP + change


def next_seat(going: Sequence[int], seat: int) -> int:
    """Of the squads still on the trail. A new round begins if it is no later than `seat`."""
    for other in going:
        if other > seat:
            return other
    return going[0]


class Dawn(Pending, frozen=True):
    seat: int

    def run(self, state: Expedition) -> None:
        seat, squad = self.seat, state.squads[self.seat]
        state.day = Day(seat)
        text, turns = "{whose} turn {n} of {turns} began.", state.pack.mission[state.mission].turns
        state.tell(rules.PHASES, "turn", seat, text, n=state.round, turns=turns)
        if len(squad.hand) < hand.HAND_LIMIT:
            hand.draw(state, squad, 1, rules.DRAW)
        else:
            state.cite(rules.HAND_LIMIT, "hand-full", seat)
        _roll(state, squad, f"ap {seat}")
        state.day.rolled = state.day.ap
        state.push(Preparation(seat), Nightfall(seat), NextTurn(seat))


def _roll(state: Expedition, squad: Squad, stream: str) -> None:
    day, die, now = state.day, state.chance.roll(stream), conditions(state, squad)
    if day.rolled:  # a reroll changes the die, and leaves whatever else has been added
        day.ap = at_least(0, day.ap + max(die, day.least_face) - max(day.die, day.least_face))
    else:
        change = now.total["ap"]
        day.ap, day.least_face = action_points(die, change), _least_face(change)
    day.die = die
    state.tell(rules.AP, "roll", squad.seat, "{who} rolled {die}: {ap} AP.", die=die, ap=day.ap)
    state.cite(rules.DIE, "note", squad.seat)
    if die < day.least_face:
        state.cite(rules.FLOORS, "note", squad.seat)
    if day.ap != die + BASE_AP:
        cite(state, squad, ("ap",), now)


def cannot_reroll(spent_on: str, luck: int) -> Refusal | None:
    if spent_on:
        return Refusal(rules.REROLL, f"You have spent AP on {spent_on}. The die stands.")
    return out_of_luck(luck)


class Acting(Decision, frozen=True):
    """A phase in which the standard actions are open."""

    main = True

    def standard_moves(self, state: Expedition, changes: Modifiers, menu: Menu) -> list[Move]:
        """All but Scouting."""
        squad, moves = state.squads[self.seat], []
        for member in squad.members:
            if (name := member.career.id) != squad.lead:
                moves.append(menu.lead[name])
        for move in in_hand(menu.play, squad.hand):
            if actions.cannot_play(state, squad, move.what, changes) is None:
                moves.append(move)
        if actions.cannot_sort(state, changes) is None:
            moves.append(_SORT)
        return moves

    def guard(self, state: Expedition, move: Move) -> Refusal | None:
        squad = state.squads[self.seat]
        changes = modifiers(state, squad)
        match move.verb:
            case "lead":
                return actions.cannot_lead(state, squad, move.what)
            case "play":
                missing = hand.not_in_hand(state, squad, move.what, rules.ACTIVATE)
                return missing or actions.cannot_play(state, squad, move.what, changes)
            case "sort":
                return actions.cannot_sort(state, changes)
            case "scout":
                return actions.cannot_scout(state, changes) or _bad_view(state, squad, move.what)
            case "reroll":
                return cannot_reroll(state.day.spent_on, squad.luck)
            case "camp":
                return camp.cannot_camp(state, squad, changes)
            case "dispose":
                return camp.cannot_dispose(state, squad, move.what)
            case "move":
                return movement.out_of_reach(state, squad, move.what, rules.REACH)
        return None

    def act(self, state: Expedition, move: Move) -> None:
        squad = state.squads[self.seat]
        match move.verb:
            case "lead":
                appoint(state, squad, move.what, rules.LEAD)
            case "play":
                actions.play_card(state, squad, move.what)
            case "sort":
                actions.sort_gear(state, squad)
            case "scout":
                actions.scout(state, squad, move.what)
            case "dispose":
                camp.dispose(state, squad, move.what)
            case "reroll":
                spend_luck(state, squad)
                _roll(state, squad, f"reroll {self.seat}")

    def label(self, state: Expedition, move: Move) -> str:
        match move.verb:
            case "lead":
                return f"Make {state.pack.companion[move.what].name} the Lead"
            case "play":
                return f"Activate {state.pack.card[move.what].name}"
            case "dispose":
                return f"Dispose of {state.pack.card[move.what].name}"
            case "scout":
                return f"Scout {move.what}"
            case "move":
                return f"Move to {move.what}"
        return _LABELS[move.verb]

    def out_of_place(self, state: Expedition, move: Move) -> Refusal:
        match move.verb:
            case "heal":
                return Refusal(rules.CAMP_HEAL, "You must make Camp to heal an Injury.")
            case "discard":
                return Refusal(rules.CAMP_CARDS, "You discard single cards only in a Camp.")
            case "rest":
                return Refusal(rules.CAMP_REST, "You must make Camp before you can rest.")
            case "trade":
                return Refusal(
                    rules.SETTLEMENT, "You trade only on first stopping in a Settlement."
                )
            case "end":
                return Refusal(rules.PHASES, "First move, make Camp or stay put.")
        return super().out_of_place(state, move)


def _bad_view(state: Expedition, squad: Squad, name: str) -> Refusal | None:
    cell = state.grid.index.get(name)
    if cell is not None and squad.known[cell] in actions.nothing_to_scout(state):
        kind = state.pack.cell[TYPES[squad.known[cell]]].name
        return Refusal(rules.HIDDEN, f"You already know the type of {name}: {kind}.")
    refusal = movement.out_of_reach(state, squad, name, rules.SCOUT_RANGE)
    return refusal and Refusal(
        rules.SCOUT_RANGE, f"You can Scout only where you could move. {refusal.reason}"
    )


class Preparation(Acting, frozen=True):
    verbs = (*_STANDARD, "reroll", "camp", "dispose", "move", "stay")
    rule = rules.PHASES

    def moves(self, state: Expedition) -> list[Move]:
        squad, menu = state.squads[self.seat], menu_of(state.pack, state.land.grid)
        changes = modifiers(state, squad)
        cells = movement.reach(state, squad, state.day.ap, changes).ends
        moves = menu.to(cells) + self.standard_moves(state, changes, menu)
        if not actions.cannot_scout(state, changes):
            moves += menu.scouting(cells, squad.known, actions.nothing_to_scout(state))
        if not camp.too_late(state, "Camp"):
            moves += in_hand(menu.dispose, squad.hand)
            if not camp.cannot_camp(state, squad, changes):
                moves.append(_CAMP)
        if not cannot_reroll(state.day.spent_on, squad.luck):
            moves.append(_REROLL)
        moves.append(_STAY)
        return moves

    def apply(self, state: Expedition, move: Move) -> None:
        squad = state.squads[self.seat]
        if move.verb == "move":
            state.push(Dusk(self.seat))
            movement.travel(state, squad, move.what)
        elif move.verb == "stay":
            movement.stay(state, squad)
        elif move.verb == "camp":
            camp.pitch(state, squad)
        else:
            state.push(self)
            self.act(state, move)

    def prompt(self, state: Expedition) -> str:
        if not state.day.ap:
            return "You have no AP left to move with. Stay put to end your turn."
        return f"You have {state.day.ap} AP. Prepare, then move to a cell."


class Dusk(Pending, frozen=True):
    """Opens the End phase, and keeps it open, while AP remain."""

    seat: int

    def run(self, state: Expedition) -> None:
        if state.day.ap:
            state.push(EndPhase(self.seat))
        else:
            text = "With no AP left, {whose} turn ended."
            state.tell(rules.END_PHASE, "no-ap", self.seat, text)


class EndPhase(Acting, frozen=True):
    verbs = (*_STANDARD, "end")
    rule = rules.END_PHASE

    def moves(self, state: Expedition) -> list[Move]:
        squad, menu = state.squads[self.seat], menu_of(state.pack, state.land.grid)
        changes = modifiers(state, squad)
        moves = [_END, *self.standard_moves(state, changes, menu)]
        if not actions.cannot_scout(state, changes):
            cells = movement.reach(state, squad, state.day.ap, changes).ends
            moves += menu.scouting(cells, squad.known, actions.nothing_to_scout(state))
        return moves

    def apply(self, state: Expedition, move: Move) -> None:
        if move.verb == "end":
            state.tell(self.rule, "end", self.seat, "{who} ended the turn.")
        else:
            state.cite(self.rule, "note", self.seat)
            state.push(Dusk(self.seat))
            self.act(state, move)

    def prompt(self, state: Expedition) -> str:
        return f"You have {state.day.ap} AP left. Use them, or end your turn."

    def out_of_place(self, state: Expedition, move: Move) -> Refusal:
        if move.verb in ("camp", "dispose") and (late := camp.too_late(state, move.verb.title())):
            return late
        if move.verb in ("move", "stay") and (moved := movement.cannot_set_out(state.day.moved)):
            return moved
        if move.verb == "reroll":
            return Refusal(rules.REROLL, "You have spent AP on moving. The die stands.")
        return super().out_of_place(state, move)


class NextTurn(Closing, frozen=True):
    seat: int

    def run(self, state: Expedition) -> None:
        state.turn += 1
        going = [squad.seat for squad in state.squads if not squad.fate]
        seat = next_seat(going, self.seat) if going else None
        if seat is not None and seat > self.seat:
            state.push(Dawn(seat))
        elif seat is not None and not state.is_last_round:
            state.round += 1
            turn_weather(state)
            state.push(Dawn(seat))
        else:
            for seat in going:
                state.squads[seat].fate = "late"
                text = "Time ran out, so {whose} mission failed."
                state.tell_loss(rules.MISSION_END, "failed", seat, text, fate="late")
            state.cite(rules.SCORE, "mission-over", None)
