"""Stepping backwards and forwards through a game, which is left as it is."""

from collections.abc import Sequence
from typing import Any

import traitlets

from lore_widgets.core.errors import SetupError
from lore_widgets.core.game import Game
from lore_widgets.teaching.exercises import BOARDS, board_names
from lore_widgets.widgets.component import Component, emblems, synced
from lore_widgets.widgets.service import Service, request
from lore_widgets.widgets.sitting import seat_of


class _Replay(Service):
    def __init__(self, stepper: "Stepper", seat: int | None, boards: list[str]) -> None:
        self._stepper, self._seat, self._boards = stepper, seat, boards

    @request
    def go(self, step: int) -> None:
        self._stepper.step = max(0, min(step, len(self._stepper.game.history)))

    def snapshot(self) -> dict[str, Any]:
        game, step = self._stepper.game, self._stepper.step
        position = game.at(step)
        return {
            "step": step,
            "steps": len(game.history),
            "view": position.view(self._seat),
            "boards": self._boards,
            "story": self._story(game.at(step - 1), position) if step else "The opening position.",
        }

    def _story(self, before: Game, after: Game) -> str:
        """What the last move added to the log. Some, such as a pass, add nothing."""
        entries = after.log(self._seat)[len(before.log(self._seat)) :]
        move = after.history[-1]
        secret = before.view()["prompt"]["private"] and move.seat != self._seat
        label = f"{after.players[move.seat]}: {'a private choice' if secret else move}."
        return " ".join(entry["text"] for entry in entries) or label


class Stepper(Component):
    """A game's table after any number of its moves, as a spectator or one ``seat`` saw it.

    ``step`` can be set and observed. At the last move, it keeps up with a game still being played.
    """

    bundle = "stepper"
    step = traitlets.Int(help="How many moves have been played in the position shown.")
    _emblems = synced(traitlets.Dict())

    def __init__(
        self, game: Game, *, seat: int | str | None = None, boards: Sequence[str] = BOARDS
    ) -> None:
        if not isinstance(game, Game) or game.name != "lore":
            raise SetupError(f"{game!r:.40} is not a game of Lore.")
        self.game = game
        self._steps = len(game.history)
        viewer = None if seat is None else seat_of(game, seat)
        self._replay = _Replay(self, viewer, board_names(boards))
        self._unfollow = game.follow(self._moved)
        super().__init__()
        self.set_trait("_emblems", emblems())
        self._serve("replay", self._replay)
        self.observe(lambda _change: self._replay.changed(), "step")

    @property
    def position(self) -> Game:
        """A new game from the position shown, in which to try something else."""
        return self.game.at(self.step)

    def close(self) -> None:
        if hasattr(self, "_unfollow"):
            self._unfollow()
        super().close()

    @traitlets.validate("step")
    def _check_step(self, proposal: Any) -> Any:
        self.game.at(proposal.value)  # It raises if the game is not that long.
        return proposal.value

    def _moved(self) -> None:
        keeping_up, self._steps = self.step == self._steps, len(self.game.history)
        if keeping_up:
            self.step = self._steps
        else:
            self._replay.changed()
