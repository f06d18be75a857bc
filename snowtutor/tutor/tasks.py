"""What a notebook cell asks of a learner. docs/writing-a-lesson.md describes every field."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any

from ..engine import Decision, Error, Game, IllegalMove, Move, Refusal, Rule, Ruleset, unknown
from ..engine.game import refusal_of
from ..engine.moves import parse_move
from ..engine.start import start_game
from ..shelf import find_ruleset
from .bots import greedy_move
from .contrast import contrast
from .needs import Requirement
from .scene import Scene

Predicate = Callable[[Scene], object]


@dataclass(frozen=True)
class Refused:
    """A tempting move that the rules refuse: the last one of `line`. `say` is shown only there."""

    line: str
    rule: str
    say: str


@dataclass(frozen=True)
class Mistake:
    """A legal line that misses the goal.

    `say` is shown after that very line. `when` is its claim as a test, and shows it on other lines.
    """

    line: str
    rule: str
    say: str
    when: Predicate | None = None


@dataclass(eq=False, repr=False)
class Task:
    """A position with something to do in it."""

    ruleset_id: str
    text: str
    _: KW_ONLY
    success: str
    teaches: Sequence[str] = ()
    position: Mapping[str, Any] | None = None
    players: int = 2
    options: Mapping[str, Any] | None = None
    seed: int = 1
    rolls: Sequence[int] = ()
    before: str = ""
    me: int = 0
    rival: str | Mapping[int, str] = ""
    focus: Sequence[str] = ()
    pack: object = None

    def __post_init__(self) -> None:
        self.pack_notes: Sequence[str] = ()  # what was odd in the pack's file

    @cached_property
    def ruleset(self) -> Ruleset[Any]:
        return find_ruleset(self.ruleset_id)

    @cached_property
    def seats(self) -> Sequence[int]:
        """The seats that the learner plays."""
        shared = self.ruleset.cooperative and not self.rival
        return range(self.players) if shared else (self.me,)

    @cached_property
    def opening(self) -> Game:
        """The game as the learner finds it. Copy it to play."""
        game = start_game(
            Game,
            self.ruleset,
            self.players,
            seed=self.seed,
            options=self.options,
            pack=self.pack,
            position=self.position,
            rolls=self.rolls,
        )
        for move in self.line(self.before):
            game.play(move)
        return game

    def scene(self, game: Game | None = None) -> Scene:
        return Scene.of(game or self.opening, self.me, len(self.opening.history), self._asked)

    @cached_property
    def _asked(self) -> set[str]:
        return set()

    def rule(self, name: str) -> Rule:
        for rule in self.ruleset.rules:
            if rule.id == name:
                return rule
        raise unknown("rule", name, [rule.id for rule in self.ruleset.rules])

    def line(self, text: str) -> list[Move]:
        return [parse_move(move, self.ruleset.verbs) for move in text.split(";") if move.strip()]

    def outcome(self, scene: Scene) -> "bool | Mistake | None":
        """True once done, False or a Mistake once failed, None while it goes on."""
        return None

    def reply(self, state: Any) -> Move:
        """A rival's move. It depends on the position alone, so that a search can foresee it."""
        decision = state.stack[-1]
        moves: list[Move] = decision.moves(state)
        script = self.rival if isinstance(self.rival, str) else self.rival.get(decision.seat, "")
        if script == "greedy":
            return greedy_move(self.ruleset, state, Random(state.turn))
        wanted = [move for move in self.line(script) if move in moves]
        return wanted[0] if wanted else decision.passing or decision.propose(state) or moves[0]

    def follow(self, scene: Scene, text: str) -> tuple[list[Scene], Refusal | None]:
        """Play an author's line, filling in forced moves, proposals and the rivals' replies.

        Returns each scene on the way, and the refusal that stopped the line, if one did.
        """
        line, scenes = self.line(text), [scene]
        while (decision := scene.decision) and self.outcome(scene) is None:
            state = scene.state
            if decision.seat not in self.seats:
                move = self.reply(state)
            elif line and line[0] in (*decision.moves(state), *state.step_ins().values()):
                move = line.pop(0)
            elif routine := routine_move(state):
                move = routine
            elif not (line and line[0].verb in decision.verbs) and (
                proposed := decision.propose(state)
            ):
                move = proposed
            else:
                return scenes, refusal_of(state, line[0]) if line else None
            scenes.append(scene := scene.after(move))
        if line:
            raise Error(f'The step ends before "{line[0]}" is played.')
        return scenes, None

    def play_out(self, text: str) -> list[Scene]:
        scenes, refusal = self.follow(self.scene(), text)
        if refusal:
            raise IllegalMove(refusal)
        return scenes


