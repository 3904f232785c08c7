"""The lessons that a site serves."""

import functools
from collections.abc import Mapping
from pathlib import Path

from lore_widgets.games import GAMES
from lore_widgets.services.markdown import html
from lore_widgets.teaching import portable
from lore_widgets.teaching.course import ServedLesson, ServedStage
from lore_widgets.teaching.lesson import Lesson


def built_in_lessons() -> Mapping[int, Lesson]:
    return next(game.course for game in GAMES.values() if game.course).load()


@functools.cache
def load_course(own_lessons: str | None) -> dict[str, ServedLesson]:
    """By id: the built-in lessons that need no code, then those in a file from ``authoring``."""
    built_in = built_in_lessons().items()
    lessons = [_served(number, each) for number, each in built_in if not each.needs_code]
    if own_lessons:
        lessons += map(portable.loads, portable.loads(Path(own_lessons).read_bytes()))
    return {lesson.id: lesson for lesson in lessons}


def _served(number: int, lesson: Lesson) -> ServedLesson:
    stages = [
        ServedStage(stage.title, html(stage.text), stage.exercise, stage in lesson.exercises)
        for stage in lesson.all_stages
    ]
    return ServedLesson(str(number), lesson.title, lesson.summary, stages, number)
