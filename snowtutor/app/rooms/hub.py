"""The room service as a JupyterHub service: `python -m snowtutor.app.rooms.hub`."""

import asyncio
import contextlib
import os
import re
from urllib.parse import urlsplit

from jupyterhub.services.auth import HubAuth
from tornado.web import Application

from ..store.database import Database
from .handler import RoomsHandler
from .protocol import LARGEST_REQUEST, account_key
from .service import Service


class HubRoomsHandler(RoomsHandler):
    """A caller is whoever the Hub says owns their token, whatever they claim."""

    async def admits(self, token: str) -> bool:
        hub = HubAuth.instance()
        user = await hub.user_for_token(token, sync=False) if token else None
        if not (user and hub.check_scopes(hub.access_scopes, user)):
            return False
        self.learner = account_key(user["name"])
        return True


async def main() -> None:
    service = Service(Database(), accounts=True)
    route = re.escape(os.environ["JUPYTERHUB_SERVICE_PREFIX"]) + "rooms"
    url = urlsplit(os.environ["JUPYTERHUB_SERVICE_URL"])
    application = Application([(route, HubRoomsHandler, {"service": service})])
    application.listen(url.port or 80, url.hostname, max_body_size=2 * LARGEST_REQUEST)
    print(f"The teacher's secret for Snowtutor is {service.teachers.secret}", flush=True)
    try:
        await asyncio.Event().wait()
    finally:
        service.stop()


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):  # which is how the Hub stops a service
        asyncio.run(main())
