"""Searching the deck, and naming a card."""

from lore_widgets.core.moves import Choice
from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import stats, zones
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.choosing import EffectDecision
from lore_widgets.games.lorcana.resolving import ask, carry_out, go_on, specific
from lore_widgets.games.lorcana.state import Frame, State


@carry_out.register
def _search(search: do.Search, state: State, frame: Frame) -> None:
    """One of each card that fits is shown, by name, so that the order of the deck is not."""
    own, who = state.sides[frame.side], specific(state, frame, search.who)
    fitting = {card for card in own.deck if stats.fits(state, who, card, frame.side)}
    own.shown = tuple(sorted(fitting, key=str))
    for card in own.shown:
        own.deck.remove(card)
    state.revealed = True
    state.tell("effect", frame.side, "searches the deck")
    ask(state, SearchDeck(frame.side, frame))


class SearchDeck(EffectDecision, frozen=True):
    private = True

    def choices(self, state: State) -> list[Choice]:
        where, found = zones.WHERE[self.at(do.Search).to], state.sides[self.seat].shown
        return [
            *(
                Choice("take", f"Put {card} {where}", f"shown:{n}", n)
                for n, card in enumerate(found)
            ),
            Choice("done", "Choose none"),
        ]

    def answer(self, state: State, choice: Choice) -> None:
        search, own = self.at(do.Search), state.sides[self.seat]
        rest, own.shown = list(own.shown), ()
        found = [rest.pop(choice.index)] if choice.verb == "take" else []
        zones.put(state, self.seat, rest, "deck")
        zones.put(state, self.seat, found, search.to)
        state.revealed = True
        what = str(found[0]) if found and search.openly else "a card" if found else "nothing"
        state.tell("effect", self.seat, f"shuffles, and puts {what} {zones.WHERE[search.to]}")
        go_on(state, self.frame, done=len(found))


@carry_out.register
def _name_card(_: do.NameCard, state: State, frame: Frame) -> None:
    ask(state, ChooseName(frame.side, frame))


class ChooseName(EffectDecision, frozen=True):
    """Only the names in the player's own deck list are of any use."""

    def _cards(self, state: State) -> list[Card]:
        by_name = {card.name: card for card in state.sides[self.seat].deck_list}
        return [by_name[name] for name in sorted(by_name)]

    def choices(self, state: State) -> list[Choice]:
        cards = enumerate(self._cards(state))
        return [Choice("mode", f"Name {card.name}", f"mode:{n}", n) for n, card in cards]

    def answer(self, state: State, choice: Choice) -> None:
        card = self._cards(state)[choice.index]
        state.tell("effect", self.seat, f"names {card.name}")
        go_on(state, self.frame, named=max(card.names, key=len))
