"""A table as the plain data that a board draws. It holds only what the device's holder may know."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from ...engine import Event, capital
from ...engine.packs import has_own_rows
from .table import Frame, Table

_LOG_LINES = 40


def frame_of(table: Table) -> Frame:
    game, seat = table.game, table.holder
    names = table.names
    choice = table.last_choice() if seat is not None else None
    refusal = table.refusal
    return {
        "position": table.position,
        "ruleset": game.ruleset.id,
        "ownPack": has_own_rows(game.state.pack),
        "seat": seat,
        "toAct": game.to_act,
        "names": [capital(name) for name in names],
        "view": None if seat is None else game.view(seat),
        **_asking(table, names),
        "undo": choice and choice[1],
        "waiting": table.waiting,
        "handover": table.handover,
        "windows": _windows(table),
        "log": list(islice(_log(table, names, choice[0] if choice else -1), _LOG_LINES)),
        "refusal": refusal and {"reason": refusal.reason, "rule": refusal.rule.id},
        "notice": table.notice,
        "result": _result(table),
        "onward": table.onward,
        "task": table.task_frame(),
        **table.extras(),
    }


def _asking(table: Table, names: Sequence[str]) -> Frame:
    """What the line on top says, and the moves that answer it."""
    game = table.game
    decision, state = game.decision, game.state
    idle: Frame = {"rule": None, "moves": [], "proposal": None}
    if decision is None:
        return idle | {"prompt": "The game is over."}
    if table.stopped:
        return idle | {"prompt": ""}
    name = names[decision.seat]
    if not table.my_move:
        doing = "is next" if table.handover is not None else "is playing…"
        return idle | {"prompt": f"{name} {doing}"}
    prompt = decision.prompt(state)
    proposed = Counter(label for _, label in table.proposal())
    return {
        "prompt": prompt if name == "you" else f"{name}: {prompt}",
        "rule": decision.rule.id,
        "moves": [{"move": str(m), "label": decision.label(state, m)} for m in game.legal_moves()],
        "proposal": _summary(proposed) if proposed else None,
    }


def _summary(labels: Counter[str]) -> str:
    parts = [f"{label} ×{times}" if times > 1 else label for label, times in labels.items()]
    return capital(", then ".join(part[:1].lower() + part[1:] for part in parts))


def _windows(table: Table) -> list[Frame]:
    """They outlast the game's end, as the last moments for a free action come just before it."""
    game = table.game
    places = table.windows() if "window" in table.actions() else []
    return [
        {
            "place": place,
            "seat": decision.seat,
            # A window's prompt names its moment before the colon.
            "text": decision.prompt(game.state_after(place)).partition(":")[0],
            "past": any(played.events for played in game.history[place:]),
        }
        for place in places
        for decision in [game.history[place].decision]
    ]


def _log(table: Table, names: Sequence[str], fresh_from: int) -> Iterator[Frame]:
    """Newest first. A line is fresh if it came with the last choice, or after it."""
    game, reader = table.game, table.reader
    for index in reversed(range(-1, len(game.history))):
        events: Sequence[Event] = game.history[index].events if index >= 0 else game.opening
        for number, event in reversed(list(enumerate(events))):
            if text := event.sentence(names, reader):
                yield {
                    "id": f"{index}.{number}",
                    "text": text,
                    "kind": event.kind,
                    "rule": event.rule.id,
                    "seat": event.seat,
                    "fresh": index >= max(fresh_from, 0),
                }


def _result(table: Table) -> Frame | None:
    result = table.game.result
    if result is None:
        return None
    return {
        "scores": result.scores,
        "winners": result.winners,
        "verdict": result.verdict,
        "together": table.game.ruleset.cooperative,
        "lines": [
            [{"label": line.label, "points": line.points, "rule": line.rule.id} for line in lines]
            for lines in result.lines
        ],
    }
