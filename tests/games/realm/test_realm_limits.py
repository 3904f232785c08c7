"""Each stand-in figure is the pack's to set."""

import pytest

from lore_widgets import new_game
from lore_widgets.bots import make_bot
from lore_widgets.bots.simulation import play_to_end
from lore_widgets.games.realm.terms import USURPER
from tests.games.conformance import play_at_random
from tests.games.realm.scene import Scene, meet


def start(players=2, seed=1, options=None, **limits):
    cells = {name.replace("_", " "): value for name, value in limits.items()}
    names = list("ABCDEF"[:players])
    return new_game("arthurs-realm", names, seed=seed, pack={"limits": [cells]}, options=options)


@pytest.mark.parametrize(
    ("limits", "seats"),
    [
        ({"first_side": "usurper"}, [1, 0, 1, 2, 1]),
        ({"turn_order": "round the table"}, [0, 1, 2, 0, 1]),
        ({"turn_order": "round the table", "first_side": "usurper"}, [1, 2, 0, 1, 2]),
    ],
)
def test_the_order_of_play(limits, seats):
    game = start(3, **limits)
    assert [game.state.seat_at(turn) for turn in range(5)] == seats
    assert (game.to_act, game.state.next_seat(seats[1] % 2)) == (seats[0], seats[1])


def test_the_moves_and_actions_of_a_turn():
    scene = meet("Kay", limits={"moves": 2, "actions": 2})
    scene.do("labor").do("move", "Road").do("labor").do("move", "Far")
    assert (scene.loyals.provisions, scene.asked) == (6 + 2 + 2, "PlayCard")


@pytest.mark.parametrize(("steps", "reached"), [(0, "Field"), (2, "Far")])
def test_the_steps_of_a_mount(steps, reached):
    scene = meet("Erec", space="Camelot", limits={"mount_steps": steps}).do("labor")
    for space in ("Field", "Road", "Far")[: 1 + steps]:
        scene.do("move", space)
    assert (scene.where("Erec"), scene.asked) == (reached, "PlayCard")


def test_the_cost_of_each_terrain():
    scene = meet("Kay", limits={"forest_cost": 1, "mountain_cost": 3})
    refusals = scene.game.view(0)["prompt"]["refusals"]
    assert "Peak" not in scene.offered("move")
    assert "A mountain border takes more than a whole turn." in refusals.values()
    assert scene.do("move", "Wood").offered("quest")
    assert (
        meet("Kay", space="Shore", limits={"water_cost": 1}).do("move", "The Lake").offered("labor")
    )


def test_the_number_of_dice():
    scene = meet("Kay", limits={"dice": 1})
    assert scene.odds("labor")["outcomes"] == [[1, 1 / 3], [2, 1 / 3], [3, 1 / 3]]
    assert scene.do("labor", roll=2).loyals.provisions == 6 + 3


def test_the_wound_track():
    scene = Scene(limits={"grazes": 0, "hurts": 4, "hurt_penalty": 2})
    scene.put("Field", "Erec", "Melagant").turn("Erec").do("attack", "Melagant", roll=1)
    assert scene.turn("Erec").sum("attack", "Melagant") == "Combat 2 against Combat 2 − Hurt 2"
    assert scene.do("attack", "Melagant", roll=1)["Melagant"].standing
    assert scene.turn("Erec").do("attack", "Melagant", roll=-1)["Melagant"].status == "dead"


def test_boons_banes_and_muster():
    scene = Scene(limits={"boon": 3, "bane": 2, "muster": 3}).put("Field", "Arthur")
    scene.set("Arthur", boons=1, banes=1).turn("Arthur").do("boon")
    assert scene.sum("command") == "Command 2 − Bane 2 + Boons 3"
    assert "Muster 3 Helpers" in map(str, scene.game.moves())
    assert [scene.turn("Arthur").do("muster")["Arthur"].helpers for _ in range(2)] == [3, 4]


def test_the_depth_of_the_grail():
    def places(depth):
        states = (start(seed=seed, grail_depth=depth)._state for seed in range(20))
        return {[s.pack.quests[card].kind for card in s.quest_deck].index("Grail") for s in states}

    assert places(100) == {0}
    assert max(places(50)) <= 12 < max(places(0))


def test_whether_a_castle_holds_its_realm():
    scene = Scene(limits={"castles_hold_realms": "no"}).put("Camelot", "Morgan")
    assert scene.turn("Nimue").do("shuffle").state.holders[0] == USURPER


def test_the_chapter_limit_unless_the_players_choose_one():
    assert start(chapters=3).view()["chapters"] == 3
    assert start(chapters=3, options={"chapters": 5}).view()["chapters"] == 5


def test_the_guide_gives_the_packs_own_figures():
    guide = str(start(moves=2, water_cost=3, hurts=3, dice=1).view()["guide"])
    assert "A forest or mountain border takes 2 moves." in guide
    assert "A water border takes 2 moves and 1 action." in guide
    assert "They die at 5 wounds" in guide
    assert "1 die" in guide


def test_a_game_with_every_figure_changed_is_sound_to_its_end():
    order = {"turn_order": "round the table", "first_side": "usurper", "moves": 2, "actions": 3}
    figures = {"forest_cost": 3, "water_cost": 9, "dice": 3, "grazes": 0, "hurts": 0, "boon": 2}
    for game in play_at_random(start(5, chapters=3, **order, **figures), 0):
        assert game.rules.audit(game.state) == []


def test_a_mount_is_no_quicker_over_a_cheap_forest():
    scene = meet("Erec", space="Road", limits={"forest_cost": 1}).do("labor").do("move", "Field")
    assert scene.offered("move") == ["Camelot", "Road", "Shore"]


def test_a_fay_who_has_shuffled_takes_no_further_action():
    scene = Scene(limits={"actions": 2}).turn("Nimue").do("shuffle")
    assert {move.verb for move in scene.game.moves()} == {"move", "end"}


def test_a_bot_copes_with_the_longest_turns():
    game = start(moves=4, mount_steps=3, actions=4, chapters=1)
    assert play_to_end(game, [make_bot("heuristic", 1)] * 2)
