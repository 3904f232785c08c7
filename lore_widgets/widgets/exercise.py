"""An exercise in a cell."""

from typing import Any

from traitlets import Unicode

from lore_widgets.built import emblems_of
from lore_widgets.pictures import Picture, captioned, picture_of_boards
from lore_widgets.services.attempt import Attempt
from lore_widgets.teaching.exercises import Question, Task
from lore_widgets.widgets.base import ServiceWidget
from lore_widgets.widgets.game_widget import table_bundle
from lore_widgets.widgets.linked import Linked, synced


class Exercise(ServiceWidget):
    """A ``Task`` to play or a ``Question`` to answer, checked as the learner goes."""

    solved = Linked(Attempt.solved)
    attempts = Linked(Attempt.attempts)
    hints = Linked(Attempt.hints)
    stars = Linked(Attempt.stars)
    game = Linked(Attempt.game)
    exercise = synced(Attempt.snapshot)
    _screen = Unicode("exercise", read_only=True).tag(sync=True)

    def __init__(self, exercise: Task | Question, **traits: Any) -> None:
        attempt = Attempt(exercise)
        self.assignment = exercise
        """The ``Task`` or ``Question`` that it was made with."""
        game = attempt.game
        self.bundle = table_bundle(game) if game else "exercise"
        super().__init__(attempt, emblems_of(game) if game else None, **traits)

    def picture(self) -> Picture:
        shown = self.exercise
        choices = [f"Choose from: {'; '.join(shown['choices'])}."] if shown["choices"] else []
        table = shown["table"]
        position = picture_of_boards(table["view"], shown["boards"]) if table else None
        return captioned(shown["goal"], choices, position)
