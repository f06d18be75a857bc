"""Plain English for counts and lists."""

from collections.abc import Container, Iterable


def count(amount: int, noun: str, uncounted: Container[str] = ()) -> str:
    """ "1 card", "2 cards", "3 copies". Nouns in `uncounted`, in lower case, take no plural."""
    if amount == 1 or noun.lower() in uncounted:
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
