"""The presenter's page, and its loop: show, ask, reveal, next."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from ....engine import Error
from ....engine.start import convert
from ....tutor.sessions.presenter import Presenter
from ....tutor.sessions.projection import without_hands
from ....tutor.tasks import Question, Step
from ....widgets.board import SessionScreen
from ....widgets.page import LivePage
from ...store.choices import Setting, Stored
from ..page import Learner, Shown
from . import stages
from .lectern import Lectern
from .shapes import ShowDrawn

_WITH_HAND = "with the hand"

Hand = Annotated[int, msgspec.Meta(ge=0, le=99)] | Literal["turn", "none"]


class HandOnShow(Stored, frozen=True):
    hand: Hand = "turn"


class Settings(msgspec.Struct):
    tool: Literal["play", "point", "mark"] | None = None
    hand: Hand | None = None
    pause: Annotated[int, msgspec.Meta(ge=0, le=10_000)] | None = None


class Around(NamedTuple):
    """The presenter's addresses for the steps before and after, and this one's place."""

    before: str | None
    after: str | None
    place: str


class Beat(NamedTuple):
    """What the next press of the clicker does."""

    label: str
    act: Callable[[], object]


class Show:
    def __init__(
        self,
        learner: Learner,
        presenter: Presenter,
        source: Shown,
        around: Around,
        lectern: Lectern,
        *,
        call: bool,
    ) -> None:
        self.presenter, self.source, self.lectern = presenter, source, lectern
        self._around = around
        self._hand = Setting(learner.database, learner.key, "teach/hand", HandOnShow)
        hand = self._hand.get().hand
        absent = isinstance(hand, int) and hand >= presenter.game.players
        presenter.show_hand("none" if absent else hand)
        self._revealed_at = presenter.position
        actions: dict[str, Callable[[Any], object]] = {
            "forward": lambda _: self._forward(),
            "back": lambda _: self._back(),
            "next": lambda _: self._next_step(),
            "rejoin": lambda _: presenter.rejoin(),
            "what-if": lambda _: presenter.toggle_what_if(),
            "set": self._set,
            "roll": self._roll,
            "draw": lambda pick: presenter.set_draw(*convert(pick, tuple[str, str], "card")),
            "follow": lambda _: self._follow(),
            "ask": lambda data: self._ask(with_hand=data == _WITH_HAND),
            "free": lambda _: lectern.lead("free"),
            "reveal": lambda _: self._reveal(),
        }
        changes = {name: partial(self._change, action) for name, action in actions.items()}
        self.page = LivePage("rooms", "present.js", self._draw, changes)
        self.page.hold(SessionScreen(presenter))
        lectern.attend(self.page, lambda: stages.board(presenter), call=call)
        presenter.watch(self._moved)
        self.page.refresh()

    def _draw(self) -> ShowDrawn:
        presenter = self.presenter
        game = without_hands(presenter.game) if presenter.hand == "none" else presenter.game
        return {
            "heading": self.source.data.get("title") or self.source.heading,
            "count": self._around.place,
            "caption": presenter.caption,
            "ending": presenter.ending,
            "asksForHand": self._asks_for_hand(),
            **stages.choices_in_words(presenter),
            "notes": self.source.notes or self.source.data.get("prose", ""),
            "tool": presenter.tool,
            "hand": presenter.hand,
            "pause": presenter.pause,
            "whatIf": presenter.in_what_if,
            "offLine": presenter.has_line and (presenter.astray or presenter.in_what_if),
            "forward": self._beat().label,
            "onward": "Next step" if self._around.after else "Finish",
            "exit": self._exit,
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

    @property
    def _exit(self) -> str:
        picture = self.lectern.picture
        return f"#/teach/{picture['code']}" if picture else "#/teach"

    def _beat(self) -> Beat:
        presenter = self.presenter
        if self.lectern.awaits_answers:
            return Beat("Reveal", self._reveal)
        if self._is_for_the_class():
            return Beat("Ask the class", self._ask)
        if presenter.asking:
            return Beat("Reveal", presenter.forward)
        if presenter.astray:
            return Beat("Back to the lesson", presenter.forward)
        if not presenter.at_end:
            return Beat("Next move", presenter.forward)
        if presenter.in_what_if:
            return Beat("End the what-if", presenter.toggle_what_if)
        return Beat("Move on" if self._around.after else "The end", self._next_step)

    def _is_for_the_class(self) -> bool:
        """A demo's steps are there to be watched, and a hidden hand is never given out unasked."""
        presenter = self.presenter
        if not (self.lectern.has_audience and presenter.at_start):
            return False
        in_demo = (self.source.address or "").split("/")[2:3] == ["demos"]
        to_do = isinstance(presenter.task, Step) and not (in_demo or self._asks_for_hand())
        return presenter.asking or to_do

    def _change(self, action: Callable[[Any], object], data: object) -> None:
        self.presenter.change(lambda: action(data))

    def _forward(self) -> None:
        self.presenter.pause = 0
        self._beat().act()

    def _back(self) -> None:
        lectern, presenter = self.lectern, self.presenter
        presenter.pause = 0
        if lectern.awaits_answers:
            lectern.look()
            if lectern.has_answers:
                raise Error("Answers have come in. Reveal them, or choose “Next step”.")
        if lectern.mode == "ask":
            presenter.tell(False)
            self._follow()
        elif not presenter.back() and self._around.before:
            self.page.go(self._around.before)

    def _next_step(self) -> None:
        self.page.go(self._around.after or self._exit)

    def _follow(self) -> None:
        self.lectern.lead("follow", stages.board(self.presenter))

    def _ask(self, *, with_hand: bool = False) -> None:
        presenter = self.presenter
        if self._asks_for_hand() and not with_hand:
            raise Error("To choose a move, the class needs the hand that you have hidden.")
        if self.lectern.picture and self._asks_from_start():
            presenter.restart()
        presenter.pause = 0
        self.lectern.lead("ask", stages.question(presenter, self.source.address))

    def _reveal(self) -> None:
        presenter = self.presenter
        self.lectern.reveal()
        if isinstance(presenter.task, Question):
            presenter.restart()
            presenter.tell(True)
        self._revealed_at = presenter.position

    def _asks_from_start(self) -> bool:
        task = self.presenter.task
        return isinstance(task, Question) or (
            isinstance(task, Step) and not self.presenter.in_what_if
        )

    def _asks_for_hand(self) -> bool:
        """Whether "Your move" would give the class a hand that is not on show."""
        presenter = self.presenter
        if isinstance(presenter.task, Question):
            return False
        seat = presenter.starter if self._asks_from_start() else presenter.game.to_act
        return presenter.hand not in ("turn", seat)

    def _moved(self) -> None:
        """Once the answers are revealed, any change of position clears them from every screen."""
        lectern, presenter = self.lectern, self.presenter
        with suppress(Error):  # the projector carries on, and the next move catches up
            if lectern.revealed and presenter.position != self._revealed_at:
                self._follow()
            elif lectern.mode == "follow":
                lectern.show(stages.board(presenter))
            elif lectern.mode == "ask" and isinstance(presenter.task, Question):
                lectern.show(stages.choice(presenter, told=lectern.revealed))
        self.page.refresh()

    def _set(self, data: object) -> None:
        presenter = self.presenter
        for name, value in msgspec.structs.asdict(convert(data, Settings, "setting")).items():
            if name == "hand" and value is not None:
                presenter.show_hand(value)  # first, so that a full disk cannot keep a hand on show
                self._hand.change("", hand=value)
            elif value is not None:
                setattr(presenter, name, value)
            if name == "tool" and value == "play":
                presenter.marks = []

    def _roll(self, face: object) -> None:
        self.presenter.set_roll(convert(face, Annotated[int, msgspec.Meta(ge=1, le=6)], "roll"))  # type: ignore[arg-type]
