"""The printed cards. Each class is a sheet of the pack, and its fields are the columns."""

from functools import cached_property
from typing import Annotated, cast

from lore_widgets.core.pictured import Pictured
from lore_widgets.games.pavel.powers import POWERS, Ability, Trick
from lore_widgets.games.pavel.terms import Soul, Stat
from lore_widgets.packs.sheets import Card

Points = Annotated[int, range(31)]
Target = Annotated[int, range(1, 61)]


class PicturedCard(Card, Pictured):
    _drawn_by = "games.pavel.picture:card_picture"


class HeroCard(PicturedCard):
    sheet = "heroes"
    soul: Soul
    pow: Points
    spd: Points
    brn: Points
    cha: Points
    wil: Points
    ability: str

    @property
    def stats(self) -> list[int]:
        return [self.pow, self.spd, self.brn, self.cha, self.wil]

    @cached_property
    def power(self) -> Ability:
        return cast(Ability, POWERS[self.ability])


class MissionCard(PicturedCard):
    sheet = "missions"
    flavour: str = ""
    stat: Stat
    easy: Target
    hard: Target
    affinities: tuple[Soul, ...] = ()
    group: bool = False


class TavernCard(PicturedCard):
    """Its name says which of the sixteen it is."""

    sheet = "tavern"
    copies: Annotated[int, range(21)]

    @cached_property
    def power(self) -> Trick:
        return cast(Trick, POWERS[self.name])
