"""Random games of the engine, fed through the trackers: the same answers, and the same refusals."""

import copy
from random import Random

import msgspec
import pytest

from snowtutor import IllegalMove
from snowtutor.games.snow_planner.companion import pyramid, rounds, season, shared_events
from snowtutor.games.snow_planner.rules.base.state import DICE, HOTELS, PHASES
from snowtutor.games.snow_planner.rules.base.turn import board
from snowtutor.games.snow_planner.rules.challenge import pyramid as engine_pyramid
from snowtutor.games.snow_planner.rules.challenge.victory import board_gaps
from snowtutor.games.snow_planner.rules.pack import practice_pack
from snowtutor.games.snow_planner.rules.season.pieces import TRACKS
from tests.companion.live.sitting import Sitting
from tests.playing import arranged

# A real table's cards have their own costs and needs, which the trackers do not know.
UNTRACKED = {
    "snow-planner.goal", "new-challenge.shared-event", "new-challenge.cost-unpayable",
    "new-challenge.cost-mixed", "new-challenge.free-action-moments",
}  # fmt: skip


class Follower:
    """Enters what happens in a game, as a group at a real table would."""

    def __init__(self, game, options):
        self.game, self.state = game, game.state
        self.table = table = Sitting(game.ruleset.id, game.players, **options).table
        self.play, pack = table.play, game.state.pack
        self.play.track_end, self.play.purple_end = len(pack.track), len(pack.purple_track)
        self.play.rank_points = pack.rank_points[game.players]
        self.goals, self.refused, self.begun = list(game.state.goals), set(), False
        if coop := self.play.coop:
            rows = [space.row for space in engine_pyramid.spaces(game.state).values()]
            coop.bottom, coop.rows = rows.count(1), max(rows)
            coop.thresholds = [engine_pyramid.threshold(game.state, row) for row in (2, 3, 4)]
            for row, spaces in enumerate(coop.spaces, 1):
                for space in spaces[rows.count(row) :]:
                    space.absent = True

    def enter(self, move, before, events):
        table, seat = self.table, before.stack[-1].seat
        if table.play.coop and move.verb in ("play", "discard") and move.what in before.shared:
            self.enter_event(move, seat, list(before.shared).index(move.what))
        if move.verb in ("track", "vip"):
            season.advance(table, seat, move.what, "vip" if move.verb == "vip" else "promotion")
        if move.verb == "snowman":
            rounds.use_snowman(table, before.phase)
        if move.verb == "tile":
            season.use_tile(table, seat)
        if move.verb == "site" and move.what != "hotel":
            self.describe_site(before, move.what)
            pyramid.build(table, *place_of(move.what))
        for event in events:
            self.enter_what_happened(event)
        self.play.order = self.state.order[:]
        for seat, hotel in enumerate(self.state.hotels):  # Windows are always entered by hand
            for space in self.state.projects[seat]:
                self.project_at(seat, space).window = hotel.windows.get(space, "")

    def enter_event(self, move, seat, index):
        if move.verb == "play":
            shared_events.play_event(self.table, seat, index)
        else:
            shared_events.discard_event(self.table, index)

    def enter_what_happened(self, event):
        table, seat, facts, cards = self.table, event.seat, event.facts, self.state.pack.cards
        if event.kind == "phase" and self.begun:
            rounds.next_phase(table)
        self.begun |= event.kind == "phase"
        if event.kind == "host":
            season.advance(table, seat, cards[facts["card"]].colour)
        if event.kind == "build" and facts["space"].startswith("p"):
            season.add_project(table, seat, facts["colour"])
        if event.kind in ("rank", "no-rank"):
            season.finish(table, list(self.state.finishers).index(facts["card"]), [seat])
        if event.kind == "goal":
            season.play_goal(table, seat, self.goals.index(facts["card"]))
        if event.kind == "sled":
            shared_events.send_sled(table, seat, facts["to"])
        if event.kind == "token":
            for _ in range(facts["tokens"]):
                shared_events.draw_event(table)
        if table.play.coop and event.kind in ("play", "take", "serve", "goal"):
            for item in cards[facts["card"]].cost:
                if item.kind == "event":
                    table.play.coop.cost = item.amount
                    shared_events.pay_events(table)

    def project_at(self, seat, space):
        if space.startswith("p"):
            return self.play.hotels[seat].projects[int(space[1:]) - 1]
        row, place = place_of(space)
        return self.play.coop.spaces[row][place]

    def describe_site(self, state, space):
        site, seat = self.play.coop.site, state.stack[-1].seat
        site.seat, site.colour = seat, state.pack.cards[state.in_hand[0]].colour
        site.can_pay = not state.lacking(seat, engine_pyramid.spaces(state)[space].cost)
        for mine, hotel in zip(self.play.hotels, state.hotels, strict=True):
            mine.points = hotel.points

    def same_refusal(self, move, command, *args):
        refusal = self.game.why_not(move)
        if refusal and refusal.rule.id not in UNTRACKED:
            with pytest.raises(IllegalMove) as refused:
                command(copy.deepcopy(self.table), *args)
            assert refused.value.rule == refusal.rule, move
            self.refused.add(refusal.rule.id.partition(".")[2])
        elif not refusal:
            command(copy.deepcopy(self.table), *args)

    def compare_refusals(self):
        state, seat, kind = self.state, self.game.to_act, self.game.decision.kind
        if kind == "turn":
            self.table.seat = seat
            self.same_refusal("snowman", rounds.use_snowman, "cleaning")
            for n, goal in enumerate(self.goals):
                self.same_refusal(f"goal {goal}", season.play_goal, seat, n)
            if self.play.coop:
                for n, key in enumerate(state.shared):
                    self.same_refusal(f"play {key}", shared_events.play_event, seat, n)
                for to in self.table.seats if state.hotels[seat].stock["snow"] else ():
                    self.same_refusal(f"sled snow {HOTELS[to]}", shared_events.send_sled, seat, to)
        if kind == "snowman":
            self.same_refusal("snowman d1 snow-3", rounds.use_snowman, "main")
        for colour in TRACKS if kind in ("track", "vip") else ():
            why = "vip" if kind == "vip" else "promotion"
            self.same_refusal(f"{kind} {colour}", season.advance, seat, colour, why)
        for n, key in enumerate(state.shared) if kind == "discard-shared" else ():
            self.same_refusal(f"discard {key}", shared_events.discard_event, n)
        for space in engine_pyramid.spaces(state) if kind == "site" else ():
            self.describe_site(state, space)
            self.same_refusal(f"site {space}", pyramid.build, *place_of(space))

    def compare_answers(self):
        view, play, table = self.game.view(self.game.to_act), self.play, self.table
        assert (table.round, PHASES[play.phase]) == (view["round"], view["phase"])
        assert (play.snowman, play.tiles) == (view["snowman"], view["decks"]["tiles"])
        answers, lines = season.answers(table), self.game.ruleset.result(self.state).lines
        assert answers["goalsLeft"] == view["goals_left"]
        for seat, hotel in enumerate(view["hotels"]):
            assert (play.hotels[seat].steps, answers["houses"][seat]) == (
                hotel["tracks"],
                hotel["houses"],
            )
            ranks = next(line for line in lines[seat] if line.rule.id == "new-season.score-ranks")
            assert season.tracked(table, seat)["public_works"] == ranks.points
        for die, spaces in view["reach"].items():
            for space, shown in spaces.items():
                play.die.face = self.state.hotels[view["seat"]].dice[DICE.index(die)]
                play.die.modifier, play.die.slot = board(self.state)[space].modifier, space[-1]
                assert list(season.answers(table)["die"]["reach"]) == shown["reach"]
        if coop := play.coop:
            assert (coop.tokens, coop.sleds_used) == (view["card_tokens"], self.state.sleds_used)
            assert shared_events.answers(table)["cubes"] == self.state.cubes
            assert tuple(pyramid.gaps(table).values()) == board_gaps(self.state)
            assert len(coop.events) == len(view["shared"])


