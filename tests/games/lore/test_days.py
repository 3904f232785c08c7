import random

import pytest

from lore_widgets import new_game
from tests.games.lore.scene import NAMES, Scene, ability, enchantment, monster, relic


def test_a_turn_is_event_then_movement_then_action():
    scene = Scene(time="night")
    asked = []
    for verb in ("skip", "stay", "treasure"):
        asked.append(scene.asking)
        scene.play(verb)
    assert asked == [("EventPhase", 0), ("MovementPhase", 0), ("ActionPhase", 0)]
    assert scene.asking == ("EventPhase", 1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_has_four_turns_on_each_of_three_days(players):
    scene = Scene(players, time="dawn")
    turns = []
    while not scene.game.result:
        state = scene.state
        turns.append((state.day, state.time, state.turn))
        scene.resolve("end your turn", state.turn)
    times = ["dawn", "day", "sunset", "night"]
    assert turns == [(d, t, seat) for d in (1, 2, 3) for t in times for seat in range(players)]


def test_each_day_has_its_own_monsters():
    game, choose = new_game("lore", NAMES[:2], seed=3), random.Random(3).choice
    seen = set()
    while not game.result:
        state = game.state
        seen |= {(state.day, card.day) for card in state.monster_deck}
        game.play(choose(game.moves()))
    assert seen == {(1, 1), (2, 2), (3, 3)}


def test_a_new_day_turns_up_its_monster_and_cannot_be_undone():
    scene = Scene(time="night")
    scene.state.monster_decks[1].append(monster(name="Tomorrow's"))
    scene.give(relic(), 1)
    scene.begin_turn(1)
    scene.resolve("end your turn", 1)
    game = scene.game
    assert "Tomorrow's" not in str(game.view())
    game.play(game.moves()[0])
    assert game.view()["decks"]["monsters"]["top"]["name"] == "Tomorrow's"
    assert not game.can_undo()


def test_a_turn_ends_unasked_unless_a_card_could_still_be_played(scene):
    scene.give(enchantment(), 1)
    scene.act("treasure")
    assert scene.asking == ("MovementPhase", 1)
    scene.act("treasure")
    assert scene.asking == ("EndOfTurn", 1)


def test_a_dawn_passive_fires_only_on_its_owners_dawn_turn():
    scene = Scene(time="dawn")
    scene.give(ability(passive="on your dawn turn, gain 1 gem"))
    scene.begin_turn(0)
    while not scene.game.result:
        scene.resolve("end your turn", scene.state.turn)
    assert (scene.red.gems, scene.blue.gems) == (3, 0)


def test_end_your_turn_does_nothing_out_of_turn(scene):
    scene.resolve("end your turn", 1)
    assert scene.asking == ("MovementPhase", 0)
    assert scene.story[-1] == "Blue skips “end your turn”: there is no turn to end."
