import json

import pytest
from playwright.sync_api import expect

from lore_widgets import new_game
from lore_widgets.teaching import Question
from lore_widgets.teaching.lessons import LESSONS
from tests.browser.harness import DESKTOP, PHONE, serious_violations
from tests.browser.player import PROMPT, enter


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def make_move(page, move):
    """By touching a board where one shows it, and else from the prompt bar."""
    expect(page.locator(PROMPT)).to_have_attribute("data-version", str(move.decision))
    if (scene_over := page.locator("[data-verb=continue]")).count():
        scene_over.click()
    spots = page.locator(f'.lit[data-target="{move.target}"]:visible')
    thing = spots.first if spots.count() else button(page, str(move))
    enlarges = thing.get_attribute("aria-haspopup")
    thing.click()
    if enlarges:
        button(page.locator("dialog"), str(move)).click()


def solve(page, exercise):
    expect(page.locator(".goal")).to_contain_text(exercise.goal)
    if isinstance(exercise, Question):
        button(page.locator(".judgement"), str(exercise.answer)).click()
    else:
        for move in exercise.attempt(exercise.solution).history:
            if move.seat == exercise.seat:
                make_move(page, move)
    expect(page.locator(".judgement")).to_contain_text(exercise.why)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.slow
def test_the_whole_course_is_solved_on_a_phone_and_remembered(app, new_page):
    page = new_page(PHONE)
    page.goto(f"{app.url}/#/learn")
    page.get_by_role("link", name="Begin").click()
    stages = [stage for number in range(1, 8) for stage in LESSONS[number].all_stages]
    for stage in stages:
        solve(page, stage.exercise)
        assert fits(page), stage.title
        page.locator(".judgement a").click()
    expect(page.get_by_role("region", name="Guide")).to_contain_text("Choose a Quest")

    page.goto(f"{app.url}/#/learn")
    page.reload()
    expect(page.get_by_text(f"{len(stages)} of {len(stages)} stages")).to_be_visible()
    expect(page.get_by_role("img", name="3 of 3 stars")).to_have_count(7)
    button(page, "Reset progress").click()
    button(page, "Forget them").click()
    expect(page.get_by_role("link", name="Begin")).to_be_visible()


@pytest.fixture
def page(app, new_page):
    page = new_page(DESKTOP, color_scheme="dark")
    page.goto(f"{app.url}/#/learn")
    page.get_by_role("link", name="Begin").wait_for()
    return page


@pytest.mark.slow
def test_a_mistake_is_explained_and_retried_from_the_keyboard(page):
    assert serious_violations(page) == []
    page.get_by_role("link", name="Begin").press("Enter")
    enter(page.locator(".prompt [data-verb=stay]"))
    expect(page.locator(".judgement")).to_contain_text("leaves you in the Throne Room")
    assert serious_violations(page) == []
    expect(button(page, "Try again")).to_be_focused()
    enter(button(page, "Try again"))
    enter(button(page, "Move to Sky Kingdom"))
    expect(page.get_by_role("img", name="2 of 3 stars")).to_be_visible()
    expect(page.get_by_role("link", name="Next")).to_be_focused()
    enter(page.get_by_role("link", name="Next"))
    expect(page.get_by_role("heading", name="Take an action")).to_be_focused()

    button(page, "Explain this").click()
    reference = page.get_by_role("dialog", name="Reference")
    expect(reference.get_by_role("heading", name="The Action row")).to_be_visible()
    reference.get_by_role("searchbox").fill("golem")
    button(reference, "Golem").click()
    expect(reference).to_contain_text("The Monster die picks")
    assert serious_violations(page) == []
    reference.get_by_role("searchbox").fill("<b>xyzzy")
    expect(reference).to_contain_text("Nothing is found")


def test_a_hint_takes_the_keyboard_from_its_button(app, new_page):
    page = new_page()
    page.goto(f"{app.url}/#/learn/2/1")
    page.locator(".lesson-stages [data-exercise=true]").first.click()
    enter(button(page, "Hint"))
    expect(page.locator(".goal-help:focus")).to_contain_text("Hint: ")


@pytest.mark.slow
def test_the_guided_day_survives_a_reload(page):
    game = new_game("lore", ["Robin", "Morgan"], seed="1")
    while (game.to_act, game.view()["prompt"]["kind"]) != (0, "MovementPhase"):
        game.play(game.moves()[-1])
    moves = [[move.seat, move.verb, move.target] for move in game.history]
    trail = {"seed": "1", "moves": moves, "revision": game.state.revision}
    stored = json.dumps({"version": 1, "trail": trail})
    page.evaluate("stored => localStorage.setItem('lore-widgets.learn', stored)", stored)
    page.reload()
    page.get_by_role("link", name="Your first day").click()
    guide = page.get_by_role("region", name="Guide")
    expect(guide).to_contain_text("Next comes")
    assert serious_violations(page) == []
    page.locator(".prompt [data-verb=stay]").click()
    expect(guide).to_contain_text("Action phase")
    advice = guide.inner_text()
    page.reload()
    expect(guide).to_have_text(advice, use_inner_text=True)


def test_the_duel_lab_takes_a_typed_monster(page):
    page.get_by_role("link", name="Duel lab").click()
    for trait, strength in (("red", "8"), ("green", "9"), ("blue", "12")):
        page.get_by_role("spinbutton", name=f"Monster's {trait}").fill(strength)
    odds = page.locator(".lab-odds")
    expect(odds).to_have_text("win 22% 2/9tie 22% 2/9lose 56% 5/9")
    button(page, "Raise Your bonus").click(click_count=5)
    expect(odds).to_contain_text("win 100%")
    button(page, "day 22%").click()
    expect(page.locator(".lab-grid [data-outcome=win]")).to_have_count(2)
    assert serious_violations(page) == []
    page.set_viewport_size(PHONE)
    assert fits(page)


@pytest.mark.slow
def test_an_exercise_and_a_stepper_in_jupyterlab(lab, new_page):
    page = new_page(DESKTOP)
    lab.run(
        page,
        "from lore_widgets.teaching.lessons import LESSONS\n"
        "from lore_widgets.widgets import Exercise, Stepper\n"
        'exercise = Exercise(LESSONS[1]["Move"]); exercise',
        "Stepper(exercise.game, boards=[])",
    )
    stepper = page.locator(".stepper-bar")
    expect(stepper).to_contain_text("Move 0 of 0")
    solve(page, LESSONS[1]["Move"])
    expect(stepper).to_contain_text("Robin moves to Sky Kingdom.")
    button(page, "Back a move").click()
    expect(stepper).to_contain_text("The opening position.")


def test_the_reference_answers_a_question_on_a_phone(app, new_page):
    page = new_page(PHONE)
    page.goto(f"{app.url}/#/learn/reference")
    page.get_by_role("searchbox").fill("what happens if I tie a duel")
    expect(page.locator("dialog details[open]").first).to_contain_text("Tie: there is no penalty")
    page.get_by_role("searchbox").fill("green kni")
    expect(page.locator(".reference-pages > :first-child")).to_contain_text("Green Knight")
    button(page, "Hunt for the Green Knight").click()
    expect(page.get_by_role("heading", name="Monster Quests")).to_be_visible()
