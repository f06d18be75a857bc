"""What the reference pages share."""

from typing import Annotated, Any, TypeVar

import msgspec

from ....companion.grids import MOST_SHEETS, File
from ....engine import Error, Rule, Ruleset
from ....engine.files import refuse_large
from ....games import Title, find_ruleset
from ....ui.page import LivePage
from ...store.choices import Choice, Stored
from ..page import Learner, NotFound, Shown, link

T = TypeVar("T")
S = TypeVar("S", bound=Stored)


class Upload(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(max_length=255)]
    content: bytes  # base64 on the way


def shown(title: Title, heading: str, page: LivePage) -> Shown:
    return Shown("reference", heading, up=("At the table", link(title, "companion")), widget=page)


def choice(learner: Learner, owner: str, topic: str, shape: type[S]) -> Choice[S]:
    return Choice(learner.database, learner.key, f"{owner}/{topic}", shape)


def ruleset_at(title: Title, words: list[str]) -> Ruleset[Any]:
    if words and words[0] not in title.rulesets:
        raise NotFound
    return find_ruleset(words[0] if words else title.rulesets[0])


def ruleset_links(title: Title, page: str, here: Ruleset[Any]) -> list[dict[str, Any]]:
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


def uploaded(data: object) -> list[File]:
    files = [File(upload.name, upload.content) for upload in sent(data, list[Upload])]
    if not 0 < len(files) <= MOST_SHEETS:
        raise Error(f"Choose 1 to {MOST_SHEETS} files.")
    refuse_large("That upload", sum(len(file.data) for file in files))
    return files


def faults_of(error: Error) -> list[str]:
    return str(error).splitlines()


def plain(rule: Rule) -> dict[str, Any]:
    return msgspec.structs.asdict(rule)
