"""An optional password for the whole site, kept by the browser as a signed cookie."""

import hmac
import logging
import secrets

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import RequestHandler

from lore_widgets.app.handlers import BaseHandler
from lore_widgets.store.database import StoreError
from lore_widgets.store.rate_limits import WRONG_PASSWORDS, TooOften

COOKIE = "lore-widgets-admitted"
COOKIE_DAYS = 30
BROWSER_COOKIE = "lore-widgets-asked"
"""Tells the browsers at one address apart, so that each may get the password wrong."""

log = logging.getLogger("lore_widgets")


class SitePassword(IdentityProvider):
    """Visitors have no accounts: each is either let in or not."""

    def get_user(self, handler: RequestHandler) -> User | None:
        admitted = not handler.settings["voila"].password or handler.get_signed_cookie(
            COOKIE, max_age_days=COOKIE_DAYS
        )
        return User("visitor") if admitted else None


class LoginHandler(BaseHandler):
    def prepare(self) -> None:
        self._browser = self.get_cookie(BROWSER_COOKIE, "")
        if not self._browser:
            self._browser, here = secrets.token_hex(16), f"{self.server.base_url}login"
            self.set_cookie(BROWSER_COOKIE, self._browser, path=here, httponly=True, samesite="Lax")

    def get(self) -> None:
        self._ask("Your host has set a password for this site.")

    async def post(self) -> None:
        given, address = self.get_body_argument("password", "", strip=False), self.address
        right = hmac.compare_digest(given.encode(), self.server.password.encode())
        try:
            await self.server.with_store(
                lambda store: WRONG_PASSWORDS.guess(store, address, self._browser, lambda: right)
            )
        except (TooOften, StoreError) as error:
            self.set_status(429 if isinstance(error, TooOften) else 503)
            self._ask(str(error))
            return
        if not right:
            log.warning("Wrong password from %s", address)
            self.set_status(403)
            self._ask("That is not the password. Try again.")
            return
        self.set_signed_cookie(COOKIE, "yes", COOKIE_DAYS, **self.cookie_options)
        self.redirect(self.server.base_url, status=303)

    def _ask(self, text: str) -> None:
        self.notice("Who goes there?", text, asks_password=True)
