"""Order of Play and Days: the phases of a turn, and the passing of time."""

import functools

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Step
from lore_widgets.games.lore.action_row import may_redeal
from lore_widgets.games.lore.actions import ActionPhase
from lore_widgets.games.lore.companion import part, partings
from lore_widgets.games.lore.decisions import HeroDecision, card_plays
from lore_widgets.games.lore.effects import Effect, Resolve
from lore_widgets.games.lore.events import EventPhase
from lore_widgets.games.lore.last_call import declare_result, end_play
from lore_widgets.games.lore.movement import MovementPhase
from lore_widgets.games.lore.passives import AtDawn, AtTurnStart
from lore_widgets.games.lore.powers import renew_powers
from lore_widgets.games.lore.quest import collect_reward
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.terms import DAYS, TIMES

END_TURN = Choice("end", "End the turn")


def begin_turn(state: State, seat: int) -> None:
    state.turn, state.turn_over, state.dueled = seat, False, ()
    state.turn_number += 1
    renew_powers(state, "turn")
    if seat == 0:
        state.announce("time", f"Day {state.day}: {state.time}.")
    state.push(*_phases(seat, state.revision < 2 or state.aura_matches(seat)))
    for passive in state.heroes[seat].passives[::-1]:
        if type(passive) is AtTurnStart:
            state.push(Resolve(seat, passive.effect))
    if state.time == "dawn":
        _greet_the_dawn(state, seat)


@functools.cache
def _phases(seat: int, with_event: bool) -> tuple[Step, ...]:
    always = MovementPhase(seat), ActionPhase(seat), EndOfTurn(seat), NextTurn()
    return (EventPhase(seat), *always) if with_event else always


def _greet_the_dawn(state: State, seat: int) -> None:
    """On the first dawn, this is when the starting Quest pays its reward."""
    hero = state.heroes[seat]
    state.push(*[Resolve(seat, each.effect) for each in hero.passives if type(each) is AtDawn])
    for quest in hero.quests:
        if not quest.begun:
            state.say("reward", seat, f"collects the reward of {quest.card.name}", quest.card.id)
            collect_reward(state, seat, quest.card)


class EndOfTurn(HeroDecision, frozen=True):
    """Asked only of a hero who has a Companion to part with, a card to play or a redeal."""

    def prompt(self, state: State) -> str:
        if state.heroes[self.seat].companions:
            return "End your turn. You may first part with a Companion for its gift."
        if card_plays(state, self.seat):
            return "End your turn. You may first play a card."
        return "End your turn. You may first redeal the Action row, which has three alike."

    def options(self, state: State) -> list[Choice]:
        companions = state.heroes[self.seat].companions
        if companions:
            return [END_TURN, *partings(companions)]
        if card_plays(state, self.seat) or may_redeal(state, self.seat, self.redeal_revision):
            return [END_TURN]
        return []

    def choose(self, state: State, choice: Choice) -> None:
        if choice.verb == "part":
            state.push(self)
            part(state, self.seat, choice.index)


class NextTurn(Step, frozen=True):
    def run(self, state: State) -> None:
        if state.turn + 1 < len(state.heroes):
            begin_turn(state, state.turn + 1)
        elif state.time != TIMES[-1]:
            state.time = TIMES[TIMES.index(state.time) + 1]
            begin_turn(state, 0)
        elif state.day < DAYS:
            state.day, state.time = state.day + 1, TIMES[0]
            state.revealed = True  # The new day's Monsters.
            renew_powers(state, "day")
            begin_turn(state, 0)
        elif state.revision < 2:
            declare_result(state)
        else:
            end_play(state)


class EndTurnNow(Effect):
    wording = "end your turn"
    shorthand = "turn ends"

    def obstacle(self, state: State, seat: int) -> str | None:
        return None if state.turn == seat and not state.turn_over else "there is no turn to end"

    def apply(self, state: State, seat: int) -> None:
        state.turn_over = True
        state.say("halt", seat, "loses the rest of the turn")


class TakeAnotherAction(Effect):
    """It comes after the turn's own Action phase, unless a duel ends the turn first."""

    wording = "take another Action card this turn"
    shorthand = "+1 Action"

    def obstacle(self, state: State, seat: int) -> str | None:
        return None if state.turn == seat and not state.turn_over else "it takes a turn of your own"

    def apply(self, state: State, seat: int) -> None:
        state.stack.insert(state.stack.index(EndOfTurn(seat)) + 1, ActionPhase(seat))
