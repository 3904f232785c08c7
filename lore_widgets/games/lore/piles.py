"""Where a hero keeps each kind of card, and where it goes when it is discarded."""

from collections.abc import Sequence
from typing import Any

from lore_widgets.games.lore.cards import Ability, Companion, Event, Monster, Quest, Relic
from lore_widgets.games.lore.passives import gather_passives
from lore_widgets.games.lore.reactions import discard_event
from lore_widgets.games.lore.state import Hero, State
from lore_widgets.games.lore.terms import Held

KeptCard = Event | Companion | Relic | Ability | Monster


def cards_held(hero: Hero, kind: Held) -> Sequence[KeptCard | Quest]:
    match kind:
        case "Relic|Relics":
            return hero.relics
        case "Event|Events":
            return hero.events
        case "Companion|Companions":
            return hero.companions
        case "Ability|Abilities":
            return hero.abilities
        case "defeated Monster|Monsters":
            return hero.monsters
        case "active Quest|Quests":
            return [quest.card for quest in hero.quests]


def put_away(state: State, hero: Hero, card: KeptCard | Quest) -> None:
    """To the Event discards or the bottom of its deck, with no reward."""
    if isinstance(card, Event):
        discard_event(state, hero, card)
    elif isinstance(card, Quest):
        hero.quests = [quest for quest in hero.quests if quest.card is not card]
        state.quest_piles[hero.field].insert(0, card)
    else:
        hand, deck = places(state, hero, card)
        hand.remove(card)
        deck.insert(0, card)
        gather_passives(state)


def places(state: State, hero: Hero, card: KeptCard) -> tuple[list[Any], list[Any]]:
    """Where a hero keeps such a card, and where it goes when discarded."""
    match card:
        case Event():
            return hero.events, state.event_discards
        case Companion():
            return hero.companions, state.companion_deck
        case Relic():
            return hero.relics, state.relic_deck
        case Ability():
            return hero.abilities, state.ability_deck
        case Monster():
            return hero.monsters, state.monster_decks[card.day - 1]
