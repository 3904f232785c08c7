"""A hero's own decisions, at any of which it may also play a card or redeal the Action row."""

import functools
from typing import ClassVar

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.lore.action_row import REDEAL, may_redeal, redeal
from lore_widgets.games.lore.by_hand import ChooseRule, StandingRule, rule_plays
from lore_widgets.games.lore.cards import Event, Relic
from lore_widgets.games.lore.effects import Resolve
from lore_widgets.games.lore.passives import OnceEach
from lore_widgets.games.lore.powers import power_obstacle, power_plays, powers_of, use_power
from lore_widgets.games.lore.reactions import event_obstacle, play_event
from lore_widgets.games.lore.spent import already_spent, spend
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.timings import InOwnDuel, OnTurn

_USED_AT_WILL = {OnceEach, StandingRule}


class HeroDecision(Decision, frozen=True):
    """Subclasses give their ``options``. After a card is played the decision is put again."""

    redeal_revision: ClassVar[int] = 2
    """The first revision of the rules in which this decision may offer the redeal."""

    def options(self, state: State) -> list[Choice]:
        raise NotImplementedError

    def choose(self, state: State, choice: Choice) -> None:
        raise NotImplementedError

    def objections(self, state: State) -> dict[str, str]:
        """Why the options that are missing are missing, by target."""
        return {}

    def choices(self, state: State) -> list[Choice]:
        if not (options := self.options(state)):
            return options
        if may_redeal(state, self.seat, self.redeal_revision):
            options = [*options, REDEAL]
        return options + card_plays(state, self.seat)

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb not in {"play", "give", "relic", "use", "redeal", "manual"}:
            self.choose(state, choice)
            return
        state.push(self)
        seat = self.seat
        match choice.verb:
            case "play":
                play_event(state, seat, state.heroes[seat].events[choice.index], seat)
            case "give":
                _give(state, seat, state.heroes[seat].events[choice.index])
            case "relic":
                discard_relic(state, seat, choice.index)
            case "use":
                use_power(state, seat, choice.index)
            case "redeal":
                redeal(state, seat)
            case "manual":
                state.push(ChooseRule(seat))

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        hero = state.heroes[seat]
        reasons = {}
        for event in hero.events:
            reasons[event.id] = _event_refusal(state, seat, event)
        for relic in hero.relics:
            reasons[relic.id] = _relic_obstacle(state, seat, relic)
        for power in powers_of(state, seat):
            reasons[power.card.id] = power_obstacle(state, seat, power)
        return not_now(reasons) | self.objections(state)


def not_now(obstacles: dict[str, str | None]) -> dict[str, str]:
    """A sentence for each target that has an obstacle."""
    return {target: f"Not now: {why}." for target, why in obstacles.items() if why}


def card_plays(state: State, seat: int) -> list[Choice]:
    hero = state.heroes[seat]
    plays = []
    if hero.events and (timing := _timing(state, seat)):
        for event in hero.events:
            if type(event.when) is timing and not _event_obstacle(state, seat, event):
                plays.append(_playing(event, hero.events.index(event)))
    if hero.relics:
        plays += relic_plays(state, seat)
    for passive in hero.passives:
        if type(passive) in _USED_AT_WILL:
            return plays + power_plays(state, seat) + rule_plays(state, seat)
    return plays


def relic_plays(state: State, seat: int) -> list[Choice]:
    return [
        _playing(relic, index)
        for index, relic in enumerate(state.heroes[seat].relics)
        if not _relic_obstacle(state, seat, relic)
    ]


@functools.lru_cache(maxsize=1024)
def _playing(card: Event | Relic, index: int) -> Choice:
    if isinstance(card, Relic):
        return Choice("relic", f"Discard {card.name} for its reward", card.id, index)
    if card.kind == "co-op":
        return Choice("give", f"Play {card.name} for a rival", card.id, index)
    return Choice("play", f"Play {card.name}", card.id, index)


def _timing(state: State, seat: int) -> type[InOwnDuel | OnTurn] | None:
    if duel := state.duel:
        return InOwnDuel if duel.seat == seat and duel.roll else None
    return OnTurn if state.turn == seat and not state.turn_over else None


def _event_refusal(state: State, seat: int, event: Event) -> str | None:
    if type(event.when) is not _timing(state, seat):
        return f"it is played {event.when}"
    return _event_obstacle(state, seat, event)


def _event_obstacle(state: State, seat: int, event: Event) -> str | None:
    if event.kind == "co-op":
        return None if _allies(state, seat, event) else "it would do nothing for any rival"
    return event_obstacle(state, seat, event, seat)


def _allies(state: State, seat: int, event: Event) -> list[int]:
    return [ally for ally in state.rivals(seat) if not event_obstacle(state, seat, event, ally)]


def _give(state: State, seat: int, event: Event) -> None:
    allies = _allies(state, seat, event)
    if len(allies) == 1:
        play_event(state, seat, event, allies[0])
    else:
        state.push(ChooseAlly(seat, event))


def _relic_obstacle(state: State, seat: int, relic: Relic) -> str | None:
    if state.duel and state.duel.seat != seat and relic.reward.changes_a_duel:
        return "it is for a duel of your own"
    return relic.reward.obstacle(state, seat) or already_spent(state, seat, relic)


def discard_relic(state: State, seat: int, index: int) -> None:
    relic = state.heroes[seat].relics.pop(index)
    state.relic_deck.insert(0, relic)
    spend(state, seat, relic)
    state.say("play", seat, f"discards {relic.name} for its reward", relic.id)
    state.push(Resolve(seat, relic.reward))


class ChooseAlly(Decision, frozen=True):
    event: Event

    def prompt(self, state: State) -> str:
        return f"Who is {self.event.name} for?"

    def choices(self, state: State) -> list[Choice]:
        return [
            Choice("ally", f"For {state.names[ally]}", f"seat:{ally}", ally)
            for ally in _allies(state, self.seat, self.event)
        ]

    def answer(self, state: State, choice: Choice) -> None:
        play_event(state, self.seat, self.event, choice.index)
