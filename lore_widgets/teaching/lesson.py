"""A lesson: stages that each teach one thing by having it done, and then exercises."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from inspect import cleandoc

from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.teaching.exercises import Question, Task


@dataclass(frozen=True)
class Stage:
    title: str
    text: str
    """Markdown, which may be indented like a docstring."""
    exercise: Task | Question
    _: KW_ONLY
    in_python: str = ""
    """More Markdown, for the notebook alone. Its Python blocks become cells."""
    starter: str = ""
    """The code that the static site's editor begins with, in a lesson that needs code."""

    def __post_init__(self) -> None:
        for name in ("text", "in_python"):
            object.__setattr__(self, name, cleandoc(getattr(self, name)))


@dataclass(frozen=True, repr=False)
class Lesson:
    title: str
    summary: str
    _: KW_ONLY
    stages: Sequence[Stage]
    exercises: Sequence[Stage]
    needs_code: bool = False
    """Whether it needs a notebook, or the static site's editor."""

    @property
    def all_stages(self) -> list[Stage]:
        return [*self.stages, *self.exercises]

    def __getitem__(self, title: str) -> Task | Question:
        """The exercise of the stage with that title."""
        exercises = {stage.title: stage.exercise for stage in self.all_stages}
        if title not in exercises:
            raise SetupError(f"There is no stage called {title}. {suggest(str(title), exercises)}")
        return exercises[title]

    def __repr__(self) -> str:
        return f"<Lesson: {self.title}>"
