"""Running as one user's server under JupyterHub, which then says who may come in."""

import os
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from ...engine import Error
from ..rooms.protocol import ACCOUNT


class Spawned(NamedTuple):
    ip: str
    port: int
    base_url: str
    identity_provider: Any


def spawned() -> Spawned:
    """What the Hub's spawner has put in the environment."""
    try:
        from jupyterhub.singleuser.extension import JupyterHubIdentityProvider
    except ImportError:
        raise Error('--hub needs JupyterHub. Install Snowtutor with its "hub" extra.') from None

    class Provider(JupyterHubIdentityProvider):  # type: ignore[misc]
        def __init__(self, token: str, **settings: Any) -> None:
            """Voilà offers a token of its own, for which the Hub has no use."""
            super().__init__(**settings)

    try:
        url = urlsplit(os.environ["JUPYTERHUB_SERVICE_URL"])
        os.environ[ACCOUNT] = os.environ["JUPYTERHUB_USER"]
        prefix = os.environ["JUPYTERHUB_SERVICE_PREFIX"]
    except KeyError:
        raise Error("--hub is for a server that JupyterHub has spawned.") from None
    return Spawned(url.hostname or "0.0.0.0", url.port or 8888, prefix, Provider)
