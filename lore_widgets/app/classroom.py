"""Classes: opening and joining one, and what its teacher and its students each see of it."""

import asyncio
import logging
import re
from typing import Annotated, Literal, TypedDict

import msgspec
from msgspec import Meta

from lore_widgets.app.visitor import Visitor
from lore_widgets.core.errors import LoreError
from lore_widgets.core.views import Json
from lore_widgets.services.course import load_course
from lore_widgets.services.errors import explain
from lore_widgets.services.pack_files import NamedFile
from lore_widgets.services.service import Output, Part, Service, request
from lore_widgets.store.class_records import ClassRecord, Results, StudentRecord
from lore_widgets.store.classes import NoSuchClass
from lore_widgets.store.rate_limits import NEW_CLASSES, NEW_STUDENTS
from lore_widgets.teaching.gradebook import Grid, csv_of, grid_of
from lore_widgets.teaching.results_file import Source, read_results, write_results

POLL_SECONDS = 0.5

Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{1,64}\Z")]
Role = Literal["teacher", "student", "stranger"]

log = logging.getLogger("lore_widgets")


class ListedClass(TypedDict):
    code: str
    title: str
    role: Role
    opened: float


class ClassSnapshot(TypedDict):
    key: str
    code: str
    title: str
    role: Role
    grid: Annotated[Json, Grid]
    """A student's has their own row alone, and a stranger's has none."""
    damaged: int
    """For the teacher: how many students are missing from it, as their records cannot be read."""
    trouble: str | None
    gone: bool


class ClassesSnapshot(TypedDict):
    current: ClassSnapshot | None


class ClassView(Service):
    """The class that a page is at. It follows the store."""

    snapshot = Output[ClassSnapshot]()

    def __init__(self, visitor: Visitor, record: ClassRecord, key: str) -> None:
        super().__init__()
        self.key = key
        self._visitor, self._record, self._classes = visitor, record, visitor.store.classes
        self.refresh()
        self._following = asyncio.ensure_future(self._follow_the_store())

    def close(self) -> None:
        super().close()
        self._following.cancel()

    def refresh(self) -> None:
        classes, record = self._classes, self._record
        checksum = classes.checksum(record)
        role: Role
        if self._teaches():
            role, (students, damaged) = "teacher", classes.roll(record)
        elif student := classes.student_at(record, self._visitor.fingerprint):
            role, students, damaged = "student", [student], 0
        else:
            role, students, damaged = "stranger", [], 0
        snapshot = ClassSnapshot(
            key=self.key,
            code=record.code,
            title=record.title,
            role=role,
            grid=msgspec.to_builtins(self._grid(students)),
            damaged=damaged,
            trouble=None,
            gone=checksum is None,
        )
        self._checksum = checksum
        self.publish(snapshot=snapshot)

    @request
    def join(self, name: str) -> None:
        visitor = self._visitor
        with visitor.store.db.transaction():  # So that a name which is refused costs nothing.
            visitor.spend(NEW_STUDENTS)
            self._classes.join(self._record, visitor.fingerprint, name)
        self.refresh()

    @request
    def leave(self) -> None:
        self._classes.leave(self._record, self._visitor.fingerprint)
        self.refresh()

    @request
    def teachers_key(self) -> str:
        """With it in the link, another device teaches the class too."""
        return self._taught().id

    @request
    def release(self, student: Hex) -> None:
        self._classes.release(self._taught(), student)
        self.refresh()

    @request
    def remove(self, student: Hex) -> None:
        self._classes.remove(self._taught(), student)
        self.refresh()

    @request
    def take_in(self, data: bytes) -> str:
        """Add a student's results file, and give the name that it is under."""
        record, file = self._taught(), read_results(data)
        name = self._classes.take_in(record, file.source, file.name, file.results)
        self.refresh()
        return name

    @request
    def export(self) -> NamedFile:
        record = self._taught()
        grid = self._grid(self._classes.roll(record).students)
        return NamedFile(_file_name(record.title, "csv"), csv_of(grid))

    @request
    def delete(self) -> None:
        self._classes.delete(self._taught())
        log.info("Class %.8s deleted", self._record.id)
        self.refresh()

    def _teaches(self) -> bool:
        return self._visitor.fingerprint in self._classes.teachers(self._record)

    def _taught(self) -> ClassRecord:
        if not self._teaches():
            raise LoreError("Only the class's teacher can do that.")
        return self._record

    def _grid(self, students: list[StudentRecord]) -> Grid:
        return grid_of(load_course(self._visitor.site.lessons).values(), students)

    async def _follow_the_store(self) -> None:
        while not self.snapshot["gone"]:
            await asyncio.sleep(POLL_SECONDS)
            if not self._visitor.is_here:
                await self._visitor.comes_back()
            try:
                changed = self._classes.checksum(self._record) != self._checksum
                if changed or self.snapshot["trouble"]:
                    self.refresh()
            except Exception as error:
                if not self.snapshot["trouble"]:
                    self.publish(snapshot=self.snapshot | {"trouble": explain(error)})


class Classroom(Service):
    name = "classroom"

    snapshot = Output[ClassesSnapshot]()
    current = Part(ClassView)

    def __init__(self, visitor: Visitor) -> None:
        super().__init__()
        self._visitor = visitor
        self.refresh()

    def refresh(self) -> None:
        current = self.current.snapshot if self.current else None
        self.publish(snapshot=ClassesSnapshot(current=current))

    @request
    def classes(self) -> list[ListedClass]:
        """Those that this visitor teaches, and then those that they attend."""
        classes, who = self._visitor.store.classes, self._visitor.fingerprint
        taught = classes.taught_by(who)
        return [
            {
                "code": each.code,
                "title": each.title,
                "role": "teacher" if each in taught else "student",
                "opened": each.opened,
            }
            for each in [*taught, *(one for one in classes.attended_by(who) if one not in taught)]
        ]

    @request
    def open(self, title: str) -> str:
        """Open a class, and give its code."""
        visitor = self._visitor
        with visitor.store.db.transaction():
            visitor.spend(NEW_CLASSES)
            record = visitor.store.classes.open(visitor.fingerprint, title)
        log.info("Class %.8s opened", record.id)
        return record.code

    @request
    def enter(self, code: str, key: str, teachers_key: str = "") -> None:
        """Go to a class. The page chooses a key, by which it knows the view that it asked for."""
        record = self._class_with(code)
        if teachers_key:
            if teachers_key != record.id:
                raise LoreError("That teacher's link is not whole. Copy it again.")
            self._visitor.store.classes.add_teacher(record, self._visitor.fingerprint)
        self.current = ClassView(self._visitor, record, key)

    @request
    def exit(self, key: str) -> None:
        if self.current and self.current.key == key:
            self.current = None

    @request
    def results_file(self, source: Source, name: str, results: Results) -> NamedFile:
        """What a browser has kept, as a file for a teacher."""
        return NamedFile(_file_name(name, "json"), write_results(source, name, results))

    def _class_with(self, code: str) -> ClassRecord:
        """Wrong guesses from the same address never keep anyone from their own class."""
        visitor, classes = self._visitor, self._visitor.store.classes
        record = classes.with_code(code)
        own = [*classes.taught_by(visitor.fingerprint), *classes.attended_by(visitor.fingerprint)]
        if record not in own:
            visitor.count_guess(found=record is not None)
        if record is None:
            raise NoSuchClass
        return record


def _file_name(name: str, ending: str) -> str:
    return "-".join([*re.findall(r"\w+", name), f"results.{ending}"])
