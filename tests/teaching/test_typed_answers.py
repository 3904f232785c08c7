from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lore_widgets import LoreError
from lore_widgets.teaching import Question
from lore_widgets.teaching.typed import read_number
from lore_widgets.widgets import Exercise
from tests.notebooks.learner import send

ODDS = Question("The odds?", answer=Fraction(4, 9), tolerance=0.005, hint="Count.", why="Four.")


@pytest.mark.parametrize(
    "typed", ["8/18", "0.444", "0,444", "44.4%", " 44,4 % ", ".44", "4 / 9", "٤/٩", 4 / 9, "444e-3"]
)
def test_each_way_to_write_it_matches(typed):
    assert ODDS.check(typed).reason == "Four."


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1 1/2", "3/2"), ("-1½", "-3/2"), ("−3", "-3"), ("33 1/3%", "1/3"), ("1.5/3", "1/2")],
)
def test_a_number_is_read_exactly(typed, value):
    assert read_number(typed) == Fraction(value)


@pytest.mark.parametrize(
    "typed",
    [
        *("", "four", "4/0", "2+2", "2²", "1 000", "1,000", "1/1,000", "4/9/1", "nan", "1_0"),
        *("1e999999999", "9" * 5000, "9**9**9", "print(4/9)", None, True, float("inf")),
    ],
)
def test_anything_else_is_neither_right_nor_wrong(typed):
    verdict = ODDS.check(typed)
    assert (verdict.status, bool(verdict.reason)) == ("open", True)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("0123456789 .,/%-+eE½٤²\n", max_size=12))
def test_no_text_raises(typed):
    assert ODDS.check(typed).status in ("open", "solved", "wrong")


@pytest.mark.parametrize(
    ("answer", "tolerance", "right", "wrong"),
    [
        (Fraction(4, 9), None, "0.444", "0.44"),
        ("2/3", None, "66.7%", "0.666"),
        (Fraction(1, 10_000), None, "0.01%", "0"),
        (1234, None, "1234.0", "1233"),
        (0.3, 0.1, "0.4", "0.41"),
        (np.float64(0.5), "1%", "49%", "48.9%"),
        (Fraction(4, 9), 0, "8/18", "0.4444444444"),
    ],
)
def test_the_tolerance_is_exact_at_its_edge(answer, tolerance, right, wrong):
    question = Question("?", answer=answer, tolerance=tolerance)
    assert (question.check(right).status, question.check(wrong).status) == ("solved", "wrong")


@pytest.mark.parametrize(
    "arguments", [{"tolerance": -1}, {"tolerance": "a bit"}, {"tolerance": 1, "wrong": {2: "No."}}]
)
def test_a_faulty_tolerance_is_refused(arguments):
    with pytest.raises(LoreError, match="tolerance"):
        Question("?", answer=1, **arguments)


def test_fractions_to_choose_among_are_in_order():
    wrong = {Fraction(1, 2): "No.", Fraction(2, 9): "No."}
    assert Question("?", answer=Fraction(4, 9), wrong=wrong).choices == ["2/9", "4/9", "1/2"]


def test_an_exercise_reports_attempts_hints_and_stars():
    widget, seen = Exercise(ODDS), []
    widget.observe(lambda change: seen.append((change.name, change.new)), ["attempts", "stars"])
    assert "Type one number" in send(widget, "exercise.submit", typed="dunno")["error"]
    for typed in ("1/3", " 1/3", "8/18", "1/2"):
        send(widget, "exercise.submit", typed=typed)
    assert seen == [("attempts", 1), ("attempts", 2), ("stars", 2)]
    send(widget, "exercise.again")
    send(widget, "exercise.hint")
    assert (widget.attempts, widget.hints, widget.stars, widget.solved) == (0, 1, 0, False)


def test_the_answer_reaches_the_page_only_after_two_misses():
    widget = Exercise(ODDS)
    for typed in ("1", "2"):
        assert "4/9" not in str(widget.exercise) + widget.picture().text
        send(widget, "exercise.submit", typed=typed)
    assert widget.exercise["solution"] == ["4/9"]


@pytest.mark.parametrize(
    ("typed", "close"),
    [("2.8 %", True), ("0,028", True), ("0.0277", True), ("0.03", False), ("7/250", False)],
)
def test_a_right_answer_with_too_few_figures_is_told_so(typed, close):
    verdict = Question("Two sixes?", answer=Fraction(1, 36)).check(typed)
    assert verdict.status == "wrong"
    assert ("more figures" in verdict.reason) == close
