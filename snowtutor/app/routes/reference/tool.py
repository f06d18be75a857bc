"""What the reference pages share."""

from pathlib import Path
from typing import Any, TypedDict, TypeVar

import msgspec

from ....companion.parts import needed
from ....engine import Error, Ruleset
from ....shelf import Title, find_ruleset
from ....widgets.page import LivePage
from ...store.choices import Setting, Stored
from ..page import Learner, NotFound, Shown, above, link

T = TypeVar("T")
S = TypeVar("S", bound=Stored)


class RulesetLink(TypedDict):
    title: str
    href: str
    here: bool


def shown(title: Title, heading: str, page: LivePage) -> Shown:
    up = ("At the table", link(title, "companion")) if title.companion else above(title)
    return Shown("reference", heading, up=up, widget=page)


def require(part: object, title: Title, name: str) -> None:
    """A page exists only for a part that the game supplies."""
    if not part:
        raise NotFound(f"{title.name} has no {name}.")


def companion_widgets(title: Title) -> Path:
    """The game's own entry modules, which bring its icons and tools to widgets/companion/."""
    return needed(title.widgets, title, "widgets") / "companion"


def setting(learner: Learner, owner: str, topic: str, shape: type[S]) -> Setting[S]:
    return Setting(learner.database, learner.key, f"{owner}/{topic}", shape)


def ruleset_at(title: Title, words: list[str]) -> Ruleset[Any]:
    if words and words[0] not in title.rulesets:
        raise NotFound
    return find_ruleset(words[0] if words else title.rulesets[0])


def ruleset_links(title: Title, page: str, here: Ruleset[Any]) -> list[RulesetLink]:
    return [
        {
            "title": find_ruleset(name).title,
            "href": link(title, page, name),
            "here": name == here.id,
        }
        for name in title.rulesets
    ]


def sent(data: object, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(msgspec.json.encode(data), type=shape)
    except (msgspec.MsgspecError, UnicodeError):  # half a surrogate pair could not be sent back
        raise Error("That did not come through. Reload the page and try again.") from None
