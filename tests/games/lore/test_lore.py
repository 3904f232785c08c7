from tests.games.lore.scene import Scene, lore_card, quest

MIGHT = "duel with 1 more strength"


def lore_action(scene, seat=0):
    scene.resolve("take a Lore action", seat)
    return {move.target: move.verb for move in scene.game.moves()}


def cubes(scene, slot):
    return [(placed.starter, placed.flipper) for placed in scene.state.lore_board[slot]]


def test_a_card_takes_one_action_to_start_and_one_to_flip(scene):
    scene.state.lore_deck.append(lore_card(name="Hidden Tale", reward="gain 3 gems"))
    scene.act("lore")
    scene.play("start")
    assert (cubes(scene, 0), scene.red.gems) == ([(0, None)], 0)
    assert "Hidden Tale" not in str(scene.game.view(0))
    scene.begin_turn(0)
    scene.act("lore")
    scene.play("flip")
    assert (cubes(scene, 0), scene.red.gems, scene.blue.gems) == ([(0, 0)], 3, 0)
    assert "Hidden Tale" in str(scene.game.view(1))


def test_the_first_three_cards_go_from_left_to_right(scene):
    for slot in range(3):
        assert lore_action(scene) == {f"slot:{slot}": "start"}
        scene.lay_lore(slot, 1, 1)


def test_later_cards_cover_any_finished_card(scene):
    for slot in range(3):
        scene.lay_lore(slot, 1, 1)
    assert lore_action(scene) == {"slot:0": "start", "slot:1": "start", "slot:2": "start"}
    scene.play("start", "slot:1")
    assert cubes(scene, 1) == [(1, 1), (0, None)]


def test_an_incomplete_card_cannot_be_covered(scene):
    for slot, flipper in enumerate([1, None, 1]):
        scene.lay_lore(slot, 1, flipper)
    assert lore_action(scene) == {"slot:0": "start", "slot:1": "flip", "slot:2": "start"}


def test_a_started_card_must_be_finished_before_starting_another(scene):
    scene.lay_lore(0, 0)
    scene.lay_lore(1, 1)
    assert lore_action(scene) == {"slot:0": "flip", "slot:1": "flip"}
    assert "must be flipped before you start another" in scene.why_not("slot:2")


def test_both_contributors_get_the_reward_and_the_passive():
    scene = Scene(players=3)
    card = lore_card(reward="gain 3 gems", passive=MIGHT)
    scene.lay_lore(0, 2, card=card)
    assert not scene.state.heroes[2].passives
    lore_action(scene)
    scene.play("flip")
    assert [hero.gems for hero in scene.state.heroes] == [3, 0, 3]
    assert [len(hero.passives) for hero in scene.state.heroes] == [1, 0, 1]


def test_s9_a_covered_card_loses_its_passive_and_still_scores(scene):
    for slot in range(3):
        scene.lay_lore(slot, 1, 1, lore_card(passive=MIGHT))
    score = scene.game.view()["heroes"][1]["score"]
    lore_action(scene)
    scene.play("start", "slot:0")
    assert len(scene.blue.passives) == 2
    assert scene.game.view()["heroes"][1]["score"] == score >= 21


def test_p7_when_a_rival_flips_your_card_it_is_shared_and_you_may_start_another(scene):
    scene.lay_lore(0, 0)
    lore_action(scene, seat=1)
    scene.play("flip")
    assert cubes(scene, 0) == [(0, 1)]
    assert lore_action(scene) == {"slot:1": "start"}


def test_p7_you_cannot_flip_your_own_card_in_the_turn_that_you_start_it(scene):
    scene.lay_lore(0, 1)
    lore_action(scene)
    scene.play("start")
    assert lore_action(scene) == {"slot:0": "flip"}
    assert "in the turn that you start it" in scene.why_not("slot:1")


def test_p7_with_three_unfinished_cards_only_flipping_is_possible():
    scene = Scene(players=4)
    for slot in range(3):
        scene.lay_lore(slot, slot + 1)
    assert set(lore_action(scene).values()) == {"flip"}


def test_the_last_card_can_be_flipped_when_none_is_left_to_start(scene):
    scene.state.lore_deck.clear()
    scene.lay_lore(0, 1)
    assert lore_action(scene) == {"slot:0": "flip"}


def test_common_question_starting_or_flipping_counts_toward_a_quest(scene):
    progress = scene.give(quest(steps=("lore", "lore", "event")))
    scene.lay_lore(0, 1)
    for done, verb in enumerate(["start", "flip"], 1):
        lore_action(scene)
        scene.play(verb)
        assert progress.done == done


def test_the_starter_marks_no_quest_step_when_a_rival_flips(scene):
    progress = scene.give(quest(), seat=1)
    scene.lay_lore(0, 1)
    lore_action(scene)
    scene.play("flip")
    assert progress.done == 0
