"""Rounds and Stages: the Reader's place moves left, and each stage plays one mission out."""

from lore_widgets.core.steps import Step
from lore_widgets.games.pavel.alchemist import next_shop, open_shop
from lore_widgets.games.pavel.challenger import Turn, begin_turn
from lore_widgets.games.pavel.deck import discard_unwon, draw
from lore_widgets.games.pavel.fate import RollFate
from lore_widgets.games.pavel.groups import call_vote
from lore_widgets.games.pavel.state import State
from lore_widgets.games.pavel.winning import end_game


class BeginRound(Step, frozen=True):
    def run(self, state: State) -> None:
        if state.round >= state.rounds:
            end_game(state)
            return
        state.round += 1
        state.reader = 0
        state.announce("round", f"Round {state.round} of {state.rounds}.")
        state.stack.append(BeginStage())
        if next_shop(len(state.heroes), state.round) == state.round:
            open_shop(state)


class BeginStage(Step, frozen=True):
    def run(self, state: State) -> None:
        for seat, ability in state.listeners["on_stage"]:
            ability.on_stage(state, seat)
        state.stack.append(PlayStage())
        draw(state, state.left_of_reader())


class PlayStage(Step, frozen=True):
    """Lies under all else in a stage, and does whatever the mission on the table needs next."""

    def run(self, state: State) -> None:
        mission = state.mission
        if mission is None:
            _end_stage(state)
            return
        state.stack.append(self)
        if not mission.fate:
            state.stack.append(RollFate(state.reader))
        elif mission.card.group:
            call_vote(state)
        elif state.challenger is not None:
            state.stack.append(Turn(state.challenger))
        elif mission.queue:
            begin_turn(state, seat := mission.queue.pop(0))
            state.stack.append(Turn(seat))
        else:
            discard_unwon(state)


def _end_stage(state: State) -> None:
    if state.reader + 1 < len(state.heroes):
        state.reader += 1
        BeginStage().run(state)
    else:
        state.stack.append(BeginRound())
