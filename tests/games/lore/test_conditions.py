import pytest

from lore_widgets.games.lore.effects import Condition
from lore_widgets.games.lore.state import Duel
from lore_widgets.packs.parser import parse
from tests.games.lore.scene import EAST, companion, monster, monster_quest, quest, relic


def dueling(**duel):
    return lambda scene: setattr(scene.state, "duel", Duel(seat=0, **duel))


TURNING_POINTS = {
    "it is night": lambda scene: setattr(scene.state, "time", "night"),
    "your field's aura matches": lambda scene: setattr(scene.red, "field", EAST),
    "your red is at least 4": lambda scene: scene.resolve("raise red by 1"),
    "you have at least 6 Renown": lambda scene: scene.resolve("gain 1 Renown"),
    "you have at least 1 gem": lambda scene: scene.resolve("gain 1 gem"),
    "you have a Companion": lambda scene: scene.give(companion()),
    "you have a Relic": lambda scene: scene.give(relic()),
    "you have a defeated Monster": lambda scene: scene.give(monster()),
    "you have a completed Quest": lambda scene: scene.red.completed.append(quest()),
    "you roll blue": dueling(monster=monster(), roll="blue"),
    "the monster rolls its strongest trait": dueling(monster=monster(red=9), monster_roll="red"),
    "the monster's aura matches": dueling(monster=monster(aura="day")),
    "it is a Monster Quest": dueling(quest=monster_quest()),
}
NEAR_MISS = dueling(monster=monster(red=9, aura="night"), roll="red", monster_roll="blue")


@pytest.mark.parametrize("text", TURNING_POINTS)
def test_a_condition_holds_from_its_turning_point(scene, text):
    condition = parse(Condition, text)
    assert not condition.holds(scene.state, 0)
    NEAR_MISS(scene)
    assert not condition.holds(scene.state, 0)
    TURNING_POINTS[text](scene)
    assert condition.holds(scene.state, 0)


def test_having_no_companion(scene):
    alone = parse(Condition, "you have no Companion")
    scene.give(companion())
    assert [alone.holds(scene.state, seat) for seat in (0, 1)] == [False, True]
