"""The Reader's draw, from one deck of missions and Tavern cards."""

from lore_widgets.core.steps import Step
from lore_widgets.games.pavel.cards import MissionCard, TavernCard
from lore_widgets.games.pavel.state import Mission, State
from lore_widgets.games.pavel.terms import STATS


class Draw(Step, frozen=True):
    """The Reader keeps each Tavern card, and draws on until there is a mission."""

    queue: tuple[int, ...]
    follow_up: bool = False

    def run(self, state: State) -> None:
        if not state.deck:
            state.deck, state.discards = [*state.chance.shuffled(state.discards)], []
            state.announce("draw", "The old missions are shuffled into a new deck.")
        card = state.deck.pop()
        state.revealed = True
        if isinstance(card, TavernCard):
            state.stack.append(self)
            _keep(state, card)
            return
        assert isinstance(card, MissionCard)
        if card.group and self.follow_up:
            state.discards.append(card)
            state.stack.append(self)
            return
        state.mission = Mission(card, STATS.index(card.stat), list(self.queue), self.follow_up)
        kind = "group mission" if card.group else "follow-up" if self.follow_up else "mission"
        state.say("mission", state.reader, f"reads a {card.stat} {kind}: {card.name}", card.id)


def _keep(state: State, card: TavernCard) -> None:
    reader = state.reader
    state.heroes[reader].hand.append(card)
    state.say("draw", reader, "draws a Tavern card")
    state.whisper("draw", reader, f"It is {card.name}.", card.id)
    for seat, ability in state.listeners["on_draw"]:
        ability.on_draw(state, seat)


def put_away(state: State) -> MissionCard:
    state.discards.append(card := state.current.card)
    state.mission = None
    return card


def discard_unwon(state: State) -> None:
    card = put_away(state)
    state.announce("discard", f"{card.name} is discarded with no winner.")
    if not card.group:
        for seat, ability in state.listeners["on_discard"]:
            ability.on_discard(state, seat)
