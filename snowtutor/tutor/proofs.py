"""Playing a task through the engine, to prove it and to see which rules it really exercises."""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from random import Random
from typing import NamedTuple

from ..engine import Error, Event, listing
from .bots import greedy_move
from .needs import AllOf, Requirement
from .scene import Scene
from .solver import Solver
from .spelling import misspelt
from .tasks import Guided, Mistake, Puzzle, Question, Refused, Step, Task, routine_move

REDEALS = 24  # ways in which a puzzle's hidden cards are dealt again
RANDOM_LINES = 120
MOST_LUCKY_LINES = 0.25  # the share of random lines that may solve a puzzle
NOTE_BUDGET = 400  # moves tried in search of the other lines that show a note
_RESCUE_BUDGET = 60  # and from each of those, in search of the goal
_LONGEST_LINE = 300
_LONGEST_GAME = 5000


class Worked(NamedTuple):
    lines: list[str]  # what happened, for the task's account
    rules: set[str]  # every rule that fired or refused a move


def text_form(task: Task) -> str:
    """What strict nbval compares: the board, the goal, and a digest of the engine's account.

    A reader sees it, so it tells no answer. A changed rule still changes the digest.
    """
    if names := misspelt(task):
        raise Error(" ".join(names))
    lines = [task.ruleset.describe(task.scene().view), f"Goal: {task.text}"]
    lines += [f"Pack: {note}" for note in task.pack_notes]
    if told := account(task):
        lines.append(f"Proof: {sha256(chr(10).join(told).encode()).hexdigest()[:12]}")
    return "\n".join(lines)


def account(task: Task) -> list[str]:
    """What the engine makes of the solution or answer, and of each mistake."""
    return _work(task).lines


def prove(task: Task) -> None:
    """Raise `Error` unless the task works as its author says."""
    faults = misspelt(task)
    try:
        _prove_play(task)
    except Error as fault:
        faults += [str(fault)] * (str(fault) not in faults)
    if faults:
        raise Error(" ".join(faults))


def _prove_play(task: Task) -> None:
    rules = _work(task).rules
    game = task.opening
    rules |= _rules(event for played in game.history for event in played.events)
    rules |= _rules(game.opening)
    if isinstance(task, Step):
        _prove_notes(task)
    if isinstance(task, Puzzle):
        prove_fair(task)
    if isinstance(task, Guided):
        rules |= _play_guided(task)
    known = {rule.id for rule in task.ruleset.rules}
    if idle := [name for name in task.teaches if name in known - rules]:
        met = f" These do: {', '.join(sorted(rules & known))}." * bool(rules & known)
        raise Error(f"It claims to teach {listing(idle)}, which never comes into play.{met}")


def prove_fair(puzzle: Puzzle) -> None:
    """A puzzle needs no luck, and cannot be stumbled through."""
    start = puzzle.scene()
    for seed in range(REDEALS):
        state = puzzle.ruleset.imagine(start.state, puzzle.me, Random(seed))
        try:
            scenes, _ = puzzle.lenient.follow(
                replace(start, start=state, state=state), puzzle.solution
            )
        except Error:  # the goal came sooner, or the line was cut short
            scenes = []
        if not scenes or puzzle.outcome(scenes[-1]) is not True:
            raise Error("Its solution depends on something that the learner cannot see.")
    if (lucky := lucky_share(puzzle)) > MOST_LUCKY_LINES:
        limit = f"the limit is {MOST_LUCKY_LINES:.0%}. Ask for more in its goal, or give it less"
        raise Error(f"{lucky:.0%} of random lines solve it; {limit} to work with.")


def lucky_share(step: Step) -> float:
    """How often seeded random choices reach the goal."""
    random, start, wins = Random(1), step.scene(), 0
    for _ in range(RANDOM_LINES):
        scene = start
        while (outcome := step.lenient.outcome(scene)) is None and len(scene.moves) < _LONGEST_LINE:
            state = scene.state
            decision = state.stack[-1]
            if decision.seat in step.seats:
                move = routine_move(state) or random.choice(decision.moves(state))
            else:
                move = step.reply(state)
            scene = scene.after(move)
        wins += outcome is True
    return wins / RANDOM_LINES


def _work(task: Task) -> Worked:
    if isinstance(task, Step):
        return _work_step(task)
    if isinstance(task, Question):
        return _work_question(task)
    # A bot's moves stay out of the text, so that a better bot breaks no notebook.
    return Worked([], set())