@dataclass(eq=False, repr=False, kw_only=True)
class Step(Task):
    """Reach a goal by playing. Any route will do; `solution` only proves that there is one."""

    goal: Predicate
    solution: str
    turns: int = 1
    mistakes: Sequence[Refused | Mistake] = ()

    def outcome(self, scene: Scene) -> bool | Mistake | None:
        if self.goal(scene):
            return True
        for mistake, own in self._legal_mistakes:
            if _fits(mistake, scene, own):
                return mistake
        return False if self.is_out_of_time(scene) else None

    def is_out_of_time(self, scene: Scene) -> bool:
        return scene.is_over or scene.turns >= self.turns

    def lacks(self, scene: Scene) -> str:
        """What the goal still lacks in a lost step, in that position's facts."""
        if isinstance(self.goal, Requirement):
            told = self.goal.lacks(scene)
        else:
            found = contrast(self.goal, scene, self.play_out(self.solution)[-1])
            told = [lack for lack in found if lack]
            if "" in found or not told:
                told.append(f"This is not done yet: “{self.text}”")
        ended = "The turn is over." if self.turns == 1 else "No turn is left."
        return " ".join(told if scene.is_over else [ended, *told])

    def advice(self, scene: Scene, tried: Move, refusal: Refusal) -> str:
        """The author's words on a refused move, if they were written for this position."""
        for mistake in self.mistakes:
            if isinstance(mistake, Refused) and mistake.rule == refusal.rule.id:
                *first, last = self.line(mistake.line)
                if last == tried and any(
                    _has_played(there, first)
                    and (there.choices == scene.choices or there.key() == scene.key())
                    for there in self.follow(self.scene(), mistake.line)[0]
                ):
                    return mistake.say
        return ""

    @cached_property
    def lenient(self) -> "Step":
        """The same step, in which only the goal and the turns count."""
        return replace(self, mistakes=())

    @cached_property
    def _legal_mistakes(self) -> list[tuple[Mistake, Scene]]:
        """Each with the place on its own line where it is shown."""
        found = []
        for mistake in self.mistakes:
            if isinstance(mistake, Mistake):
                scenes = self.lenient.play_out(mistake.line)
                due = filter(mistake.when, scenes) if mistake.when else iter(())
                found.append((mistake, next(due, scenes[-1])))
        return found


def _fits(mistake: Mistake, scene: Scene, own: Scene) -> bool:
    if not mistake.when:
        return scene.choices == own.choices and scene.state.stack == own.state.stack
    if not mistake.when(scene):
        return False
    # A note on what a rule did is not true of a line in which that rule did nothing.
    here, there = (any(e.rule.id == mistake.rule for e in one.events) for one in (scene, own))
    return here or not there


def _has_played(scene: Scene, line: Sequence[Move]) -> bool:
    played = (move for _, move in scene.moves)
    return all(move in played for move in line)  # in order: `in` consumes `played`


@dataclass(eq=False, repr=False, kw_only=True)
class Puzzle(Step):
    grade: int = 1  # from 1, easy, to 3, hard


@dataclass(eq=False, repr=False, kw_only=True)
class Question(Task):
    """Predict something. The engine plays `then`, and `answer` reads the right choice off it."""

    choices: Sequence[str | int]
    answer: Callable[[Scene], object]
    then: str = ""
    turns: int = 1
    wrong: Mapping[str | int, str] = field(default_factory=dict)

    def outcome(self, scene: Scene) -> bool | None:
        return True if scene.turns >= self.turns else None

    @cached_property
    def shown(self) -> list[Scene]:
        return self.play_out(self.then) if self.then else [self.scene()]

    @cached_property
    def right(self) -> str:
        answer = self.answer(self.shown[-1])
        return ("Yes" if answer else "No") if isinstance(answer, bool) else str(answer)


@dataclass(eq=False, repr=False, kw_only=True)
class Guided(Task):
    """A whole game, in which each rule of `tips` is explained when it first matters."""

    tips: Mapping[str, str | tuple[str, Predicate]]
    rival: str | Mapping[int, str] = "greedy"

    def outcome(self, scene: Scene) -> bool | None:
        return True if scene.is_over else None

    def due(self, scene: Scene) -> list[tuple[str, str]]:
        """The rule and text of each tip that has come to matter, the most pressing first."""
        decision = scene.decision
        now = decision.rule.id if decision and decision.seat in self.seats else None
        fired = {event.rule.id for event in scene.events}
        due = [
            (rule, tip if isinstance(tip, str) else tip[0])
            for rule, tip in self.tips.items()
            if (rule == now or rule in fired if isinstance(tip, str) else tip[1](scene))
        ]
        return sorted(due, key=lambda tip: tip[0] != now)


def routine_move(state: Any) -> Move | None:
    """The move that the screen takes for a player: a forced step, or letting a window go by."""
    decision: Decision = state.stack[-1]
    if decision.passing or decision.main or decision.always_ask:
        return decision.passing
    moves = decision.moves(state)
    return moves[0] if len(moves) == 1 else None
