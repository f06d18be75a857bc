"""The Rulings on which a group may choose otherwise."""

from typing import TypedDict

import msgspec
from msgspec.structs import asdict, replace

from ....engine import Error, Rule, capital
from ....engine.ruleset import Option
from ....shelf import Title, find_ruleset
from ....widgets.page import LivePage
from ...store.choices import LastChange, Setting, Stored
from ..page import Learner, Shown
from .tool import require, sent, setting, shown


class HouseRules(Stored, frozen=True):
    options: dict[str, bool | str] = msgspec.field(default_factory=dict)  # where they differ


class Pick(msgspec.Struct):
    name: str
    value: bool | str


class PlayedRule(Rule, frozen=True):
    house: bool = False  # the group has chosen otherwise, and this is its version


class HouseQuestion(TypedDict):
    rule: Rule
    name: str
    title: str
    about: str
    values: list[tuple[bool | str, str]]
    chosen: bool | str


class HouseRulesDrawn(TypedDict):
    questions: list[HouseQuestion]
    undo: LastChange | None


def _stored(learner: Learner, title: Title) -> Setting[HouseRules]:
    return setting(learner, title.id, "house-rules", HouseRules)


def open_rulings(title: Title) -> dict[Rule, Option]:
    options = {option.name: option for option in find_ruleset(title.rulesets[0]).offered_options()}
    return {rule: options[rule.option] for rule in title.rules() if rule.option}


def house_options(learner: Learner, title: Title) -> dict[str, bool | str]:
    return _stored(learner, title).get().options


def rule_as_played(learner: Learner, title: Title, rule: Rule) -> PlayedRule:
    """A rule in the one version that holds at the group's table."""
    chosen = house_options(learner, title) if rule.option else {}
    for changed in find_ruleset(title.rulesets[0]).house_rules(chosen):
        if changed.id == rule.id:
            return PlayedRule(**asdict(replace(changed, reason="")), house=True)
    return PlayedRule(**asdict(rule))


def house_rules_page(learner: Learner, title: Title, _: list[str]) -> Shown:
    stored, rulings = _stored(learner, title), open_rulings(title)
    require(rulings, title, "house rules to choose")

    def draw() -> HouseRulesDrawn:
        chosen = stored.get().options
        questions: list[HouseQuestion] = [
            {
                "rule": rule,
                "name": option.name,
                "title": option.title,
                "about": option.description,
                "values": [
                    (value, _word(value) + " (our ruling)" * (value == option.default))
                    for value in sorted(option.values, key=option.default.__ne__)
                ],
                "chosen": chosen.get(option.name, option.default),
            }
            for rule, option in rulings.items()
        ]
        return {"questions": questions, "undo": stored.last_change()}

    def choose(data: object) -> None:
        pick = sent(data, Pick)
        option = next((one for one in rulings.values() if one.name == pick.name), None)
        if option is None or pick.value not in option.values:
            raise Error("That is not one of this game's house rules.")
        options = stored.get().options | {pick.name: pick.value}
        if pick.value == option.default:
            del options[pick.name]
        stored.change(f"{option.title}: {_word(pick.value)}", options=options)

    page = LivePage("reference", "house-rules.js", draw, {"choose": choose, "undo": stored.undo})
    return shown(title, f"House rules for {title.name}", page)


def _word(value: bool | str) -> str:
    return capital(value) if isinstance(value, str) else "Yes" if value else "No"


JS_TYPES = {"reference/types": [HouseRulesDrawn]}
