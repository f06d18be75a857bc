"""A ruleset's one-page player aid. The words are the rules' own."""

from ..engine import Rule
from ..shelf import find_ruleset, title_of
from .parts import companion_of, needed


def player_aid(ruleset_id: str) -> dict[str, list[Rule]]:
    """By heading. A rule that the ruleset leaves out is left off."""
    ruleset = find_ruleset(ruleset_id)
    title = title_of(ruleset.id)
    aid = needed(companion_of(title).aid, title, "player aid")
    # An expansion's rules come last, so they take the place of the base's of the same name.
    rules = {rule.id.partition(".")[2]: rule for rule in ruleset.rules}
    return {
        heading: [rules[name] for name in names.split() if name in rules]
        for heading, names in aid.items()
    }
