"""Random games of Expedition, fed through the trackers, get the engine's answers and refusals."""

from collections import Counter
from random import Random

import pytest

import snowtutor
from snowtutor.engine.game import refusal_of
from snowtutor.engine.moves import Move
from snowtutor.engine.state import Decision
from snowtutor.games.expedition.rules import movement
from snowtutor.games.expedition.rules.camp import REST_FROST, REST_SPIRIT
from snowtutor.games.expedition.rules.companions import NewLead, Nightfall
from snowtutor.games.expedition.rules.hexes import TERRAINS, TYPES
from snowtutor.games.expedition.rules.passives import modifiers
from snowtutor.games.expedition.rules.turn import Acting, Dawn, NextTurn
from tests.companion.live.sitting import Sitting

STORES = ("supplies", "tools", "luck")


class Scorer:
    """Keeps a table as a group would. By hand go only what cards, events and the map say."""

    def __init__(self, state, run_out):
        self.state, self.table = state, Sitting("expedition", len(state.squads), run_out=run_out)
        self.crews = [squad.members.copy() for squad in state.squads]
        self.refusals, self.in_turn = Counter(), False
        for seat, crew in enumerate(self.crews):
            for member in crew:
                self.table.do("add_companion", seat=seat, name="One", spirit=member.spirit)
        self.mark_by_hand()

    def enter(self, path, value):
        now = self.table.play
        for word in path.split():
            now = now[int(word)] if word.isdigit() else getattr(now, word)
        if now != value:
            self.table.set(f"play {path}", value)

    def figures(self):
        for seat, (squad, crew) in enumerate(zip(self.state.squads, self.crews, strict=True)):
            yield from ((f"squads {seat} {what}", getattr(squad, what)) for what in STORES)
            for n, member in enumerate(crew):
                yield f"squads {seat} companions {n} spirit", member.spirit
                yield f"squads {seat} companions {n} frost", member.frost

    def mark_by_hand(self):
        for path, value in self.figures():
            self.enter(path, value)

    def compare(self):
        kept = self.table.record
        self.mark_by_hand()
        assert self.table.record is kept, "the trackers disagree with the engine"

    def enter_conditions(self, squad):
        changes, state = modifiers(self.state, squad), self.state
        for field, what in (("meal", "eat"), ("spirit", "lead"), ("sort", "sort")):
            self.enter(f"squads {squad.seat} extra_{field}", changes[what])
        cell = state.pack.cell[TYPES[squad.known[squad.at]]]
        self.enter("camp_tools", max(0, cell.camp_tools + changes["camp-tools"]))

    def terrain(self, cell):
        return self.state.pack.terrain[TERRAINS[self.state.land.terrain[cell]]]

    def agree(self, move, command, **args):
        refusal, kept = refusal_of(self.state, move), self.table.record
        if refusal:
            assert self.table.refusal(command, **args) == refusal.rule.id, move
            self.refusals[refusal.rule.id.removeprefix("expedition.")] += 1
        else:
            self.table.do(command, **args)
        self.table.record = kept

    def probe(self, squad, random):
        state = self.state
        assert self.table.answers["ap"] == state.day.ap
        commands = {"reroll": "roll", "camp": "make_camp", "sort": "sort_gear", "stay": "stay"}
        for verb, command in commands.items():
            self.agree(Move(verb), command)
        for card in (state.pack.card[held] for held in squad.hand[:2]):
            self.agree(Move("dispose", card.id), "dispose", kind=card.kind)
        routes = movement.reach(state, squad, 11, modifiers(state, squad))
        cell = random.choice(list(routes.ends))
        self.enter("day path_ap", routes.ap(cell))
        self.agree(Move("move", state.grid.names[cell]), "move")

    def play(self, move):
        state, table = self.state, self.table
        decision = state.stack.pop()
        squad, day = state.squads[decision.seat], state.day
        changes, ap, walked = modifiers(state, squad), day.ap, len(squad.path)
        state.events = []
        decision.apply(state, move)
        match move.verb:
            case "camp" | "discard" | "heal":
                return  # the trackers take a Camp in one go
            case "rest":
                self.enter("rest_spirit", max(1, REST_SPIRIT + changes["camp-spirit"]))
                self.enter("rest_frost", max(1, REST_FROST + changes["camp-frost"]))
                self.enter("day discards", len(decision.discarded))
                table.do("make_camp")
            case "move":
                frost = sum(self.terrain(cell).frost for cell in squad.path[walked:])
                self.enter("day path_ap", ap - day.ap)
                self.enter("day frost", max(0, frost + changes["frost"]))
                table.do("move")
            case "stay":
                self.enter("day frost", self.terrain(squad.at).frost)
                table.do("stay")
            case "sort":
                table.do("sort_gear")
            case "dispose":
                table.do("dispose", kind=state.pack.card[move.what].kind)
            case "reroll" if isinstance(decision, Acting):
                table.do("roll", face=day.die)
            case "lead":
                crew = [member.career.id for member in self.crews[squad.seat]]
                self.enter(f"squads {squad.seat} lead", crew.index(move.what))
            case _:
                paid = sum(e.facts["ap"] for e in state.events if e.kind in ("play", "scout"))
                for _ in range(paid):
                    table.do("spend_ap")
                if gained := day.ap - ap + paid:
                    self.enter("day gained", table.play.day.gained + gained)
                self.mark_by_hand()
        self.compare()

    def begin_turn(self):
        state, table = self.state, self.table
        assert (table.table.seat, table.table.round) == (state.day.seat, state.round)
        self.enter("day ap_change", modifiers(state, state.squads[state.day.seat])["ap"])
        table.do("roll", face=state.day.die)
        self.in_turn = True

    def run(self, step):
        state, table = self.state, self.table
        fates = [squad.fate for squad in state.squads]
        step.run(state)
        if isinstance(step, Dawn):
            self.begin_turn()
        elif isinstance(step, movement.Spring):
            self.mark_by_hand()
        elif isinstance(step, Nightfall | NextTurn) and self.in_turn:
            self.in_turn = False
            if "won" in fates:
                table.do("reach_goal", seat=step.seat)
            else:
                table.do("end_turn")
            self.compare()
        if isinstance(step, NextTurn) and "won" not in fates:
            assert [squad.fate for squad in table.play.squads] == fates


