"""Every game as a PettingZoo environment, for reinforcement learning. It needs the ``rl`` extra.

The loop is PettingZoo's own::

    table = env("lore", players=2)
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, info = table.last()
        over = terminated or truncated
        table.step(None if over else table.action_space(agent).sample(seen["action_mask"]))
"""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from lore_widgets.core.errors import SetupError
from lore_widgets.games import DEFAULT_GAME
from lore_widgets.packs.sources import PackSource

if TYPE_CHECKING:
    from lore_widgets.rl.environment import Environment

__all__ = ["env"]


def env(
    game: str = DEFAULT_GAME,
    players: int = 2,
    *,
    pack: PackSource | None = None,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
    max_moves: int = 20_000,
) -> "Environment":
    """An AEC environment with a game dealt. ``pack`` and ``options`` are as for ``new_game``.

    A game is truncated after ``max_moves``. Raises ``SetupError`` if the arguments describe no
    game, or if PettingZoo is not installed.
    """
    if not find_spec("pettingzoo"):
        raise SetupError("This needs PettingZoo. Run: pip install 'lore-widgets[rl]'")
    from lore_widgets.rl.environment import Environment

    return Environment(game, players, pack, options, render_mode, max_moves)
