"""Classes, through the requests that a page sends. Every page here is at one address."""

import asyncio
import csv
import io
import json
from base64 import b64decode, b64encode

import pytest

from lore_widgets.app import classroom
from lore_widgets.app.site import Site
from lore_widgets.app.tools import make_tool
from lore_widgets.app.visitor import Visitor
from lore_widgets.services.dispatch import Dispatcher
from lore_widgets.store.class_records import Result, StudentRecord
from lore_widgets.teaching.gradebook import grid_of
from lore_widgets.teaching.lessons import LESSONS
from tests.app.client import Refused
from tests.browser.harness import ROOT

FILE = (ROOT / "tests/fixtures/results/v1.json").read_bytes()
SUM = LESSONS[6]["Add it up"]
MISTAKE = str(next(iter(SUM.wrong)))


class Page:
    def __init__(self, site, secret, loop):
        self.visitor, self._loop = Visitor(site), loop
        self.visitor.identify(secret)
        self.services = {name: make_tool(name, self.visitor) for name in ("classroom", "learn")}

    def ask(self, request, /, **args):
        async def send():
            replies, message = [], {"id": "", "name": request, "args": args}
            Dispatcher(self.services.get, replies.append).receive(message)
            return replies[0]

        if "error" in (reply := self._loop.run_until_complete(send())):
            raise Refused(reply["error"])
        return reply["result"]

    @property
    def view(self):
        self._loop.run_until_complete(asyncio.sleep(0.02))
        return self.services["classroom"].snapshot["current"]

    @property
    def results(self):
        return {row["name"]: row["results"] for row in self.view["grid"]["rows"]}

    def enter(self, code, **more):
        self.ask("classroom.enter", code=code, key="", **more)
        return self

    def join(self, code, name):
        self.enter(code).ask("classroom.current.join", name=name)
        return self

    def answer(self, *choices):
        self.ask("learn.open", lesson=6, stage="Add it up")
        for choice in choices:
            self.ask("learn.exercise.choose", choice=str(choice))

    def take_in(self, data):
        return self.ask("classroom.current.take_in", data=b64encode(data).decode())


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.setattr(classroom, "POLL_SECONDS", 0.005)
    site, pages = Site(store=str(tmp_path / "store"), shared=True), []

    def open_page(secret):
        pages.append(Page(site, secret, runner.get_loop()))
        return pages[-1]

    with asyncio.Runner() as runner:
        yield open_page
    for each in pages:
        each.visitor.store.close()


@pytest.fixture
def teacher(page):
    teacher = page("teacher")
    return teacher.enter(teacher.ask("classroom.open", title="Year 9"))


@pytest.fixture
def code(teacher):
    return teacher.view["code"]


def test_thirty_students_at_one_address_mistype_join_and_are_seen(page, teacher, code):
    for number in range(30):
        student = page(f"student {number}")
        for _ in range(5):
            with pytest.raises(Refused, match="No class has that code"):
                student.enter("OOPS")
        student.join(code.lower(), f"Student {number}").ask("classroom.exit", key="")
        student.answer(*[MISTAKE][: number % 2], SUM.answer)
    [lesson] = [each for each in teacher.view["grid"]["lessons"] if each["current"]]
    [column] = [each for each in lesson["columns"] if each["tried"]]
    assert (column["solved"], column["wrong"]) == (30, [{"answer": MISTAKE, "students": 15}])


def test_one_who_guesses_codes_is_stopped_but_keeps_their_own_class(page, code):
    ada = page("ada").join(code, "Ada")
    for expected in ["No class"] * 20 + ["Too many wrong codes"]:
        with pytest.raises(Refused, match=expected):
            ada.enter("WRONG\0")
    assert ada.enter(code).view["role"] == page("bo").join(code, "Bo").view["role"] == "student"


