"""Slow work, such as a bot's thinking, kept from holding up a page."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, Literal, TypeVar

T = TypeVar("T")

Lane = Literal["bots", "coach"]
"""Each has a queue of its own, so no move waits behind a hint or a review."""
Runner = Callable[[Lane, Callable[..., Any], tuple[object, ...]], Awaitable[Any]]


@cache
def _coach_thread() -> ThreadPoolExecutor:
    """Just one, since each more would take a further share of the interpreter from the moves."""
    return ThreadPoolExecutor(1, "coach")


def _in_a_thread(
    lane: Lane, work: Callable[..., Any], arguments: tuple[object, ...]
) -> Awaitable[Any]:
    if lane == "bots":
        return asyncio.to_thread(work, *arguments)
    return asyncio.get_running_loop().run_in_executor(_coach_thread(), work, *arguments)


_runner: Runner = _in_a_thread


def run_with(runner: Runner) -> None:
    """For a host with no threads: what does the work in their place."""
    global _runner
    _runner = runner


async def in_background(work: Callable[..., T], *arguments: object, lane: Lane = "bots") -> T:
    """It may be done in another process, so the work and its arguments must be able to pickle."""
    result: T = await _runner(lane, work, arguments)
    return result
