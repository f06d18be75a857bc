"""Playing a task through the engine, to prove it and to see which rules it really exercises."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from ..engine import Error, Event, listing
from .bots import greedy_move
from .scene import Scene
from .solver import Solver
from .tasks import Guided, Mistake, Question, Refused, Step, Task

_LONGEST_GAME = 5000


class Proof(NamedTuple):
    lines: list[str]  # what happened, for the task's text form
    rules: set[str]  # every rule that fired or refused a move


def prove(task: Task) -> Proof:
    """Raises `Error` if the task does not work as its author says."""
    if isinstance(task, Step):
        proof = _prove_step(task)
    elif isinstance(task, Question):
        proof = _prove_question(task)
    else:
        assert isinstance(task, Guided)
        proof = _prove_guided(task)
    game = task.opening
    before = [event for played in game.history for event in played.events]
    proof.rules.update(_rules([*(game.opening if task.position is None else ()), *before]))
    if idle := [name for name in task.teaches if task.rule(name).id not in proof.rules]:
        raise Error(f"It claims to teach {listing(idle)}, which never comes into play.")
    return proof


def text_form(task: Task) -> str:
    """The board, the goal and the engine's answer: what strict nbval compares."""
    board = task.ruleset.describe(task.scene().view)
    return "\n".join([board, f"Goal: {task.text}", *prove(task).lines])


def _prove_step(step: Step) -> Proof:
    if step.outcome(step.scene()) is not None:
        raise Error("It is over before the learner moves.")
    end = step.play_out(step.solution)[-1]
    if step.outcome(end) is not True:
        raise Error(f'Its solution "{step.solution}" does not reach the goal.')
    proof = Proof([f"Solution: {step.solution}", *_story(end)], _rules(end.events))
    for mistake in step.mistakes:
        step.rule(mistake.rule)
        if isinstance(mistake, Refused):
            lines, rules = _prove_refused(step, mistake)
        else:
            lines, rules = _prove_mistake(step, mistake)
        proof.lines.extend(lines)
        proof.rules.update(rules)
    return proof


def _prove_refused(step: Step, mistake: Refused) -> Proof:
    _, refusal = step.follow(step.scene(), mistake.line)
    if refusal is None or refusal.rule.id != mistake.rule:
        found = f"refused by {refusal.rule.id}" if refusal else "allowed"
        raise Error(f'"{mistake.line}" should be refused by {mistake.rule}, but is {found}.')
    return Proof([f"Refused: {mistake.line}", f"  {refusal}"], {mistake.rule})


def _prove_mistake(step: Step, mistake: Mistake) -> Proof:
    end = step.play_out(mistake.line)[-1]
    if step.outcome(end) is not mistake:
        raise Error(f'"{mistake.line}" does not lead to its own mistake.')
    # Stopping a learner who could still reach the goal would refuse a valid answer.
    if Solver(step.lenient).solve(end, budget=1500).reachable:
        raise Error(f'"{mistake.line}" is called a mistake, but the goal can still be reached.')
    return Proof([f"Mistake: {mistake.line}", *_story(end)], _rules(end.events))


def _prove_question(question: Question) -> Proof:
    choices = [str(choice) for choice in question.choices]
    if question.right not in choices:
        raise Error(f"The engine's answer, {question.right}, is not among the choices.")
    if question.right in map(str, question.wrong):
        raise Error(f"The engine's answer, {question.right}, is explained as a wrong one.")
    end = question.shown[-1]
    return Proof([f"Answer: {question.right}", *_story(end)], _rules(end.events))


def _prove_guided(guided: Guided) -> Proof:
    scene, random = guided.scene(), Random(1)
    shown: dict[str, str] = {}
    while decision := scene.decision:
        if len(scene.moves) > _LONGEST_GAME:
            raise Error("Its game does not end.")
        if decision.seat in guided.seats:
            shown.update(guided.due(scene))
            move = greedy_move(guided.ruleset, scene.state, random)
        else:
            move = guided.reply(scene.state)
        scene = scene.after(move)
    for name in guided.tips:
        guided.rule(name)
    if not shown:
        raise Error("None of its tips is ever shown.")
    # The bot's own moves stay out of the text, so that a better bot breaks no notebook.
    return Proof([f"Tips: {len(guided.tips)}"], _rules(scene.events))


def _story(scene: Scene) -> list[str]:
    sentences = (event.sentence(scene.ruleset.seat_names, scene.me) for event in scene.events)
    return [f"  {sentence}" for sentence in sentences if sentence]


def _rules(events: Iterable[Event]) -> set[str]:
    return {event.rule.id for event in events}
