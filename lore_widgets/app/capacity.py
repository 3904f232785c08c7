"""How many pages the server has the file descriptors for. Out of them, ZeroMQ aborts it."""

import sys
from contextlib import suppress
from typing import NamedTuple

from lore_widgets.core.errors import LoreError

FILES_PER_PAGE = 28
"""An open page keeps 14. It needs more while it starts, and for its browser's downloads."""
FILES_BESIDES = 144
"""For the server itself, and the kernels that it keeps warm."""
AMPLE_FILES = 10_240
"""Leaves room for idle connections, and is what every version of macOS will grant."""


class Capacity(NamedTuple):
    pages: int
    advice: str
    """A sentence or two for whoever starts the server."""


def raise_file_limit(pages: int) -> Capacity:
    """Raise this process's limit on open files, and say how many of the pages then fit."""
    needed = FILES_BESIDES + pages * FILES_PER_PAGE
    files = _raise_limit(max(needed, AMPLE_FILES))
    if files >= needed:
        return Capacity(pages, f"Up to {pages} pages can be open at once.")
    why = f"this system allows {files} open files. For {pages}, raise `ulimit -n` to {needed}."
    fitting = (files - FILES_BESIDES) // FILES_PER_PAGE
    if fitting < 1:
        raise LoreError(f"No pages can be opened, as {why}")
    return Capacity(fitting, f"Only {fitting} pages can be open at once, as {why}")


def _raise_limit(wanted: int) -> int:
    """Gives how many of the wanted files may now be open."""
    if sys.platform == "win32":  # It has no such limit.
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    # macOS calls its hard limit infinite, and refuses what is over another of its own.
    for files in (wanted, AMPLE_FILES):
        allowed = files if hard == resource.RLIM_INFINITY else min(files, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, soft), hard))
            break
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
