"""Kinds of drill whose cases have little in common, so that each is a function of its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random

from ...engine import Rule
from .drill import Drill, Kind, Spot

Deal = Callable[[Random], Drill | None]


def kind_of(
    id: str,
    title: str,
    *,
    plain: Mapping[Deal, Sequence[Rule]],
    edges: Mapping[Deal, Sequence[Rule]],
    setup: bool = False,
) -> Kind:
    """A drill without workings gets the events of its own rules, or else the rules' words."""
    rules = {**plain, **edges}
    deals = {one.__name__: one for one in rules}

    def deal(random: Random, case: str) -> Drill | None:
        drill, asked = deals[case](random), rules[deals[case]]
        if drill is None or drill.workings:
            return drill
        events = (event for event in drill.shown[-1].events if event.rule in asked)
        return replace(drill, workings=drill.told(events) or [rule.text for rule in asked])

    usual, odd = ({one.__name__: rules[one] for one in cases} for cases in (plain, edges))
    return Kind(id, title, deal, usual, odd, setup)


def about_the_box(ruleset: str, text: str, right: str, *wrong: str) -> Drill:
    """A fact of setup that no engine holds, such as which side of a board is up."""
    return Spot(ruleset, position={}).ask(text, sorted([right, *wrong]), right, ())
