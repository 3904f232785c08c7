"""An exercise in a cell."""

from lore_widgets.core.game import Game
from lore_widgets.services.attempt import Attempt
from lore_widgets.teaching.exercises import Question, Task
from lore_widgets.widgets.base import GameWidget, Linked, synced


class Exercise(GameWidget):
    """A ``Task`` to play or a ``Question`` to answer, checked as the learner goes."""

    solved = Linked(Attempt.solved)
    exercise = synced(Attempt.snapshot)

    def __init__(self, exercise: Task | Question) -> None:
        self._attempt = Attempt(exercise)
        super().__init__("exercise", self._attempt, exercise.game)

    @property
    def game(self) -> Game | None:
        """The game of the attempt under way."""
        return self._attempt.game
