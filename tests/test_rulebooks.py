"""Every rule is worded for learners, and has a test that names it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from snowtutor.shelf import find_ruleset, ruleset_ids

ROOT = Path(__file__).parents[1]
# The tests of these check a count or a score, as no event or refusal of theirs names the rule.
CHECKED_BY_VALUE = {
    "expedition.preliminary.free",
    "new-challenge.pyramid-whose-points",
    "new-challenge.setup-components",
    "new-challenge.solo",
    "new-season.window-colour",
    "snow-planner.resources",
    "snowcrest.score.majority",
    "snowcrest.score.total",
}


def test_each_rule_has_a_passing_test_that_names_it_and_brings_it_into_play(tmp_path):
    files = [p for p in ROOT.glob("tests/**/test_*.py") if "mark.rule(" in p.read_text("utf-8")]
    files.remove(Path(__file__))
    report = tmp_path / "rules.json"
    flags = ["-q", "-m", "rule", "-p", "tests.rule_marks", f"--rules-report={report}"]
    subprocess.run([sys.executable, "-m", "pytest", *flags, *files], cwd=ROOT, check=True)
    found = json.loads(report.read_text())
    rules = {rule.id for name in ruleset_ids() for rule in find_ruleset(name).rules}
    assert set(found["named"]) == rules
    assert rules - set(found["in_play"]) <= CHECKED_BY_VALUE


@pytest.mark.parametrize("name", ruleset_ids())
def test_a_ruling_gives_its_reason_and_names_a_real_option(name):
    ruleset = find_ruleset(name)
    assert len({rule.id for rule in ruleset.rules}) == len(ruleset.rules)
    for rule in ruleset.rules:
        assert bool(rule.reason) == (rule.basis == "ruling")
        assert rule.option in ("", *ruleset.options_type.__struct_fields__)


def test_the_page_of_rulings_is_up_to_date():
    page = subprocess.check_output([sys.executable, ROOT / "scripts/write-rulings"], cwd=ROOT)
    assert page.decode() == (ROOT / "docs/rulings.md").read_text("utf-8")
