"""The course. The notebooks and the app's Learn page are both made from these modules."""

from lore_widgets.games.lore.lessons import (
    duels,
    events,
    lore_cards,
    quests,
    scoring,
    treasure,
    turn,
    your_bot,
)

__all__ = ["LESSONS"]

_MODULES = (turn, events, lore_cards, quests, treasure, duels, scoring, your_bot)

LESSONS = {number: module.LESSON for number, module in enumerate(_MODULES, 1)}
"""By number, from 1."""
