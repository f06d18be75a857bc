"""Presenter mode: any lesson, puzzle, demo or game on a projector, and on the class's screens."""

import secrets
from collections.abc import Callable
from typing import Annotated, Any, Literal

import msgspec

from ....engine import Error, Game
from ....engine.saves import to_save
from ....engine.start import convert, start_game
from ....games import Title, find_ruleset
from ....tutor.tables.exercises import Exercise
from ....tutor.tables.presenter import Presenter
from ....tutor.tasks import Question
from ....ui.board import Board
from ....ui.page import LivePage
from ...store.games import StoredGame
from ..page import Learner, NotFound, Shown, link
from .lectern import Lectern

_SLOT = "present"


class Settings(msgspec.Struct):
    tool: Literal["play", "point", "mark"] | None = None
    hand: Annotated[int, msgspec.Meta(ge=0)] | Literal["turn", "none"] | None = None
    pause: Annotated[int, msgspec.Meta(ge=0, le=10_000)] | None = None


def present_page(
    learner: Learner, title: Title, words: list[str], page_at: Callable[[Learner, str], Shown]
) -> Shown:
    """The words after `present` are another page's own, or `game/RULESET/PLAYERS/SEED`."""
    if words[:1] == ["game"]:
        words = [*words, str(secrets.randbelow(10**6))][:4] if len(words) == 3 else words
        source = Shown("", title.name, address=link(title, *words))
        presenter = Presenter(_dealt(title, words[1:]))
    else:
        moves = words[words.index("after") + 1 :] if "after" in words else []
        own = words[: words.index("after")] if "after" in words else words
        source = page_at(learner, link(title, *own)) if own[:1] != [_SLOT] else Shown("", "")
        table = source.widget.table if isinstance(source.widget, Board) else None
        if source.widget:
            source.widget.close()
        if not isinstance(table, Exercise):
            raise NotFound
        table.resume("; ".join(moves).replace("+", " "))
        presenter = Presenter(table.game.copy(), table.task)
        words = [*(source.address or link(title, *own)).split("/")[2:], *words[len(own) :]]
    address = link(title, _SLOT, *words)
    _resume(presenter, learner, address)
    show = Show(learner, presenter, source)
    leads = show.lectern.picture is not None
    return Shown("present", source.heading, widget=show.page, address=address, leads=leads)


def presenting(address: str, line: str = "") -> str:
    """The presenter's address for a page, after some moves."""
    hash_mark, title, *words = address.split("/")
    moves = [move.strip().replace(" ", "+") for move in line.split(";") if move.strip()]
    return "/".join([hash_mark, title, _SLOT, *words, *(["after", *moves] if moves else [])])


def _dealt(title: Title, words: list[str]) -> Game:
    numbers = [int(word) for word in words[1:] if word.isdecimal() and len(word) < 10]
    if len(words) != 3 or words[0] not in title.rulesets or len(numbers) != 2:
        raise NotFound
    return start_game(Game, find_ruleset(words[0]), numbers[0], seed=numbers[1])


def _resume(presenter: Presenter, learner: Learner, address: str) -> None:
    """One slot holds what was last on the projector, so that a reload comes back to it."""
    stored = StoredGame(learner.database, learner.key, _SLOT)
    opened = stored.open() if stored.seats() == [address] else None
    if opened:
        presenter.seat_at(opened[0], presenter.bots)
    presenter.keep = lambda: stored.begin(presenter.game, [address])
    presenter.keep()


class Show:
    def __init__(self, learner: Learner, presenter: Presenter, source: Shown) -> None:
        self.presenter = presenter
        self.source = source
        self.lectern = Lectern(learner)
        steps = source.data.get("steps", [])
        here = next((n for n, step in enumerate(steps) if step["here"]), 0)
        self._around = {
            way: presenting(steps[here + way]["href"]) if 0 <= here + way < len(steps) else None
            for way in (-1, 1)
        }
        self._count = f"{here + 1} of {len(steps)}" if len(steps) > 1 else ""
        actions: dict[str, Callable[[Any], object]] = {
            "forward": lambda _: presenter.change(lambda: self._step(presenter.forward, 1)),
            "back": lambda _: presenter.change(lambda: self._step(presenter.back, -1)),
            "what-if": lambda _: presenter.change(presenter.toggle_what_if),
            "set": lambda data: presenter.change(lambda: self._set(data)),
            "roll": lambda face: presenter.change(lambda: self._roll(face)),
            "draw": lambda pick: presenter.change(lambda: self._stack(pick)),
            "follow": lambda _: self.lectern.lead("follow", self._stage()),
            "ask": lambda _: self.lectern.lead("ask", self._question()),
            "free": lambda _: self.lectern.lead("free"),
            "reveal": lambda _: self.lectern.reveal(),
        }
        self.page = LivePage("rooms", "present.js", self._draw, actions)
        self.page.hold(Board(presenter))
        self.lectern.attend(self.page)
        presenter.watch(self._moved)
        self.lectern.show(self._stage)

    def _draw(self) -> dict[str, Any]:
        presenter, task = self.presenter, self.presenter.task
        game = presenter.game
        ended = task is not None and presenter.at_end
        answer = f"{task.right}. " if isinstance(task, Question) else ""
        return {
            "heading": self.source.data.get("title") or self.source.heading,
            "count": self._count,
            "caption": task.text if task else "",
            "ending": f"{answer}{task.success}" if task and ended and game.history else "",
            "notes": self.source.data.get("prose", ""),
            "tool": presenter.tool,
            "hand": presenter.hand,
            "pause": presenter.pause,
            "whatIf": presenter.in_what_if,
            "names": presenter.names,
            "dice": game.ruleset.rolls_dice,
            "roll": next(iter(game.state.chance.rolls), None),
            "decks": [
                {"title": deck.title, "names": sorted(set(deck.names))}
                for deck in game.ruleset.decks(game.state)
                if deck.cards
            ],
            "lectern": self.lectern.picture,
        }

    def _step(self, step: Callable[[], bool], way: int) -> None:
        self.presenter.pause = 0
        if not step() and (address := self._around[way]):
            self.page.go(address)

    def _set(self, data: object) -> None:
        presenter = self.presenter
        for name, value in msgspec.structs.asdict(convert(data, Settings, "setting")).items():
            if name == "hand" and value is not None:
                presenter.show_hand(value)
            elif value is not None:
                setattr(presenter, name, value)
            if name == "tool" and value == "play":
                presenter.marks = []

    def _roll(self, face: object) -> None:
        self.presenter.set_roll(convert(face, Annotated[int, msgspec.Meta(ge=1, le=6)], "roll"))  # type: ignore[arg-type]

    def _stack(self, pick: object) -> None:
        self.presenter.set_draw(*convert(pick, tuple[str, str], "card"))

    def _moved(self) -> None:
        self.lectern.show(self._stage)
        self.page.refresh()

    def _stage(self) -> dict[str, Any]:
        task = self.presenter.task
        return {"text": task.text if task else "", "frame": self.presenter.class_frame()}

    def _question(self) -> dict[str, Any]:
        game, task = self.presenter.game, self.presenter.task
        if isinstance(task, Question):
            choices = [str(choice) for choice in task.choices]
            stage = self._stage()
            stage["frame"] |= {"moves": [], "proposal": None, "prompt": task.text}
            return stage | {"choices": choices, "right": task.right}
        if game.is_over:
            raise Error("The game is over, so there is no move to ask for. Step back first.")
        position = Game(game.ruleset, game.players, game.state.copy())
        return {"text": task.text if task else "What would you play?", "save": to_save(position)}
