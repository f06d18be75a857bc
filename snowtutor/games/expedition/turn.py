"""A turn: the draw and the roll, Preparation, the End phase, and who goes next."""

from collections.abc import Iterable
from functools import cache

from ...engine import Decision, Move, Refusal, Step
from . import actions, camp, hand, movement, rules
from .companions import Nightfall, appoint
from .events import out_of_luck, spend_luck
from .hexes import TYPES, Grid
from .passives import cite, conditions, modifiers
from .state import Closing, Day, Expedition, Squad
from .vocabulary import Modifiers
from .weather import turn_weather

BASE_AP = 2
_STANDARD = ("lead", "play", "scout", "sort")
_LABELS = {
    "reroll": "Reroll for 1 Luck",
    "camp": "Make Camp",
    "sort": "Sort gear",
    "stay": "Stay put",
    "end": "End the turn",
}
_REROLL, _CAMP, _SORT, _STAY, _END = map(Move, _LABELS)


def action_points(die: int, change: int = 0) -> int:
    return max(1, die + BASE_AP + change)


@cache
def _cell_moves(board: Grid, verb: str) -> list[Move]:
    return [Move(verb, name) for name in board.names]


class Dawn(Step, frozen=True):
    seat: int

    def run(self, state: Expedition) -> None:
        seat, squad = self.seat, state.squads[self.seat]
        state.day = Day(seat)
        text, turns = "{whose} turn {n} of {turns} began.", state.pack.mission[state.mission].turns
        state.tell(rules.PHASES, "turn", seat, text, n=state.round, turns=turns)
        if len(squad.hand) < hand.HAND_LIMIT:
            hand.draw(state, squad, 1, rules.DRAW)
        else:
            state.tell(rules.HAND_LIMIT, "hand-full", seat, "")
        _roll(state, squad, f"ap {seat}")
        state.day.rolled = state.day.ap
        state.push(Preparation(seat), Nightfall(seat), NextTurn(seat))


def _roll(state: Expedition, squad: Squad, stream: str) -> None:
    day, die, now = state.day, state.chance.roll(stream), conditions(state, squad)
    if day.rolled:  # a reroll changes the die, and leaves whatever else has been added
        day.ap = max(1, day.ap + die - day.die)
    else:
        day.ap = action_points(die, now.total["ap"])
    day.die = die
    state.tell(rules.AP, "roll", squad.seat, "{who} rolled {die}: {ap} AP.", die=die, ap=day.ap)
    state.tell(rules.DIE, "note", squad.seat, "")
    if day.ap != die + BASE_AP:
        cite(state, squad, ("ap",), now)


def cannot_reroll(spent_on: str, luck: int) -> Refusal | None:
    if spent_on:
        return Refusal(rules.REROLL, lambda: f"You have spent AP on {spent_on}. The die stands.")
    return out_of_luck(luck)


class Acting(Decision, frozen=True):
    """A phase in which the standard actions are open."""

    main = True

    def standard_moves(
        self, state: Expedition, changes: Modifiers, cards: list[str], cells: Iterable[int]
    ) -> list[Move]:
        squad, rows, moves = state.squads[self.seat], state.pack.card, []
        for member in squad.members:
            if member.career.id != squad.lead:
                moves.append(Move("lead", member.career.id))
        for name in cards:
            if rows[name].activated and not actions.cannot_play(state, squad, name, changes):
                moves.append(Move("play", name))
        if not actions.cannot_sort(state, changes):
            moves.append(_SORT)
        if not actions.cannot_scout(state, changes):
            scouts = _cell_moves(state.grid, "scout")
            known, plain = squad.known, actions.nothing_to_scout(state)
            moves += [scouts[cell] for cell in cells if known[cell] not in plain]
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
        squad, steps = state.squads[self.seat], _cell_moves(state.grid, "move")
        changes, cards = modifiers(state, squad), hand.names_in_hand(state, squad)
        cells = movement.reach(state, squad, state.day.ap, changes)
        moves = [*map(steps.__getitem__, cells), *self.standard_moves(state, changes, cards, cells)]
        if not camp.too_late(state, "Camp"):
            rows = state.pack.card
            for name in cards:
                if not camp.undisposable(rows[name]):
                    moves.append(Move("dispose", name))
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


class Dusk(Step, frozen=True):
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
        squad = state.squads[self.seat]
        changes, cards = modifiers(state, squad), hand.names_in_hand(state, squad)
        cells = movement.reach(state, squad, state.day.ap, changes)
        return [_END, *self.standard_moves(state, changes, cards, cells)]

    def apply(self, state: Expedition, move: Move) -> None:
        if move.verb == "end":
            state.tell(self.rule, "end", self.seat, "{who} ended the turn.")
        else:
            state.tell(self.rule, "note", self.seat, "")
            state.push(Dusk(self.seat))
            self.act(state, move)

    def prompt(self, state: Expedition) -> str:
        return f"You have {state.day.ap} AP left. Use them, or end your turn."

    def out_of_place(self, state: Expedition, move: Move) -> Refusal:
        if move.verb in ("camp", "dispose") and (late := camp.too_late(state, move.verb.title())):
            return late
        if move.verb in ("move", "stay"):
            return Refusal(rules.PHASES, "You have made this turn's move. You get only one.")
        if move.verb == "reroll":
            return Refusal(rules.REROLL, "You have spent AP on moving. The die stands.")
        return super().out_of_place(state, move)


class NextTurn(Closing, frozen=True):
    seat: int

    def run(self, state: Expedition) -> None:
        state.turn += 1
        going = [squad.seat for squad in state.squads if not squad.fate]
        if later := [seat for seat in going if seat > self.seat]:
            state.push(Dawn(later[0]))
        elif going and state.round < state.pack.mission[state.mission].turns:
            state.round += 1
            turn_weather(state)
            state.push(Dawn(going[0]))
        else:
            for seat in going:
                state.squads[seat].fate = "late"
                text = "Time ran out, so {whose} mission failed."
                state.tell(rules.MISSION_END, "failed", seat, text, fate="late")
            state.tell(rules.SCORE, "mission-over", None, "")
