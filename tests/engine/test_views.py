import json

import pytest

import snowtutor
from snowtutor.shelf import find_ruleset, ruleset_ids


def empty_out(data):
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            empty_out(part)
        data.clear()


@pytest.mark.parametrize("name", ruleset_ids())
def test_changing_a_view_changes_no_later_one(name):
    game = snowtutor.new_game(name, find_ruleset(name).players[0], seed=1)
    before = json.dumps(game.view(0))
    empty_out(game.view(0))
    assert json.dumps(game.view(0)) == before
