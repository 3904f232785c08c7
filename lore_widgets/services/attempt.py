"""An exercise on a live table: its goal, a hint on request, and a verdict with its reason."""

from collections.abc import Callable
from typing import Literal, TypedDict

from lore_widgets.core.errors import IllegalMove, LoreError, SetupError
from lore_widgets.core.game import Game
from lore_widgets.core.views import View
from lore_widgets.services.play_session import PlaySession, Session
from lore_widgets.services.service import Output, Part, Service, request
from lore_widgets.teaching.exercises import Question, Task, Verdict

MOST_STARS = 3
MISSES_BEFORE_SOLUTION = 2


class AttemptSnapshot(TypedDict):
    key: str
    """Tells the page which exercise this is."""
    goal: str
    has_hint: bool
    hint: str | None
    solution: list[str] | None
    """Given away after a few misses."""
    boards: list[str]
    table: Session | None
    """None for a question with no position."""
    choices: list[str] | None
    """None for a task, which is answered by playing."""
    tried: list[str]
    status: Literal["open", "solved", "wrong"]
    reason: str
    stars: int


class LockableSession(PlaySession):
    """A table that can be played on only while ``locked`` gives no reason against it."""

    def __init__(self, game: Game, locked: Callable[[], str | None]) -> None:
        self._locked = locked
        super().__init__(game, seat=game.to_act)

    def commit(self, change: Callable[[Game], None]) -> None:
        if reason := self._locked():
            raise IllegalMove(reason)
        super().commit(change)

    def _snapshot(self, view: View) -> Session:
        snapshot = super()._snapshot(view)
        if reason := self._locked():
            snapshot |= {"locked": reason, "can_undo": False}
            if prompt := view["prompt"]:
                prompt["moves"] = []
        return snapshot


class Attempt(Service):
    """One learner at one exercise."""

    name = "exercise"

    snapshot = Output[AttemptSnapshot]()
    solved = Output[bool]()
    game = Output[Game | None]("The game of the attempt under way.")
    table = Part(LockableSession)

    def __init__(self, exercise: Task | Question, key: str = "") -> None:
        if not isinstance(exercise, Task | Question):
            raise SetupError(f"{exercise!r:.60} is neither a Task nor a Question.")
        super().__init__()
        self.exercise = exercise
        self.verdict = Verdict("open")
        self._key = key
        self._misses = 0
        self._hinted = False
        self._tried: list[str] = []
        self._lay_table()

    def refresh(self) -> None:
        exercise, help_taken = self.exercise, self._misses + self._hinted
        stuck = self._misses >= MISSES_BEFORE_SOLUTION
        snapshot = AttemptSnapshot(
            key=self._key,
            goal=exercise.goal,
            has_hint=bool(exercise.hint),
            hint=exercise.hint if self._hinted else None,
            solution=exercise.line() if stuck and isinstance(exercise, Task) else None,
            boards=list(exercise.boards),
            table=self.table.snapshot if self.table else None,
            choices=exercise.choices if isinstance(exercise, Question) else None,
            tried=self._tried.copy(),
            status=self.verdict.status,
            reason=self.verdict.reason,
            stars=max(1, MOST_STARS - help_taken) if self.verdict else 0,
        )
        self.publish(snapshot=snapshot, solved=bool(self.verdict))

    @request
    def hint(self) -> None:
        self._hinted |= not self.verdict
        self.refresh()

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
        self._lay_table()

    def _lay_table(self) -> None:
        exercise = self.exercise
        if isinstance(exercise, Task):
            game = exercise.start()
            self.publish(game=game)
            game.follow(lambda: self._moved(exercise, game))
        else:
            self.publish(game=exercise.game and exercise.game.copy())
        self.table = LockableSession(self.game, self._locked) if self.game else None

    def _moved(self, task: Task, game: Game) -> None:
        if game is self.game and self.verdict.status == "open":
            self._judge(task.check(game))

    def _judge(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self._misses += verdict.status == "wrong"
        self.refresh()

    def _locked(self) -> str | None:
        if isinstance(self.exercise, Question):
            return "This position is only to look at. Choose one of the answers."
        return None if self.verdict.status == "open" else "This attempt is over."
