"""Playing a task through the engine, to prove it and to see which rules it really exercises."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..engine import Error, Event, listing
from .bots import greedy_move
from .scene import Scene
from .solver import Solver
from .tasks import Guided, Mistake, Puzzle, Question, Refused, Step, Task, routine_move

REDEALS = 24  # ways in which a puzzle's hidden cards are dealt again
RANDOM_LINES = 120
MOST_LUCKY_LINES = 0.25  # the share of random lines that may solve a puzzle
_LONGEST_LINE = 300
_LONGEST_GAME = 5000


class Worked(NamedTuple):
    lines: list[str]  # what happened, for the task's text form
    rules: set[str]  # every rule that fired or refused a move


def text_form(task: Task) -> str:
    """The board, the goal and the engine's answer: what strict nbval compares."""
    board = task.ruleset.describe(task.scene().view)
    return "\n".join([board, f"Goal: {task.text}", *_work(task).lines])


def prove(task: Task) -> None:
    """Raise `Error` unless the task works as its author says."""
    rules = _work(task).rules
    game = task.opening
    rules |= _rules(event for played in game.history for event in played.events)
    rules |= _rules(game.opening)
    if isinstance(task, Step):
        _prove_mistakes_lose(task)
    if isinstance(task, Puzzle):
        prove_fair(task)
    if isinstance(task, Guided):
        rules |= _play_guided(task)
    if idle := [name for name in task.teaches if task.rule(name).id not in rules]:
        raise Error(f"It claims to teach {listing(idle)}, which never comes into play.")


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
        raise Error(f"{lucky:.0%} of random lines solve it; the limit is {MOST_LUCKY_LINES:.0%}.")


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
        raise Error("It is over before the learner moves.")
    end = step.play_out(step.solution)[-1]
    if step.outcome(end) is not True:
        raise Error(f'Its solution "{step.solution}" does not reach the goal.')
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


def _prove_mistakes_lose(step: Step) -> None:
    """Stopping a learner who could still reach the goal would refuse a valid answer."""
    for mistake in step.mistakes:
        if isinstance(mistake, Mistake):
            end = step.play_out(mistake.line)[-1]
            if Solver(step.lenient).solve(end, budget=600).reachable:
                raise Error(f'"{mistake.line}" is called a mistake, but can still reach the goal.')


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
