"""Setup checklists, player aids, and `snowtutor setup`."""

import json

import pytest

from snowtutor.app.cli import main
from snowtutor.companion.aids import player_aid
from snowtutor.companion.parts import companion_of
from snowtutor.companion.setup import checklist, player_counts
from snowtutor.shelf import find_ruleset, ruleset_ids, title_of

SEASON = ("milestones_revealed", "milestones_used", "bonus_tiles", "rounds")
SNOWCREST = ("scrolls", "juniper", "achievements")


@pytest.mark.parametrize(
    ("ruleset", "players", "names", "counts"),
    [
        ("snowcrest", 2, SNOWCREST, (20, 6, 3)),
        ("snowcrest", 3, SNOWCREST, (25, 9, 4)),
        ("snowcrest", 4, SNOWCREST, (30, 12, 5)),
        ("snowcrest-basic", 3, SNOWCREST, (17, 9, 0)),
        ("new-season", 1, SEASON, (3, 1, 3, 8)),
        ("new-season", 3, SEASON, (5, 3, 4, 8)),
        ("new-season", 4, SEASON, (6, 3, 4, 8)),
        ("new-challenge", 2, ("rounds", "shared_events"), (6, 5)),
        ("expedition", 1, ("deck_min", "deck_max"), (15, 20)),
    ],
)
def test_the_command_fills_in_the_numbers(capsys, ruleset, players, names, counts):
    assert main(["setup", ruleset, "--players", str(players), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert tuple(printed["counts"][name] for name in names) == counts
    assert f" {counts[0]} " in " ".join(printed["steps"])


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_each_step_names_a_rule_of_its_ruleset_and_none_is_practice(ruleset):
    for players in player_counts(ruleset):
        for step in checklist(ruleset, players).steps:
            assert step.rule in find_ruleset(ruleset).rules
            assert step.rule.basis != "practice"


def test_an_option_adds_its_step(capsys):
    main(["setup", "new-challenge", "--players", "4", "--option", "snowman"])
    printed = capsys.readouterr().out
    assert "Snowman" in printed
    assert "harder" not in printed


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("snowcrest --players 5", "2, 3 or 4 players, not 5"),
        ("new-season --players 0", "1, 2, 3 or 4 players, not 0"),
        ("new-challenge --players 1", "two or more Hotels"),
        ("new-season --players 3 --option snowman", "four players only"),
        ("snowcrst --players 2", 'Did you mean "snowcrest"'),
    ],
)
def test_an_impossible_table_is_refused_in_one_line(capsys, words, message):
    assert main(["setup", *words.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_an_aid_holds_only_the_rules_of_its_ruleset(ruleset):
    known = {rule.id.partition(".")[2] for rule in title_of(ruleset).rules()}
    assert set(" ".join(companion_of(title_of(ruleset)).aid.values()).split()) <= known
    for rules in player_aid(ruleset).values():
        assert rules
        assert set(rules) <= set(find_ruleset(ruleset).rules)
        assert all(rule.basis != "practice" for rule in rules)
