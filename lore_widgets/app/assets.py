"""The files that a page loads: a fixed list, compressed once, and cached by the browser."""

import asyncio
import functools
import gzip
import hashlib
import mimetypes
import re
from pathlib import Path

from tornado.web import HTTPError, RequestHandler

VERSION_IN_PATH = re.compile(r"^voila/static/|^static/served/parts/|[0-9a-f]{8,}\.\w+$")
FOR_EVER = "public, max-age=31536000, immutable"


def files_under(url: str, folder: Path) -> dict[str, Path]:
    found = (path for path in folder.rglob("*") if path.is_file())
    return {f"{url}/{path.relative_to(folder).as_posix()}": path for path in found}


def versioned(url: str, path: Path) -> str:
    """A URL that changes whenever the file does."""
    return f"{url}?v={hashlib.sha256(path.read_bytes()).hexdigest()[:12]}"


@functools.cache
def _compressing(path: Path) -> asyncio.Future[bytes]:
    return asyncio.ensure_future(
        asyncio.to_thread(lambda: gzip.compress(path.read_bytes(), 6, mtime=0))
    )


class AssetHandler(RequestHandler):
    """A path is only ever looked up in the list, so no other file can be named."""

    def initialize(self, files: dict[str, Path]) -> None:
        self._files = files

    async def get(self, url: str) -> None:
        if (path := self._files.get(url)) is None:
            raise HTTPError(404)
        # Windows takes types from its registry, where .js is often wrong.
        kind = "text/javascript" if path.suffix == ".js" else mimetypes.guess_type(path.name)[0]
        unchanging = self.get_query_argument("v", None) or VERSION_IN_PATH.search(url)
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("Cache-Control", FOR_EVER if unchanging else "no-cache")
        body = await _compressing(path)
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(body)
        else:
            self.finish(gzip.decompress(body))
