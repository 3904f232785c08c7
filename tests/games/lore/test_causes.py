"""A question names the card that asks it, and a duel the card that won it."""

import pytest

from lore_widgets import load_game, new_game
from tests.fixtures.saves.write import FOLDER
from tests.games.conformance import play_at_random
from tests.games.lore.scene import TIE, WIN, Scene, ability, stand_in

CHOICE = "gain 1 gem or gain 1 Renown"


@pytest.fixture
def scene():
    scene = Scene()
    scene.red.gems = 3
    return scene


def test_an_event_names_itself(scene):
    scene.draw(stand_in("Toll Bridge"))
    assert scene.prompt["text"] == "Toll Bridge: choose one."


def test_a_monsters_reward_names_the_monster(scene):
    scene.red.traits["blue"] = 9
    scene.duel(WIN, stand_in("Bandit"))
    assert scene.prompt["text"] == "Bandit: choose one."


def test_a_tie_names_the_duel(scene):
    scene.duel(TIE)
    assert scene.prompt["text"] == "The duel: raise any trait by 1."


def test_a_lasting_effect_names_its_card_and_not_one_seen_since(scene):
    scene.give(ability(name="Luck", passive=f"after each Event, {CHOICE}"))
    scene.draw(stand_in("Toll Bridge"))
    scene.play("option", "option:0")
    assert scene.prompt["text"] == "Luck: choose one."


def test_the_name_outlasts_a_card_played_in_between(scene):
    chalice = scene.give(stand_in("Bottomless Chalice"))
    scene.draw(stand_in("Toll Bridge"))
    scene.play("relic", chalice)
    assert scene.prompt["text"] == "Toll Bridge: choose one."


def test_no_card_is_named_when_none_asks(scene):
    scene.resolve(CHOICE)
    assert scene.prompt["text"] == "Choose one."


def test_a_released_save_learns_who_asks():
    game = load_game(FOLDER / "before-notes" / "v1-lore.json")
    assert game.view()["prompt"]["text"] == "Wandering Monk: choose one."


def test_every_question_that_a_card_asks_in_whole_games_names_one():
    asked = {"ChooseOption", "ChooseTrait", "ChooseAbility", "ChooseQuestStep", "Travel"}
    seen = set()
    for seed in range(40):
        for game in play_at_random(new_game("lore", ["A", "B", "C"], seed=seed), seed):
            if not game.result and (kind := type(game.state.stack[-1]).__name__) in asked:
                seen.add(kind)
                assert ": " in game.view()["prompt"]["text"], game
    assert seen == asked


@pytest.mark.parametrize(("roll", "named"), [(TIE, True), (WIN, False)])
def test_a_duel_won_on_level_totals_names_the_ability(scene, roll, named):
    scene.give(stand_in("Last Stand"))
    scene.duel(roll)
    assert scene.last_duel[2] == "win"
    assert ("Red wins the tie with Last Stand." in scene.story) == named
    assert [hero["wins_ties_with"] for hero in scene.game.view()["heroes"]] == ["Last Stand", None]
