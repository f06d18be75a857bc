"""The final score. `score` needs only numbers, so it also serves a game on a real table."""

from collections.abc import Sequence

import msgspec

from snowtutor.engine import Result, ScoreLine, listing

from . import rules
from .omens import signed
from .pack import Pack
from .state import Player, SnowcrestState
from .village import NOT_DOWN
from .vocabulary import RESOURCES, Amount
from .words import UNCOUNTED


class Tally(msgspec.Struct, frozen=True):
    scrolls: int
    buildings: int = 0
    omen_track: int = 0
    black_omens: int = 0
    tokens: dict[str, int] = {}  # by resource, after cashing in cards


def building_points(buildings: int) -> int:
    return {6: 1, 7: 3, 8: 5}.get(buildings, 0)


def _plural(resource: str) -> str:
    return resource if resource in UNCOUNTED else f"{resource}s"


def majority(held: Sequence[int]) -> list[int]:
    """The seats that have the most of one resource."""
    return [seat for seat, n in enumerate(held) if n == max(held) and n > 0]


def score(tallies: Sequence[Tally]) -> Result:
    lines = [
        [
            ScoreLine("Scrolls", tally.scrolls, rules.SCORE),
            ScoreLine("Buildings", building_points(tally.buildings), rules.SCORE_BUILDINGS),
            ScoreLine("Omen track", tally.omen_track, rules.SCORE_OMENS),
            ScoreLine("Black Omens", -tally.black_omens, rules.SCORE_OMENS),
        ]
        for tally in tallies
    ]
    for resource in RESOURCES:
        leaders = majority([tally.tokens.get(resource, 0) for tally in tallies])
        label = f"Most {_plural(resource)}"
        for seat, sheet in enumerate(lines):
            sheet.append(ScoreLine(label, int(seat in leaders), rules.MAJORITY))
    scores = [sum(line.points for line in sheet) for sheet in lines]
    tied = [seat for seat, total in enumerate(scores) if total == max(scores)]
    left = {seat: sum(tallies[seat].tokens.values()) for seat in tied}
    most = max(left.values())
    winners = [seat for seat in tied if left[seat] == most]
    verdict = ""
    if len(winners) > 1:
        verdict = "Tied on points and on resource tokens left, so the win is shared."
    elif len(tied) > 1:
        others = listing(left[seat] for seat in tied if seat not in winners)
        verdict = f"Tied on points, so resource tokens left decide: {most} against {others}."
    return Result(scores, winners, lines, verdict)


def leftovers(player: Player, pack: Pack) -> dict[str, int]:
    """The corners of face-up village cards and hand cards, which are cashed in at the end."""
    gained = dict.fromkeys(RESOURCES, 0)
    for name in [*(player.village[space] for space in NOT_DOWN[player.down]), *player.hand]:
        card = pack.cards.get(name)
        if card and card.corner and not card.starter:
            gained[card.corner.what] += card.corner.n
    return gained


def tally_of(player: Player, pack: Pack) -> Tally:
    tokens = {what: player.tokens[what] + n for what, n in leftovers(player, pack).items()}
    return Tally(player.scrolls, len(player.buildings), player.omen, player.black_omens, tokens)


def open_points(player: Player) -> int:
    """The score without majorities, which depend on hidden hands."""
    return (
        player.scrolls + building_points(len(player.buildings)) + player.omen - player.black_omens
    )


def result(state: SnowcrestState) -> Result:
    return score([tally_of(player, state.pack) for player in state.players])


def tell_scores(state: SnowcrestState) -> None:
    for seat, player in enumerate(state.players):
        gained = [Amount(n, what) for what, n in leftovers(player, state.pack).items() if n]
        text = "{whose} face-up cards and hand gave {gained:list}."
        state.tell(rules.LEFTOVERS, "leftovers", seat, text, gained=gained)
    final = result(state)
    state.cite(rules.MAJORITY_COUNT, "majorities", None)
    for seat, lines in enumerate(final.lines):
        _, buildings, track, black, *majorities = lines
        if buildings.points:
            text = "{whose} buildings scored {n:point}."
            state.tell(buildings.rule, "score", seat, text, n=buildings.points)
        if track.points or black.points:
            text = "{whose} Omens counted for {points}."
            state.tell(track.rule, "score", seat, text, points=signed(track.points + black.points))
        pairs = zip(RESOURCES, majorities, strict=True)
        if led := [_plural(resource) for resource, line in pairs if line.points]:
            text = "{who} scored {n:point} for the most {led:list}."
            state.tell(rules.MAJORITY, "score", seat, text, n=len(led), led=led)
        text = "{who} finished with {n:point}."
        state.tell(rules.SCORE, "total", seat, text, n=final.scores[seat])
    if final.verdict:
        state.tell(rules.TIE, "tie", None, final.verdict)
