"""The app's Learn page: the lessons without their code."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal, TypedDict

import msgspec

from lore_widgets.core.errors import LoreError, suggest
from lore_widgets.core.views import Json
from lore_widgets.services.attempt import Attempt, AttemptSnapshot, ResultUpdate
from lore_widgets.services.course import load_course
from lore_widgets.services.play_session import PlaySession, SessionSnapshot
from lore_widgets.services.replay import Replay, ReplaySnapshot
from lore_widgets.services.service import Output, Part, Service, request
from lore_widgets.store.class_records import Result
from lore_widgets.teaching.course import FreePlay, PresetTool, ServedStage, Walkthrough
from lore_widgets.teaching.exercises import Question, Task


class ListedTool(TypedDict):
    name: str
    snapshot: dict[str, Any]


class ListedStage(TypedDict):
    title: str
    html: str
    shows: Literal["exercise", "table", "replay", "tool", "text"]
    exercise: bool
    """Whether it is one of those that end the lesson, and teach nothing new."""
    boards: list[str] | None
    """Those that its table is limited to."""
    tool: ListedTool | None


class ListedLesson(TypedDict):
    id: str
    number: int | None
    """None for a teacher's own."""
    title: str
    summary: str
    stages: list[ListedStage]


class LearnSnapshot(TypedDict):
    key: str
    """Tells the page which stage is open."""
    exercise: AttemptSnapshot | None
    table: SessionSnapshot | None
    replay: ReplaySnapshot | None
    result: Annotated[Json, Result]
    """At this stage, with what the page said of earlier visits. The page keeps it for the next."""


class Learn(Service):
    name = "learn"

    snapshot = Output[LearnSnapshot]()
    exercise = Part(Attempt)
    table = Part(PlaySession)
    replay = Part(Replay)

    def __init__(
        self,
        own_lessons: str | None = None,
        report: Callable[[str, ResultUpdate], None] = lambda key, change: None,
    ) -> None:
        """``report`` hears of each hint, miss and solution, with the key of its stage."""
        super().__init__()
        self._lessons, self._report = load_course(own_lessons), report
        self._key, self._result = "", Result()

    def refresh(self) -> None:
        snapshot = LearnSnapshot(
            key=self._key,
            exercise=self.exercise.snapshot if self.exercise else None,
            table=self.table.snapshot if self.table else None,
            replay=self.replay.snapshot if self.replay else None,
            result=msgspec.to_builtins(self._result),
        )
        self.publish(snapshot=snapshot)

    @request
    def course(self) -> list[ListedLesson]:
        return [
            {
                "id": lesson.id,
                "number": lesson.number,
                "title": lesson.title,
                "summary": lesson.summary,
                "stages": list(map(_listed, lesson.stages)),
            }
            for lesson in self._lessons.values()
        ]

    @request
    def open(self, lesson: int | str, stage: str, so_far: Result | None = None) -> None:
        if not (found := self._lessons.get(str(lesson))):
            raise LoreError(f"There is no lesson {lesson!s:.60} here.")
        stages = {each.title: each for each in found.stages}
        if stage not in stages:
            raise LoreError(f"There is no stage called {stage:.60}. {suggest(stage, stages)}")
        key = found.key_of(stages[stage])
        with self.hold_trait_notifications():
            self._key, self._result = key, so_far or Result()
            self.exercise = self.table = self.replay = None
            match stages[stage].exhibit:
                case Task() | Question() as exercise:
                    self.exercise = Attempt(exercise, key, partial(self._note, key))
                case FreePlay(game, seat, _, bots):
                    self.table = PlaySession(game.copy(), seat=seat, bots=bots)
                case Walkthrough(game, seat, boards, step):
                    self.replay = Replay(game.copy(), seat, boards)
                    self.replay.go(step)

    def _note(self, key: str, change: ResultUpdate) -> None:
        self._result = change(self._result)
        self.refresh()
        self._report(key, change)


def _listed(stage: ServedStage) -> ListedStage:
    listed = ListedStage(
        title=stage.title,
        html=stage.html,
        shows="exercise" if stage.exercise else "text",
        exercise=stage.closing,
        boards=None,
        tool=None,
    )
    match stage.exhibit:
        case FreePlay(boards=boards):
            listed |= {"shows": "table", "boards": boards}
        case Walkthrough():
            listed["shows"] = "replay"
        case PresetTool(name, snapshot):
            listed |= {"shows": "tool", "tool": {"name": name, "snapshot": snapshot}}
    return listed