def _work_step(step: Step) -> Worked:
    if step.outcome(step.scene()) is not None:
        raise Error("It is over before the learner moves. Give it a goal that is not met yet.")
    end = step.play_out(step.solution)[-1]
    if step.outcome(end) is not True:
        lacks = step.goal.lacks(end) if isinstance(step.goal, Requirement) else []
        raise Error(" ".join([f'Its solution "{step.solution}" does not reach the goal.', *lacks]))
    worked = _told(f"Solution: {step.solution}", end)
    for mistake in step.mistakes:
        step.rule(mistake.rule)
        if isinstance(mistake, Refused):
            lines, rules = _work_refused(step, mistake)
        else:
            lines, rules = _work_mistake(step, mistake)
        worked.lines.extend(lines)
        worked.rules.update(rules)
    return worked


def _work_refused(step: Step, mistake: Refused) -> Worked:
    _, refusal = step.follow(step.scene(), mistake.line)
    if refusal is None or refusal.rule.id != mistake.rule:
        found = f"refused by {refusal.rule.id}" if refusal else "allowed"
        raise Error(f'"{mistake.line}" should be refused by {mistake.rule}, but is {found}.')
    return Worked([f"Refused: {mistake.line}", f"  {refusal}"], {mistake.rule})


def _work_mistake(step: Step, mistake: Mistake) -> Worked:
    end = step.play_out(mistake.line)[-1]
    if step.outcome(end) is not mistake:
        raise Error(f'"{mistake.line}" does not lead to its own mistake.')
    return _told(f"Mistake: {mistake.line}", end)


def _work_question(question: Question) -> Worked:
    if question.right not in map(str, question.choices):
        raise Error(f"The engine's answer, {question.right}, is not among the choices.")
    if question.right in map(str, question.wrong):
        raise Error(f"The engine's answer, {question.right}, is explained as a wrong one.")
    return _told(f"Answer: {question.right}", question.shown[-1])


def _prove_notes(step: Step) -> None:
    """Stopping a learner who could still reach the goal would refuse a valid answer."""
    mistakes = [mistake for mistake in step.mistakes if isinstance(mistake, Mistake)]
    solver = Solver(step.lenient)
    for mistake in mistakes:
        if solver.solve(step.play_out(mistake.line)[-1], budget=600).reachable:
            raise Error(f'"{mistake.line}" is called a mistake, but can still reach the goal.')
    if not any(mistake.when for mistake in mistakes):
        return  # no other line can show a note
    for end in Solver(step).endings(NOTE_BUDGET):
        note = step.outcome(end)
        if not isinstance(note, Mistake) or not note.when:
            continue
        line = "; ".join(str(move) for seat, move in end.moves if seat in step.seats)
        shown = f'The note on "{note.line}" also shows after "{line}"'
        if not (_faults(step, end) & _faults(step, step.play_out(note.line)[-1])):
            raise Error(f"{shown}, which misses another part of the goal.")
        if solver.solve(end, budget=_RESCUE_BUDGET).reachable:
            raise Error(f"{shown}, which can still reach the goal.")


def _faults(step: Step, scene: Scene) -> set[object]:
    """The parts of the goal that are not met. A plain function is one part."""
    parts = step.goal.parts if isinstance(step.goal, AllOf) else [step.goal]
    return {part for part in parts if not part(scene)}


def _play_guided(guided: Guided) -> set[str]:
    for name in guided.tips:
        guided.rule(name)
    game, random, tipped = guided.opening.copy(), Random(1), False
    while not game.is_over:
        if len(game.history) > _LONGEST_GAME:
            raise Error("Its game does not end.")
        if game.to_act in guided.seats:
            tipped = tipped or bool(guided.due(guided.scene(game)))
            game.play(greedy_move(guided.ruleset, game.state, random))
        else:
            game.play(guided.reply(game.state))
    if not tipped:
        raise Error("None of its tips is ever shown.")
    return _rules(guided.scene(game).events)


def _told(heading: str, scene: Scene) -> Worked:
    sentences = (event.sentence(scene.ruleset.seat_names, scene.me) for event in scene.events)
    story = [f"  {sentence}" for sentence in sentences if sentence]
    return Worked([heading, *story], _rules(scene.events))


def _rules(events: Iterable[Event]) -> set[str]:
    return {event.rule.id for event in events}
