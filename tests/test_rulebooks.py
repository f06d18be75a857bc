"""Every rule is worded for learners, and has a test that names it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from snowtutor.games import RULESET_IDS, find_ruleset

TESTS = "\n".join(file.read_text("utf-8") for file in Path(__file__).parent.rglob("test_*.py"))
NAMED = {
    name
    for marks in re.findall(r"mark\.rule\(([^)]*)\)", TESTS)
    for name in re.findall(r'"([^"]+)"', marks)
}


@pytest.mark.parametrize("name", RULESET_IDS)
def test_each_rule_has_a_test_that_names_it(name):
    assert [rule.id for rule in find_ruleset(name).rules if rule.id not in NAMED] == []


def test_tests_name_only_rules_that_exist():
    known = {rule.id for name in RULESET_IDS for rule in find_ruleset(name).rules}
    assert NAMED - known == set()


@pytest.mark.parametrize("name", RULESET_IDS)
def test_a_ruling_gives_its_reason_and_names_a_real_option(name):
    ruleset = find_ruleset(name)
    assert len({rule.id for rule in ruleset.rules}) == len(ruleset.rules)
    for rule in ruleset.rules:
        assert bool(rule.reason) == (rule.basis == "ruling")
        assert rule.option in ("", *ruleset.options_type.__struct_fields__)


def test_the_page_of_rulings_is_up_to_date():
    root = Path(__file__).parents[1]
    page = subprocess.check_output([sys.executable, root / "scripts/write-rulings"], cwd=root)
    assert page.decode() == (root / "docs/rulings.md").read_text("utf-8")
