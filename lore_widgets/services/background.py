"""Slow work, such as a bot's thinking, kept from holding up a page."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

_runner: Callable[..., Awaitable[Any]] = asyncio.to_thread


def run_with(runner: Callable[..., Awaitable[Any]]) -> None:
    """For a host with no threads: what to call in place of ``asyncio.to_thread``."""
    global _runner
    _runner = runner


async def in_background(work: Callable[..., T], *arguments: object) -> T:
    """It may be done in another process, so the work and its arguments must be able to pickle."""
    result: T = await _runner(work, *arguments)
    return result
