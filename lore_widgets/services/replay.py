"""The model of the stepper: a game's table after any number of its moves."""

from collections.abc import Sequence
from typing import Any, TypedDict

from lore_widgets.core.asking import question
from lore_widgets.core.game import Game, checked_game
from lore_widgets.core.views import View
from lore_widgets.services.game_service import GameService
from lore_widgets.services.service import Input, Output, request
from lore_widgets.teaching.exercises import board_names


class ReplaySnapshot(TypedDict):
    step: int
    steps: int
    view: View
    boards: list[str]
    story: str


class Replay(GameService):
    name = "replay"

    seat = Input[int | str | None]("Whose view to show, by name or seat. None is a spectator's.")
    step = Input[int]("How many moves have been played in the position shown.")
    steps = Output[int]("How many moves the game has had.")
    snapshot = Output[ReplaySnapshot]()

    def __init__(self, game: Game, seat: int | str | None, boards: Sequence[str]) -> None:
        super().__init__()
        self._boards = board_names(boards)
        self.accept({"game": game, "seat": seat})

    def refresh(self) -> None:
        """At the last move, it keeps up with the game."""
        steps = len(self.game.history)
        step = steps if self.step == self.steps else min(self.step, steps)
        self._configure({"step": step})

    @request
    def go(self, step: int) -> None:
        self.step = max(0, min(step, self.steps))

    def _configure(self, inputs: dict[str, Any]) -> None:
        """Another game is shown from its opening."""
        game, seat = checked_game(inputs.get("game", self.game)), inputs.get("seat", self.seat)
        step = inputs.get("step", self.step if game is self.game else 0)
        viewer, position = None if seat is None else game.seat_of(seat), game.at(step)
        story = _story(game.at(step - 1), position, viewer) if step else "The opening position."
        steps = len(game.history)
        snapshot = ReplaySnapshot(
            step=step, steps=steps, view=position.view(viewer), boards=self._boards, story=story
        )
        with self.hold_trait_notifications():
            if game is not self.game:
                self._follow(game)
            self._version = game.version
            self.publish(snapshot=snapshot, seat=seat, step=step, steps=steps)


def _story(before: Game, after: Game, seat: int | None) -> str:
    """What the last move added to the log. Some, such as a pass, add nothing."""
    entries = after.log(seat)[len(before.log(seat)) :]
    move = after.history[-1]
    secret = question(before.state).has_secret_answer and move.seat != seat
    label = f"{after.players[move.seat]}: {'a private choice' if secret else move}."
    return " ".join(entry["text"] for entry in entries) or label
