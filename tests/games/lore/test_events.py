import pytest

from tests.games.lore.scene import (
    EAST,
    WEST,
    Scene,
    ability,
    enchantment,
    event,
    lore_card,
    reaction,
)


@pytest.fixture
def night():
    return Scene(time="night")


@pytest.mark.parametrize(("time", "offered"), [("dawn", 1), ("day", 0), ("night", 1)])
def test_an_event_is_offered_when_one_of_the_fields_auras_matches(time, offered):
    scene = Scene(time=time)
    scene.red.field = WEST
    scene.begin_turn(0)
    assert len(scene.targets("draw")) == offered


def test_common_question_a_characters_aura_draws_no_event():
    scene = Scene(time="sunset")
    assert scene.red.character.aura == "sunset"
    assert scene.asking == ("MovementPhase", 0)


def test_moving_onto_a_matching_field_draws_no_event(scene):
    scene.play("move", f"field:{EAST}")
    assert (scene.asking, scene.targets("draw")) == (("ActionPhase", 0), [])


def test_drawing_is_not_required(night):
    deck = night.state.event_deck.copy()
    night.play("skip")
    assert (night.state.event_deck, night.asking) == (deck, ("MovementPhase", 0))


def test_one_event_is_drawn_and_kept_face_up(night):
    night.state.event_deck.append(card := reaction())
    night.play("draw")
    assert [shown["id"] for shown in night.game.view(1)["heroes"][0]["events"]] == [card.id]
    assert night.asking == ("MovementPhase", 0)


def test_with_three_events_one_must_be_discarded_to_draw(night):
    first, second, third = (night.give(reaction()) for _ in range(3))
    night.state.event_deck.append(new := reaction())
    assert [move.verb for move in night.game.moves()] == ["swap"] * 3 + ["skip"]
    assert list(night.prompt["refusals"]) == ["event-deck"]
    night.play("swap", second)
    assert (night.red.events, night.state.event_discards) == ([first, third, new], [second])


def test_the_limit_holds_for_an_event_from_a_reward(scene):
    held = [scene.give(reaction()) for _ in range(3)]
    scene.draw(reaction())
    scene.play("skip")
    assert scene.red.events == held


def test_a_card_can_raise_the_limit(night):
    night.give(ability(passive="hold 1 more Event"))
    for _ in range(3):
        night.give(reaction())
    assert night.targets("draw") == ["event-deck"]


def test_a_hero_whose_limit_falls_keeps_the_cards_held(scene):
    for slot in range(3):
        scene.lay_lore(slot, 1, 1, lore_card(passive="hold 1 more Event") if slot == 0 else None)
    held = [scene.give(reaction(), seat=1) for _ in range(4)]
    scene.act("lore")
    scene.play("start", "slot:0")
    assert (scene.blue.passives, scene.blue.events) == ((), held)


def test_p8_the_event_deck_reshuffles_its_discards(night):
    night.state.event_deck, night.state.event_discards = [], [reaction() for _ in range(3)]
    night.play("draw")
    assert len(night.red.events) == 1
    assert (len(night.state.event_deck), night.state.event_discards) == (2, [])


def test_with_no_event_anywhere_none_is_offered(night):
    night.state.event_deck = []
    night.resolve("draw an Event")
    assert night.asking == ("MovementPhase", 0)


def test_a_situation_happens_at_once_and_is_discarded(scene):
    card = scene.draw(event(effect="gain 2 gems"))
    assert (scene.red.gems, scene.red.events, scene.state.event_discards) == (2, [], [card])


def test_a_situation_whose_requirement_is_not_met_passes(scene):
    scene.draw(event(name="Moonrise", requires="it is night", effect="gain 2 gems"))
    assert (scene.red.gems, scene.story[-1]) == (0, "Red skips Moonrise: only if it is night.")


def test_a_situation_may_end_the_turn_at_once(night):
    night.state.event_deck.append(event(effect="end your turn and gain 2 gems"))
    night.play("draw")
    assert (night.red.gems, night.asking) == (2, ("EventPhase", 1))


def test_an_enchantment_is_used_twice(scene):
    card = scene.give(enchantment(effect="gain 1 gem"))
    scene.play("play")
    assert (scene.red.events, scene.red.used_once) == ([card], [card])
    scene.play("play")
    assert (scene.red.gems, scene.red.events, scene.state.event_discards) == (2, [], [card])


def test_a_half_used_enchantment_is_whole_again_once_discarded(night):
    card = night.give(enchantment())
    night.play("play")
    night.give(reaction())
    night.give(reaction())
    night.play("swap", card)
    assert night.red.used_once == []
