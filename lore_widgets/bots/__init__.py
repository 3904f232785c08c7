"""Players that see only one seat's view.

A bot is a function that takes a ``Situation`` and returns one of its moves::

    def first(situation):
        return situation.moves[0]
"""

from typing import TYPE_CHECKING

from lore_widgets.bots.protocol import Bot, Situation, decide
from lore_widgets.bots.roster import BOTS, make_bot
from lore_widgets.lazy import lazy_names

if TYPE_CHECKING:
    from lore_widgets.bots.simulation import simulate
    from lore_widgets.bots.tournaments.round_robin import tournament

__getattr__ = lazy_names(
    __name__, {"bots.simulation": ["simulate"], "bots.tournaments.round_robin": ["tournament"]}
)

__all__ = ["BOTS", "Bot", "Situation", "decide", "make_bot", "simulate", "tournament"]
