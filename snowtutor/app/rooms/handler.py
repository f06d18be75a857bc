"""The room service's one HTTP route."""

import asyncio
import secrets

import msgspec
from tornado.web import HTTPError, RequestHandler

from .protocol import LARGEST_REQUEST, Call, Reply
from .service import Service


class RoomsHandler(RequestHandler):
    """For kernels only: they carry a token, which no page is ever given."""

    learner: str | None = None  # set where the token itself says who is calling
    _wait: asyncio.Task[Reply] | None = None

    def initialize(self, service: Service, token: str = "") -> None:
        self.service = service
        self.token = token

    def check_xsrf_cookie(self) -> None:
        """No cookie lets anyone in, so there is nothing to forge."""

    def on_connection_close(self) -> None:
        """Whoever hangs up is no longer waiting, and so no longer counts as connected."""
        if self._wait:
            self._wait.cancel()

    async def admits(self, token: str) -> bool:
        return bool(self.token) and secrets.compare_digest(token.encode(), self.token.encode())

    async def post(self) -> None:
        token = self.request.headers.get("Authorization", "").removeprefix("token ")
        if not await self.admits(token):
            raise HTTPError(403)
        if len(self.request.body) > LARGEST_REQUEST:
            reply = Reply(problem="That is too large to send. The limit is 1 MB.")
        else:
            try:
                call = msgspec.json.decode(self.request.body, type=Call)
            except (ValueError, RecursionError):
                raise HTTPError(400) from None
            if self.learner:
                call.learner = call.visit = self.learner
            answer = asyncio.create_task(self.service.answer_when_changed(call))
            self._wait = None if call.since is None else answer
            await asyncio.wait([answer])
            if answer.cancelled():
                return
            reply = answer.result()
        self.set_header("Content-Type", "application/json")
        self.write(msgspec.json.encode(reply))
