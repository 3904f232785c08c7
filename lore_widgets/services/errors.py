"""Turning an exception into words for a page."""

import logging
import sys

from lore_widgets.core.errors import LoreError

# A kernel sends sys.stderr to a cell, which nobody sees. The real one is the server's log.
log = logging.getLogger("lore_widgets")
log.addHandler(logging.StreamHandler(sys.__stderr__))
LOG_PLACE = "browser's console" if sys.platform == "emscripten" else "server log"


def explain(error: Exception) -> str:
    """Words for the page. A fault of ours, and not the user's, is also logged."""
    if isinstance(error, LoreError):
        return str(error)
    log.error("Internal error", exc_info=error)
    kind = type(error).__name__
    return f"Something went wrong inside Lore Widgets ({kind}). The {LOG_PLACE} has the details."
