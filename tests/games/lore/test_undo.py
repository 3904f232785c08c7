"""Which of Lore's moves are final. How undo itself works is tested with the core."""

import pytest

from lore_widgets import new_game
from tests.games.lore.scene import Scene, enchantment, monster, reaction


def can_be_undone(scene, *verbs):
    """Whether the last of these moves can."""
    game = scene.game
    for verb in verbs:
        game.play(next(move for move in game.moves() if move.verb == verb))
    return game.can_undo()


@pytest.mark.parametrize(
    ("effect", "answers", "undoable"),
    [
        ("gain 1 gem", [], True),
        ("raise any trait by 1", ["raise"], True),
        ("duel the Monster", [], True),
        ("duel the Monster", ["roll"], False),
        ("take a Treasure Hunt", [], False),
        ("take a Relic", [], False),
        ("take a Companion", [], False),
        ("draw an Event", [], False),
        ("take the Quest beside your field", [], False),
        ("take an Ability", [], True),
        ("take an Ability", ["take"], False),
        ("take a Lore action", ["start"], True),
        ("take a Lore action", ["flip"], False),
        ("visit the Merchant", ["buy"], True),
        ("visit the Merchant", ["leave"], True),
        ("visit the Merchant", ["buy", "leave"], False),
    ],
)
def test_a_move_is_final_if_it_rolls_a_die_or_shows_a_card(scene, effect, answers, undoable):
    scene.red.gems = 9
    scene.lay_lore(0, 1)
    scene.give(enchantment(effect=effect))
    assert can_be_undone(scene, "play", *answers) is undoable


def test_an_action_is_final_once_the_row_is_refilled(scene):
    scene.state.action_row[3] = "merchant"
    assert can_be_undone(scene, "stay", "merchant")
    assert not can_be_undone(scene, "leave")


def test_challenging_a_face_down_monster_is_final():
    scene = Scene(face_down=True)
    scene.give(enchantment(effect="duel the Monster"))
    assert not can_be_undone(scene, "play")


@pytest.mark.parametrize("roll", ["red", "blue"])
def test_ending_a_duel_is_final_as_it_turns_up_a_monster(scene, roll):
    scene.give(reaction())
    scene.state.monster_deck.append(monster())
    scene.resolve("duel the Monster")
    scene.roll(roll)
    assert not can_be_undone(scene, "finish")


def test_dealing_out_the_quests_is_final():
    game = new_game("lore", ["Red", "Blue"])
    for undoable in (True, False):
        game.play(game.moves()[0])
        assert game.can_undo() is undoable
