"""The score pad as a static site: one page that needs nothing, and what makes it installable."""

import hashlib
import re
from importlib.resources import files
from pathlib import Path
from string import Template
from urllib.parse import quote

from lore_widgets.core import saves
from lore_widgets.core.errors import LoreError

_SITE = files("lore_widgets.games.lore.pad") / "site"
_OUR_MARK = b'content="lore-widgets export-pad"'


def site_files() -> dict[str, bytes]:
    page = _filled("index.html", script=_script(), icon=quote((_SITE / "icon.svg").read_bytes()))
    copied = ("manifest.webmanifest", "icon-192.png", "icon-512.png")
    site = {"index.html": page} | {name: (_SITE / name).read_bytes() for name in copied}
    edition = hashlib.sha256(b"".join(site.values())).hexdigest()[:12]
    return site | {"service-worker.js": _filled("service-worker.js", edition=edition)}


def export_pad(folder: Path) -> None:
    """Write the site. An earlier export is replaced, but nobody else's files are."""
    site = site_files()
    try:
        page = folder / "index.html"
        taken = [name for name in site if (folder / name).exists()]
        if taken and not (page.is_file() and _OUR_MARK in page.read_bytes()):
            raise LoreError(f"{folder / taken[0]} is not the score pad's. Choose another folder.")
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LoreError(f"Cannot write to {folder}: {error.strerror}.") from error
    for name, data in site.items():
        saves.write(folder / name, data)


def _filled(template: str, **values: str) -> bytes:
    return Template((_SITE / template).read_text(encoding="utf-8")).substitute(values).encode()


def _script() -> str:
    """The bundle, with nothing in it that would end a script element early."""
    bundle = files("lore_widgets") / "static" / "lore-pad-site.js"
    if not bundle.is_file():
        raise LoreError("The score pad is not built. Run `npm ci && npm run build` in js/.")
    return re.sub("(?i)<(?=/script|!--)", r"\\x3C", bundle.read_text(encoding="utf-8"))
