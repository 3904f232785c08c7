"""Playing held Events, and asking rivals whether they will play one out of turn."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Poll, Step
from lore_widgets.games.lore import deeds
from lore_widgets.games.lore.cards import Event
from lore_widgets.games.lore.effects import Effect, Resolve
from lore_widgets.games.lore.rivals import Naming, PickRival, naming
from lore_widgets.games.lore.spent import already_spent, spend
from lore_widgets.games.lore.state import Hero, State
from lore_widgets.games.lore.terms import Deed
from lore_widgets.games.lore.timings import AfterRival, InRivalDuel

PASS = Choice("pass", "Pass")


def play_event(state: State, seat: int, event: Event, target: int) -> None:
    hero = state.heroes[seat]
    if event.kind == "enchantment" and event not in hero.used_once:
        hero.used_once.append(event)
    else:
        discard_event(state, hero, event)
    spend(state, seat, event)
    if event.kind == "co-op":
        state.say("play", seat, f"plays {event.name} for {state.names[target]}", event.id)
        deeds.did(state, seat, "favour", "event")
        deeds.grant_field_reward(state, seat)
    else:
        state.say("play", seat, f"plays {event.name}", event.id)
    effect = effect_of(event)
    if effect.needs_a_rival:
        state.push(Naming(target))
    state.push(Resolve(_resolver(event, seat, target), effect))


def effect_of(event: Event) -> Effect:
    """The rival that a co-op card chooses is the one for whom it is played."""
    effect = event.effect
    return effect.then if type(effect) is PickRival and event.kind == "co-op" else effect


def _resolver(event: Event, seat: int, target: int) -> int:
    """A co-op card acts on the target, unless it says itself which part is for "that rival"."""
    return target if event.kind == "co-op" and not effect_of(event).needs_a_rival else seat


def discard_event(state: State, hero: Hero, event: Event) -> None:
    hero.events.remove(event)
    if event in hero.used_once:
        hero.used_once.remove(event)
    state.event_discards.append(event)


def event_obstacle(state: State, seat: int, event: Event, target: int) -> str | None:
    if event.requires and not event.requires.holds(state, seat):
        return f"only if {event.requires.text}"
    effect = effect_of(event)
    supposed = naming(state, target) if effect.needs_a_rival else state
    resolver = _resolver(event, seat, target)
    return effect.obstacle(supposed, resolver) or already_spent(state, seat, event)


def after_deed(state: State, seat: int, deed: Deed) -> None:
    for hero in state.heroes:
        for event in hero.events:
            if type(event.when) is AfterRival and event.when.deed == deed:
                state.push(AskRivals(seat, deed))
                return


def _reactions(state: State, seat: int, target: int, deed: Deed | None) -> list[int]:
    """The places in a seat's hand of the Events that answer the target's deed, or its duel."""
    return [
        index
        for index, event in enumerate(state.heroes[seat].events)
        if _answers(event, deed) and not event_obstacle(state, seat, event, target)
    ]


def _answers(event: Event, deed: Deed | None) -> bool:
    if deed is None:
        return type(event.when) is InRivalDuel
    return type(event.when) is AfterRival and event.when.deed == deed


class AskRivals(Step, frozen=True):
    """Held Events lie face up, so leaving out those who cannot react gives nothing away."""

    target: int
    deed: Deed | None = None

    def run(self, state: State) -> None:
        target, deed = self.target, self.deed
        able = [
            seat
            for seat, hero in enumerate(state.heroes)
            if hero.events and seat != target and _reactions(state, seat, target, deed)
        ]
        if able:
            state.push(React(tuple(able), target, deed), SettleOffers(target))


class React(Poll, frozen=True):
    target: int
    deed: Deed | None

    def prompt(self, state: State) -> str:
        return f"Play an Event on {state.names[self.target]}'s {self.deed or 'duel'}?"

    def choices(self, state: State, seat: int) -> list[Choice]:
        events = state.heroes[seat].events
        return [
            *(
                Choice("offer", f"Play {events[index].name}", events[index].id, index)
                for index in _reactions(state, seat, self.target, self.deed)
            ),
            PASS,
        ]

    def is_reaction(self, state: State, seat: int) -> bool:
        return seat != state.turn

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        reasons = {}
        for event in state.heroes[seat].events:
            if not _answers(event, self.deed):
                reasons[event.id] = f"Not now: it is played {event.when}."
            elif obstacle := event_obstacle(state, seat, event, self.target):
                reasons[event.id] = f"Not now: {obstacle}."
        return reasons

    def answer(self, state: State, seat: int, choice: Choice) -> None:
        if choice.verb == "offer":
            event = state.heroes[seat].events[choice.index]
            state.offers += ((seat, event),)
            state.say("offer", seat, f"holds out {event.name}", event.id)


class SettleOffers(Step, frozen=True):
    target: int

    def run(self, state: State) -> None:
        if len(state.offers) > 1:
            state.offers = tuple(sorted(state.offers, key=lambda offer: offer[0]))
            state.push(PickOffer(self.target))
        elif state.offers:
            _accept(state, self.target, 0)


class PickOffer(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Several Events are offered at once. Choose the one that is played."

    def choices(self, state: State) -> list[Choice]:
        return [
            Choice("accept", f"Accept {state.names[owner]}'s {event.name}", event.id, index)
            for index, (owner, event) in enumerate(state.offers)
        ]

    def answer(self, state: State, choice: Choice) -> None:
        _accept(state, self.seat, choice.index)


def _accept(state: State, target: int, index: int) -> None:
    """The other offers never left their owners' hands."""
    owner, event = state.offers[index]
    state.offers = ()
    play_event(state, owner, event, target)
