"""An exercise on a live table: its goal, a hint on request, and a verdict with its reason."""

from collections.abc import Callable
from typing import Literal, TypedDict

from lore_widgets.core.errors import IllegalMove, LoreError, SetupError
from lore_widgets.core.game import Game
from lore_widgets.services.play_session import PlaySession, SessionSnapshot
from lore_widgets.services.service import Output, Part, Service, request
from lore_widgets.store.class_records import Result
from lore_widgets.teaching.exercises import Question, Task, Verdict

MISSES_BEFORE_SOLUTION = 2

ResultUpdate = Callable[[Result], Result]
"""A hint, a miss or a solution, as what it does to a result."""


class AttemptSnapshot(TypedDict):
    key: str
    """Tells the page which exercise this is."""
    goal: str
    has_hint: bool
    hint: str | None
    solution: list[str] | None
    """Given away after a few misses."""
    boards: list[str]
    table: SessionSnapshot | None
    """None for a question with no position."""
    choices: list[str] | None
    """None for a task, which is answered by playing. Empty if the answer is typed."""
    tried: list[str]
    status: Literal["open", "solved", "wrong"]
    reason: str
    stars: int


class LockableSession(PlaySession):
    """A table that can be played on only while ``locked`` gives no reason against it."""

    def __init__(self, game: Game, locked: Callable[[], str | None]) -> None:
        self._why_locked = locked
        super().__init__(game, seat=game.to_act)

    def commit(self, change: Callable[[Game], None]) -> None:
        if reason := self._locked():
            raise IllegalMove(reason)
        super().commit(change)

    def _locked(self) -> str | None:
        return self._why_locked()


class Attempt(Service):
    """One learner at one exercise."""

    name = "exercise"

    snapshot = Output[AttemptSnapshot]()
    solved = Output[bool]()
    attempts = Output[int]("How many have been judged: the misses, and then the solution.")
    hints = Output[int]("1 once the hint has been taken.")
    stars = Output[int]("From 1 to 3 once it is solved, and 0 until then.")
    game = Output[Game | None]("The game of the attempt under way.")
    table = Part(LockableSession)

    def __init__(
        self,
        exercise: Task | Question,
        key: str = "",
        report: Callable[[ResultUpdate], None] = lambda change: None,
    ) -> None:
        if not isinstance(exercise, Task | Question):
            raise SetupError(f"{exercise!r:.60} is neither a Task nor a Question.")
        super().__init__()
        self.exercise = exercise
        self.verdict = Verdict("open")
        self._key, self._report = key, report
        self._result = Result()
        self._tried: list[str] = []
        self._moves_judged = 0
        self._lay_table()

    def refresh(self) -> None:
        exercise, result = self.exercise, self._result
        stuck = result.attempts - bool(self.verdict) >= MISSES_BEFORE_SOLUTION
        snapshot = AttemptSnapshot(
            key=self._key,
            goal=exercise.goal,
            has_hint=bool(exercise.hint),
            hint=exercise.hint if result.hints else None,
            solution=_solution(exercise) if stuck else None,
            boards=list(exercise.boards),
            table=self.table.snapshot if self.table else None,
            choices=exercise.choices if isinstance(exercise, Question) else None,
            tried=self._tried.copy(),
            status=self.verdict.status,
            reason=self.verdict.reason,
            stars=result.stars,
        )
        self.publish(
            snapshot=snapshot,
            solved=bool(self.verdict),
            attempts=result.attempts,
            hints=result.hints,
            stars=result.stars,
        )

    @request
    def hint(self) -> None:
        if self.exercise.hint:
            self._note(Result.with_hint)

    @request
    def choose(self, choice: str) -> None:
        if not isinstance(self.exercise, Question) or choice not in self.exercise.choices:
            raise LoreError("That is not one of the answers.")
        self._try(choice, self.exercise.check(choice))

    @request
    def submit(self, typed: str) -> None:
        """Text that is no number is refused, and costs nothing."""
        if not isinstance(self.exercise, Question) or not self.exercise.typed:
            raise LoreError("This answer is not one to type.")
        verdict = self.exercise.check(typed)
        if verdict.status == "open":
            raise LoreError(verdict.reason)
        self._try(" ".join(typed.split()), verdict)

    @request
    def again(self) -> None:
        self._reopen()
        self._lay_table()

    def _reopen(self) -> None:
        """After a success it begins afresh, so that a second go can earn every star."""
        if self.verdict:
            self._result = Result()
        self.verdict, self._tried = Verdict("open"), []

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
        if game is not self.game:
            return
        if game.move_count < self._moves_judged:  # Python can undo even a move that ended it.
            self._reopen()
        if self.verdict.status == "open":
            self._moves_judged = game.move_count
            moves = [str(move) for move in game.history if move.seat == task.seat]
            self._judge(" → ".join(moves), task.check(game))

    def _try(self, answer: str, verdict: Verdict) -> None:
        """One that has been tried is not counted again, but becomes the latest."""
        if self.verdict:
            return
        again = answer in self._tried
        self._tried = [*(each for each in self._tried if each != answer), answer]
        if again:
            self.verdict = verdict
            self.refresh()
        else:
            self._judge(answer, verdict)

    def _judge(self, answer: str, verdict: Verdict) -> None:
        self.verdict = verdict
        if verdict.status == "open":
            self.refresh()
        else:
            self._note(Result.with_solution if verdict else lambda so_far: so_far.with_miss(answer))

    def _note(self, change: ResultUpdate) -> None:
        self._result = change(self._result)
        self.refresh()
        self._report(change)

    def _locked(self) -> str | None:
        if isinstance(self.exercise, Question):
            how = "Type your answer" if self.exercise.typed else "Choose one of the answers"
            return f"This position is only to look at. {how}."
        return None if self.verdict.status == "open" else "This attempt is over."


def _solution(exercise: Task | Question) -> list[str] | None:
    """A choice needs none: its wrong answers run out."""
    if isinstance(exercise, Task):
        return exercise.line()
    return [str(exercise.answer)] if exercise.typed else None
