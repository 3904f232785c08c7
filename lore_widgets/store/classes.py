"""Reading and writing classes. Who may see or change what is decided in ``app/classroom.py``."""

import secrets
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import msgspec

from lore_widgets.core.errors import LoreError
from lore_widgets.core.players import LONGEST_NAME, as_seen, check_name
from lore_widgets.store.class_records import (
    MOST_RESULTS,
    ClassRecord,
    Result,
    StudentRecord,
)
from lore_widgets.store.database import Database
from lore_widgets.store.records import code_in, new_code

MOST_CLASSES = 100
"""For one teacher."""
MOST_STUDENTS = 200
COLUMNS = "id, code, title, opened"


class NoSuchClass(LoreError):
    def __init__(self) -> None:
        super().__init__("No class has that code. Check it with your teacher.")


class Roll(NamedTuple):
    students: list[StudentRecord]
    damaged: int
    """How many more there are, whose records cannot be read."""


class Classes:
    def __init__(self, db: Database) -> None:
        self._db = db

    def open(self, teacher: str, title: str) -> ClassRecord:
        title = check_name(title, "The class's name")
        with self._db.transaction():
            self._db.lock(f"teacher {teacher}")
            if len(self.taught_by(teacher)) >= MOST_CLASSES:
                raise LoreError(f"You have {MOST_CLASSES} classes. Delete one to open another.")
            opened = self.add(ClassRecord(secrets.token_hex(16), new_code(), title, time.time()))
            self.add_teacher(opened, teacher)
        return opened

    def add(self, record: ClassRecord) -> ClassRecord:
        """Gives it as it was stored, which is with another code if its own was taken."""
        with self._db.transaction():
            self._db.lock("class codes")
            while self.with_code(record.code):
                record = msgspec.structs.replace(record, code=new_code())
            row = msgspec.structs.astuple(record)
            self._db.run(f"INSERT INTO classes ({COLUMNS}) VALUES (?, ?, ?, ?)", *row)
        return record

    def retitle(self, record: ClassRecord) -> None:
        query = "UPDATE classes SET title = ?, opened = ? WHERE id = ?"
        self._db.run(query, record.title, record.opened, record.id)

    def delete(self, record: ClassRecord) -> None:
        self._db.run("DELETE FROM classes WHERE id = ?", record.id)

    def all(self) -> list[ClassRecord]:
        return self._where("1 = 1")

    def with_id(self, class_id: str) -> ClassRecord | None:
        return next(iter(self._where("id = ?", class_id)), None)

    def with_code(self, typed: str) -> ClassRecord | None:
        return next(iter(self._where("code = ?", code_in(typed))), None)

    def taught_by(self, visitor: str) -> list[ClassRecord]:
        return self._where("id IN (SELECT class_id FROM teachers WHERE visitor = ?)", visitor)

    def attended_by(self, visitor: str) -> list[ClassRecord]:
        return self._where("id IN (SELECT class_id FROM students WHERE visitor = ?)", visitor)

    def checksum(self, record: ClassRecord) -> int | None:
        """It changes whenever a student does, and is None once the class is deleted."""
        total = "SELECT sum(checksum) FROM students WHERE class_id = classes.id"
        rows = self._db.run(f"SELECT ({total}) FROM classes WHERE id = ?", record.id)
        return int(rows[0][0] or 0) if rows else None

    def teachers(self, record: ClassRecord) -> list[str]:
        query = "SELECT visitor FROM teachers WHERE class_id = ?"
        return [visitor for (visitor,) in self._db.run(query, record.id)]

    def add_teacher(self, record: ClassRecord, visitor: str) -> None:
        query = "INSERT INTO teachers VALUES (?, ?) ON CONFLICT DO NOTHING"
        self._db.run(query, record.id, visitor)

    def roll(self, record: ClassRecord) -> Roll:
        query = "SELECT record, checksum FROM students WHERE class_id = ? ORDER BY id"
        found = [_read_student(*row) for row in self._db.run(query, record.id)]
        return Roll([each for each in found if each], found.count(None))

    def student_at(self, record: ClassRecord, visitor: str) -> StudentRecord | None:
        query = "SELECT record, checksum FROM students WHERE class_id = ? AND visitor = ?"
        found = (_read_student(*row) for row in self._db.run(query, record.id, visitor))
        return next(filter(None, found), None)

    def join(self, record: ClassRecord, visitor: str, name: str) -> None:
        """A name that is taken is refused, or its results would be anyone's to read."""
        name = check_name(name, "Your name")
        with self.changing(record):
            if self.student_at(record, visitor):
                return
            students = self.roll(record).students
            student = _called(name, students)
            if student and not student.released:
                raise LoreError(
                    f"This class already has {student.name}. If that is someone else, add a letter "
                    "of your surname. If it is you, ask your teacher to let you back in."
                )
            student = student or _newcomer(name, students)
            student.visitor, student.released = visitor, False
            self._save(record, student)

    def leave(self, record: ClassRecord, visitor: str) -> None:
        """The browser is free for another student. The teacher keeps the results."""
        with self.changing(record):
            if student := self.student_at(record, visitor):
                student.visitor = None
                self._save(record, student)

    def release(self, record: ClassRecord, student_id: str) -> None:
        """Let the next browser that gives a student's name go on as that student."""
        with self.changing(record):
            for student in self.roll(record).students:
                if student.id == student_id:
                    student.released = True
                    self._save(record, student)

    def remove(self, record: ClassRecord, student_id: str) -> None:
        with self.changing(record):
            query = "DELETE FROM students WHERE class_id = ? AND id = ?"
            self._db.run(query, record.id, student_id)

    def note(self, visitor: str, exercise: str, change: Callable[[Result], Result]) -> None:
        """Change a visitor's result at one exercise, in every class that they are in."""
        for record in self.attended_by(visitor):
            with self._db.transaction():
                if self._lock(record) and (student := self.student_at(record, visitor)):
                    student.results[exercise] = change(student.results.get(exercise, Result()))
                    self._save(record, student)

    def take_in(
        self, record: ClassRecord, source: str, name: str, results: dict[str, Result]
    ) -> str:
        """Add results from a file, and give the name that they are under.

        A student's later file adds to their row, and an earlier one takes nothing away. A namesake
        from another browser gets a row of their own.
        """
        source = f"{source} {as_seen(name)}"  # Students may share a computer.
        with self.changing(record):
            students = self.roll(record).students
            student = next((each for each in students if each.source == source), None)
            student = student or _newcomer(unused_name(name, students), students)
            student.source = source
            for exercise, result in results.items():
                known = student.results.get(exercise, result)
                student.results[exercise] = max(known, result, key=Result.progress)
            if len(student.results) > MOST_RESULTS:
                raise LoreError(f"{name} would have over {MOST_RESULTS:,} results.")
            self._save(record, student)
        return student.name

    @contextmanager
    def changing(self, record: ClassRecord) -> Iterator[None]:
        """Nobody else can change the class's students until what is done here is stored."""
        with self._db.transaction():
            if not self._lock(record):
                raise NoSuchClass
            yield

    def put(self, record: ClassRecord, student: StudentRecord) -> None:
        """Call it inside ``changing``."""
        text = msgspec.json.encode(student)
        self._db.put(
            "students",
            {"class_id": record.id, "id": student.id},
            visitor=student.visitor,
            record=text.decode(),
            checksum=zlib.crc32(text),
        )

    def _save(self, record: ClassRecord, student: StudentRecord) -> None:
        student.version += 1
        self.put(record, student)

    def _lock(self, record: ClassRecord) -> bool:
        """False if the class has been deleted."""
        query = f"SELECT id FROM classes WHERE id = ? {self._db.LOCK_ROW}"
        return bool(self._db.run(query, record.id))

    def _where(self, condition: str, *values: str) -> list[ClassRecord]:
        query = f"SELECT {COLUMNS} FROM classes WHERE {condition} ORDER BY opened DESC"
        return [ClassRecord(*row) for row in self._db.run(query, *values)]


def unused_name(name: str, students: list[StudentRecord]) -> str:
    """The name itself or, if one of the students has it, the first of "Ada (2)" and so on."""
    candidate, number = name, 1
    while _called(candidate, students):
        number += 1
        candidate = f"{name[: LONGEST_NAME - len(f' ({number})')]} ({number})"
    return candidate


def _called(name: str, students: list[StudentRecord]) -> StudentRecord | None:
    return next((each for each in students if as_seen(each.name) == as_seen(name)), None)


def _newcomer(name: str, students: list[StudentRecord]) -> StudentRecord:
    if len(students) >= MOST_STUDENTS:
        raise LoreError(f"This class is full: it has {MOST_STUDENTS} students.")
    return StudentRecord(name=name)


def _read_student(text: object, checksum: object) -> StudentRecord | None:
    """None if it is damaged."""
    if isinstance(text, str) and checksum == zlib.crc32(text.encode()):
        return msgspec.json.decode(text, type=StudentRecord)
    return None
