"""The Reader's draw, from one deck of missions and Tavern cards."""

from typing import cast

from lore_widgets.core.steps import Step
from lore_widgets.games.pavel.cards import MissionCard, TavernCard
from lore_widgets.games.pavel.state import Mission, State
from lore_widgets.games.pavel.terms import STATS


def draw(state: State, queue: tuple[int, ...], follow_up: bool = False) -> None:
    """The Reader keeps each Tavern card, and draws on until there is a mission for the queue."""
    state.revealed = True
    while True:
        if not state.deck:
            state.deck, state.discards = [*state.chance.shuffled(state.discards)], []
            state.announce("draw", "The old missions are shuffled into a new deck.")
        card = state.deck.pop()
        if isinstance(card, MissionCard):
            if not (card.group and follow_up):
                break
            state.discards.append(card)
            continue
        _keep(state, cast(TavernCard, card))
        if watchers := state.listeners["on_draw"]:
            state.push(Draw(queue, follow_up))
            for seat, ability in watchers:
                ability.on_draw(state, seat)
            return
    state.mission = Mission(card, STATS.index(card.stat), list(queue), follow_up)
    kind = "group mission" if card.group else "follow-up" if follow_up else "mission"
    state.say("mission", state.reader, f"reads a {card.stat} {kind}: {card.name}", card.id)


class Draw(Step, frozen=True):
    queue: tuple[int, ...]
    follow_up: bool = False

    def run(self, state: State) -> None:
        draw(state, self.queue, self.follow_up)


def _keep(state: State, card: TavernCard) -> None:
    reader = state.reader
    state.heroes[reader].hand.append(card)
    state.say("draw", reader, "draws a Tavern card")
    state.whisper("draw", reader, f"It is {card.name}.", card.id)


def put_away(state: State) -> MissionCard:
    state.discards.append(card := state.current.card)
    state.mission = None
    return card


def discard_unwon(state: State, *, all_tried: bool = True) -> None:
    """A Mission Swap or a Friend Challenge may end a mission before all have tried it."""
    card = put_away(state)
    state.announce("discard", f"{card.name} is discarded with no winner.")
    if not card.group and (all_tried or state.revision < 2):
        for seat, ability in state.listeners["on_all_fail"]:
            ability.on_all_fail(state, seat)
