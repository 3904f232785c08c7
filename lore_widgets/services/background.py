"""Slow work, such as a bot's thinking, kept from holding up a page."""

import asyncio
import sys
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

HAS_THREADS = sys.platform != "emscripten"


async def in_background(work: Callable[..., T], *arguments: object) -> T:
    """On another thread. Python in a browser has none, so there it is done at once."""
    return await asyncio.to_thread(work, *arguments) if HAS_THREADS else work(*arguments)