def place_of(space):
    return int(space[0]) - 1, "abcdef".index(space[1])


def rich_pack():
    """Short tracks and free gifts, so that random play meets the limits."""
    pack = msgspec.to_builtins(practice_pack())
    gift = "6 snow, 6 bread, 5 promotion, 1 point"
    cards = [row | {"reward": gift} for row in pack["rounds"]]
    return pack | {
        "rounds": cards,
        "track": pack["track"][:2],
        "purple_track": pack["purple_track"][:1],
    }


@pytest.mark.parametrize(
    ("ruleset", "met"),
    [
        (
            "new-season",
            "snowman-cleaning snowman-main snowman-pass track-end vip goal-token goal-limit",
        ),
        ("new-challenge", "track-end event-once cost-marked sled-reset dog-sled pyramid-support"),
    ],
)
def test_the_trackers_answer_and_refuse_as_the_engine_does(ruleset, met):
    refused = set()
    for seed, players in enumerate((4, 2, 3)):
        options = {"snowman": players == 4, "window_icon": ("project", "window")[seed % 2]}
        if ruleset == "new-challenge":
            options |= {"harder_sled": players == 3, "threshold": ("hotel", "average")[seed % 2]}
        game = arranged(ruleset, players=players, seed=seed, options=options, pack=rich_pack())
        follower, random = Follower(game, options), Random(seed)
        while not game.is_over:
            if game.decision.kind == "turn":
                follower.compare_answers()
            follower.compare_refusals()
            move, before = random.choice(game.legal_moves()), game.state.copy()
            follower.enter(move, before, game.play(move))
        refused |= follower.refused
    assert set(met.split()) <= refused


def test_a_teammate_steps_in_while_a_discard_is_owed():
    pack = msgspec.to_builtins(practice_pack())
    events = {"Dear": ("1 event", "1 point"), "Costly": ("1 event", "1 point")}
    events |= {"Draw": ("", "1 event"), "Plain": ("", "1 point"), "Last": ("", "1 point")}
    pack["events"] = [
        *pack["events"],
        *({"name": name, "cost": cost, "reward": gain} for name, (cost, gain) in events.items()),
    ]
    shared = {name.lower(): [] for name in events}
    game = arranged("new-challenge", {"shared": shared}, players=3, pack=pack)
    follower = Follower(game, {})
    line = "play dear; step-in chalet; play costly"
    for text in f"{line}; discard plain; play draw; pass; discard last".split("; "):
        if text == "discard plain":
            assert follower.play.coop.to_discard == 2
        if text == "pass":
            follower.same_refusal(
                "play last", shared_events.play_event, 1, list(game.state.shared).index("last")
            )
        before = game.state.copy()
        happened = game.play(text)
        follower.enter(game.history[-1].move, before, happened)
        coop = follower.play.coop
        assert (coop.tokens, len(coop.events)) == (game.state.card_tokens, len(game.state.shared))
    assert coop.to_discard == 0
