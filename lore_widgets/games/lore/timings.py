"""When a held Event may be played."""

from lore_widgets.games.lore.effects import Timing
from lore_widgets.games.lore.terms import Deed


class OnTurn(Timing):
    wording = "on your turn"


class InOwnDuel(Timing):
    wording = "in your duel"


class InRivalDuel(Timing):
    wording = "in a rival's duel"


class AfterRival(Timing):
    wording = "after a rival's {deed}"
    deed: Deed
