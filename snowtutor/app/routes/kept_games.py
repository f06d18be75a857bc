"""Your games: the finished ones, with the record against each bot, and each one's own pages."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, TypedDict

from ...engine import count, listing
from ...engine.saves import save_file
from ...engine.start import convert
from ...shelf import Title
from ...tutor.bots import BOTS
from ...tutor.sessions.playback import Playback
from ...widgets.board import SessionScreen
from ...widgets.page import LivePage
from ..rooms.protocol import GUEST, PERSON
from ..store.kept_games import GUIDED, HANDED_ON, MOST_KEPT, SHARED, Ending, Kept
from .page import Learner, NotFound, Shown, above, link
from .play import bots_for, coached

Verdict = Literal["won", "shared", "lost"]

_GONE = f"Only your latest {MOST_KEPT} finished games are kept, on the device that played them."
_PLAYED_AT = {
    GUIDED: "Guided game",
    SHARED: "Shared table",
    HANDED_ON: "Shared table where a seat changed hands",
}


class GameRow(TypedDict):
    id: int
    endedAt: float | None  # in seconds since 1970
    headline: str
    won: bool
    about: str
    scores: list[str]
    review: str | None  # None if it is damaged
    replay: str


class RecordRow(TypedDict):
    name: str
    won: int
    shared: int
    lost: int


class GamesDrawn(TypedDict):
    games: list[GameRow]
    record: list[RecordRow]
    limit: int
    play: str


def games_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    if words:
        return _one_game(learner, title, words)
    kept = learner.kept_games(title)

    def draw() -> GamesDrawn:
        games = kept.all()
        return {
            "games": [_row(title, one) for one in games],
            "record": _record([one.ending for one in games if one.ending and _counts(one)]),
            "limit": MOST_KEPT,
            "play": link(title, "play"),
        }

    def download(data: object) -> None:
        number = convert(data, int, "game")
        stored = kept.find(str(number))
        if not (stored and (read := stored.read())):
            raise NotFound(_GONE)
        page.offer(f"{title.id}-game-{number}.json", save_file(read[0]))

    def remove(data: object) -> None:
        kept.remove(convert(data, int, "game"))

    page = LivePage("app", "games.js", draw, {"download": download, "remove": remove})
    return Shown("live", f"Your games of {title.name}", up=above(title), widget=page)


def _one_game(learner: Learner, title: Title, words: list[str]) -> Shown:
    stored = learner.kept_games(title).find(words[0])
    if words[1:] not in ([], ["replay"]) or not (stored and (read := stored.read())):
        raise NotFound(_GONE)
    (game, seats), up = read, ("Your games", link(title, "games"))
    if words[1:]:
        playback = Playback(game, bots_for(game, seats), link(title, "games", stored.id))
        return Shown("table", game.ruleset.title, {}, up, SessionScreen(playback))
    session = coached(title, stored, game, seats)
    session.look_back()
    return Shown("table", game.ruleset.title, {}, up, SessionScreen(session))


def _row(title: Title, kept: Kept) -> GameRow:
    ending, review = kept.ending, link(title, "games", kept.id)
    row: GameRow = {
        "id": kept.id,
        "endedAt": kept.ended_at,
        "headline": "This game is damaged",
        "won": False,
        "about": "",
        "scores": [],
        "review": None,
        "replay": f"{review}/replay",
    }
    if ending is None:
        return row
    ruleset, seats, result, _ = ending
    verdict, is_alone = _verdict(ending), seats.count(PERSON) == 1
    names = [
        BOTS[seat].label if seat in BOTS else "You" if seat == PERSON and is_alone else name
        for seat, name in zip(seats, ruleset.seat_names, strict=False)
    ]
    winners = listing(names[seat] for seat in result.winners) if result.winners else "Nobody"
    headlines = {"won": "You won", "shared": "You shared the win", "lost": "You lost"}
    kinds = _PLAYED_AT | {preset.id: preset.title for preset in ruleset.presets}
    about = [
        kinds.get(_kind(kept)),
        ruleset.id != title.rulesets[0] and ruleset.title,
        not _counts(kept) and "Not in your record",
    ]
    return row | {
        "headline": headlines[verdict] if verdict else f"{winners} won",
        "won": verdict in ("won", "shared"),
        "about": " · ".join(words for words in about if words),
        "scores": [f"{name} {score}" for name, score in zip(names, result.scores, strict=True)],
        "review": review,
    }


def _kind(kept: Kept) -> str:
    return kept.slot.split("/")[1]


def _counts(kept: Kept) -> bool:
    """Whether the result says how the learner did against, or with, the bots that it names.

    A lesson's deal and rival are set, and a loss to a person is none to a bot.
    """
    ending = kept.ending
    if ending is None or _kind(kept) in (GUIDED, HANDED_ON):
        return False
    people = sum(seat in (PERSON, GUEST) for seat in ending.seats)
    return ending.ruleset.cooperative or people == 1


def _verdict(ending: Ending) -> Verdict | None:
    """How it went for the learner. None among rivals on one device, any of whom may be them."""
    people = [seat for seat, who in enumerate(ending.seats) if who == PERSON]
    winners = ending.result.winners
    if ending.ruleset.cooperative:
        return "won" if winners else "lost"
    if len(people) != 1:
        return None
    return "lost" if people[0] not in winners else "won" if len(winners) == 1 else "shared"


def _record(endings: Sequence[Ending]) -> list[RecordRow]:
    """A game counts once for each kind of bot that played in it."""
    tallies: dict[str, Counter[Verdict]] = defaultdict(Counter)
    for ending in endings:
        if verdict := _verdict(ending):
            ruleset, seats = ending.ruleset, ending.seats
            side = "With" if ruleset.cooperative else "Against"
            bots = [f"{side} the {kind.label}" for name, kind in BOTS.items() if name in seats]
            alone = "Solo" if len(seats) == 1 else f"{count(len(seats), ruleset.seat_word)}, no bot"
            for name in bots or [alone]:
                tallies[name][verdict] += 1
    return [
        {"name": name, "won": tally["won"], "shared": tally["shared"], "lost": tally["lost"]}
        for name, tally in sorted(tallies.items())
    ]


JS_TYPES = {"app/types": [GamesDrawn]}
