"""A copy of the visitor's secret in a cookie, from which a page gets it back.

Safari erases what scripts have stored once a site has gone a week unvisited. It keeps a cookie
that the server set.
"""

import hmac
import re

from tornado.web import RequestHandler

DAYS = 400
"""The longest that browsers allow. Each visit begins it again."""
SECRET = re.compile("[0-9a-f]{64}")


def name_for(store_secret: str) -> str:
    """Cookies ignore ports, so two sites on one machine must not share a name."""
    site = hmac.digest(store_secret.encode(), b"name", "sha256").hex()[:8]
    return f"lore-widgets-visitor-v1-{site}"


def restore(html: str, handler: RequestHandler, name: str) -> str:
    """The page, with the secret of the browser that asked for it, if that has the cookie."""
    secret = handler.get_cookie(name) or ""
    if not SECRET.fullmatch(secret):
        return html
    return html.replace("</head>", f'<meta name="lore-visitor" content="{secret}"></head>', 1)
