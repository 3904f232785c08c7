import pytest

from lore_widgets import IllegalMove, LoreError
from lore_widgets.games.lore.lessons.cast import scene
from lore_widgets.teaching import Player, Question, Task, play
from tests.games.lorcana.arena import arena, card


def table():
    return scene(
        Player("Ada", gems=1, renown=1),
        "Bo",
        actions=["duel", "merchant", "lore", "treasure"],
        dice={"treasure": ["gain 1 gem"] * 2},
    )


def hunt(**extra):
    solution = ["Move to Throne", "Treasure"]
    return Task("Hunt.", table(), solution=solution, why="Rich.", otherwise="No.", **extra)


def rich(view):
    return view["heroes"][0]["gems"] > 1


def test_play_makes_all_of_the_moves_or_none():
    game = table()
    with pytest.raises(IllegalMove, match=r'No move begins with "Duel".*Treasure Hunt \(free\)'):
        play(game, "Stay", "Duel")
    with pytest.raises(IllegalMove, match='Several moves begin with "Move"'):
        play(game, "Move")
    assert game.history == []
    assert len(play(game, "stay", "treasure").history) == 2


def test_without_done_only_the_solution_is_right():
    task = hunt(wrong={"Stay": "It is dark here."})
    assert task.check([]).status == task.check(["Move to Throne"]).status == "open"
    assert repr(task.check(task.solution)) == "✓ Right. Rich."
    assert repr(task.check(["Stay"])) == "✗ Not quite. It is dark here."
    assert task.check(["Move to Waterfall", "Treasure"]).reason == "No."
    assert task.check(["Move to Throne", "Lore"]).reason == "No."


def test_with_done_any_way_to_the_goal_is_right_until_the_turn_ends():
    task = hunt(done=rich, wrong={"Stay": "It is dark here."})
    assert task.check(["Move to Waterfall", "Treasure"])
    assert task.check(["Stay", "Treasure"]).reason == "It is dark here."
    assert task.check(["Move to Waterfall", "Lore"]).status == "open"
    assert task.check(["Move to Waterfall", "Lore", "Start"]).reason == "No."


def test_rivals_reply_by_themselves_so_a_task_can_span_turns():
    task = Task(
        "Start a card, and see the next hour.",
        table(),
        solution=["Stay", "Lore", "Start", "Skip"],
        replies=["Stay", "Treasure"],
    )
    game = play(task.start(), "Stay", "Lore", "Start")
    assert (game.to_act, game.view()["clock"]["time"]) == (0, "day")
    assert task.check(game).status == "open"
    assert task.check(play(game, "Skip"))


def test_a_wrong_move_can_be_undone():
    task = hunt()
    game = play(task.start(), "Stay")
    assert task.check(game).status == "wrong"
    game.undo()
    assert task.check(play(game, *task.solution))


def test_a_task_is_apart_from_the_game_that_it_was_made_of():
    game = play(table(), "Stay")
    task = Task("Hunt.", game, solution="Treasure")
    play(game, "Lore")
    assert not task.start().can_undo()
    assert task.check(["Treasure"])
    with pytest.raises(LoreError, match="no attempt at this Task"):
        task.check(game)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"solution": ["Fly"]}, 'cannot be played. No move begins with "Fly"'),
        ({"solution": ["Stay"], "done": rich}, "does not reach the goal"),
        ({"solution": []}, "does not reach the goal"),
        ({"solution": ["Stay"], "wrong": ["Move"]}, "wrong must be a dict"),
        ({"solution": ["Stay"], "boards": ["feilds"]}, "Did you mean fields"),
    ],
)
def test_a_faulty_task_is_refused_when_it_is_made(arguments, message):
    with pytest.raises(LoreError, match=message):
        Task("Hunt.", table(), **arguments)


def test_a_question_explains_each_wrong_answer():
    question = Question("How many?", answer=10, wrong={2.5: "Split.", 9: "Close."}, why="Ten.")
    assert question.choices == ["2.5", "9", "10"]
    assert question.check(10.0).reason == question.check(" 10").reason == "Ten."
    assert (question.check("2.5").reason, question.check(9).reason) == ("Split.", "Close.")
    assert repr(question.check(3)) == "✗ Not quite. Choose from: 2.5; 9; 10."


@pytest.mark.parametrize("wrong", [{}, ["no"], {"YES": "The same."}])
def test_a_question_needs_wrong_answers_that_are_wrong(wrong):
    with pytest.raises(LoreError, match="wrong"):
        Question("Well?", answer="Yes", wrong=wrong)


@pytest.mark.parametrize("answer", [2.0, 1 / 3, 1234567.0])
def test_the_choice_that_is_offered_for_a_float_is_right(answer):
    question = Question("How many?", answer=answer, wrong={1234568.0: "One over."})
    right, wrong = question.choices
    assert question.check(right)
    assert question.check(wrong).reason == "One over."


def test_a_move_whose_label_only_begins_as_the_solutions_does_is_wrong():
    guard = card("Guard", "Bodyguard", cost=0)
    task = Task("Play it ready.", arena({"hand": [guard, guard]}), solution=["Play Guard"])
    assert task.check(iter(["Play Guard"]))
    assert task.check(["Play Guard, exerted"]).status == "wrong"


def test_a_number_in_a_moves_name_is_never_the_start_of_a_longer_one():
    game = arena({"hand": [card(f"Mark {number}", cost=0) for number in (10, 11)]})
    with pytest.raises(IllegalMove, match="No move begins"):
        play(game, "Play Mark 1")