def test_a_student_sees_only_their_own_results_and_cannot_teach(page, teacher, code):
    page("ada").join(code, "Ada").answer(MISTAKE)
    bo, key = page("bo").enter(code), teacher.ask("classroom.current.teachers_key")
    assert bo.results == {}
    assert bo.join(code, "Bo").results == {"Bo": {}}
    assert not any(secret in json.dumps(bo.view) for secret in ("Ada", '"answer"', key))
    ada = {"student": teacher.view["grid"]["rows"][0]["id"]}
    requests = {"export": {}, "delete": {}, "teachers_key": {}, "remove": ada, "release": ada}
    for name, args in (requests | {"take_in": {"data": ""}}).items():
        with pytest.raises(Refused, match="Only the class's teacher"):
            bo.ask(f"classroom.current.{name}", **args)
    with pytest.raises(Refused, match="not whole"):
        bo.enter(code, teachers_key=key[:-1])
    assert page("projector").enter(code, teachers_key=key).results == teacher.results


def test_a_reload_is_the_same_student_and_wipes_no_miss(page, teacher, code):
    page("ada").join(code, "Ada").answer(MISTAKE)
    page("ada").answer(SUM.answer)
    result = {"attempts": 2, "hints": 0, "stars": 2, "wrong": [MISTAKE]}
    assert page("ada").enter(code).results == teacher.results == {"Ada": {"6/Add it up": result}}


def test_the_teacher_deletes_a_student_and_then_the_class(page, teacher, code):
    ada = page("ada").join(code, "Ada")
    teacher.ask("classroom.current.remove", student=teacher.view["grid"]["rows"][0]["id"])
    assert (ada.view["role"], teacher.results) == ("stranger", {})
    teacher.ask("classroom.current.delete")
    assert ada.view["gone"]
    assert teacher.ask("classroom.classes") == []


def test_names_stay_text_in_the_csv(page, teacher, code):
    page("eve").join(code, '=1+1,"x"').answer(MISTAKE, SUM.answer)
    data = b64decode(teacher.ask("classroom.current.export")["data"])
    [row] = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert [cell for cell in row.values() if cell] == [
        *('\'=1+1,"x"', "1", "2"),
        *("2", "2", "0", f"“{MISTAKE}”"),
    ]
    assert row["6. Duels and their odds: Add it up (attempts)"] == "2"


def test_a_student_who_has_only_taken_the_hint_has_not_tried():
    results = Result().with_hint(), Result().with_miss("3")
    students = [StudentRecord(name="A", results={"a/b": each}) for each in results]
    assert grid_of([], students)["lessons"][0]["columns"][0]["tried"] == 1


def test_one_number_is_one_wrong_answer_however_it_was_typed():
    typed = [["1/2", "0,5"], ["50%"], ["50%", "1/3"]]
    students = [StudentRecord(name="A", results={"a/b": Result(1, wrong=each)}) for each in typed]
    assert grid_of([], students)["lessons"][0]["columns"][0]["wrong"] == [
        {"answer": "50%", "students": 3},
        {"answer": "1/3", "students": 1},
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_of_the_file_is_taken_in_and_written_back_the_same(teacher, encoding):
    document = json.loads(FILE)
    assert teacher.take_in(FILE.decode().encode(encoding)) == "Zoë"
    assert teacher.results == {"Zoë": document["results"]}
    current = [each["id"] for each in teacher.view["grid"]["lessons"] if each["current"]]
    assert current == ["1", "week3.ipynb"]
    parts = {key: document[key] for key in ("source", "name", "results")}
    file = teacher.ask("classroom.results_file", **parts)
    assert (file["name"], b64decode(file["data"])) == ("Zoë-results.json", FILE)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        *((bad, "not a results") for bad in (b"", b"[]", FILE[:90], b"[" * 9999, b"\xff")),
        (FILE + b" " * 2**20, "not a results"),
        (FILE.replace("ë".encode(), rb"\ud800"), "not a results"),
        (FILE.replace(b'"version": 1', b'"version": 2'), "newer"),
        (FILE.replace(b'"stars": 2', b'"stars": 99'), "damaged"),
        (FILE.replace("Zoë".encode(), b" "), "name in this file is empty"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_and_changes_nothing(teacher, data, message):
    with pytest.raises(Refused, match=message):
        teacher.take_in(data)
    assert teacher.results == {}
