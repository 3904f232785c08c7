"""Lessons as the app's Learn page serves them, whether built in or from a teacher's notebook."""

from dataclasses import dataclass, field
from typing import Any

from lore_widgets.core.game import Game
from lore_widgets.teaching.exercises import Question, Task


@dataclass(frozen=True)
class FreePlay:
    """A position with no goal. Each learner plays on a copy of their own."""

    game: Game
    seat: int | str | None
    boards: list[str] | None = None
    """None for the whole table."""
    bots: dict[int, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Walkthrough:
    """A game to step through."""

    game: Game
    seat: int | str | None
    boards: list[str]
    step: int


@dataclass(frozen=True)
class PresetTool:
    """One of the app's tools, such as the duel lab, and the snapshot to set it up from."""

    name: str
    snapshot: dict[str, Any]


Exhibit = Task | Question | FreePlay | Walkthrough | PresetTool


@dataclass(frozen=True)
class ServedStage:
    title: str
    html: str
    exhibit: Exhibit | None
    """None if it is only to be read."""
    closing: bool = False
    """Whether it is one of the exercises that end a lesson, and teach nothing new."""

    @property
    def exercise(self) -> Task | Question | None:
        return self.exhibit if isinstance(self.exhibit, Task | Question) else None


@dataclass(frozen=True)
class ServedLesson:
    id: str
    """Its number, or the name of its notebook."""
    title: str
    summary: str
    stages: list[ServedStage]
    number: int | None = None

    def key_of(self, stage: ServedStage) -> str:
        """What its stars and its results are kept under."""
        return f"{self.id}/{stage.title}"
