"""The pack that an owner has entered."""

from typing import Any

import msgspec

from ....engine.start import convert
from ....shelf import Title, find_ruleset
from ...store.choices import Setting, Stored
from ..page import Learner
from .tool import setting


class OwnPack(Stored, frozen=True):
    pack: dict[str, Any] | None = None
    notes: tuple[str, ...] = ()


def stored_pack(learner: Learner, title: Title) -> Setting[OwnPack]:
    return setting(learner, title.package, "pack", OwnPack)


def own_pack(learner: Learner, title: Title) -> Any:
    """The pack that the learner uploaded, or else their site's, or None."""
    data = stored_pack(learner, title).get().pack or learner.packs.get(title.package)
    return data and convert(data, find_ruleset(title.rulesets[0]).pack_type, "pack field")


def pack_shown(learner: Learner, title: Title) -> Any:
    return own_pack(learner, title) or find_ruleset(title.rulesets[0]).practice_pack()


def store_pack(learner: Learner, title: Title, label: str, pack: Any, notes: list[str]) -> None:
    stored_pack(learner, title).change(label, pack=msgspec.to_builtins(pack), notes=tuple(notes))
