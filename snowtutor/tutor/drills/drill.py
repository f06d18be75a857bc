"""What every drill shares: a position to put questions to, and the question that comes of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from random import Random
from typing import NamedTuple

from ...engine import Error, Event, Rule, listing
from ..scene import Scene
from ..tasks import Question, Task

NONE = "None of them"
_MOST_DEALS = 2000
_CHOICES = 4


class Piece(NamedTuple):
    """One that may be tapped as part of an answer."""

    id: str  # its move, cell or name on the board; one that the board lacks becomes a button
    label: str
    right: bool
    why: str = ""
    rule: Rule | None = None  # the one that refuses it


class _Telling(Task):
    def told(self, events: Iterable[Event]) -> list[str]:
        names = list(self.ruleset.seat_names)
        if len(self.seats) == 1:
            names[self.me] = "you"
        return [text for event in events if (text := event.sentence(names, self.me))]


@dataclass(eq=False, repr=False, kw_only=True)
class Drill(Question, _Telling):
    """`success` gives the answer, and `workings` is the engine's account of it."""

    workings: Sequence[str] = ()
    pieces: Sequence[Piece] = ()  # with any, the answer is tapped, and `choices` serve on paper
    single: bool = False  # only one piece can be right
    edge: bool = False
    practice: Sequence[str] = ()  # each number of ours that the answer turns on, as a clause

    def given(self, *practice: str) -> "Drill":
        return replace(self, practice=[*self.practice, *practice])


@dataclass(eq=False, repr=False, kw_only=True)
class Spot(_Telling):
    """A position. Its methods ask the engine, and turn what it says into a drill.

    With no `focus`, the question is asked without a board.
    """

    text: str = field(default="", kw_only=False)
    success: str = ""

    def outcome(self, scene: Scene) -> bool | None:
        return True if scene.turns else None

    def after(self, line: str) -> Scene:
        return self.play_out(line)[-1]

    def refused_by(self, move: str) -> Rule | None:
        refusal = self.opening.why_not(move)
        return refusal.rule if refusal else None

    def piece(self, move: str, label: str, allowed: str, *, id: str = "") -> Piece:
        """A piece that is right if its move is legal."""
        if refusal := self.opening.why_not(move):
            return Piece(id or move, label, False, refusal.reason, refusal.rule)
        return Piece(id or move, label, True, allowed)

    def ask(
        self,
        text: str,
        choices: Sequence[str | int],
        right: str | int,
        workings: Sequence[str],
        then: str = "",
    ) -> Drill:
        table = {one.name: getattr(self, one.name) for one in fields(Task)}
        table |= {"text": text, "success": f"The answer: {right}."}
        return Drill(**table, choices=choices, answer=lambda _: right, workings=workings, then=then)

    def ask_whether(self, text: str, yes: bool, workings: Sequence[str], then: str = "") -> Drill:
        return self.ask(text, ("Yes", "No"), "Yes" if yes else "No", workings, then)

    def ask_legal(self, text: str, move: str, allowed: str = "") -> Drill:
        if refusal := self.opening.why_not(move):
            return self.ask_whether(text, False, [refusal.reason])
        story = self.told(self.after(move).events)
        workings = [allowed, " ".join(["Played out:", *story]) if story else ""]
        return self.ask_whether(text, True, list(filter(None, workings)), move)

    def ask_number(
        self, text: str, right: int, workings: Sequence[str], then: str = "", most: int = 5
    ) -> Drill:
        """Every number is offered, so that the choices give nothing away."""
        return self.ask(text, range(max(most, right) + 1), right, workings, then)

    def ask_after(self, text: str, line: str, read: Callable[[Scene], int], most: int = 5) -> Drill:
        """The answer is read off the line's end: a number, or else yes or no."""
        right = read(self.after(line))
        if isinstance(right, bool):
            return self.ask_whether(text, right, (), line)
        return self.ask_number(text, right, (), line, most)

    def ask_which(
        self, text: str, line: str, claims: Mapping[str, Callable[[Scene], object]]
    ) -> Drill:
        """Exactly one of the choices must be true of the line's end."""
        end = self.after(line)
        [right] = (choice for choice, is_true in claims.items() if is_true(end))
        return self.ask(text, sorted(claims), right, (), line)

    def ask_pieces(
        self,
        text: str,
        pieces: Sequence[Piece],
        workings: Sequence[str] = (),
        then: str = "",
        *,
        single: bool = False,
    ) -> Drill:
        def named(chosen: Iterable[Piece]) -> str:
            labels = [piece.label for piece in chosen]
            return listing(labels) if labels else NONE

        right = named(piece for piece in pieces if piece.right)
        near = [
            named([odd] if single else [one for one in pieces if one.right != (one is odd)])
            for odd in pieces
        ]
        wrong = [choice for choice in near if choice != right]
        Random(right).shuffle(wrong)
        drill = self.ask(text, sorted([right, *wrong[: _CHOICES - 1]]), right, workings, then)
        return replace(drill, pieces=pieces, single=single)


Cases = Mapping[str, Sequence[Rule]]  # by name, with the rules that each turns on


@dataclass(frozen=True)
class Kind:
    """`deal` tries one position for a case, and gives None if the engine finds it is not one."""

    id: str
    title: str
    deal: Callable[[Random, str], Drill | None]
    plain: Cases
    edges: Cases
    setup: bool = False  # it asks how the game is set up

    def case(self, seed: int) -> str:
        random = Random(f"case {self.id} {seed}")
        return random.choice(list(random.choice([self.plain, self.edges])))

    def rules(self, case: str) -> list[str]:
        return [rule.id for rule in {**self.plain, **self.edges}[case]]

    @property
    def asks(self) -> set[str]:
        return {rule for case in (*self.plain, *self.edges) for rule in self.rules(case)}

    def seed_about(self, rule: str, seed: int) -> int:
        """The first seed from this one on whose drill turns on one of the rules in `asks`."""
        while rule not in self.rules(self.case(seed)):
            seed += 1
        return seed

    def drill(self, seed: int) -> Drill:
        case, random = self.case(seed), Random(f"{self.id} {seed}")
        for _ in range(_MOST_DEALS):
            if drill := self.deal(random, case):
                ruled = any(drill.rule(name).basis == "ruling" for name in self.rules(case))
                text = f"{drill.text} (Go by our ruling.)" if ruled else drill.text
                if drill.practice:
                    text += f" (Practice values: {'; '.join(drill.practice)}.)"
                return replace(drill, text=text, teaches=self.rules(case), edge=case in self.edges)
        raise Error("No position turned up for this drill. Ask for another.")


def score_sums(scene: Scene, names: Sequence[str]) -> list[str]:
    """Each seat's score, line by line, and what decided the game."""
    result = scene.result
    sums = [
        f"{name}: {total}, from "
        + listing(f"{line.text} ({line.points})" for line in lines if line.points)
        + "."
        for name, total, lines in zip(names, result.scores, result.lines, strict=False)
    ]
    return [*filter(None, [result.verdict]), *sums]
