"""Counting what a hero has."""

from lore_widgets.games.lore.abilities import active_abilities
from lore_widgets.games.lore.endgame import tally_of
from lore_widgets.games.lore.piles import cards_held
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.terms import Holding


def number_of(state: State, seat: int, holding: Holding) -> int:
    hero = state.heroes[seat]
    match holding:
        case "gem|gems":
            return hero.gems
        case "Renown":
            return hero.renown
        case "completed Quest|Quests":
            return len(hero.completed)
        case "active Ability|Abilities":
            return len(active_abilities(state, seat))
        case "completed Lore card|cards":
            tally = tally_of(state, seat)
            return tally.lore_solo + tally.lore_shared
    return len(cards_held(hero, holding))
