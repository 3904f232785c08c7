"""Taking cards by name out of a freshly shuffled game, so that none is made or lost."""

from typing import Any, TypeVar

from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.games.lore import cards
from lore_widgets.games.lore.state import State
from lore_widgets.packs.sheets import Card

C = TypeVar("C", bound=Card)


class Box:
    """The decks of a game in which nothing has been dealt."""

    def __init__(self, state: State) -> None:
        for hero in state.heroes:
            state.quest_deck += hero.dealt
            hero.dealt = []
        state.ability_deck += filter(None, state.market)
        state.action_deck += state.action_row
        state.market, state.action_row = [], []
        self._state = state

    def deck_of(self, card: Card) -> list[Any]:
        state = self._state
        if isinstance(card, cards.Monster):
            return state.monster_decks[card.day - 1]
        decks: dict[type[Card], list[Any]] = {
            cards.Ability: state.ability_deck,
            cards.Companion: state.companion_deck,
            cards.Event: state.event_deck,
            cards.LoreCard: state.lore_deck,
            cards.Quest: state.quest_deck,
            cards.Relic: state.relic_deck,
        }
        return decks[type(card)]

    def take(self, name: str, what: str, *kinds: type[C]) -> C:
        """Remove a card from its deck. "relics: Name" tells apart cards that share a name."""
        printed = [row for row in self._state.pack.rows.values() if isinstance(row, kinds)]
        wanted = str(name).strip().casefold()
        found = [
            card
            for card in printed
            if wanted in (card.name.casefold(), f"{card.sheet}: {card.name}".casefold())
        ]
        if not found:
            advice = suggest(wanted, [card.name for card in printed])
            raise SetupError(f"There is no {what} called {name!s:.40}. {advice}")
        if len(sheets := sorted({card.sheet for card in found})) > 1:
            spellings = " or ".join(f'"{sheet}: {name}"' for sheet in sheets)
            raise SetupError(f"Several decks have a card called {name}. Write {spellings}.")
        for card in found:
            if card in (deck := self.deck_of(card)):
                deck.remove(card)
                return card
        raise SetupError(f"{found[0].name} cannot be in two places.")
