"""What a kernel and the room service say to each other, and the limits on it."""

import hashlib
from typing import Annotated, Any

import msgspec

from ...engine import Error
from ...engine.names import name_key

# Where a kernel finds the service, and what it shows to be let in. No browser ever gets these.
SERVICE_URL = "SNOWTUTOR_SERVICE_URL"
SERVICE_TOKEN = "SNOWTUTOR_SERVICE_TOKEN"
# The address that links and QR codes give out, where the operator has chosen one.
PUBLIC_URL = "SNOWTUTOR_PUBLIC_URL"
# Under JupyterHub, the user whose server this is. Their progress then follows their account.
ACCOUNT = "SNOWTUTOR_ACCOUNT"

LARGEST_REQUEST = 1_000_000
LARGEST_CLASS = 300
MOST_CLASSES = 500
MOST_TABLES = 500
MOST_TABLES_EACH = 10
MOST_ASSIGNMENTS = 30
LONGEST_NAME = 30
LONGEST_ADDRESS = 8000
LONGEST_WAIT_SECONDS = 25

# Who plays a seat, besides the bots: someone at this device, or someone who will join.
PERSON, GUEST = "person", "guest"
STAND_IN = "greedy"  # the bot that takes an empty seat

Key = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Text = Annotated[str, msgspec.Meta(max_length=400)]
Address = Annotated[str, msgspec.Meta(pattern=r"\A#/", max_length=LONGEST_ADDRESS)]
Line = Annotated[str, msgspec.Meta(max_length=20_000)]


class Call(msgspec.Struct):
    action: str
    learner: Key
    visit: Text  # the kernel, which a browser cannot change as it can its key
    data: dict[str, Any] = {}
    since: str | None = None  # answer only once the room has changed from this stamp


class Reply(msgspec.Struct, omit_defaults=True):
    data: Any = None
    stamp: str | None = None
    problem: str | None = None


def account_key(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:32]


def clean_name(name: str) -> str:
    name = " ".join(name.split())
    if not name_key(name):
        raise Error("Please type a name.")
    if len(name) > LONGEST_NAME:
        raise Error(f"That name is too long. The limit is {LONGEST_NAME} letters.")
    # The joiners are not printable, but Persian names and emoji need them.
    if not name.replace("\u200c", "").replace("\u200d", "").isprintable():
        raise Error("That name has a character that cannot be shown.")
    return name
