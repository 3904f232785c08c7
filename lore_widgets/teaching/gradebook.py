"""A class's results as a grid of students by exercise, for the teacher's page and for CSV."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import TypedDict

from lore_widgets.core.players import as_seen
from lore_widgets.packs.delimited import write_csv
from lore_widgets.store.class_records import Result, StudentRecord
from lore_widgets.teaching.course import ServedLesson
from lore_widgets.teaching.typed import NotANumber, read_number

COMMONEST = 3


class WrongAnswer(TypedDict):
    answer: str
    students: int


class GridColumn(TypedDict):
    key: str
    """That of its results."""
    title: str
    goal: str
    place: int | None
    """Of its stage in its lesson. None if this site has no such stage."""
    tried: int
    solved: int
    wrong: list[WrongAnswer]
    """The commonest, first."""


class GridLesson(TypedDict):
    id: str
    title: str
    current: bool
    """Whether it is one of the teacher's own, or a student has begun it."""
    columns: list[GridColumn]


class GridRow(TypedDict):
    id: str
    name: str
    from_file: bool
    released: bool
    results: dict[str, Result]


class Grid(TypedDict):
    lessons: list[GridLesson]
    rows: list[GridRow]


def grid_of(course: Iterable[ServedLesson], students: Sequence[StudentRecord]) -> Grid:
    """Results of an exercise that is not in the course, or no longer is, get columns too."""
    results: dict[str, list[Result]] = defaultdict(list)
    for student in students:
        for key, result in student.results.items():
            results[key].append(result)
    begun = set(results)
    lessons: dict[str, GridLesson] = {}
    for lesson in sorted(course, key=lambda each: each.number or 0):  # The teacher's own first.
        columns = [
            _column(key := lesson.key_of(stage), stage.exercise.goal, place, results.pop(key, []))
            for place, stage in enumerate(lesson.stages)
            if stage.exercise
        ]
        own = lesson.number is None
        title = lesson.title if own else f"{lesson.number}. {lesson.title}"
        lessons[lesson.id] = GridLesson(id=lesson.id, title=title, current=own, columns=columns)
    for key, found in sorted(results.items()):
        name = key.partition("/")[0]
        lessons.setdefault(name, GridLesson(id=name, title=name, current=True, columns=[]))
        lessons[name]["columns"].append(_column(key, "", None, found))
    for each in lessons.values():
        each["current"] |= any(column["key"] in begun for column in each["columns"])
    return Grid(
        lessons=[each for each in lessons.values() if each["columns"]],
        rows=[_row(each) for each in sorted(students, key=lambda each: as_seen(each.name))],
    )


def csv_of(grid: Grid) -> bytes:
    """A row for each student, with four columns for each exercise of the current lessons."""
    exercises = {
        column["key"]: f"{lesson['title']}: {column['title']}"
        for lesson in grid["lessons"]
        if lesson["current"]
        for column in lesson["columns"]
    }
    figures = ("stars", "attempts", "hints", "wrong answers")
    headings = [f"{title} ({figure})" for title in exercises.values() for figure in figures]
    lines: list[list[object]] = [["Student", "Solved", "Stars", *headings]]
    for row in grid["rows"]:
        stars = [result.stars for result in row["results"].values() if result.stars]
        cells = (cell for key in exercises for cell in _cells(row["results"].get(key)))
        lines.append([row["name"], len(stars), sum(stars), *cells])
    return write_csv(lines)


def _cells(result: Result | None) -> tuple[object, ...]:
    """Wrong answers are in quotation marks, or a spreadsheet would take 1/3 for a date."""
    if result is None:
        return ("",) * 4
    wrong = " ".join(f"“{answer}”" for answer in result.wrong)
    return result.stars, result.attempts or "", result.hints, wrong


def _row(student: StudentRecord) -> GridRow:
    return GridRow(
        id=student.id,
        name=student.name,
        from_file=student.source is not None,
        released=student.released,
        results=student.results,
    )


def _column(key: str, goal: str, place: int | None, results: list[Result]) -> GridColumn:
    return GridColumn(
        key=key,
        title=key.partition("/")[2],
        goal=goal,
        place=place,
        tried=sum(bool(result.attempts or result.stars) for result in results),
        solved=sum(result.stars > 0 for result in results),
        wrong=_commonest(results),
    )


def _commonest(results: list[Result]) -> list[WrongAnswer]:
    """One number counts as one answer however it was typed, and once for each student."""
    spellings: dict[Hashable, Counter[str]] = defaultdict(Counter)
    for result in results:
        for meaning, answer in {_meaning(answer): answer for answer in result.wrong}.items():
            spellings[meaning][answer] += 1
    found = [
        WrongAnswer(answer=each.most_common(1)[0][0], students=each.total())
        for each in spellings.values()
    ]
    return sorted(found, key=lambda each: (-each["students"], each["answer"]))[:COMMONEST]


def _meaning(answer: str) -> Hashable:
    try:
        return read_number(answer)
    except NotANumber:
        return answer
