"""An exercise on a live table: its goal, a hint on request, and a verdict with its reason."""

from collections.abc import Callable
from typing import Any

import traitlets

from lore_widgets.core.errors import IllegalMove, LoreError, SetupError
from lore_widgets.core.game import Game
from lore_widgets.teaching import Question, Task, Verdict
from lore_widgets.widgets.component import Component, emblems_of, static, synced
from lore_widgets.widgets.service import Service, request
from lore_widgets.widgets.sitting import Sitting
from lore_widgets.widgets.table import serve_table

MOST_STARS = 3
MISSES_BEFORE_SOLUTION = 2


class _Desk(Sitting):
    """A table that can be played on only while ``locked`` gives no reason against it."""

    def __init__(self, game: Game, locked: Callable[[], str | None]) -> None:
        super().__init__(game, seat=game.to_act)
        self._locked = locked

    def snapshot(self) -> dict[str, Any]:
        snapshot = super().snapshot()
        if reason := self._locked():
            snapshot |= {"locked": reason, "can_undo": False}
            if prompt := snapshot["view"]["prompt"]:
                prompt["moves"] = []
        return snapshot

    def commit(self, change: Callable[[Game], None]) -> None:
        if reason := self._locked():
            raise IllegalMove(reason)
        super().commit(change)


class Attempt(Service):
    """One learner at one exercise. It serves its table as ``exercise_table``."""

    def __init__(self, host: Component, exercise: Task | Question, key: str = "") -> None:
        self.exercise = exercise
        self.game: Game | None = None
        self.verdict = Verdict("open")
        self._host, self._key = host, key
        self._misses = 0
        self._hinted = False
        self._tried: list[str] = []
        self._lay_table()

    def snapshot(self) -> dict[str, Any]:
        exercise, help_taken = self.exercise, self._misses + self._hinted
        stuck = self._misses >= MISSES_BEFORE_SOLUTION
        return {
            "key": self._key,
            "goal": exercise.goal,
            "has_hint": bool(exercise.hint),
            "hint": exercise.hint if self._hinted else None,
            "solution": exercise.line() if stuck and isinstance(exercise, Task) else None,
            "boards": self.game and exercise.boards,
            "choices": exercise.choices if isinstance(exercise, Question) else None,
            "tried": self._tried.copy(),
            "status": self.verdict.status,
            "reason": self.verdict.reason,
            "stars": max(1, MOST_STARS - help_taken) if self.verdict else 0,
        }

    @request
    def hint(self) -> None:
        self._hinted |= not self.verdict
        self.changed()

    @request
    def choose(self, choice: str) -> None:
        if not isinstance(self.exercise, Question) or choice not in self.exercise.choices:
            raise LoreError("That is not one of the answers.")
        if not self.verdict and choice not in self._tried:
            self._tried.append(choice)
            self._judge(self.exercise.check(choice))

    @request
    def again(self) -> None:
        """After a success it begins afresh, so that a second go can earn every star."""
        if self.verdict:
            self._misses, self._hinted = 0, False
        self.verdict, self._tried = Verdict("open"), []
        with self._host.hold_sync():
            self._lay_table()
            self.changed()

    def _lay_table(self) -> None:
        exercise = self.exercise
        if isinstance(exercise, Task):
            game = self.game = exercise.start()
            game.follow(lambda: self._moved(exercise, game))
        else:
            self.game = exercise.game and exercise.game.copy()
        if self.game:
            serve_table(self._host, "exercise_table", _Desk(self.game, self._locked))

    def _moved(self, task: Task, game: Game) -> None:
        if game is self.game and self.verdict.status == "open":
            self._judge(task.check(game))

    def _judge(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self._misses += verdict.status == "wrong"
        self.changed()

    def _locked(self) -> str | None:
        if isinstance(self.exercise, Question):
            return "This position is only to look at. Choose one of the answers."
        return None if self.verdict.status == "open" else "This attempt is over."


class Exercise(Component):
    """A ``Task`` to play or a ``Question`` to answer, checked as the learner goes."""

    solved = traitlets.Bool(read_only=True)
    _emblems = synced(traitlets.Dict())

    def __init__(self, exercise: Task | Question) -> None:
        if not isinstance(exercise, Task | Question):
            raise SetupError(f"{exercise!r:.60} is neither a Task nor a Question.")
        self._of_lore = not exercise.game or exercise.game.name == "lore"
        super().__init__()
        if exercise.game:
            self.set_trait("_emblems", emblems_of(exercise.game))
        self._attempt = Attempt(self, exercise)
        self._serve("exercise", self._attempt)

    @property
    def game(self) -> Game | None:
        """The game of the attempt under way."""
        return self._attempt.game

    def _source(self) -> str:
        return static("exercise.js" if self._of_lore else "game-exercise.js")

    def _show(self, name: str, snapshot: dict[str, Any] | None) -> None:
        super()._show(name, snapshot)
        if name == "exercise":
            self.set_trait("solved", bool(self._attempt.verdict))
