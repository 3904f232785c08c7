import json
import random
import re

import pytest

from lore_widgets import LoreError, new_game
from lore_widgets.app import App
from lore_widgets.core.rules import _descendants
from lore_widgets.core.steps import AskingStep as Prompt
from lore_widgets.games.lore.bot import STRATEGY
from lore_widgets.games.lore.lessons.guide import _ADVICE, advice
from lore_widgets.games.lore.lessons.reference import rules
from lore_widgets.games.lore.rules import stand_in_pack
from lore_widgets.services.markdown import html
from lore_widgets.teaching import Question, play, position
from lore_widgets.teaching.lessons import LESSONS
from lore_widgets.widgets import DuelLab, Exercise, Stepper
from tests.browser.harness import ROOT
from tests.notebooks.learner import send, touch

MOVE = LESSONS[1]["Move"]
PROMPTS = {
    kind.__name__
    for kind in _descendants(Prompt)
    if kind.__module__.startswith("lore_widgets.games.lore") and kind.prompt is not Prompt.prompt
}


@pytest.fixture
def page():
    return App()


def test_a_judged_attempt_takes_no_more_moves():
    widget = Exercise(MOVE)
    touch(widget, "Stay at Throne Room")
    assert widget.exercise["table"]["view"]["prompt"]["moves"] == []
    reply = send(widget, "exercise.table.undo", version=widget.game.version)
    assert reply["error"] == "This attempt is over."


def test_help_costs_stars_and_two_misses_show_the_solution():
    widget = Exercise(MOVE)
    assert (widget.exercise["hint"], widget.exercise["solution"]) == (None, None)
    for _ in range(2):
        touch(widget, "Stay at Throne Room")
        send(widget, "exercise.again")
    assert widget.exercise["solution"] == ["Move to Sky Kingdom"]
    stars = []
    for hinted in (False, True, False):
        if hinted:
            send(widget, "exercise.hint")
            assert widget.exercise["hint"] == MOVE.hint
        touch(widget, "Move to Sky Kingdom")
        stars.append(widget.exercise["stars"])
        send(widget, "exercise.again")
    assert stars == [1, 2, 3]


def test_a_move_made_from_python_is_judged_too():
    widget = Exercise(MOVE)
    play(widget.game, "Move to Sky")
    assert widget.solved


def test_undoing_a_judged_move_from_python_opens_the_attempt_again():
    widget = Exercise(MOVE)
    play(widget.game, "Stay").undo()
    assert (widget.exercise["status"], widget.attempts) == ("open", 1)
    touch(widget, "Move to Sky Kingdom")
    assert (widget.solved, widget.stars) == (True, 2)
    widget.game.undo()
    assert (widget.solved, widget.stars) == (False, 0)


def test_a_questions_position_cannot_be_played_and_only_its_choices_count():
    widget = Exercise(LESSONS[1]["How far?"])
    assert widget.exercise["table"]["view"]["prompt"]["moves"] == []
    assert "not one of the answers" in send(widget, "exercise.choose", choice="42")["error"]
    assert widget.exercise["status"] == "open"


def test_the_stepper_goes_both_ways_and_leaves_the_game_alone():
    game = play(MOVE.start(), "Move to Sky")
    stepper = Stepper(game)
    places = []
    for step in (0, 99, -5):
        send(stepper, "replay.go", step=step)
        places.append(stepper.replay["view"]["fields"][0]["seats"])
    assert places == [[0], [], [0]]
    play(stepper.position, "Stay")
    assert list(map(str, game.history)) == ["Move to Sky Kingdom"]
    stepper.step = 1
    assert stepper.replay["story"] == "Robin moves to Sky Kingdom."
    with pytest.raises(LoreError, match="has had 1 move, not 2"):
        stepper.step = 2


def test_at_the_last_move_the_stepper_keeps_up_with_play_and_undo():
    game = MOVE.start()
    stepper = Stepper(game)
    play(game, "Stay")
    assert (stepper.step, stepper.replay["steps"]) == (1, 1)
    game.undo()
    assert (stepper.step, stepper.replay["steps"]) == (0, 0)


def test_the_lab_reports_its_odds_as_the_reader_changes_it():
    lab = DuelLab((5, 5, 5), (6, 6, 6))
    seen = []
    lab.observe(lambda change: seen.append(change.new.win), "odds")
    matchup = lab.lab["matchup"]
    send(lab, "lab.arrange", matchup=matchup | {"bonus": 2})
    assert "error" in send(lab, "lab.arrange", matchup=matchup | {"companion": "Nobody"})
    assert (seen, lab.lab["matchup"]["bonus"]) == ([1], 2)


def test_the_app_has_lessons_one_to_seven_and_no_code(page):
    course = send(page, "learn.course")["result"]
    assert [lesson["title"] for lesson in course] == [LESSONS[n].title for n in range(1, 8)]
    for lesson in course:
        for shown, stage in zip(
            lesson["stages"], LESSONS[lesson["number"]].all_stages, strict=True
        ):
            assert shown["html"] == html(stage.text)
            assert "<code>" not in shown["html"]
            send(page, "learn.open", lesson=lesson["number"], stage=shown["title"])
            assert page.learn["exercise"]["goal"] == stage.exercise.goal
    assert "no lesson 8" in send(page, "learn.open", lesson=8, stage="")["error"]


