"""The app's Learn page: the lessons without their code."""

from typing import TypedDict

from lore_widgets.core.errors import LoreError
from lore_widgets.games import GAMES
from lore_widgets.services.attempt import Attempt, AttemptSnapshot
from lore_widgets.services.markdown import html
from lore_widgets.services.service import Output, Part, Service, request


class ListedStage(TypedDict):
    title: str
    html: str
    exercise: bool
    """Whether it is one of those that end the lesson, and teach nothing new."""


class ListedLesson(TypedDict):
    number: int
    title: str
    summary: str
    stages: list[ListedStage]


class LearnSnapshot(TypedDict):
    exercise: AttemptSnapshot | None


class Learn(Service):
    name = "learn"

    snapshot = Output[LearnSnapshot]()
    exercise = Part(Attempt)

    def __init__(self) -> None:
        super().__init__()
        course = next(game.course for game in GAMES.values() if game.course).load()
        self._lessons = {number: each for number, each in course.items() if not each.needs_code}

    def refresh(self) -> None:
        self.publish(
            snapshot=LearnSnapshot(exercise=self.exercise.snapshot if self.exercise else None)
        )

    @request
    def course(self) -> list[ListedLesson]:
        return [
            {
                "number": number,
                "title": lesson.title,
                "summary": lesson.summary,
                "stages": [
                    {"title": s.title, "html": html(s.text), "exercise": s in lesson.exercises}
                    for s in lesson.all_stages
                ],
            }
            for number, lesson in self._lessons.items()
        ]

    @request
    def open(self, lesson: int, stage: str) -> None:
        if lesson not in self._lessons:
            raise LoreError(f"There is no lesson {lesson} here.")
        self.exercise = Attempt(self._lessons[lesson][stage], key=f"{lesson}/{stage}")