@pytest.mark.parametrize("run_out", ["empty", "short"])
def test_the_trackers_agree_with_the_engine(run_out):
    refusals, fates = Counter(), set()
    for seed in range(4):
        options = {"run_out": run_out, "loadout": {"supplies": 9 + 3 * seed}}
        state, random = (
            snowtutor.new_game("expedition", 3, seed, options=options).state,
            Random(seed),
        )
        scorer = Scorer(state, run_out)
        scorer.begin_turn()
        while state.stack:
            top = state.stack[-1]
            if not isinstance(top, Decision):
                scorer.run(state.stack.pop())
                continue
            if isinstance(top, Acting | NewLead) and scorer.in_turn:
                scorer.enter_conditions(state.squads[top.seat])
                scorer.probe(state.squads[top.seat], random)
            moves = top.moves(state)
            verb = random.choice(sorted({move.verb for move in moves} - {"stay"} or ["stay"]))
            verb = "stay" if Move("stay") in moves and random.random() < 0.1 else verb
            scorer.play(random.choice([move for move in moves if move.verb == verb]))
        refusals += scorer.refusals
        fates |= {squad.fate for squad in state.squads}
    assert {"starved"} <= fates
    assert set(refusals) >= {
        *("turn.reroll", "turn.luck", "turn.phases", "preliminary", "camp.cost", "sort"),
        *("dispose.never", "dispose.junk-stays", "move.reach", "lead.dies"),
    }
