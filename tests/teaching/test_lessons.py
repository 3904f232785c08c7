"""Every exercise is solved rightly and wrongly, and every answer is checked against the rules."""

import pytest

from lore_widgets.built import emblems
from lore_widgets.games.lore.endgame import score_table
from lore_widgets.games.lore.lessons.cast import PACK, morgan, robin, scene
from lore_widgets.games.lore.rules import RULES
from lore_widgets.teaching import Question, Task, play
from lore_widgets.teaching.lessons import LESSONS

EXERCISES = {s.title: s.exercise for lesson in LESSONS.values() for s in lesson.all_stages}


def every(kind):
    chosen = {title: each for title, each in EXERCISES.items() if isinstance(each, kind)}
    return pytest.mark.parametrize("exercise", list(chosen.values()), ids=list(chosen))


def endings(task, moves=()):
    """The verdict of every way to play it."""
    game = task.attempt(moves)
    if (verdict := task.check(game)).status != "open":
        yield verdict
        return
    for move in game.moves(task.seat):
        yield from endings(task, [*moves, str(move)])


def test_there_are_eight_lessons_that_each_end_in_three_exercises():
    assert list(LESSONS) == list(range(1, 9))
    assert all(lesson.stages and len(lesson.exercises) >= 3 for lesson in LESSONS.values())
    assert len(EXERCISES) == sum(len(lesson.all_stages) for lesson in LESSONS.values())
    assert all(each.hint and each.why for each in EXERCISES.values())


def test_the_lesson_cards_are_marked_as_stand_ins_and_have_emblems():
    assert all(row.stand_in for row in PACK.rows.values())
    assert {row.emblem for row in PACK.rows.values() if hasattr(row, "emblem")} <= set(emblems())


@every(Task)
def test_every_way_to_play_ends_in_praise_or_in_a_reason(exercise):
    assert RULES.audit(exercise.game.state) == []
    verdicts = list(endings(exercise))
    assert any(verdicts)
    reasons = {verdict.reason for verdict in verdicts if not verdict}
    assert reasons, "it cannot be got wrong"
    assert Task.otherwise not in reasons, "a mistake has no reason of its own"
    assert set(exercise.wrong.values()) <= reasons, "a reason is never given"


@every(Question)
def test_every_choice_is_judged(exercise):
    verdicts = [exercise.check(choice) for choice in exercise.choices]
    assert [verdict.reason for verdict in verdicts if verdict] == [exercise.why]
    assert {verdict.reason for verdict in verdicts if not verdict} == set(exercise.wrong.values())


def labels(game):
    return [str(move) for move in game.moves()]


def turns_left(game):
    turns = set()
    while not game.result:
        clock = game.view()["clock"]
        turns.add((clock["day"], clock["time"]))
        game.play(game.moves()[0])
    return len(turns)


def grid(game):
    return play(game, "Duel").view()["duel"]["grid"]


def margin_at(time):
    row = ["lore", "quest", "treasure", "duel"]
    table = {"day": 2, "time": time, "phase": "action", "actions": row, "on_top": ["Werewolf"]}
    roll = grid(scene(robin(), morgan(), **table))[0][0]
    return roll["hero"] - roll["monster"]


def dice_rolled(game):
    rolls = [entry for entry in play(game, "Treasure").log() if entry["kind"] == "roll"]
    return len(rolls[0]["detail"]["dice"])


def companion_of(game):
    return game.view()["heroes"][0]["companions"][0]["gives"]


def points(game, *categories):
    lines = score_table(game.state).breakdown["Robin"]
    return sum(line.points for line in lines if {line.category, line.label} & {*categories})


BY_THE_RULES = {
    "What can you afford?": lambda game: labels(game)[0].split(" (")[0],
    "The clock": turns_left,
    "Count the cubes": lambda game: points(game, "lore"),
    "The War Bear": lambda game: companion_of(scene(robin(red=7, cards=["War Bear"]), morgan())),
    "How many dice?": dice_rolled,
    "Nine ways to roll": lambda game: sum(c["outcome"] == "win" for r in grid(game) for c in r),
    "Add it up": lambda game: grid(game)[1][0]["hero"],
    "Bad timing": lambda game: margin_at("sunset") - margin_at("night"),
    "A dead heat": lambda game: score_table(game.state).winners[0],
    "Your total": lambda game: points(game, "lore", "quests", "monsters"),
    "Three is a crowd": lambda game: points(game, "The Scholar"),
}


@pytest.mark.parametrize("title", BY_THE_RULES)
def test_the_answer_is_what_the_rules_give(title):
    question = EXERCISES[title]
    assert BY_THE_RULES[title](question.game.copy()) == question.answer


def test_the_answers_in_words_are_what_the_rules_give():
    assert labels(EXERCISES["How far?"].game) == ["Stay at Throne Room", "Move to Sky Kingdom"]
    assert EXERCISES["Whose aura?"].game.view()["prompt"]["kind"] == "MovementPhase"
    lore = play(EXERCISES["One at a time"].game.copy(), "Lore")
    assert [move.verb for move in lore.moves()] == ["flip", "flip"]
    kept = EXERCISES["Last call"].game
    assert (points(kept, "relics"), points(play(kept.copy(), "Discard"), "relics")) == (5, 0)


def thrifty(situation):
    return max(situation.moves, key=lambda move: "free" in str(move))


def careful(situation):
    likely = situation.view["decks"]["monsters"]["odds"]["win"] > 0.5
    return next(move for move in situation.moves if likely or move.verb != "duel")


def far_sighted(situation):
    def worth(move):
        game = situation.sample()
        game.play(move)
        return game.view(0)["heroes"][0]["score"]

    return max(situation.moves, key=worth)


@pytest.mark.parametrize(
    ("title", "bot"),
    [
        ("The thrifty bot", thrifty),
        ("The careful bot", careful),
        ("The bot that looks ahead", far_sighted),
    ],
)
def test_the_bot_described_solves_its_exercise_and_the_one_given_does_not(title, bot):
    task = LESSONS[8][title]
    assert task.check(bot)
    assert task.check(lambda situation: situation.moves[0]).reason in task.wrong.values()
