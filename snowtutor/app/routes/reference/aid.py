"""The printable player aid."""

from typing import TypedDict

from ....companion.aids import player_aid
from ....companion.parts import companion_of
from ....shelf import Title
from ....widgets.page import LivePage
from ..page import Learner, Shown
from .house_rules import PlayedRule, rule_as_played
from .tool import RulesetLink, require, ruleset_at, ruleset_links, shown


class AidSection(TypedDict):
    heading: str
    rules: list[PlayedRule]


class AidDrawn(TypedDict):
    title: str
    rulesets: list[RulesetLink]
    sections: list[AidSection]


def aid_page(learner: Learner, title: Title, words: list[str]) -> Shown:
    require(companion_of(title).aid, title, "player aid")
    ruleset = ruleset_at(title, words)

    def draw() -> AidDrawn:
        sections: list[AidSection] = [
            {"heading": heading, "rules": [rule_as_played(learner, title, rule) for rule in rules]}
            for heading, rules in player_aid(ruleset.id).items()
        ]
        links = ruleset_links(title, "aid", ruleset)
        return {"title": ruleset.title, "rulesets": links, "sections": sections}

    return shown(title, "Player aid", LivePage("reference", "aid.js", draw, {}))


JS_TYPES = {"reference/types": [AidDrawn]}
