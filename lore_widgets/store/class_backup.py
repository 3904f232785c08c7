"""Copying classes from one store to another, which both a backup and a restore do."""

from lore_widgets.store.class_records import ClassRecord, StudentRecord
from lore_widgets.store.classes import Classes, unused_name
from lore_widgets.store.store import Store


def copy_classes(source: Store, target: Store) -> int:
    """Give the target each class and student that it lacks, or has older or damaged.

    Returns the number of classes that needed anything.
    """
    copied = 0
    for record in source.classes.all():
        teachers, students = source.classes.teachers(record), source.classes.roll(record).students
        with target.db.transaction():
            copied += _copy(target.classes, record, teachers, students)
    return copied


def damage_in(store: Store) -> list[str]:
    """A sentence for each class that has students whose records cannot be read."""
    return [
        f"Class {record.code} ({record.title}) has damaged results for {damaged} of its students."
        for record in store.classes.all()
        if (damaged := store.classes.roll(record).damaged)
    ]


def _copy(
    classes: Classes, record: ClassRecord, teachers: list[str], students: list[StudentRecord]
) -> bool:
    present = classes.with_id(record.id)
    if not present:
        classes.add(record)
    elif present.opened < record.opened:  # It was recovered from a damaged file, with no title.
        classes.retitle(record)
    with classes.changing(record):
        for teacher in teachers:
            classes.add_teacher(record, teacher)
        roll = {student.id: student for student in classes.roll(record).students}
        newer = [s for s in students if s.id not in roll or roll[s.id].version < s.version]
        for student in newer:
            # One who was removed may have joined again since, in the same name or browser.
            others = [each for each in roll.values() if each.id != student.id]
            student.name = unused_name(student.name, others)
            if any(each.visitor == student.visitor for each in others):
                student.visitor = None
            classes.put(record, student)
            roll[student.id] = student
    return bool(newer) or not present
