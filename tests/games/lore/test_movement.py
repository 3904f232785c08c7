import pytest

from lore_widgets import IllegalMove
from tests.games.lore.scene import EAST, WEST, ability


def test_a_hero_may_move_to_an_adjacent_field_or_stay(scene):
    assert scene.targets("move") == ["field:0", "field:2"]
    assert scene.targets("stay") == ["field:1"]


def test_p17_fields_are_a_row_and_cannot_be_skipped(scene):
    scene.red.field = WEST
    assert scene.targets("move") == ["field:1"]
    with pytest.raises(IllegalMove, match="too far: you can move 1 field"):
        scene.game.find_move(0, 0, "move", "field:2")


def test_a_hero_moves_once_a_turn(scene):
    scene.play("move", "field:2")
    assert scene.red.field == EAST
    assert scene.asking == ("ActionPhase", 0)


def test_unless_otherwise_stated_a_hero_moves_further(scene):
    scene.red.field = WEST
    scene.give(ability(passive="move up to 1 more field each turn"))
    assert scene.targets("move") == ["field:1", "field:2"]


def test_a_move_from_a_card_is_extra(scene):
    scene.resolve("move up to 1 field")
    scene.play("move", "field:0")
    assert (scene.red.field, scene.asking) == (WEST, ("MovementPhase", 0))
