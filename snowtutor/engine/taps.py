"""Which tap a command came from, so that one that is sent twice can be applied once."""

from typing import Annotated

from msgspec import Meta, Struct

Number = Annotated[int, Meta(ge=0, le=2**31)]


class Tap(Struct, frozen=True):
    screen: Annotated[str, Meta(pattern=r"\A[0-9a-z]{0,32}\Z")] = ""  # it outlasts a reconnect
    number: Number = 0
    after: Number = 0  # the last of this screen's taps whose answer the person could see
