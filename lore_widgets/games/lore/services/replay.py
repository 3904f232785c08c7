"""The model of the stepper: a game's table after any number of its moves."""

from collections.abc import Sequence
from typing import Any, TypedDict

from traitlets import Int, observe, validate

from lore_widgets.core.errors import SetupError
from lore_widgets.core.game import Game
from lore_widgets.games.lore.rules import RULES
from lore_widgets.games.lore.view_types import View
from lore_widgets.services.service import Output, Service, request
from lore_widgets.teaching.exercises import board_names


class ReplaySnapshot(TypedDict):
    step: int
    steps: int
    view: View
    boards: list[str]
    story: str


class Replay(Service):
    name = "replay"

    snapshot = Output[ReplaySnapshot]()
    step = Int(help="How many moves have been played in the position shown.")

    def __init__(self, game: Game, seat: int | str | None, boards: Sequence[str]) -> None:
        if not isinstance(game, Game) or game.rules is not RULES:
            raise SetupError(f"{game!r:.40} is not a game of Lore.")
        super().__init__()
        self._game, self._steps = game, len(game.history)
        self._seat = None if seat is None else game.seat_of(seat)
        self._boards = board_names(boards)
        self._unfollow = game.follow(self._moved)
        self.refresh()

    @observe("step")
    def _stepped(self, _change: object) -> None:
        self.refresh()

    @validate("step")
    def _check_step(self, proposal: Any) -> Any:
        self._game.at(proposal.value)  # It raises if the game is not that long.
        return proposal.value

    def refresh(self) -> None:
        game, step = self._game, self.step
        position = game.at(step)
        snapshot = ReplaySnapshot(
            step=step,
            steps=self._steps,
            view=position.view(self._seat),
            boards=self._boards,
            story=self._story(game.at(step - 1), position) if step else "The opening position.",
        )
        self.publish(snapshot=snapshot)

    def close(self) -> None:
        super().close()
        self._unfollow()

    @request
    def go(self, step: int) -> None:
        self.step = max(0, min(step, self._steps))

    def _moved(self) -> None:
        keeping_up, self._steps = self.step == self._steps, len(self._game.history)
        if keeping_up:
            self.step = self._steps
        else:
            self.refresh()

    def _story(self, before: Game, after: Game) -> str:
        """What the last move added to the log. Some, such as a pass, add nothing."""
        entries = after.log(self._seat)[len(before.log(self._seat)) :]
        move = after.history[-1]
        secret = before.view()["prompt"]["private"] and move.seat != self._seat
        label = f"{after.players[move.seat]}: {'a private choice' if secret else move}."
        return " ".join(entry["text"] for entry in entries) or label
