"""Keeping a browser's key in a cookie that the server sets.

Safari deletes whatever a script has stored after seven days without a visit, but not such a cookie.
"""

import re
import secrets

from tornado.web import HTTPError, RequestHandler

COOKIE = "snowtutor.learner"
_KEY = re.compile(r"[0-9a-f]{32}")
_LONGEST_COOKIE_DAYS = 400


class KeyHandler(RequestHandler):
    def initialize(self, base_url: str) -> None:
        # The path that a script's cookie on the app's page has, so that this one replaces it.
        self.cookie_path = base_url.removesuffix("/") or "/"

    def check_xsrf_cookie(self) -> None:
        """Another site's page may not PUT without our leave, which we never give."""

    def put(self) -> None:
        """Keep the key in the body. With none, answer with the cookie's, or else a new one."""
        sent, kept = self.request.body.decode("latin-1"), self.get_cookie(COOKIE) or ""
        if sent and not _KEY.fullmatch(sent):
            raise HTTPError(400)
        key = sent or (kept if _KEY.fullmatch(kept) else secrets.token_hex(16))
        self.set_cookie(
            COOKIE,
            key,
            path=self.cookie_path,
            max_age=_LONGEST_COOKIE_DAYS * 24 * 3600,
            httponly=True,
            samesite="Strict",
        )
        self.set_header("Content-Type", "text/plain")
        self.write(key)
