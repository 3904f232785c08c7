"""The rulebook's three worked examples."""

from tests.games.lore.scene import CENTRE, Scene, ability, event, stand_in


def test_the_princess_beats_the_golem_11_to_10():
    scene = Scene(time="sunset")
    princess, golem = scene.red, stand_in("Golem")
    scene.state.fields = (stand_in("Forgotten Temple"),) * 3
    princess.character, princess.traits["green"] = stand_in("The Princess"), 5
    scene.give(stand_in("Allure"))
    renown = princess.renown

    scene.begin_turn(0)
    scene.play("skip")
    scene.duel("green", golem, monster_roll="red")

    assert "Red beats Golem: green 5 ×1.5 = 8, +3 aura = 11 against red 10." in scene.story
    assert [str(move) for move in scene.game.moves()] == ["Take an Ability", "Take a Treasure Hunt"]
    prize = scene.state.market[0]
    scene.play("option", "option:0")
    scene.play("take", prize)
    assert prize in princess.abilities
    assert princess.monsters == [golem]
    assert princess.renown == renown + 1


def test_the_hunt_for_the_green_knight(scene):
    hunt, boost = stand_in("Hunt for the Green Knight"), ability(boost="green")
    scene.state.quest_piles[CENTRE].append(hunt)
    scene.state.market[0] = boost

    scene.act("quest")
    assert [str(move) for move in scene.game.moves()] == ["Raise any trait by 1", "Take an Ability"]
    scene.play("option", "option:1")
    scene.play("take", boost)
    (progress,) = scene.red.quests
    assert (progress.card, progress.done) == (hunt, 0)

    scene.begin_turn(0)
    scene.act("lore")
    scene.play("start")
    assert progress.done == 1

    scene.state.time = "night"
    scene.state.event_deck.append(event())
    scene.begin_turn(0)
    scene.play("draw")
    assert progress.done == 2

    scene.red.traits["red"] = hunt.red + 4
    scene.hunt("red", monster_roll="red")
    assert scene.red.completed == [hunt]
    assert scene.game.view()["heroes"][0]["score"] >= hunt.points


def test_s7_the_lore_board_scores_10_9_9_13():
    """The example has nine shares. A real board needs a tenth.

    So the ninth, which is Yellow's, is paired with each rival in turn, less that rival's extra 3.
    """
    red, blue, green, yellow = range(4)
    board = [(0, red, red), (0, red, blue), (1, blue, yellow), (1, green, yellow), (1, blue, green)]
    for partner in (red, blue, green):
        scene = Scene(players=4)
        for slot, starter, flipper in [*board, (2, green, green), (2, yellow, partner)]:
            scene.lay_lore(slot, starter, flipper)
        scene.state.day, scene.state.time = 3, "night"
        scene.begin_turn(yellow)
        scene.resolve("end your turn", yellow)

        totals = list(scene.game.result.totals.values())
        totals[partner] -= 3
        assert [totals[seat] for seat in (red, blue, yellow, green)] == [10, 9, 9, 13]
