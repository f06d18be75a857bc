"""Presenter mode: any lesson, puzzle, demo or game on a projector, and on the class's screens."""

import secrets

from ....engine import Game
from ....engine.start import start_game
from ....shelf import Title, find_ruleset
from ....tutor.drills.drill import Drill
from ....tutor.sessions.exercises import exercise_for
from ....tutor.sessions.presenter import Presenter
from ...rooms.protocol import PERSON
from ...store.games import StoredGame
from ..page import Learner, NotFound, Shown, link
from .house import house_of
from .lectern import Lectern
from .show import Around, Show
from .sources import source_at

_SLOT = "present"
_SHOWING = "~"  # begins the word that tells one showing of a page from the next
_TO_THE_CLASS = "~class"
_TOLD, _WHAT_IF = "told", "what-if"


def present_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    """The words after `present` are another page's own, or `game/RULESET/PLAYERS/SEED`.

    A link starts a new showing. Its exact address names that showing, so a reload carries on.
    """
    showing = _SHOWING + secrets.token_hex(3)
    if calls := words[-1:] == [_TO_THE_CLASS]:
        words = words[:-1]
    elif words and words[-1].startswith(_SHOWING):
        *words, showing = words
    if words[:1] == ["game"]:
        words = [*words, str(secrets.randbelow(10**6))][:4] if len(words) == 3 else words
        source = Shown("", title.name, address=link(title, *words))
        presenter = Presenter(_dealt(learner, title, words[1:]))
    else:
        moves = words[words.index("after") + 1 :] if "after" in words else []
        own = words[: words.index("after")] if "after" in words else words
        if own[:1] == [_SLOT]:
            raise NotFound
        source, task = source_at(learner, link(title, *own))
        source.address = source.address or link(title, *own)
        table = exercise_for(task)
        table.resume("; ".join(moves).replace("+", " "))
        presenter = Presenter(table.game.copy(), task)
        words = [*source.address.split("/")[2:], *words[len(own) :]]
    address = link(title, _SLOT, *words, showing)
    _resume(presenter, learner, address)
    lectern = Lectern(learner, address)
    show = Show(learner, presenter, source, _around(presenter, source), lectern, call=calls)
    leads = lectern.picture is not None
    return Shown("present", source.heading, widget=show.page, address=address, leads=leads)


def presenting(address: str, line: str = "") -> str:
    """The presenter's address for a page, after some moves."""
    hash_mark, title, *words = address.split("/")
    moves = [move.strip().replace(" ", "+") for move in line.split(";") if move.strip()]
    return "/".join([hash_mark, title, _SLOT, *words, *(["after", *moves] if moves else [])])


def to_the_class(presenters_address: str) -> str:
    """The same showing, which also calls the class to the front."""
    return f"{presenters_address}/{_TO_THE_CLASS}"


def _around(presenter: Presenter, source: Shown) -> Around:
    steps = source.data.get("steps", [])
    here = next((n for n, step in enumerate(steps) if step["here"]), 0)
    before, after = (
        presenting(steps[n]["href"]) if 0 <= n < len(steps) else None for n in (here - 1, here + 1)
    )
    if isinstance(presenter.task, Drill) and "/drills/" in (address := source.address or ""):
        after = presenting(address.rpartition("/")[0])  # another of its kind
    return Around(before, after, f"{here + 1} of {len(steps)}" if len(steps) > 1 else "")


def _dealt(teacher: Learner, title: Title, words: list[str]) -> Game:
    numbers = [int(word) for word in words[1:] if word.isdecimal() and len(word) < 10]
    if len(words) != 3 or words[0] not in title.rulesets or len(numbers) != 2:
        raise NotFound
    ruleset = find_ruleset(words[0])
    options, pack = house_of(teacher, ruleset)
    return start_game(Game, ruleset, numbers[0], seed=numbers[1], options=options, pack=pack)


def _resume(presenter: Presenter, learner: Learner, address: str) -> None:
    """One slot holds what was last on the projector, and one where its what-if began."""
    stored = StoredGame(learner.database, learner.key, _SLOT)
    before = StoredGame(learner.database, learner.key, f"{_SLOT}-{_WHAT_IF}")
    opened = stored.open() if (stored.seats() or [])[:1] == [address] else None
    if opened:
        presenter.seat_at(opened[0], presenter.bots)
        presenter.told = _TOLD in opened[1]
        if _WHAT_IF in opened[1] and (began := before.open()):
            presenter.resume_what_if(began[0])
    kept = presenter.before_what_if

    def keep() -> None:
        nonlocal kept
        began = presenter.before_what_if
        notes = [address, *[_TOLD] * presenter.told, *[_WHAT_IF] * presenter.in_what_if]
        with learner.database.transaction():
            if began and began is not kept:
                before.begin(began, [PERSON] * began.players)
            stored.begin(presenter.game, notes)
        kept = began

    presenter.keep = keep
    keep()
