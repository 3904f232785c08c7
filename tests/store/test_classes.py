import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from lore_widgets import LoreError
from lore_widgets.cli import commands
from lore_widgets.store import classes as module
from lore_widgets.store.backup import Report, back_up, restore
from lore_widgets.store.class_records import Result
from lore_widgets.store.store import Store
from tests.store.party import TAUGHT, results_in, taught
from tests.store.test_damage import FIXTURES, pages_of, wreck

DICE = "6/Two dice"


@pytest.fixture
def record(store):
    return taught(store)


def test_a_result_stays_as_it_was_when_first_solved():
    solved = Result().with_miss("7").with_miss("7").with_solution()
    assert solved == Result(attempts=3, stars=1, wrong=["7"])
    assert solved.with_hint().with_miss("8").with_solution() == solved


def test_a_name_that_is_taken_opens_only_once_the_teacher_lets_it(store, record):
    classes = store.classes
    ada = classes.student_at(record, "ada")
    classes.leave(record, "ada")
    with pytest.raises(LoreError, match="already has Ada"):
        classes.join(record, "another", " aDA\u200b")
    classes.release(record, ada.id)
    classes.join(record, "another", "ada")
    assert classes.student_at(record, "another").results == ada.results
    with pytest.raises(LoreError, match="already has Ada"):
        classes.join(record, "a third", "Ada")


@pytest.mark.parametrize("name", ["", " ", "a" * 41, "a\0b", "a\nb", "\ud800"])
def test_a_name_must_be_readable(store, record, name):
    with pytest.raises(LoreError, match="Your name"):
        store.classes.join(record, "new", name)


def test_a_class_can_be_full(store, record, monkeypatch):
    monkeypatch.setattr(module, "MOST_STUDENTS", 3)
    with pytest.raises(LoreError, match="full"):
        store.classes.join(record, "new", "Bo")


def test_thirty_students_join_and_answer_at_once(store, location, record):
    def study(number):
        with closing(Store(location)) as own:
            own.classes.join(record, f"browser {number}", f"Student {number}")
            own.classes.note(f"browser {number}", DICE, lambda it: it.with_miss(str(number)))
            own.classes.note(f"browser {number}", DICE, Result.with_solution)

    with ThreadPoolExecutor(30) as pool:
        list(pool.map(study, range(30)))
    assert results_in(store, record) == TAUGHT | {
        f"Student {n}": {DICE: Result(attempts=2, stars=2, wrong=[str(n)])} for n in range(30)
    }


def test_files_in_any_order_lose_nothing_and_namesakes_stay_apart(store, record):
    early, late = Result(attempts=1, wrong=["2"]), Result(attempts=2, stars=2, wrong=["2"])
    for results in ({DICE: early, "1/Move": early}, {DICE: late}, {DICE: early}):
        assert store.classes.take_in(record, "aa", "Bo", results) == "Bo"
    for _ in range(2):
        assert store.classes.take_in(record, "bb", "Bo", {DICE: early}) == "Bo (2)"
    assert results_in(store, record) == TAUGHT | {
        "Bo": {DICE: late, "1/Move": early},
        "Bo (2)": {DICE: early},
    }


def test_deleting_a_class_leaves_no_name_behind(store, record):
    store.classes.delete(record)
    store.classes.note("ada", DICE, Result.with_hint)
    for table in ("classes", "teachers", "students"):
        assert store.db.run(f"SELECT * FROM {table}") == []


def test_the_commands_bring_back_a_deleted_class(store, location, record, tmp_path, capsys):
    backup = str(tmp_path / "backup")
    commands(["backup", backup, "--store", location], standalone_mode=False)
    store.classes.delete(record)
    commands(["restore", backup, "--store", location], standalone_mode=False)
    assert f"Classes restored from {backup}: 1" in capsys.readouterr().out
    assert store.classes.taught_by("teacher") == store.classes.attended_by("ada") == [record]
    assert results_in(store, record) == TAUGHT


def test_a_restore_mends_a_student_and_leaves_alone_one_who_has_moved_on(
    store, location, record, tmp_path
):
    back_up(location, tmp_path / "good")
    store.classes.note("zoë", DICE, Result.with_solution)
    later = results_in(store, record)
    store.db.run("UPDATE students SET record = replace(record, 'Ada', 'Eve')")
    assert store.classes.roll(record).damaged == 1
    assert "damaged results for 1" in back_up(location, tmp_path / "bad").damage[0]
    assert restore(location, tmp_path / "good") == Report(classes=1)
    assert results_in(store, record) == later
    assert restore(location, tmp_path / "good") == Report()


def test_a_restored_student_takes_neither_name_nor_browser_from_a_newer(
    store, location, record, tmp_path
):
    back_up(location, tmp_path / "backup")
    store.classes.remove(record, store.classes.student_at(record, "ada").id)
    store.classes.join(record, "ada", "Ada")
    restore(location, tmp_path / "backup")
    assert results_in(store, record) == TAUGHT | {"Ada": {}, "Ada (2)": TAUGHT["Ada"]}
    assert store.classes.student_at(record, "ada").name == "Ada"


def test_whichever_of_its_pages_is_damaged_a_class_is_saved_or_mended(tmp_path):
    fixture = FIXTURES / "site-3.sqlite"
    pages = pages_of(shutil.copy(fixture, tmp_path / "sound"))
    own = [row for row in pages if any(map(row[0].count, ("classes", "teachers", "students")))]
    assert len(own) == 9
    for name, _, page in own:
        wreck(path := shutil.copy(fixture, tmp_path / f"store-{page}"), page)
        backup = tmp_path / f"backup-{page}"
        assert back_up(str(path), backup).damage
        with closing(Store(str(backup))) as saved:
            assert results_in(saved, *saved.classes.all()) == ({} if name == "students" else TAUGHT)
        assert restore(str(path), FIXTURES / "site-3.backup").damage == []
        with closing(Store(str(path))) as mended:
            [record] = mended.classes.taught_by("teacher")
            assert (record.title, results_in(mended, record)) == ("Year 9", TAUGHT)
