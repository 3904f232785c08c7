"""A teacher's own lesson and a class, with a server and on the static site."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from lore_widgets.teaching.lessons import LESSONS
from tests.app.client import Client
from tests.browser.app_server import AppServer
from tests.browser.app_steps import scrolls_sideways
from tests.browser.harness import DESKTOP, PHONE, ROOT, serious_violations
from tests.browser.static_site import StaticHost
from tests.browser.test_learn import button

NOTEBOOK = str(ROOT / "docs/week3.ipynb")
NAME = "<b>Zoë</b>"


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with AppServer(tmp_path_factory.mktemp("school"), "--shared", "--lesson", NOTEBOOK) as server:
        yield server


def looks_right(page):
    assert not scrolls_sideways(page)
    assert serious_violations(page) == []


def open_class(page, url):
    page.goto(f"{url}/#/class")
    page.get_by_label("The class's name").fill("Year 9")
    button(page, "Open a class").click()
    button(page, "Download CSV").wait_for()


def type_answer(page, typed):
    page.get_by_label("A number, fraction or percentage").fill(typed)
    page.keyboard.press("Enter")


def onward(page, heading):
    page.get_by_role("link", name=re.compile("^Next")).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)


def work_through_the_lesson(page):
    page.get_by_role("link", name="The odds of a duel").click()
    expect(page.locator(".prose mfrac")).to_be_visible()
    page.locator(".typed-answer input").fill("a thi")
    page.reload()
    expect(page.locator(".typed-answer input")).to_have_value("a thi", timeout=60_000)
    type_answer(page, "a third")
    expect(page.get_by_role("alert")).to_contain_text("Type one number")
    type_answer(page, "1/3")
    expect(page.locator(".judgement")).to_contain_text("It is not 1/3.")
    looks_right(page)
    type_answer(page, "44,4%")
    onward(page, "Try other numbers")
    expect(page.locator(".duel-lab")).to_contain_text("44%")
    onward(page, "Look around")
    button(page, "Stay at Throne Room").last.click()
    expect(button(page, "Stay at Throne Room")).to_have_count(0)
    onward(page, "Pick a fight")
    page.locator(".lit[data-target^=action]", has_text="Duel").click()
    button(page, "Roll the dice").first.click()
    expect(page.locator(".judgement")).to_contain_text("The aura made the difference.")
    onward(page, "See it again")
    button(page, "To the end").click()
    expect(page.locator(".stepper-bar")).to_contain_text("Move 2 of 2")
    onward(page, "Next week")
    page.get_by_role("link", name="Back to the lessons").click()
    expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()


def expect_in_the_grid(teacher):
    row = teacher.get_by_role("row", name=NAME)
    for stars in (2, 3):
        expect(row.get_by_role("img", name=f"{stars} of 3 stars")).to_be_visible()
    expect(teacher.get_by_role("region", name="Commonest wrong answers")).to_contain_text("1/3")
    looks_right(teacher)


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


@pytest.mark.slow
def test_a_class_works_through_a_notebook_and_outlasts_a_restart(school, new_page):
    teacher, student = new_page(DESKTOP), new_page(PHONE)
    open_class(teacher, school.url)
    student.goto(f"{school.url}/#/class")
    student.get_by_label("Its code").fill(teacher.locator(".invite-code").inner_text().lower())
    looks_right(student)
    button(student, "Join").click()
    student.get_by_role("form", name="Year 9").get_by_label("Your name").fill(NAME)
    button(student, "Join the class").click()
    student.get_by_role("link", name="Go to the lessons").click()
    work_through_the_lesson(student)
    expect_in_the_grid(teacher)
    assert f"{NAME},2,5," in downloaded(teacher, "Download CSV").read_text(encoding="utf-8")

    teachers_place = teacher.url
    button(teacher, "Teach from another device").click()
    link = teacher.get_by_role("dialog").get_by_label("Link").input_value()
    for page in (teacher, student):
        page.goto("about:blank")
    school.kill()
    school.start()
    student.goto(teachers_place)
    expect(student.locator(".class-head")).to_contain_text(f"You are {NAME}.", timeout=60_000)
    expect(student.get_by_role("img", name="2 of 3 stars")).to_be_visible()
    looks_right(student)
    teacher = new_page(PHONE)
    teacher.goto(link)
    expect_in_the_grid(teacher)
    expect(teacher).to_have_url(teachers_place)
    button(teacher, NAME).click()
    button(teacher, "Remove").click()
    button(teacher, "Remove them").click()
    expect(button(student, "Join the class")).to_be_visible()
    button(teacher, "Delete the class").click()
    button(teacher, "Delete it").click()
    expect(student.get_by_role("alert")).to_have_text("It has been deleted.")


@pytest.mark.slow
def test_a_shared_computer_and_a_projector_outlast_a_reload(school, new_page):
    teacher, student = new_page(DESKTOP), new_page(PHONE)
    open_class(teacher, school.url)
    student.goto(teacher.url)
    student.get_by_label("Your name").fill("Ada")
    student.reload()
    button(student, "Join the class").click()
    student.get_by_role("link", name="Nine rolls").click()
    type_answer(student, "4/9")
    student.go_back()
    button(student, "Not Ada? Leave the class").click()
    button(student, "Leave it").click()
    button(student, "Reset its progress").click()
    expect(student.get_by_label("Your name")).to_have_value("")
    student.goto(f"{school.url}/#/class")
    expect(student.get_by_text("You have solved 0 exercises")).to_be_visible()

    teacher.get_by_label("Hide names").check()
    teacher.reload()
    expect(teacher.get_by_label("Hide names")).to_be_checked(timeout=60_000)
    expect(teacher.get_by_role("row", name="Ada")).to_have_count(0)


@pytest.mark.slow
def test_thirty_open_pages_from_one_address_are_all_in_the_grid(school, new_page):
    teacher = new_page(DESKTOP)
    open_class(teacher, school.url)
    code, question = teacher.locator(".invite-code").inner_text(), LESSONS[6]["Add it up"]

    def study(number):
        page = Client(school.url)
        page.ask("classroom.enter", code=code, key="")
        page.ask("classroom.current.join", name=f"Student {number}")
        page.ask("learn.open", lesson=6, stage="Add it up")
        page.ask("learn.exercise.choose", choice=str(question.answer))
        return page

    with ThreadPoolExecutor(30) as pool:
        pages = list(pool.map(study, range(30)))
    expect(teacher.get_by_role("columnheader", name="Add it up")).to_contain_text("30 solved")
    for page in pages:
        page.close()


@pytest.mark.slow
def test_a_student_on_the_static_site_hands_in_a_file(school, new_page, tmp_path):
    export = ["export-site", tmp_path / "site", "--lesson", NOTEBOOK]
    subprocess.run([sys.executable, "-m", "lore_widgets", *export], check=True)
    with StaticHost(tmp_path, tmp_path / "site") as host:
        student = new_page(PHONE)
        student.goto(f"{host.url}/#/learn")
        work_through_the_lesson(student)
        student.reload()
        student.get_by_role("link", name="Show your teacher").click()
        student.get_by_label("Your name").fill(NAME)
        file = downloaded(student, "Download my results")
        assert json.loads(file.read_bytes())["results"]["week3.ipynb/Nine rolls"]["attempts"] == 2

        for url in (school.url, host.url):
            teacher = new_page(DESKTOP)
            open_class(teacher, url)
            teacher.locator("input[type=file]").set_input_files([NOTEBOOK, file, file])
            expect(teacher.get_by_role("dialog")).to_contain_text("week3.ipynb: This is not a")
            teacher.keyboard.press("Escape")
            expect_in_the_grid(teacher)