def test_the_first_day_goes_on_from_its_trail_or_else_begins_again(page):
    assert send(page, "first_day.begin")["result"] is False
    game, chooser = page._services["first_day"].table.game, random.Random(1)
    for _ in range(20):
        game.play(chooser.choice(game.moves()))
    before = page.first_day
    assert send(page, "first_day.begin", trail=before["trail"])["result"] is True
    assert page.first_day["table"]["id"] != before["table"]["id"]
    assert page.first_day["table"]["view"] == before["table"]["view"]
    for move in ([0, "fly", ""], [7, "keep", ""]):
        assert (
            send(page, "first_day.begin", trail={"seed": "1", "moves": [move]})["result"] is False
        )
        assert page.first_day["table"]["view"]["prompt"]["kind"] == "KeepQuest"


def test_a_trail_of_the_first_release_goes_on_under_its_own_rules(page):
    released = json.loads((ROOT / "tests/fixtures/learn/v1-trail.json").read_bytes())
    assert send(page, "first_day.begin", trail=released)["result"] is True
    trail = json.loads(json.dumps(page.first_day["trail"]))
    assert trail["moves"][: len(released["moves"])] == released["moves"]
    assert send(page, "first_day.begin", trail=trail)["result"] is True
    assert send(page, "first_day.begin", trail=released | {"revision": 2})["result"] is False
    assert page.first_day["trail"]["revision"] == 2
    newer = {"seed": "1", "moves": [], "revision": 3}
    assert send(page, "first_day.begin", trail=newer)["result"] is False


def test_the_guide_has_advice_for_a_whole_game():
    assert set(_ADVICE) <= PROMPTS
    game, chooser = new_game("lore", ["Robin", "Morgan"], seed=3), random.Random(3)
    titles = set()
    while not game.result:
        titles.add(advice(game.view(0))[0])
        game.play(chooser.choice(game.moves()))
    assert {"Choose a Quest", "Movement phase", "Action phase", "Your rival's move"} <= titles
    assert advice(game.view(0))[0] == "The end"


def test_the_guide_points_out_the_next_glow_and_the_next_quest_step():
    assert (
        "sunset: be at **Throne Room** to" in advice(LESSONS[2]["Be there first"].game.view(0))[1]
    )
    lines = advice(LESSONS[4]["Step by step"].game.view(0))[1].splitlines()
    assert [line.split("**")[1] for line in lines if "Quest needs" in line] == ["Treasure Hunt"]
    assert "**Duel the Moor Hound**" in advice(LESSONS[4]["Monster Quests"].game.view(0))[1]


def test_every_prompt_and_every_card_opens_exactly_one_rule(page):
    cards = send(page, "reference.contents")["result"]["cards"]
    assert len(cards) == sum(hasattr(row, "name") for row in stand_in_pack().rows.values())
    topics = [topic for rule in rules() for topic in rule.topics]
    assert sorted(topics) == sorted(PROMPTS | {card["deck"] for card in cards} | {"monster quests"})


def test_every_symbol_is_in_the_legend():
    def keys(path, value):
        return re.findall(rf'^  "?([a-z ]+)"?: {value}', (ROOT / path).read_text(), re.MULTILINE)

    symbols = keys("js/src/games/lore/symbols.tsx", r"\[")
    assert symbols
    assert sorted(keys("js/src/games/lore/reference/legend.ts", '"')) == sorted(symbols)


def test_text_cannot_bring_markup_or_fetch_anything():
    rendered = html("<img src=x onerror=alert(1)> ![a](b) [c](d) **e**")
    assert set(re.findall(r"<(\w+)", rendered)) == {"p", "strong"}


def test_an_answer_that_is_typed_again_gets_its_own_reason_again():
    widget = Exercise(Question("What chance?", answer="2/3"))
    for typed in ("0.66", "5", "0.66"):
        send(widget, "exercise.submit", typed=typed)
    assert (widget.exercise["reason"][:14], widget.attempts) == ("That is close.", 2)


def test_the_guide_and_the_coach_promise_no_turn_after_the_last():
    game = position("Ada", "Bo", day=3, time="night", phase="movement", actions=["lore"] * 4)
    assert advice(game.view(0))[1] == "Touch a lit field to go there, or stay."
    assert advice(game.view(1))[1] == "The game ends after this round."
    start = play(game, "Stay", "Lore (free").moves()[0]
    assert "only if a rival flips it" in STRATEGY.explain(game, start)


def test_the_duel_lab_takes_every_monster_of_its_own_menu():
    for monster in DuelLab().lab["monsters"]:
        assert DuelLab(monster=monster["name"]).monster_red > 0


def test_the_stepper_does_not_name_a_card_that_a_rival_sets_aside():
    game = play(new_game("lorcana", ["Ada", "Bo"], seed=1), "Bo starts")
    game.play(aside := game.moves()[-1])
    stories = {seat: Stepper(game, seat=seat, step=2).replay["story"] for seat in game.players}
    assert stories == {"Ada": "Bo: a private choice.", "Bo": f"Bo: {aside}."}
