"""The Event phase, and what becomes of each kind of Event when it is drawn."""

from lore_widgets.core.log import NOTE
from lore_widgets.core.moves import Choice
from lore_widgets.games.lore.decisions import HeroDecision
from lore_widgets.games.lore.deeds import did
from lore_widgets.games.lore.effects import Effect, Resolve
from lore_widgets.games.lore.passives import EventLimit
from lore_widgets.games.lore.reactions import discard_event
from lore_widgets.games.lore.state import Hero, State

DRAW = Choice("draw", "Draw an Event", "event-deck")
SKIP = Choice("skip", "Skip the Event")


def draw_event(state: State, seat: int) -> None:
    if not state.event_deck:
        state.event_deck, state.event_discards = state.chance.shuffled(state.event_discards), []
    event = state.event_deck.pop()
    state.revealed = True
    state.say("event", seat, f"draws {event.name}", event.id)
    did(state, seat, "Event", "event")
    did(state, seat, "drawn Event")
    if event.kind == "merchant":
        state.merchants.append(event)
        state.merchant_face_down = False
        if event.reward:
            state.push(Resolve(seat, event.reward))
    elif event.kind == "situation":
        state.event_discards.append(event)
        if event.requires and not event.requires.holds(state, seat):
            state.say(NOTE, seat, f"skips {event.name}: only if {event.requires.text}")
        else:
            state.push(Resolve(seat, event.effect))
    else:
        state.heroes[seat].events.append(event)


def _hand_full(hero: Hero) -> bool:
    return len(hero.events) >= EventLimit.of(hero)


class DrawEvent(Effect):
    wording = "draw an Event"
    shorthand = "[event]"

    def obstacle(self, state: State, seat: int) -> str | None:
        return None if state.event_deck or state.event_discards else "there is no Event left"

    def apply(self, state: State, seat: int) -> None:
        if _hand_full(state.heroes[seat]):
            state.push(OfferEvent(seat))
        else:
            draw_event(state, seat)


class OfferEvent(HeroDecision, frozen=True):
    def prompt(self, state: State) -> str:
        if _hand_full(state.heroes[self.seat]):
            return "Your hand of Events is full. Discard one to draw another?"
        return "Draw an Event? It may help you, or end your turn."

    def options(self, state: State) -> list[Choice]:
        hero = state.heroes[self.seat]
        if not _hand_full(hero):
            return [DRAW, SKIP] if state.event_deck or state.event_discards else []
        swaps = (
            Choice("swap", f"Discard {event.name} and draw", event.id, index)
            for index, event in enumerate(hero.events)
        )
        return [*swaps, SKIP]

    def objections(self, state: State) -> dict[str, str]:
        full = _hand_full(state.heroes[self.seat])
        return {"event-deck": "Your hand is full: choose an Event to discard."} if full else {}

    def choose(self, state: State, choice: Choice) -> None:
        hero = state.heroes[self.seat]
        if choice.verb == "swap":
            event = hero.events[choice.index]
            state.say("discard", self.seat, f"discards {event.name}", event.id)
            discard_event(state, hero, event)
        if choice.verb != "skip":
            draw_event(state, self.seat)


class EventPhase(OfferEvent, frozen=True):
    """Only the field's auras count here, never the character's.

    A turn has this phase if it begins on a field whose aura matches, wherever a card then leads.
    """

    def options(self, state: State) -> list[Choice]:
        if state.turn_over or (state.revision < 2 and not state.aura_matches(self.seat)):
            return []
        return super().options(state)
