"""A table as the plain data that a board draws. It holds only what the device's holder may know."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

import msgspec

from ...engine import Event, Result, capital
from ...engine.packs import has_own_rows
from .session import Session
from .shapes import Asking, Frame, LogLine, Moment, Remark, ResultFrame

_LOG_LINES = 40


def frame_of(session: Session) -> Frame:
    game, seat = session.game, session.holder
    names = session.names
    choice = session.last_choice() if seat is not None else None
    barred = session.no_way_back(choice[0]) if choice else ""
    refusal, result = session.refusal, game.result
    return {
        "revision": 0,
        "position": session.position,
        "ruleset": game.ruleset.id,
        "ownPack": has_own_rows(game.state.pack),
        "houseRules": {
            rule.id: msgspec.to_builtins(rule)
            for rule in game.ruleset.house_rules(msgspec.structs.asdict(game.state.options))
        },
        "seat": seat,
        "you": session.you,
        "toAct": game.to_act,
        "names": [capital(name) for name in names],
        "view": None if seat is None else game.ruleset.view(game.state, seat),
        **_asking(session, names),
        "undo": choice[1] if choice and not barred else None,
        "noUndo": barred,
        "waiting": session.waiting,
        "handover": session.handover,
        "windows": _windows(session),
        "log": list(
            islice(_log(session, names, choice[0] if choice else session.news_from), _LOG_LINES)
        ),
        "losses": [] if seat is None else _losses(session, names),
        "refusal": {"reason": refusal.reason, "rule": refusal.rule.id} if refusal else None,
        "notice": session.notice,
        "result": result_frame(result, game.ruleset.cooperative) if result else None,
        "onward": session.onward,
        "task": session.task_frame(),
        **session.extras(),
    }


def _asking(session: Session, names: Sequence[str]) -> Asking:
    """What the line on top says, and the moves that answer it."""
    game = session.game
    decision, state = game.decision, game.state
    idle: Asking = {"prompt": "", "rule": None, "moves": [], "proposal": None}
    if decision is None:
        return idle | {"prompt": "The game is over."}
    if session.stopped:
        return idle
    name = names[decision.seat]
    if not session.my_move:
        doing = "is next" if session.turning or session.handover is not None else "is playing…"
        return idle | {"prompt": f"{name} {doing}"}
    prompt = decision.prompt(state)
    proposed = Counter(label for _, label in session.proposal())
    return {
        "prompt": prompt if name == "you" else f"{name}: {prompt}",
        "rule": decision.rule.id,
        "moves": [
            {"move": str(move), "label": decision.label(state, move)}
            for move in (*game.legal_moves(), *decision.detours(state))
        ],
        "proposal": _summary(proposed) if proposed else None,
    }


def _summary(labels: Counter[str]) -> str:
    parts = [f"{label} ×{times}" if times > 1 else label for label, times in labels.items()]
    return capital(", then ".join(part[:1].lower() + part[1:] for part in parts))


def _windows(session: Session) -> list[Moment]:
    """Oldest first: the moments for free actions that went by, and then those that are open now.

    Those that went by outlast the game's end, as the last ones come just before it.
    """
    if "window" not in session.actions():
        return []
    history = session.game.history
    gone: list[Moment] = [
        {
            "place": place,
            "move": None,
            "seat": history[place].decision.seat,
            "text": history[place].decision.moment(),
            "past": any(played.events for played in history[place:]),
        }
        for place in session.windows()
    ]
    # If nothing has happened since a moment went by, going back to it is the same as stepping in.
    latest = {moment["seat"]: moment["place"] for moment in gone if not moment["past"]}
    now: list[Moment] = [
        {"place": latest.get(seat), "move": str(move), "seat": seat, "text": "", "past": False}
        for seat, move in session.step_ins().items()
        if not (session.my_move and session.game.state.stack[-1].passing and seat == session.holder)
    ]
    return [*(moment for moment in gone if moment["past"]), *now]


def _losses(session: Session, names: Sequence[str]) -> list[Remark]:
    told = ((event.sentence(names, session.reader), event.rule) for event in session.losses())
    return [{"text": text, "rule": rule.id} for text, rule in told if text]


def _log(session: Session, names: Sequence[str], fresh_from: int) -> Iterator[LogLine]:
    """Newest first. A line is fresh if it came with the last choice, or after it."""
    game, reader = session.game, session.reader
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
                    "piece": event.facts.get("piece_id", ""),
                    "fresh": index >= max(fresh_from, 0),
                }


def result_frame(result: Result, together: bool) -> ResultFrame:
    return {
        "scores": result.scores,
        "winners": result.winners,
        "verdict": result.verdict,
        "together": together,
        "lines": [
            [
                {
                    "label": line.label,
                    "working": line.working,
                    "points": line.points,
                    "rule": line.rule.id,
                }
                for line in lines
            ]
            for lines in result.lines
        ],
    }
