"""The duel lab: the odds of any duel, for a lesson or for a table playing with the box."""

from collections.abc import Sequence
from typing import Any

from lore_widgets.games.lore.cards import Foe
from lore_widgets.games.lore.pack import Pack
from lore_widgets.games.lore.picture import lab_picture
from lore_widgets.games.lore.rules import pack_from
from lore_widgets.games.lore.services.duel_calculator import OPENING, DuelCalculator, read_matchup
from lore_widgets.games.lore.setup import named
from lore_widgets.games.lore.terms import Time
from lore_widgets.packs.sources import PackSource
from lore_widgets.pictures import Picture
from lore_widgets.widgets.base import ServiceWidget
from lore_widgets.widgets.linked import Linked, synced


class DuelLab(ServiceWidget):
    """The nine rolls of a duel and its exact odds, as the reader changes the numbers.

    Traits are (red, green, blue). ``monster`` and ``companion`` may also name a card of the pack.
    """

    bundle = "lore-duel-lab"

    odds = Linked(DuelCalculator.odds)
    lab = synced(DuelCalculator.snapshot)
    red = synced(DuelCalculator.red)
    green = synced(DuelCalculator.green)
    blue = synced(DuelCalculator.blue)
    monster_red = synced(DuelCalculator.monster_red)
    monster_green = synced(DuelCalculator.monster_green)
    monster_blue = synced(DuelCalculator.monster_blue)
    active_abilities = synced(DuelCalculator.active_abilities)
    companion = synced(DuelCalculator.companion)
    bonus = synced(DuelCalculator.bonus)
    monster_bonus = synced(DuelCalculator.monster_bonus)
    time = synced(DuelCalculator.time)
    auras = synced(DuelCalculator.auras)
    monster_aura = synced(DuelCalculator.monster_aura)

    def __init__(
        self,
        traits: Sequence[int] = OPENING.traits,
        monster: Sequence[int] | str = OPENING.monster,
        *,
        active_abilities: int = 0,
        auras: Sequence[Time] = (),
        companion: int | str = 0,
        bonus: int = 0,
        monster_aura: Time | None = None,
        monster_bonus: int = 0,
        time: Time = OPENING.time,
        pack: PackSource | None = None,
        **more: Any,
    ) -> None:
        cards = pack_from(pack)
        if isinstance(monster, str):
            card = _foe_called(monster, cards)
            monster, monster_aura = (card.red, card.green, card.blue), monster_aura or card.aura
        given = {
            "traits": traits,
            "monster": monster,
            "active_abilities": active_abilities,
            "auras": auras,
            "companion": companion,
            "bonus": bonus,
            "monster_aura": monster_aura,
            "monster_bonus": monster_bonus,
            "time": time,
        }
        super().__init__(DuelCalculator(cards, read_matchup(given)), **more)

    def picture(self) -> Picture:
        return lab_picture(self.lab)


def _foe_called(name: str, cards: Pack) -> Foe:
    """A Monster, or else the monster of a Quest."""
    foes: dict[str, Foe] = {
        quest.monster.casefold(): quest for quest in cards.quests if quest.monster
    }
    foes |= {card.name.casefold(): card for card in cards.monsters}
    return foes.get(name.casefold()) or named(cards.monsters, name, "Monster")
