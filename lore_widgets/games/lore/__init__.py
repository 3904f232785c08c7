"""Lore. Each section of the rulebook is a module of the same name."""

from lore_widgets.games.lore.odds import duel_odds
from lore_widgets.games.lore.scoring import Reward, Tally, score

__all__ = ["Reward", "Tally", "duel_odds", "score"]
