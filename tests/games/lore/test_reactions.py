import pytest

from tests.games.lore.scene import (
    LOSE,
    TIE,
    WEST,
    WIN,
    Scene,
    co_op,
    quest,
    reaction,
)

IN_DUEL, AFTER_HUNT = "in a rival's duel", "after a rival's Treasure Hunt"


@pytest.fixture
def four():
    return Scene(players=4)


def test_p16_an_event_for_another_pays_the_reward_of_the_givers_field(four):
    card = four.give(co_op(effect="gain 3 gems"))
    four.red.field = WEST
    four.play("give")
    assert four.targets("ally") == ["seat:1", "seat:2", "seat:3"]
    four.play("ally", "seat:2")
    assert [(hero.gems, hero.points) for hero in four.state.heroes] == [
        (0, 10),
        (0, 0),
        (3, 0),
        (0, 0),
    ]
    assert four.state.event_discards == [card]


def test_a_co_op_card_is_not_offered_for_a_rival_whom_it_would_not_affect(scene):
    card = scene.give(co_op(effect="unlock your second aura"))
    scene.blue.second_aura = True
    assert scene.why_not(card) == "Not now: it would do nothing for any rival."


def test_a_co_op_card_helps_in_a_rivals_duel_and_counts_for_the_helper(scene):
    scene.give(co_op(when=IN_DUEL, effect="add 3 strength"), seat=1)
    progress = scene.give(quest(steps=("event", "lore")), seat=1)
    scene.duel(LOSE)
    assert scene.asking == ("React", 1)
    scene.play("offer")
    assert (scene.last_duel, scene.blue.points, progress.done) == ((6, 4, "win"), 1, 1)


def test_a_reaction_acts_for_its_owner_and_earns_nothing_more(scene):
    scene.give(reaction(when=AFTER_HUNT, effect="gain 2 Renown"), seat=1)
    progress = scene.give(quest(steps=("event", "lore")), seat=1)
    scene.act("treasure")
    scene.play("offer")
    assert (scene.red.renown, scene.blue.renown) == (5, 7)
    assert (scene.blue.points, progress.done, scene.blue.events) == (0, 0, [])


def test_a_reaction_comes_after_the_deed_has_paid(scene):
    scene.give(reaction(when=AFTER_HUNT, effect="take 9 gems from the richest rival"), seat=1)
    scene.game.script(treasure="gain 3 gems")
    scene.act("treasure")
    scene.play("offer")
    assert (scene.red.gems, scene.blue.gems) == (0, 3)


@pytest.mark.parametrize("deed", ["won", "tied", "lost"])
@pytest.mark.parametrize(("roll", "outcome"), [(WIN, "won"), (TIE, "tied"), (LOSE, "lost")])
def test_a_reaction_answers_only_its_own_deed(scene, deed, roll, outcome):
    scene.give(reaction(when=f"after a rival's {deed} duel", effect="gain 1 gem"), seat=1)
    scene.duel(roll)
    if roll == TIE:
        scene.play("raise", "trait:red")
    assert (scene.asking == ("React", 1)) is (deed == outcome)


def test_p12_only_rivals_who_hold_something_playable_are_asked(four):
    four.give(reaction(when=AFTER_HUNT, effect="gain 1 gem"), seat=0)
    four.give(reaction(when=AFTER_HUNT, effect="gain 1 gem", requires="it is night"), seat=1)
    four.give(reaction(when=IN_DUEL), seat=2)
    four.give(reaction(when=AFTER_HUNT, effect="gain 1 gem"), seat=3)
    idle = four.give(reaction(when=IN_DUEL), seat=3)
    four.act("treasure")
    assert four.asking == ("React", 3)
    assert four.why_not(idle) == "Not now: it is played in a rival's duel."


def test_a_rival_may_pass_and_keep_the_card(scene):
    card = scene.give(co_op(when=IN_DUEL, effect="add 3 strength"), seat=1)
    scene.duel(LOSE)
    scene.play("pass")
    assert (scene.last_duel[2], scene.blue.events) == ("lose", [card])


@pytest.mark.parametrize("order", [(1, 3), (3, 1)])
def test_p12_of_two_cards_offered_at_once_the_target_picks_and_the_other_returns(four, order):
    weak = four.give(co_op(when=IN_DUEL, effect="add 2 strength"), seat=1)
    strong = four.give(co_op(when=IN_DUEL, effect="add 5 strength"), seat=3)
    four.duel(LOSE)
    assert four.asking == ("React", 1, 3)
    for seat in order:
        four.play("offer", seat=seat)
    assert (four.asking, four.targets("accept")) == (("PickOffer", 0), [weak.id, strong.id])
    four.play("accept", strong)
    assert four.last_duel[0] == 8
    assert (four.blue.events, four.blue.points) == ([weak], 0)
    assert (four.state.heroes[3].events, four.state.heroes[3].points) == ([], 1)


def test_the_dueler_answers_after_the_rivals(scene):
    scene.give(reaction(when=IN_DUEL, effect="strengthen the monster by 2"), seat=1)
    scene.give(reaction(effect="add 2 strength"))
    scene.duel(WIN)
    scene.play("offer", seat=1)
    scene.play("play", seat=0)
    assert scene.last_duel == (7, 6, "win")


def test_a_reaction_to_a_reaction_is_settled_before_the_duel_goes_on(four):
    four.give(co_op(when=IN_DUEL, effect="add 3 strength"), seat=1)
    four.give(reaction(when="after a rival's favour", effect="weaken the monster by 1"), seat=2)
    four.duel(LOSE)
    four.play("offer", seat=1)
    assert four.prompt["text"] == "Play an Event on Blue's favour?"
    four.play("offer", seat=2)
    assert (four.last_duel, four.state.offers) == ((6, 3, "win"), ())
