"""What every ruleset promises: the same tests that a game's author runs."""

from snowtutor.contract import Contract
from snowtutor.shelf import ruleset_ids


class TestEveryRuleset(Contract):
    rulesets = ruleset_ids()
