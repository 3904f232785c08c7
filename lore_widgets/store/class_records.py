"""A class, its students and their results as stored. Their fields are part of the schema."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

MOST_STARS = 3
MOST_ATTEMPTS = 1_000_000
MOST_WRONG_ANSWERS = 10
LONGEST_WRONG_ANSWER = 120
MOST_RESULTS = 1000
LONGEST_KEY = 400


class Result(Struct, frozen=True):
    """How one learner has fared at one exercise. Once that is solved, nothing changes it."""

    attempts: Annotated[int, Meta(ge=0, le=MOST_ATTEMPTS)] = 0
    """The misses, and the solution. A solution from before attempts were counted has 0."""
    hints: Annotated[int, Meta(ge=0, le=1)] = 0
    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)] = 0
    """0 until it is solved."""
    wrong: Annotated[
        list[Annotated[str, Meta(max_length=LONGEST_WRONG_ANSWER)]],
        Meta(max_length=MOST_WRONG_ANSWERS),
    ] = []
    """The first few wrong answers, each once."""

    def with_hint(self) -> "Result":
        return self if self.stars else replace(self, hints=1)

    def with_miss(self, answer: str) -> "Result":
        if self.stars:
            return self
        wrong = [*dict.fromkeys([*self.wrong, answer[:LONGEST_WRONG_ANSWER]])]
        return replace(self, attempts=self.attempts + 1, wrong=wrong[:MOST_WRONG_ANSWERS])

    def with_solution(self) -> "Result":
        if self.stars:
            return self
        stars = max(1, MOST_STARS - self.attempts - self.hints)
        return replace(self, attempts=self.attempts + 1, stars=stars)

    def progress(self) -> tuple[bool, int, int]:
        """Of two results of one learner at one exercise, it is greater for the later."""
        return self.stars > 0, self.attempts, self.hints


Results = Annotated[
    dict[Annotated[str, Meta(max_length=LONGEST_KEY)], Result], Meta(max_length=MOST_RESULTS)
]
"""By "lesson/stage"."""


class StudentRecord(Struct, kw_only=True):
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    name: str
    visitor: str | None = None
    """The fingerprint of their browser. None if they have left it, or came from a file."""
    released: bool = False
    """Whether the teacher has let the next browser that gives this name go on as this student."""
    source: str | None = None
    """The id in their results files, if that is where they came from."""
    version: int = 0
    """Goes up with every change."""
    results: dict[str, Result] = {}


class ClassRecord(Struct):
    id: str
    """Unguessable, and never sent to a student: whoever knows it may teach the class."""
    code: str
    """What students type to join."""
    title: str
    opened: float
