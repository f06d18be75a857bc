"""Plain English for counts and lists."""

from collections.abc import Iterable

_UNCOUNTED = {"barley", "gold", "juniper", "snow", "bread", "ap", "luck", "spirit", "frost"}


def count(amount: int, noun: str) -> str:
    """ "1 bell", "2 bells", "2 barley", "3 Supplies"."""
    if amount == 1 or noun.lower() in _UNCOUNTED:
        return f"{amount} {noun}"
    if noun.endswith("y") and noun[-2] not in "aeiou":
        return f"{amount} {noun[:-1]}ies"
    return f"{amount} {noun}{'es' if noun.endswith(('s', 'sh', 'ch', 'x')) else 's'}"


def listing(items: Iterable[object], last: str = "and") -> str:
    """ "a", "a and b", "a, b and c"; "nothing" for none."""
    *rest, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
