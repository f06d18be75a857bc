"""A game as its teacher plays it: with their own cards and their house rules."""

from typing import Any, NamedTuple

from ....engine import Ruleset
from ....shelf import title_of
from ..page import Learner
from ..reference.house_rules import house_options
from ..reference.own_pack import own_pack


class House(NamedTuple):
    options: dict[str, bool | str]
    pack: Any  # None without one of their own


def house_of(teacher: Learner, ruleset: Ruleset[Any]) -> House:
    title = title_of(ruleset.id)
    offered = {option.name for option in ruleset.offered_options()}
    chosen = house_options(teacher, title)
    return House({name: chosen[name] for name in offered & set(chosen)}, own_pack(teacher, title))
