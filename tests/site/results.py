"""Runs under both Pythons: every lesson's proof, and a seeded game of each ruleset."""

import msgspec

import snowtutor
from snowtutor.engine.saves import to_save
from snowtutor.shelf import find_ruleset, ruleset_ids, titles
from snowtutor.tutor.notebooks import notebooks
from snowtutor.tutor.proofs import prove, text_form

PRESET_MOVES = 150


def results():
    found = {}
    for title in titles():
        for book in notebooks("tutorials", title.id):
            for step, task in book.tasks.items():
                prove(task)
                found[f"{book.id}/{step}"] = text_form(task)
    for name in ruleset_ids():
        game = snowtutor.new_game(name, find_ruleset(name).players[-1], seed=2**40 + 7)
        bots = [snowtutor.bot("greedy", seed=3), snowtutor.bot("random", seed=4)]
        game.play(snowtutor.bot("coach", seed=5).choose(game))
        while not game.is_over:
            game.play(bots[game.to_act % 2].choose(game))
        found[name] = [to_save(game), game.result.scores]
        for preset in game.ruleset.presets:  # such as a campaign
            game = snowtutor.new_game(name, preset.players, seed=7, options=preset.options)
            while not game.is_over and len(game.history) < PRESET_MOVES:
                game.play(bots[0].choose(game))
            found[f"{name}/{preset.id}"] = to_save(game)
    return msgspec.json.encode(found)
