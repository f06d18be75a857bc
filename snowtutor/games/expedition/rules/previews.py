"""What each move would do. Every figure is read from a `Trial` on what the squad knows."""

from msgspec.structs import replace

from snowtutor.engine import Move

from . import shapes
from .actions import Aiming
from .amounts import at_least
from .camp import Camping
from .events import Check, Encounter, has, say_need
from .faces import outcome
from .fog import as_known
from .hexes import UNKNOWN
from .pack import Choice
from .state import Expedition
from .trial import Trial, tried
from .turn import Acting, Preparation

_STAY, _CAMP, _REST, _ACCEPT = map(Move, ("stay", "camp", "rest", "accept"))
# The verbs that may kill or fail, and have no fuller preview of their own.
_WARNED = ("play", "target", "lead", "scout", "sort", "end", "trade", "done")


class Previews:
    """For the seat to act."""

    def __init__(self, state: Expedition) -> None:
        self.decision = state.stack[-1]
        self.known = as_known(state, self.decision.seat)
        self.squad = self.known.squads[self.decision.seat]
        self.moves: list[Move] = self.decision.moves(self.known)

    def routes(self) -> dict[str, shapes.Route]:
        return {move.what: self._route(move) for move in self.moves if move.verb == "move"}

    def staying(self) -> shapes.Bill | None:
        if not isinstance(self.decision, Preparation):
            return None
        return self._bill(tried(self.known, _STAY))

    def _route(self, move: Move) -> shapes.Route:
        trial = tried(self.known, move)
        route = trial.facts("move")["route"]
        cells = trial.squad.path[len(self.squad.path) : -1]
        unknown = sum(self.squad.known[cell] == UNKNOWN for cell in cells)
        return {"route": route, "unknown": unknown, **self._bill(trial)}

    def _bill(self, trial: Trial) -> shapes.Bill:
        spirit = frost = 0
        for before, after in zip(self.squad.members, trial.members, strict=True):
            frost = at_least(frost, after.frost - before.frost)
            if before.career.id == self.squad.lead:
                spirit = before.spirit - after.spirit
        return {
            "ap": self.known.day.ap - trial.state.day.ap,
            "spirit": spirit,
            "frost": frost,
            "supplies": self.squad.supplies - trial.squad.supplies,
            **trial.verdict(),
        }

    def camping(self) -> shapes.Camp | None:
        decision, known, squad = self.decision, self.known, self.squad
        if not isinstance(decision, Acting | Camping):
            return None
        pitched = decision if isinstance(decision, Camping) else None
        refusal = None if pitched else decision.guard(known, _CAMP)
        cards = known.pack.card
        heals = [move.what for move in self.moves if move.verb == "heal"]
        shown: shapes.Camp = {
            "open": pitched is not None,
            "allowed": refusal is None,
            "why_not": refusal.reason if refusal else "",
            "rule": refusal.rule.id if refusal else "",
            "discarded": [cards[card].name for card in pitched.discarded] if pitched else [],
            "injuries": [{"id": name, "name": cards[name].name} for name in heals],
            "tools": 0,
            "supplies": 0,
            "spirit": 0,
            "frost": 0,
            "after": {},
            "warning": "",
        }
        if refusal:
            return shown
        trial = tried(known, _REST if pitched else _CAMP)
        rest = trial.facts("rest")
        return {
            **shown,
            "tools": squad.tools - trial.squad.tools,
            "supplies": squad.supplies - trial.squad.supplies,
            "spirit": rest.get("spirit", 0),
            "frost": rest.get("frost", 0),
            **trial.verdict(),
        }

    def warnings(self) -> dict[str, str]:
        found, decision = {}, self.decision
        on_cells = (
            isinstance(decision, Aiming) and self.known.pack.card[decision.card].target == "cell"
        )
        alike: dict[Move, str] = {}  # which cell is looked at makes no odds to the squad
        for move in self.moves:
            if move.verb in _WARNED and not (move.verb == "lead" and isinstance(decision, Acting)):
                key = Move(move.verb) if on_cells or move.verb == "scout" else move
                if key not in alike:
                    alike[key] = tried(self.known, move).verdict()["warning"]
                if alike[key]:
                    found[str(move)] = alike[key]
        return found

    def choices(self) -> list[shapes.Choice]:
        """Once the die is rolled, only the choice that was made."""
        decision = self.decision
        offered = self.known.pack.choices_of[decision.event]
        if isinstance(decision, Check):
            return [self._choice(offered[decision.choice], [], self.known.copy())]
        assert isinstance(decision, Encounter)
        return [self._offer(choice) for choice in offered.values()]

    def _offer(self, choice: Choice) -> shapes.Choice:
        state = self.known.copy()
        squad = state.squads[self.squad.seat]
        needs: list[shapes.Need] = [
            {"icon": need.what, "text": say_need(state.pack, need), "met": has(state, squad, need)}
            for need in choice.needed
        ]
        # A choice that is shut still shows what it would do with the right card in hand.
        squad.hand += [
            n.name for n in choice.needed if n.what == "card" and n.name not in squad.hand
        ]
        move = Move("choose", choice.id)
        if choice.check:
            state.play(move)
        return self._choice(choice, needs, state, None if choice.check else move)

    def _choice(
        self, choice: Choice, needs: list[shapes.Need], state: Expedition, move: Move | None = None
    ) -> shapes.Choice:
        """`state` is at the choice's check, or else `move` makes the choice there."""
        is_open = all(need["met"] for need in needs)

        def ending(trial: Trial) -> shapes.Outcome:
            face = outcome(state.pack, trial.facts("outcome")["effects"])
            verdict = trial.verdict()
            if not is_open:
                verdict |= {"kills": [], "ends": False, "wins": False, "warning": ""}
            if not face["effects"] and (trial.squad.fate or verdict["warning"]):
                face["text"] = "Nothing else happens"
            return {**face, **verdict}

        def rolling(die: int) -> shapes.Outcome:
            state.stack[-1] = replace(state.stack[-1], die=die)
            return ending(tried(state, _ACCEPT))

        least = None if move else state.stack[-1].least
        return {
            "id": choice.id,
            "name": choice.name,
            "needs": needs,
            "open": is_open,
            "least": least,
            "odds": f"{7 - least} in 6" if least else "",
            "success": ending(tried(state, move)) if move else rolling(6),
            "failure": None if move else rolling(1),
        }
