"""What every ruleset promises, checked on seeded random games."""

import json
import re
from random import Random

import pytest

import snowtutor
from snowtutor.engine import Move
from snowtutor.engine.saves import snapshot
from snowtutor.games import RULESET_IDS, find_ruleset
from tests.playing import option_sets, played_by, random_walk


def tables():
    for name in RULESET_IDS:
        ruleset = find_ruleset(name)
        for players in ruleset.players:
            yield pytest.param(name, players, {}, id=f"{name}-{players}")
        for options in list(option_sets(ruleset))[1:]:
            label = "-".join(f"{key}={value}" for key, value in options.items())
            yield pytest.param(name, ruleset.players[-1], options, id=f"{name}-{label}")


pytestmark = pytest.mark.parametrize(("name", "players", "options"), list(tables()))


@pytest.fixture
def deal(name, players, options):
    return lambda seed: snowtutor.new_game(name, players, seed, options=options)


def sample(game, seed, every):
    """Stop at some of the positions of a random game."""
    for index, move in enumerate(random_walk(game, seed)):
        if index < 12 or index % every == 0:
            yield move


def reads_well(text):
    return bool(text) and not re.search(r"[{}\[\]<>_]|None\b|  ", text)


def test_random_games_end_with_every_piece_accounted_for(deal, players):
    for seed in range(3):
        game = deal(seed)
        for _ in random_walk(game, seed):
            game.ruleset.audit(game.state)
        game.ruleset.audit(game.state)
        result = game.result
        assert game.legal_moves() == []
        assert result.scores == [sum(line.points for line in lines) for lines in result.lines]
        assert len(result.scores) == players
        assert set(result.winners) <= set(range(players))


def test_a_listed_move_parses_back_and_is_never_refused(deal):
    game = deal(4)
    for _ in sample(game, 4, every=7):
        moves = game.legal_moves()
        assert len(set(moves)) == len(moves)
        assert game.decision.propose(game.state) in [None, *moves]
        assert game.decision.passing in [None, *moves]
        for move in moves:
            assert game.parse(f" {str(move).upper()} ") == move
            twin = game.copy()
            twin.play(str(move))
            assert twin.is_over or twin.legal_moves()


def test_any_other_move_is_refused_with_a_rule_and_a_reason(deal):
    seen = set(random_walk(deal(5), 5))
    seen |= {Move(m.verb, "x") for m in seen if m.what and not m.how}
    seen |= {Move(m.verb, *words) for m in seen if m.how for words in [(m.what, "x"), ("9", m.how)]}
    game = deal(5)
    for _ in sample(game, 6, every=11):
        for move in seen - set(game.legal_moves()):
            refusal = game.why_not(move)
            assert refusal, f"{move} is not listed, but nothing refuses it"
            assert refusal.rule in game.ruleset.rules
            assert reads_well(refusal.reason), refusal.reason


def test_prompts_labels_and_events_read_as_sentences(deal):
    game = deal(7)
    for move in random_walk(game, 7):
        assert reads_well(game.decision.prompt(game.state))
        assert reads_well(game.decision.label(game.state, move))
        assert game.decision.rule in game.ruleset.rules
    for event in [*game.opening, *(e for played in game.history for e in played.events)]:
        assert event.rule in game.ruleset.rules
        for viewer in (None, event.seat):
            sentence = event.sentence(game.ruleset.seat_names, viewer)
            assert not sentence or reads_well(sentence), sentence


def test_undo_restores_and_redo_returns(deal):
    game = deal(8)
    for move in sample(game, 8, every=13):
        before = snapshot(game.state)
        game.play(move)
        after = snapshot(game.state)
        game.undo()
        assert snapshot(game.state) == before
        game.redo()
        assert snapshot(game.state) == after
        game.undo()


def test_a_copy_shares_nothing_that_changes(deal):
    game = deal(9)
    for _ in sample(game, 9, every=97):
        before = snapshot(game.state)
        twin = game.copy()
        assert snapshot(twin.state) == before
        for _ in zip(range(150), random_walk(twin, 1), strict=False):
            pass
        assert snapshot(game.state) == before


def test_a_save_reloads_and_plays_on_the_same(deal, tmp_path):
    game = deal(10)
    for index, move in enumerate(random_walk(game, 10)):
        if index in (0, 5, 61, 150):
            game.save(tmp_path / "game.json")
            loaded = snowtutor.load(tmp_path / "game.json")
            assert len(loaded.history) == index
        assert loaded.legal_moves() == game.legal_moves()
        loaded.play(move)
    assert snapshot(loaded.state) == snapshot(game.state)
    assert loaded.result == game.result


def test_a_view_does_not_change_when_hidden_cards_are_swapped(deal, players):
    game = deal(11)
    for _ in sample(game, 11, every=17):
        for seat in range(players):
            view = game.view(seat)
            assert json.loads(json.dumps(view)) == view
            assert game.ruleset.describe(view)
            twin = game.copy()
            twin.state = game.imagine(seat, Random(1))
            game.ruleset.audit(twin.state)
            assert twin.view(seat) == view
            # Redealing forgets the truth, or a bot could read it from its imagined position.
            again = snapshot(twin.imagine(seat, Random(2)))
            assert again == snapshot(game.imagine(seat, Random(2)))
            if seat == game.to_act:
                assert twin.decision.moves(twin.state) == game.legal_moves()
                assert twin.decision.prompt(twin.state) == game.decision.prompt(game.state)


def test_the_bots_finish_a_game(deal):
    game = deal(12)
    bots = [snowtutor.bot("greedy", seed=1), *[snowtutor.bot("random", seed=1)] * 3]
    played_by(game, bots)
    assert game.is_over
