"""``lore-widgets``: serve the app."""

import os
import re
from pathlib import Path
from typing import Any

import click

from lore_widgets.cli._lessons import lesson_option, lessons_from
from lore_widgets.cli._store import locate, store_options

NOTIFY_VARIABLE = "LORE_WIDGETS_NOTIFY"
LONGEST_URL = 200
"""A link to a seat adds to it, and must still fit a QR code that a phone can read."""


def _base_url(_context: object, _option: object, path: str) -> str:
    parts = [part for part in path.split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
        raise click.BadParameter("give only the path, such as /lore/.")
    return "/".join(["", *parts, ""])


def _public_url(context: object, option: object, url: str | None) -> str | None:
    if not url:
        return None
    host = r"(?:\w[\w.-]*|\[[\da-f:]+\])(?::\d{1,5})?"
    found = re.fullmatch(rf"(https?://{host})(/[\w./~-]*)?", url, re.IGNORECASE)
    if not found or len(url) > LONGEST_URL:
        raise click.BadParameter("give the address of the home page, such as https://lore.example.")
    return found[1].lower() + _base_url(context, option, found[2] or "")


@click.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="0.0.0.0 lets friends on your network join.")
@click.option("--port", type=click.IntRange(0, 65535), default=8866, metavar="N")
@store_options
@lesson_option
@click.option("--no-browser", is_flag=True, help="Do not open the app in a browser.")
@click.option(
    "--password",
    default="",
    envvar="LORE_WIDGETS_PASSWORD",
    show_default=False,
    show_envvar=True,
    help="Ask every visitor for this.",
)
@click.option(
    "--public-url",
    callback=_public_url,
    envvar="LORE_WIDGETS_PUBLIC_URL",
    show_envvar=True,
    metavar="URL",
    help="The address that links and QR codes use. It implies --shared.",
)
@click.option("--shared", is_flag=True, help="Show visitors only their own games, on loopback too.")
@click.option("--base-url", default="/", callback=_base_url, help="The path to serve under.")
@click.option(
    "--behind-proxy", "proxied", is_flag=True, help="Trust X-Real-IP and X-Forwarded-Proto."
)
@click.option(
    "--max-pages",
    "most_pages",
    type=click.IntRange(1),
    default=100,
    metavar="N",
    help="How many pages may be open at once. Each has a kernel.",
)
@click.option(
    "--page-timeout",
    type=click.IntRange(5),
    default=300,
    metavar="SECONDS",
    help="How long a silent page keeps its kernel.",
)
@click.option(
    "--notify",
    envvar=NOTIFY_VARIABLE,
    show_envvar=True,
    metavar="URL",
    help="An Apprise address that hears when a table is waiting for someone.",
)
@click.option(
    "--notify-after",
    type=click.IntRange(1),
    default=600,
    metavar="SECONDS",
    help="How long a table waits before that.",
)
def command(
    data: Path | None,
    store: str | None,
    no_browser: bool,
    notebooks: tuple[Path, ...],
    **options: Any,
) -> None:
    """Serve the app. This is what runs when no command is named."""
    from lore_widgets.app.serving import serve

    os.environ.pop(NOTIFY_VARIABLE, None)  # Or every visitor's kernel would inherit it.
    serve(
        locate(data, store), lessons=lessons_from(notebooks), open_browser=not no_browser, **options
    )
