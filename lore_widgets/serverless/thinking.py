"""Bots and the coach think in workers of their own, since Python in a browser has no threads."""

import io
import pickle
from collections.abc import Callable
from typing import Any

from lore_widgets.core.errors import LoreError
from lore_widgets.core.game import Game
from lore_widgets.games import game_from_trusted_bytes
from lore_widgets.serverless.browser import Browser
from lore_widgets.services.background import Lane

NO_WORKER = "The bots and the coach could not be loaded. Check your connection, and reload."


class _Pickler(pickle.Pickler):
    def reducer_override(self, obj: Any) -> Any:
        """As its save, so that the other side can go on using a pack that it has read before."""
        return (
            (game_from_trusted_bytes, (obj.to_bytes(),))
            if isinstance(obj, Game)
            else NotImplemented
        )


def pickled(value: object) -> bytes:
    data = io.BytesIO()
    _Pickler(data).dump(value)
    return data.getvalue()


async def elsewhere(
    browser: Browser, lane: Lane, work: Callable[..., Any], arguments: tuple[object, ...]
) -> Any:
    job = pickled((work, arguments))
    try:
        answer = await browser.think(lane, job)
    except Exception as failure:
        raise LoreError(NO_WORKER) from failure
    result, error = pickle.loads(answer.to_bytes())
    if error:
        raise error
    return result


def think(work: Any) -> bytes:
    """The other end, in a worker that does nothing else."""
    try:
        function, arguments = pickle.loads(work.to_bytes())
        return pickled((function(*arguments), None))
    except Exception as error:
        return pickle.dumps((None, error))
