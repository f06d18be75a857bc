"""When two people's names are the same name."""

import re
import unicodedata

# Soft hyphens, joiners, direction marks and variation selectors: they are not seen as letters.
_UNSEEN = re.compile(r"[\xad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, or how their letters are encoded.

    Accents count: Emile is not Émile. The key is for comparing, never for showing.
    """
    plain = unicodedata.normalize("NFKD", _UNSEEN.sub("", name).replace("\u2019", "'"))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())
