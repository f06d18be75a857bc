"""What every ruleset promises, as pytest tests on seeded random games.

from snowtutor.contract import Contract

class TestMyGame(Contract):
    rulesets = ("my-game",)
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import pytest

from . import bot, load, new_game
from .engine import Game, Move, Ruleset
from .engine.saves import snapshot
from .shelf import find_ruleset

Deal = Callable[[int], Game]
LONGEST_GAME = 20_000  # moves


def random_walk(game: Game, seed: int, limit: int = LONGEST_GAME) -> Iterator[Move]:
    """Yield each random move just before it is played, to the end of the game."""
    random = Random(seed)
    for _ in range(limit):
        if game.is_over:
            return
        move = random.choice(game.legal_moves())
        yield move
        game.play(move)
    raise AssertionError(f"The game is still going after {limit} moves.")


def option_sets(ruleset: Ruleset[Any]) -> Iterator[dict[str, Any]]:
    """The defaults, then each other value of each option that free play offers."""
    yield {}
    for option in ruleset.offered_options():
        yield from ({option.name: value} for value in option.values if value != option.default)


def _tables(name: str) -> Iterator[Any]:
    ruleset = find_ruleset(name)
    for players in ruleset.players:
        yield pytest.param(name, players, {}, id=f"{name}-{players}")
    for options in list(option_sets(ruleset))[1:]:
        label = "-".join(f"{key}={value}" for key, value in options.items())
        yield pytest.param(name, ruleset.players[-1], options, id=f"{name}-{label}")


def _sample(game: Game, seed: int, every: int) -> Iterator[Move]:
    """Stop at some of the positions of a random game."""
    for index, move in enumerate(random_walk(game, seed)):
        if index < 12 or index % every == 0:
            yield move


def _reads_well(text: str) -> bool:
    return bool(text) and not re.search(r"[{}\[\]<>_]|None\b|  ", text)


class Contract:
    """Each test runs for each of `rulesets`, at every player count and with every option."""

    rulesets: Sequence[str]

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        tables = [table for name in self.rulesets for table in _tables(name)]
        assert tables, "Name at least one ruleset in `rulesets`."
        metafunc.parametrize(("name", "players", "options"), tables)

    @pytest.fixture
    def deal(self, name: str, players: int, options: dict[str, Any]) -> Deal:
        return lambda seed: new_game(name, players, seed, options=options)

    def test_random_games_end_with_every_piece_accounted_for(
        self, deal: Deal, players: int
    ) -> None:
        for seed in range(3):
            game = deal(seed)
            for _ in random_walk(game, seed):
                game.ruleset.audit(game.state)
            game.ruleset.audit(game.state)
            result = game.result
            assert result
            assert game.legal_moves() == []
            assert result.scores == [sum(line.points for line in lines) for lines in result.lines]
            assert len(result.scores) == players
            assert set(result.winners) <= set(range(players))

    def test_a_listed_move_parses_back_and_is_never_refused(self, deal: Deal) -> None:
        game = deal(4)
        for _ in _sample(game, 4, every=7):
            moves = game.legal_moves()
            assert len(set(moves)) == len(moves)
            assert game.state.stack[-1].propose(game.state) in [None, *moves]
            assert game.state.stack[-1].passing in [None, *moves]
            for move in moves:
                assert game.parse(f" {str(move).upper()} ") == move
                twin = game.copy()
                twin.play(str(move))
                assert twin.is_over or twin.legal_moves()

    def test_any_other_move_is_refused_with_a_rule_and_a_reason(self, deal: Deal) -> None:
        seen = set(random_walk(deal(5), 5))
        seen |= {Move(m.verb, "x") for m in seen if m.what and not m.how}
        seen |= {
            Move(m.verb, *words) for m in seen if m.how for words in [(m.what, "x"), ("9", m.how)]
        }
        game = deal(5)
        for _ in _sample(game, 6, every=11):
            for move in seen - set(game.legal_moves()):
                refusal = game.why_not(move)
                assert refusal, f"{move} is not listed, but nothing refuses it"
                assert refusal.rule in game.ruleset.rules
                assert _reads_well(refusal.reason), refusal.reason

    def test_prompts_labels_and_events_read_as_sentences(self, deal: Deal) -> None:
        game = deal(7)
        for move in random_walk(game, 7):
            assert _reads_well(game.state.stack[-1].prompt(game.state))
            assert _reads_well(game.state.stack[-1].label(game.state, move))
            assert game.state.stack[-1].rule in game.ruleset.rules
        for event in [*game.opening, *(e for played in game.history for e in played.events)]:
            assert event.rule in game.ruleset.rules
            for viewer in (None, event.seat):
                sentence = event.sentence(game.ruleset.seat_names, viewer)
                assert not sentence or _reads_well(sentence), sentence

    def test_undo_restores_and_redo_returns(self, deal: Deal) -> None:
        game = deal(8)
        for move in _sample(game, 8, every=13):
            before = snapshot(game.state)
            game.play(move)
            after = snapshot(game.state)
            game.undo()
            assert snapshot(game.state) == before
            game.redo()
            assert snapshot(game.state) == after
            game.undo()

    def test_a_copy_shares_nothing_that_changes(self, deal: Deal) -> None:
        game = deal(9)
        for _ in _sample(game, 9, every=97):
            before = snapshot(game.state)
            twin = game.copy()
            assert snapshot(twin.state) == before
            for _ in zip(range(150), random_walk(twin, 1), strict=False):
                pass
            assert snapshot(game.state) == before

    def test_a_save_reloads_and_plays_on_the_same(self, deal: Deal, tmp_path: Path) -> None:
        game = deal(10)
        for index, move in enumerate(random_walk(game, 10)):
            if index in (0, 5, 61, 150):
                game.save(tmp_path / "game.json")
                loaded = load(tmp_path / "game.json")
                assert len(loaded.history) == index
            assert loaded.legal_moves() == game.legal_moves()
            loaded.play(move)
        assert snapshot(loaded.state) == snapshot(game.state)
        assert loaded.result == game.result

    def test_a_view_does_not_change_when_hidden_cards_are_swapped(
        self, deal: Deal, players: int
    ) -> None:
        game = deal(11)
        for _ in _sample(game, 11, every=17):
            for seat in range(players):
                view = game.ruleset.view(game.state, seat)
                assert json.loads(json.dumps(view)) == view
                assert game.ruleset.describe(view)
                twin = game.copy()
                twin.state = game.imagine(seat, Random(1))
                game.ruleset.audit(twin.state)
                assert twin.view(seat) == view
                # What this seat cannot see is not public.
                public, mover = game.ruleset.public_view, game.to_act or 0
                assert public(twin.state, mover) == public(game.state, mover)
                # Redealing forgets the truth, or a bot could read it from its imagined position.
                again = snapshot(twin.imagine(seat, Random(2)))
                assert again == snapshot(game.imagine(seat, Random(2)))
                if seat == game.to_act:
                    assert twin.state.stack[-1].moves(twin.state) == game.legal_moves()
                    assert twin.state.stack[-1].prompt(twin.state) == game.state.stack[-1].prompt(
                        game.state
                    )

    def test_the_bots_finish_a_game(self, deal: Deal) -> None:
        game = deal(12)
        bots = [bot("greedy", seed=1), *[bot("random", seed=1)] * (game.players - 1)]
        while (seat := game.to_act) is not None:
            assert len(game.history) < LONGEST_GAME
            game.play(bots[seat].choose(game))
        assert game.result
